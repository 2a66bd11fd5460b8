// What keeps frames even: compiling ahead, few draw calls, small uploads and no allocation.

#include "gl/game.hpp"
#include "support/json_of.hpp"

#include <stage/vector.hpp>
#include <stage/vector/particles.hpp>
#include <stage/vector/renderer.hpp>
#include <stage/view3d.hpp>
#include <stage/view3d/renderer.hpp>
#include <stage/widgets.hpp>
#include <stage/widgets/sprites.hpp>
#include <stage/world.hpp>

#include <fmt/core.h>

namespace stage::test {
namespace {

struct FullGame : Game {
    VectorRenderer lines{renderer, HeadlessGl::get_proc_address};
    View3dRenderer views{renderer, HeadlessGl::get_proc_address};

    FullGame() {
        must(add_widgets(ui));
        must(add_vector(ui));
        must(add_view3d(ui));
        must(ui.add_image("dot", {2, 2, {red, green, blue, rgba(0xffffff80)}}));
    }

    Node put(std::string_view json) const { return must(layer.add_json(json_of(json))); }

    /// Each is a group, as its two parts overlap. They overlap each other too, and have a bar between them.
    std::vector<Node> add_faded_cards(int count) const {
        std::vector<Node> cards;
        for (int i = 0; i < count; ++i) {
            const Vec2 at{static_cast<float>(i * 37 % 96 - 4), static_cast<float>(i * 23 % 96 - 4)};
            cards.push_back(add({at.x, at.y, 12, 8}, red));
            add({4, 2, 12, 8}, blue, cards.back());
            must(cards.back().set(prop::opacity, 0.6F));
            add({at.x, at.y + 3, 20, 1}, green);
        }
        return cards;
    }

    std::uint64_t compiled() const {
        return renderer.stats().shaders_compiled + lines.stats().shaders_compiled + views.stats().shaders_compiled;
    }

    /// Gives the allocations of the drawing alone.
    std::size_t show() {
        ui.update(1.0 / 60);
        const Frame& frame = ui.frame();
        clear();
        const auto before = allocations();
        const Result<> drawn = renderer.draw(frame);
        const auto made = allocations() - before;
        must(drawn);
        return made;
    }
};

/// llvmpipe's compiler makes thousands of allocations for the least shader, by which it is caught at work.
constexpr std::size_t too_few_for_a_compiler = 500;

} // namespace

TEST_CASE_FIXTURE(FullGame, "after prepare(), new screens compile nothing and look the same") {
    clear(0.4F);
    spoil_state();
    const auto before = state();
    must(renderer.prepare());
    CHECK(state() == before);
    CHECK(gl.GetError() == GL_NO_ERROR);
    CHECK(read() == solid_bitmap(100, 100, rgb(0x666666)));
    const std::uint64_t ahead = compiled();

    const auto check_with = [&](std::string_view json) {
        CAPTURE(json);
        const Node node = put(json);
        CHECK(show() < too_few_for_a_compiler);
        CHECK(compiled() == ahead);
        return node;
    };
    check_with(R"({"type": "label", "text": "Stage", "x": 4, "y": 70})");
    check_with(R"({"width": 50, "height": 40, "radius": [20, 4, 4, 4], "overflow": "hidden", "rotation": 10,
        "background": "#48c", "children": [{"type": "image", "image": "dot", "width": 30, "height": 30, "radius": 5}]})");
    CHECK(difference(picture(), drawn_afresh(ui.frame())) == "");
    check_with(R"({"x": 60, "width": 30, "height": 30, "opacity": 0.5, "background": "red",
        "children": [{"width": 9, "height": 9, "background": "blue"}]})");
    add_faded_cards(20);
    check_with(R"({"x": 20, "y": 20, "width": 40, "height": 40, "radius": 8, "backdrop_blur": 12})");
    CHECK(difference(picture(), drawn_afresh(ui.frame()), 1) == "");
    must(Sprites{check_with(R"({"type": "sprites", "image": "dot"})")}.resize(3));
    check_with(R"({"type": "shape", "points": [[9, 9], [60, 20], [30, 80]]})");
    Emitter{check_with(R"({"type": "emitter", "x": 50, "y": 50})")}.burst();
    must(View3d{check_with(R"({"type": "view3d", "width": 40, "height": 40})")}.add_box({}, {1, 1, 1}));
    check_with("{}");
    // For this one, Mesa 22's llvmpipe also goes by the samplers of whatever was drawn before it.
    put(R"({"type": "shape", "points": [[9, 9], [60, 20], [30, 80]], "fill": "red", "glow": 1, "dash": 4})");
    show();
    CHECK(compiled() == ahead);
}

