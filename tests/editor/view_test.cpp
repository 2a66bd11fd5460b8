// The parts of the panels that need no window.

#include "canvas/frame_crop.hpp"
#include "inspector/stand_ins.hpp"
#include "inspector/value_text.hpp"
#include "support/support.hpp"

#include <stage/headless_gl.hpp>

#include <algorithm>

using namespace stage;
using namespace stage::editor;
using namespace stage::test;

TEST_CASE("stand-ins fit in 16 bits, and give back every character") {
    using namespace std::string_literals;
    const std::string text = "a😀é\0㐀👩‍🚀😀中"s;
    StandIns stand_ins;
    const std::string hidden = *stand_ins.hide(text);
    CHECK(std::ranges::none_of(hidden, [](unsigned char byte) { return byte == 0 || byte >= 0xf0; }));
    CHECK(stand_ins.restore("<" + hidden + ">") == "<" + text + ">");
}

TEST_CASE("values are typed as a designer writes them") {
    CHECK(parse_lengths(" 12px ") == Json{12});
    CHECK(parse_lengths("-.5") == Json{-0.5});
    CHECK(parse_lengths("1, 50% $gap").compact() == R"([1,"50%","$gap","50%"])");
    CHECK(parse_lengths("1,5") == Json{"1,5"});
    CHECK(parse_lengths("inf") == Json{"inf"});
    CHECK(parse_color("ffb454") == Json{"#ffb454"});
    CHECK(parse_color("red") == Json{"red"});
    CHECK(text_of(Json::Array{8, "auto"}) == "8 auto");
}

TEST_CASE("a cropped frame shows that part of the whole picture, through edits and pans") {
    const HeadlessGl gl = must(HeadlessGl::create());
    GlRenderer whole_renderer{HeadlessGl::get_proc_address};
    GlRenderer part_renderer{HeadlessGl::get_proc_address};
    Stage ui;
    ui.set_viewport(300, 200, 2);
    load_layer(ui, R"("padding": 20, "children": [
        {"width": 90, "radius": 20, "overflow": "hidden", "background": "navy", "children": [
            {"id": "moved", "type": "label", "text": "Crop", "width": 50, "background": "teal"}]}])");
    SUBCASE("on screen") {}
    SUBCASE("with a lit world and a group") {
        must(ui.load_text(R"({"stage": 1, "lighting": {"ambient": 0.3},
            "views": [{"rect": [30, 15, 90, 70], "zoom": 2, "background": "green"}], "layers": [
            {"space": "world", "children": [{"type": "light", "x": 20, "y": 15, "range": 30},
                {"opacity": 0.5, "children": [{"width": 40, "height": 30, "radius": 9, "background": "white"}]}]}]})"));
    }
    FrameCrop crop;
    float x = 0;
    for (const PixelRect part :
         {PixelRect{30, 20, 120, 100}, {30, 20, 120, 100}, {130, 90, 120, 100}, {0, 0, 90, 70}}) {
        must(ui.find("moved").set(prop::x, x += 7));
        const Frame& frame = ui.frame();
        must(whole_renderer.draw_to_texture(frame, rgb(0)));
        must(part_renderer.draw_to_texture(crop.of(frame, part), rgb(0)));
        const Bitmap whole = whole_renderer.read_texture();
        const Bitmap cropped = part_renderer.read_texture();
        REQUIRE(cropped.width == part.width);
        int worst = 0;
        for (int i = 0; i < part.width * part.height; ++i) {
            const Color expected = whole.at(part.x + i % part.width, part.y + i / part.width);
            worst = std::max(
                {worst, std::abs(cropped.pixels[i].g - expected.g), std::abs(cropped.pixels[i].b - expected.b)});
        }
        CHECK(worst <= 1);
    }
}
