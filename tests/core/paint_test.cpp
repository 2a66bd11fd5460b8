#include "support/support.hpp"

#include <algorithm>

namespace stage::test {
namespace {

std::size_t quads_changed(const Frame& frame) {
    std::size_t count = 0;
    for (const Range range : frame.changed_quads) count += range.count;
    return count;
}

/// A panel of 200 slots, each with an icon and a count.
struct Inventory {
    Stage ui;
    Node panel;
    std::vector<Node> slots;

    Inventory() {
        must(ui.add_image("icon", solid_bitmap(8, 8, rgb(0x00ff00))));
        load_layer(
            ui,
            R"("children": [{"id": "panel", "x": 0, "width": 1000, "flex_wrap": "wrap", "align_content": "start"}])");
        panel = ui.find("panel");
        for (int i = 0; i < 200; ++i) slots.push_back(add_slot({}));
        ui.frame();
    }

    Node add_slot(Node before) const {
        return must(panel.add_json(
            must(Json::parse(R"({"width": 50, "height": 40, "background": "navy", "radius": 4, "overflow": "visible",
            "children": [{"type": "image", "image": "icon"}, {"type": "label", "text": "12", "width": 40}]})")),
            before));
    }

    static Node label_of(Node slot) { return slot.first_child().next_sibling(); }
};

} // namespace

TEST_CASE_FIXTURE(Inventory, "a frame in which nothing changes does no work, even after setters") {
    const Stats before = ui.stats();
    const std::uint64_t number = ui.frame().number;
    const std::uint64_t allocated = allocations();
    slots[3].set(prop::width, 50);
    slots[3].set(prop::background, rgb(0x000080));
    label_of(slots[3]).set_text("12");
    panel.set(prop::x, 0);
    ui.set_viewport(1280, 720);
    ui.update(0.016);
    const std::uint64_t after = ui.frame().number;
    CHECK(allocations() == allocated);
    CHECK(after == number);
    CHECK(ui.stats().nodes_styled == before.nodes_styled);
    CHECK(ui.stats().nodes_laid_out == before.nodes_laid_out);
    CHECK(ui.stats().nodes_painted == before.nodes_painted);
}

TEST_CASE_FIXTURE(Inventory, "a change costs its own quads, in one draw call, with no allocation") {
    const auto tick = [&](int frame) {
        label_of(slots[frame * 7 % 200]).set_text(std::to_string(100 + frame));
        slots[(frame * 7 + 100) % 200].set(prop::background, rgb(frame));
        ui.pointer_move({static_cast<float>(frame % 20) * 50 + 25, 20});
        ui.update(0.016);
        return ui.frame();
    };
    for (int frame = 0; frame < 450; ++frame) tick(frame);
    const Stats before = ui.stats();
    const std::uint64_t allocated = allocations();
    const Frame frame = tick(450);
    CHECK(allocations() == allocated);
    CHECK(quads_changed(frame) == 4);
    CHECK(frame.damage.size() == 2);
    CHECK(frame.batches.size() == 1);
    CHECK(ui.stats().nodes_painted == before.nodes_painted + 2);
}

TEST_CASE_FIXTURE(Inventory, "moving or fading a panel rewrites a row, and no quad and no layout") {
    panel.set(prop::overflow, Overflow::hidden);
    ui.frame();
    const std::uint64_t laid_out = ui.stats().nodes_laid_out;
    for (const Property<float> property : {prop::x, prop::y, prop::rotation, prop::opacity}) {
        panel.set(property, 0.5F);
        // Reading where it is must not hide that it moved.
        CHECK(slots[0].bounds().x != 0);
        const Frame& frame = ui.frame();
        // A fade is not even in a row: the panel is a group.
        CHECK(frame.changed_rows.size() == (property.id == PropertyId::opacity ? 0 : 1));
        CHECK(quads_changed(frame) == 0);
        CHECK_FALSE(frame.damage.empty());
    }
    CHECK(ui.stats().nodes_laid_out == laid_out);
}

TEST_CASE_FIXTURE(Inventory, "nodes that come and go in front of many others soon stop moving them") {
    const Node toasts = panel.add("panel", slots[0]);
    toasts.set(prop::position, Position::absolute);
    const Json toast = must(Json::parse(R"({"position": "absolute", "width": 5, "height": 5, "background": "red"})"));
    std::size_t changed = 0;
    for (int frame = 0; frame < 1000; ++frame) {
        must(toasts.add_json(toast));
        if (frame >= 5) toasts.first_child().remove();
        changed += quads_changed(ui.frame());
    }
    // Were all 1,200 quads behind them moved each time, this would be 1,200,000.
    CHECK(changed < 100'000);
    CHECK(ui.frame().quads.size() < 3000);
    must(ui.validate());
}

TEST_CASE_FIXTURE(Inventory, "clips break no batch, and an unloaded scene leaves nothing to draw") {
    for (const Node slot : slots) slot.set(prop::overflow, Overflow::hidden);
    slots[5].set(prop::rotation, 30);
    CHECK(ui.frame().batches.size() == 1);
    panel.scene().unload();
    CHECK(ui.frame().batches.empty());
    CHECK(ui.frame().quads.empty());
}

TEST_CASE("an animated gradient does not fill its table") {
    Stage ui;
    const Node layer = ui.add_scene().add_layer();
    for (int frame = 0; frame < 2000; ++frame) {
        const auto angle = static_cast<float>(frame);
        must(layer.set(prop::background, Gradient{.stops = {{rgb(0), 0}, {rgb(0xffffff), 1}}, .angle = angle}));
        const Frame& drawn = ui.frame();
        REQUIRE(drawn.gradients[drawn.quads[0].resource].angle == angle);
        REQUIRE(drawn.gradients.size() < 300);
    }
}

TEST_CASE("contain, cover and nine-slice place an image by arithmetic") {
    Stage ui;
    must(ui.add_image("wide", solid_bitmap(40, 20, rgb(0xffffff))));
    const Node node =
        load_layer(ui, R"("children": [{"type": "image", "id": "i", "image": "wide", "width": 100, "height": 100}])")
            .find("i");
    node.set(prop::fit, Fit::contain);
    CHECK(ui.frame().quads[0].rect == Rect{0, 25, 100, 50});
    node.set(prop::fit, Fit::cover);
    CHECK(ui.frame().quads[0].as<ImageDetail>().texel_size == 5);

    node.set(prop::slice, {4, 10});
    const std::span<const Quad> quads = ui.frame().quads;
    CHECK(std::ranges::count(quads, QuadKind::image, &Quad::kind) == 9);
    CHECK(quads[4].rect == Rect{10, 4, 80, 92});
    CHECK(quads[4].as<ImageDetail>().width == 20);
    node.set(prop::width, 10);
    CHECK(ui.frame().quads[0].rect == Rect{0, 0, 5, 2});
}

} // namespace stage::test