TEST_CASE_FIXTURE(FullGame, "prepare(frame) does the work of the frame's first drawing, and changes no pixel") {
    must(layer.set(prop::space, LayerSpace::world));
    must(World{layer.scene()}.set_lighting({.ambient = {0.2F, 0.2F, 0.2F}}));
    const Node floor = put(R"({"width": 100, "height": 100, "background": "white"})");
    put(R"({"type": "light", "x": 50, "y": 50, "range": 40})");
    const Node room = put(R"({"type": "view3d", "width": 30, "height": 30, "children": [{"type": "light3d"}]})");
    must(View3d{room}.add_box({}, {1, 1, 1}));
    ui.update(0);
    clear(0.4F);
    must(renderer.prepare(ui.frame()));
    CHECK(read() == solid_bitmap(100, 100, rgb(0x666666)));

    const std::uint64_t ahead = compiled();
    const std::uint64_t uploads = renderer.stats().uploads;
    CHECK(show() < too_few_for_a_compiler);
    CHECK(renderer.stats().uploads == uploads);
    CHECK(read().at(99, 99) == rgb(0x333333));
    must(floor.set(prop::rotation, 5));
    CHECK(show() < too_few_for_a_compiler);
    CHECK(compiled() == ahead);
}

TEST_CASE_FIXTURE(FullGame, "a frame in which everything moves allocates nothing in the renderers") {
    must(layer.set(prop::space, LayerSpace::world));
    std::vector<Node> movers = add_faded_cards(20);
    movers.push_back(put(R"({"width": 40, "height": 40, "backdrop_blur": 3})"));
    movers.push_back(put(R"({"width": 40, "height": 40, "radius": 9, "overflow": "hidden", "children": [
        {"type": "shape", "points": [[0, 0], [60, 20], [30, 80]]}, {"type": "view3d", "width": 20, "height": 20}]})"));
    const Sprites sprites{put(R"({"type": "sprites", "image": "dot"})")};
    must(sprites.resize(10));
    const Node blinker = add({0, 0, 5, 5}, white);
    for (int frame = 0; frame < 12; ++frame) {
        for (const Node mover : movers) must(mover.set(prop::rotation, frame % 2 == 0 ? 5 : 10));
        sprites.edit()[0].x = static_cast<float>(frame);
        must(blinker.set(prop::visible, frame % 2 == 0));
        const std::size_t made = show();
        if (frame >= 4) CHECK(made == 0);
    }
}

TEST_CASE_FIXTURE(FullGame, "many small faded groups, and what lies between them, take a few draw calls") {
    const std::vector<Node> cards = add_faded_cards(40);
    const auto color_at = [&](Vec2 point) {
        Color color = black;
        for (const Node card : cards) {
            const Vec2 p = point - Vec2{card.get(prop::x), card.get(prop::y)};
            if (Rect{4, 2, 12, 8}.contains(p))
                color = mixed(color, blue, 0.6);
            else if (Rect{0, 0, 12, 8}.contains(p))
                color = mixed(color, red, 0.6);
            if (Rect{0, 3, 20, 1}.contains(p)) color = green;
        }
        return color;
    };
    const Bitmap seen = picture();
    CHECK(difference(seen, reference(seen, color_at), 2) == "");
    // They fill two pages, each of which is drawn and then laid down.
    CHECK(renderer.stats().draw_calls == 4);

    must(cards[7].set(prop::opacity, 0.3F));
    cards[20].remove();
    CHECK(difference(picture(), drawn_afresh(ui.frame())) == "");
}

TEST_CASE_FIXTURE(FullGame, "particles of many kinds and emitters take one draw call") {
    std::vector<Node> emitters;
    for (int kind = 0; kind <= static_cast<int>(ParticleKind::star); ++kind) {
        emitters.push_back(put(fmt::format(R"({{"type": "emitter", "x": {}, "y": 50}})", 20 + 10 * kind)));
        must(Emitter{emitters.back()}.burst({.count = 3 + kind,
                                             .kinds = {static_cast<ParticleKind>(kind)},
                                             .spawn_radius = 30,
                                             .colors = ColorSource::rainbow(40)}));
    }
    show();
    CHECK(lines.stats().draw_calls == 1);
    const Bitmap together = read();
    CHECK(together != solid_bitmap(100, 100, black));

    clear();
    for (const Node shown : emitters) {
        for (const Node emitter : emitters) must(emitter.set(prop::visible, emitter == shown));
        must(renderer.draw(ui.frame()));
    }
    CHECK(difference(read(), together) == "");
}

TEST_CASE_FIXTURE(FullGame, "an atlas that grows uploads only what is new, and keeps the rest") {
    const auto color_of = [](int i) { return rgb(static_cast<std::uint32_t>(i + 1) * 0x9e3779b9U >> 8); };
    const auto texels = [this] { return ui.frame().textures.front().pixels.size() / sizeof(Color); };
    constexpr int side = 64;
    picture();
    const std::size_t first_texels = texels();
    for (int i = 0; i < 20; ++i) {
        add_image({static_cast<float>(i) * 5, 0, 5, 100}, solid_bitmap(side, side, color_of(i)));
        const std::uint64_t before = renderer.stats().uploaded_bytes;
        picture();
        // Beside the image, there are a few quads.
        CHECK(renderer.stats().uploaded_bytes - before < sizeof(Color) * side * side + 4000);
    }
    CHECK(texels() >= 8 * first_texels);
    const Bitmap seen = picture();
    CHECK(difference(seen, reference(seen, [&](Vec2 p) { return color_of(static_cast<int>(p.x) / 5); })) == "");
}

} // namespace stage::test
