#include "core/world_support.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <random>

namespace stage::test {
namespace {

bool covers(const Drawn& drawn, Vec2 pixel, float margin) {
    const auto [left, top, right, bottom] = drawn.space.scissor;
    const Affine turn = Affine::rotation(static_cast<float>(drawn.quad.turn) * (360.0F / 65'536));
    const auto to_quad = (drawn.space.to_screen * Affine::translation(drawn.quad.rect.position()) * turn).inverse();
    return to_quad && Rect{left, top, right - left, bottom - top}.grown(margin).contains(pixel) &&
           Rect{0, 0, drawn.quad.rect.width, drawn.quad.rect.height}.grown(margin).contains((*to_quad)(pixel));
}

/// What is within its scissor, as text. Lists may differ in what they hold besides.
std::string picture_of(const Frame& frame) {
    std::string lines;
    for (const Drawn& drawn : drawn_in(frame)) {
        const Rect box = drawn.bounds();
        const auto [left, top, right, bottom] = drawn.space.scissor;
        if (std::max(box.x, left) >= std::min(box.right(), right) ||
            std::max(box.y, top) >= std::min(box.bottom(), bottom))
            continue;
        const DrawEntry& entry = drawn.entry;
        lines.append(fmt::format(
            "\n{} at {:.1f} {:.1f} {:.1f} {:.1f} in {} {} alpha {:.2f} nesting {} hdr {} light {:.2f} haze {}",
            drawn.quad.color.g, box.x + 0.013, box.y + 0.013, box.width + 0.013, box.height + 0.013, left, bottom,
            drawn.space.tint[3] * static_cast<float>(drawn.quad.color.a) / 255 + 0.0013, drawn.nesting, drawn.hdr,
            float{entry.light[0]}, entry.haze.bits));
    }
    return lines;
}

class Editing {
public:
    explicit Editing(unsigned seed) : random_(seed) {
        ui.set_viewport(400, 300);
        scene = load_scene(
            ui,
            R"("layers": [{"id": "a", "space": "world"}, {"id": "b", "space": "world"}, {"id": "c", "display": "free"}])");
    }

    Stage ui;
    Scene scene;

    int below(int end) { return static_cast<int>(random_() % static_cast<unsigned>(end)); }
    float number(int end) { return static_cast<float>(below(end)); }
    Vec2 place() { return {number(900) - 300, number(700) - 200}; }

    void edit() {
        std::erase_if(nodes_, [](Node node) { return !node; });
        const int choice = below(10);
        if (choice < 2 || nodes_.empty()) return add();
        if (choice == 2) return edit_layer(any_layer());
        if (choice == 3) return edit_world(World{scene});
        edit_node(any_node());
    }

private:
    Node any_layer() { return scene.layers()[below(3)]; }
    Node any_node() { return nodes_[below(static_cast<int>(nodes_.size()))]; }

    void add() {
        const bool nests = !nodes_.empty() && below(2) == 0;
        const Node parent = nests ? any_node() : any_layer();
        const bool is_light = below(8) == 0;
        const Node node = is_light ? parent.add("light") : add_box(parent, 0, {});
        node.set_pose(nests ? place() / 16 : place(), 0);
        node.set(prop::display, Display::free);
        if (!is_light) node.set(prop::background, Color{0, static_cast<std::uint8_t>(++named_), 0, 255});
        if (!is_light) node.set(prop::width, 20 + below(150));
        if (!is_light) node.set(prop::height, 20 + below(150));
        nodes_.push_back(node);
    }

    void edit_node(Node node) {
        const bool on = below(2) == 0;
        switch (below(15)) {
        case 0: return node.remove();
        case 1: return void(node.move_to(on ? any_node() : any_layer()));
        case 2: return void(node.set(prop::depth, number(5) * 20));
        case 3: return void(node.set(prop::opacity, on ? 0.5F : 1));
        case 4: return void(node.set(prop::layer, on ? any_layer().id() : ""));
        case 5: return void(node.set(prop::visible, below(3) > 0));
        case 6: return void(node.set(prop::scale_x, on ? 2 : 1));
        case 7: return void(node.set(prop::sway, on ? 8 : 0));
        case 8: return void(node.set(prop::emission, on ? 0.5F : 0));
        case 9: return void(node.set(prop::hdr, static_cast<Hdr>(below(3))));
        case 10: return void(node.set(prop::rotation, on ? 90 : 0));
        case 11: return void(node.set(prop::overflow, on ? Overflow::hidden : Overflow::visible));
        default: node.set_pose(node.parent().parent() ? place() / 16 : place(), node.get(prop::rotation));
        }
    }

    void edit_layer(Node layer) {
        switch (below(7)) {
        case 0: return void(layer.set(prop::sort, static_cast<Sort>(below(3))));
        case 1: return void(layer.set(prop::parallax, number(3) / 2));
        case 2: return void(layer.set(prop::cue_scale, below(2) == 0 ? 0.5F : 1));
        case 3: return void(layer.set(prop::cue_haze, number(2) / 2));
        case 4: return void(layer.set(prop::space, below(3) == 0 ? LayerSpace::screen : LayerSpace::world));
        case 5: return void(layer.set(prop::visible, below(4) > 0));
        default: layer.move_to({}, any_layer());
        }
    }

    void edit_world(World world) {
        const Vec2 at = place();
        switch (below(6)) {
        case 0: return void(world.set_views({{.rect = {0, 0, 200, 300}}, {.rect = {200, 0, 200, 300}, .zoom = 2}}));
        case 1: return void(world.set_views({}));
        case 2:
            return void(world.set_lighting({{number(3) / 2, 0, 0}, static_cast<LightMode>(below(2)), below(2) == 0}));
        default: world.view(below(2)).set_camera({2 * std::floor(at.x / 2), 2 * std::floor(at.y / 2)});
        }
    }

    std::mt19937 random_;
    std::vector<Node> nodes_;
    int named_ = 0;
};

} // namespace

TEST_CASE("after any edits a world is drawn as a fresh load of it is, and picked as it is drawn") {
    int hits = 0;
    for (unsigned seed = 0; seed < 24; ++seed) {
        Editing world{seed};
        Stage fresh;
        fresh.set_viewport(400, 300);
        for (int round = 0; round < 150; ++round) {
            for (int edits = 1 + world.below(4); edits > 0; --edits) world.edit();
            world.ui.update(0);
            const Scene copy = must(fresh.load_text(world.scene.to_json().compact()));
            INFO("case ", seed, ", round ", round, ": ", world.scene.to_json().compact());
            const std::string ours = picture_of(world.ui.frame());
            const std::string theirs = picture_of(fresh.frame());
            REQUIRE(ours == theirs);
            copy.unload();

            const std::vector drawn = drawn_in(world.ui.frame());
            for (int tries = 0; tries < 8; ++tries) {
                const Vec2 pixel{world.number(400), world.number(300)};
                const auto front = std::find_if(drawn.rbegin(), drawn.rend(),
                                                [&](const Drawn& each) { return covers(each, pixel, 2); });
                // On an edge either answer is right.
                if (front != drawn.rend() && !covers(*front, pixel, -2)) continue;
                INFO("at ", pixel);
                const Color picked = world.ui.pick(pixel).get(prop::background).color();
                const bool is_faded = front != drawn.rend() && front->quad.color.a < 255;
                REQUIRE(+(is_faded ? (picked.g + 1) / 2 : picked.g) ==
                        (front == drawn.rend() ? 0 : +front->quad.color.g));
                hits += front != drawn.rend() ? 1 : 0;
            }
        }
    }
    CHECK(hits > 2000);
}

} // namespace stage::test
