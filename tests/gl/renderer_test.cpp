#include "gl/game.hpp"

#include <cmath>

using namespace stage;
using namespace stage::test;

namespace {

/// Something of each kind, all translucent. Gives a node in the middle of it.
Node add_medley(Screen& screen) {
    const Node card = screen.add({10, 10, 70, 60}, Gradient{.stops = {{rgba(0xff8000c0), 0}, {rgba(0x0080ff80), 1}}});
    must(card.set(prop::radius, 12));
    must(card.set(prop::overflow, Overflow::hidden));
    must(card.set(prop::shadow, {2, 4, 10, 0, rgba(0x00ff0080)}));
    must(screen.add({0, 0, 70, 30}, {}, card, "label").set_text("Stage"));
    must(screen.add_image({50, 40, 40, 40}, {2, 1, {rgba(0xff000040), rgba(0x00ffffc0)}}).set(prop::rotation, 10));
    return screen.add({20, 30, 20, 20}, rgba(0xffffff80), card);
}

NodeType commanding_type() {
    struct Commanding : Behavior {
        void paint(Node /*node*/, Canvas& canvas) override { canvas.command({5, 5, 40, 20}, {7, 8, 9}); }
    };
    return {.name = "viewport", .make_behavior = [] { return std::make_unique<Commanding>(); }};
}

} // namespace

TEST_CASE("the host's GL state neither spoils the UI nor differs afterwards") {
    Game game;
    add_medley(game);
    const Bitmap expected = game.picture();
    game.spoil_state();
    const auto before = game.state();
    REQUIRE(game.gl.GetError() == GL_NO_ERROR);
    {
        GlRenderer renderer{HeadlessGl::get_proc_address};
        CHECK(game.state() == before);
        must(renderer.draw(game.ui.frame()));
        CHECK(game.state() == before);
        must(renderer.draw_to_texture(game.ui.frame(), black));
        CHECK(difference(renderer.read_texture(), expected) == "");
    }
    CHECK(game.state() == before);
    CHECK(game.gl.GetError() == GL_NO_ERROR);
    CHECK(difference(game.read(), expected) == "");
}

TEST_CASE("the host's error flag is left for the host") {
    Game game;
    add_medley(game);
    game.gl.Enable(GL_TRIANGLES);
    drawn_afresh(game.ui.frame());
    CHECK(game.gl.GetError() == GL_INVALID_ENUM);
}

TEST_CASE("what is translucent looks the same drawn directly and through the texture") {
    Game game;
    add_medley(game);
    game.clear(0.4F);
    must(game.renderer.draw(game.ui.frame()));
    const Bitmap direct = game.read();
    game.clear(0.4F);
    must(game.renderer.draw_cached(game.ui.frame()));
    // Each of the layers that overlap is rounded to eight bits.
    CHECK(difference(game.read(), direct, 2) == "");
    CHECK(direct.at(99, 0) == rgb(0x666666));
    CHECK(direct.at(75, 75) != rgb(0x666666));
}

TEST_CASE("only what changed is uploaded, and a steady frame allocates nothing") {
    Game game;
    std::vector<Node> boxes;
    boxes.reserve(200);
    for (int i = 0; i < 200; ++i)
        boxes.push_back(
            game.add({static_cast<float>(i % 20) * 5, std::floor(static_cast<float>(i) / 20) * 5, 4, 4}, blue));
    add_medley(game);
    must(game.renderer.draw(game.ui.frame()));
    const GlStats first = game.renderer.stats();
    CHECK(first.draw_calls == 1);

    must(game.renderer.draw(game.ui.frame()));
    CHECK(game.renderer.stats().uploads == first.uploads);

    must(boxes[150].set(prop::background, red));
    must(game.renderer.draw(game.ui.frame()));
    CHECK(game.renderer.stats().uploaded_bytes - first.uploaded_bytes == sizeof(Quad));
    CHECK(game.renderer.stats().shaders_compiled == 1);

    // The driver compiles shaders of its own in the first rounds.
    for (int round = 0; round < 10; ++round) {
        must(boxes[150].set(prop::background, round % 2 ? red : green));
        const Frame& frame = game.ui.frame();
        const auto before = allocations();
        const bool drawn = game.renderer.draw(frame) && game.renderer.draw_cached(frame);
        const auto made = allocations() - before;
        CHECK(drawn);
        if (round >= 6) CHECK(made == 0);
    }
    const GlStats last = game.renderer.stats();
    must(game.renderer.draw_to_texture(game.ui.frame()));
    CHECK(game.renderer.stats().draw_calls == last.draw_calls);
}

TEST_CASE("the texture is redrawn only where it is damaged, and equals a full redraw") {
    Game game;
    const Node moving = add_medley(game);
    const Node other = game.add({25, 50, 30, 8}, rgba(0x8080ff80));
    game.picture();
    for (int step = 1; step <= 6; ++step) {
        must(moving.set(prop::x, 20 + 3.3F * static_cast<float>(step)));
        must(other.set(prop::rotation, 17 * static_cast<float>(step)));
        // From here on the batch needs another variant, which must draw the rest as before.
        if (step == 3) must(moving.set(prop::radius, {18, 0, 0, 0}));
        const auto calls = game.renderer.stats().draw_calls;
        const Bitmap seen = game.picture();
        CHECK(game.renderer.stats().draw_calls == calls + 1);
        CHECK(difference(seen, drawn_afresh(game.ui.frame())) == "");
    }

    game.gl.BindTexture(GL_TEXTURE_2D, must(game.renderer.draw_to_texture(game.ui.frame(), black)));
    game.gl.TexSubImage2D(GL_TEXTURE_2D, 0, 99, 99, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &red);
    moving.remove();
    CHECK(game.picture().at(99, 0) == red);
    CHECK(game.picture(blue).at(99, 0) == blue);
}

TEST_CASE("a renderer that misses frames, is made late or serves two stages draws them right") {
    Screen screen;
    const Node moving = add_medley(screen);
    Stage second;
    second.set_viewport(100, 100);
    must(second.add_scene().add_layer().set(prop::background, green));

    for (int round = 0; round < 4; ++round) {
        must(moving.set(prop::x, 10 * static_cast<float>(round)));
        screen.add_image({static_cast<float>(round) * 10, 90, 8, 8}, solid_bitmap(8, 8, red));
        screen.ui.frame();
        must(moving.set(prop::y, 10 * static_cast<float>(round)));
        const Bitmap seen = screen.picture();
        CHECK(seen.at(round * 10, 90) == red);
        CHECK(difference(seen, drawn_afresh(screen.ui.frame())) == "");
        if (round < 2) continue;
        must(screen.renderer.draw_to_texture(second.frame(), black));
        CHECK(screen.renderer.read_texture() == solid_bitmap(100, 100, green));
    }
}

TEST_CASE("tables grow past one line of their texture") {
    Screen screen;
    const auto color_of = [](int i) { return rgb(static_cast<std::uint32_t>(i + 1) * 0x9e3779b9U >> 8); };
    for (int i = 0; i < 625; ++i) {
        const Node clipper =
            screen.add({static_cast<float>(i % 25) * 4, std::floor(static_cast<float>(i) / 25) * 4, 4, 4});
        must(clipper.set(prop::overflow, Overflow::hidden));
        screen.add({-9, -9, 20, 20}, Gradient{.stops = {{color_of(i), 0}, {color_of(i), 1}}}, clipper);
        if (i % 150 == 0) screen.picture();
    }
    const Bitmap seen = screen.picture();
    const auto expected = [&](Vec2 p) { return color_of(static_cast<int>(p.y) / 4 * 25 + static_cast<int>(p.x) / 4); };
    CHECK(difference(seen, reference(seen, expected)) == "");
}

TEST_CASE("a command is run in paint order, within its scissor, and may change any state") {
    Game game;
    must(game.ui.add_type(commanding_type()));
    game.add({0, 0, 100, 100}, blue);
    const Node clipper = game.add({10, 10, 30, 50});
    must(clipper.set(prop::overflow, Overflow::hidden));
    game.add({0, 10, 50, 30}, {}, clipper, "viewport");
    const Node cover = game.add({30, 30, 40, 40}, red);

    GlCommand heard;
    game.renderer.on_command([&](const GlCommand& command) {
        heard = command;
        game.clear(1);
        game.spoil_state();
    });
    const auto check = [&](float cover_x) {
        const Bitmap seen = game.picture();
        const auto expected = [&](Vec2 p) {
            if (Rect{cover_x, 30, 40, 40}.contains(p)) return red;
            return Rect{15, 25, 25, 20}.contains(p) ? white : blue;
        };
        return difference(seen, reference(seen, expected));
    };
    CHECK(check(30) == "");
    CHECK(heard.payload == std::array<std::uint32_t, 3>{7, 8, 9});
    CHECK(heard.to_screen == Affine::translation({15, 25}));
    CHECK(heard.size == Vec2{40, 20});
    CHECK(heard.scissor == PixelRect{15, 25, 25, 20});
    must(cover.set(prop::x, 35));
    CHECK(check(35) == "");
}

TEST_CASE("what the GPU cannot hold is an error that names the limit") {
    Game game;
    GLint limit = 0;
    game.gl.GetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
    const std::vector<std::uint8_t> texels(limit + 1);
    const Texture wide{Texture::Format::coverage, limit + 1, 1, texels, {}};
    Frame frame;
    frame.textures = {&wide, 1};
    CHECK(game.renderer.draw(frame).error().text().find(std::to_string(limit)) != std::string::npos);
    frame.textures = {};
    frame.width = limit + 1;
    CHECK(game.renderer.draw_to_texture(frame).error().text().find(std::to_string(limit)) != std::string::npos);
    CHECK(game.gl.GetError() == GL_NO_ERROR);
    CHECK(game.picture() == solid_bitmap(100, 100, black));
}

TEST_CASE("with no context, drawing is an error") {
    GlRenderer renderer{HeadlessGl::get_proc_address};
    CHECK(renderer.draw({}).error().text().find("OpenGL 3.3") != std::string::npos);
    CHECK(renderer.read_texture().pixels.empty());
}
