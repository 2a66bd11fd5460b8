#include "support/support.hpp"

#include <stage/text.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <random>

using namespace stage;
using namespace stage::test;

namespace {

/// A stage with one label at its top left.
struct Page {
    Stage ui;
    Scene scene;
    Node label;

    /// `properties` are JSON, without the braces.
    void show(std::string_view text, std::string_view properties = "") {
        scene.unload();
        scene = must(ui.load_text(R"({"stage": 1, "tokens": {"hue": "#00ff00"}, "layers": [{"align_items": "start"}]})",
                                  STAGE_SOURCE_DIR "/assets/samples/page.json"));
        label = scene.layers()[0].add("label");
        const Json json = must(Json::parse(fmt::format("{{{}}}", properties)));
        for (const Json::Member& member : json.members()) must(label.set_json(member.key, member.value));
        must(label.set_text(text));
    }

    std::vector<Quad> quads(std::optional<QuadKind> kind = {}) {
        std::vector<Quad> found;
        for (Quad quad : ui.frame().quads) {
            quad.tag -= quad.space();
            if (kind ? quad.kind() == kind : quad.kind() != QuadKind::empty) found.push_back(quad);
        }
        return found;
    }

    std::vector<Quad> drawn(std::string_view text, std::string_view properties = "") {
        show(text, properties);
        return quads();
    }

    Vec2 size(std::string_view text, std::string_view properties = "") {
        show(text, properties);
        return label.rect().size();
    }
};

constexpr auto rich = R"("rich": true)";

} // namespace

TEST_CASE_FIXTURE(Page, "letter spacing follows each grapheme, but not in joined scripts") {
    CHECK(size("HHe\u0301", R"("letter_spacing": 5)").x == doctest::Approx(size("HHe\u0301").x + 15));
    CHECK(size("مرحبا", R"("letter_spacing": 5)") == size("مرحبا"));
}

TEST_CASE_FIXTURE(Page, "a soft hyphen shows only where the line breaks") {
    CHECK(drawn("HHH\u00adHHH") == drawn("HHHHHH"));
    CHECK(drawn("HHH\u00adHHH", R"("width": 50)").size() == 7);
    CHECK(label.rect().height == 40);
}

TEST_CASE_FIXTURE(Page, "wrapping anywhere cuts only words that fit no line, and between graphemes") {
    const auto anywhere = R"("text_wrap": "anywhere", "width": 50)";
    CHECK(drawn("H HHHHHHHHH H", anywhere) == drawn("H\nHHHH\nHHHH\nH H"));
    CHECK(size("x\u0301\u0302x\u0301", R"("text_wrap": "anywhere", "width": 1)").y == 40);
}

TEST_CASE_FIXTURE(Page, "Thai breaks between words, and Japanese not before its punctuation") {
    CHECK(size("ภาษาไทยง่าย", R"("width": 1, "line_height": 2)").y == 3 * 32);
    CHECK(size("「橋」、灯。", R"("width": 1, "line_height": 2)").y == 2 * 32);
}

TEST_CASE_FIXTURE(Page, "an ellipsis ends the last line that shows") {
    // An H is 11.9 wide, and the ellipsis more than that.
    CHECK(drawn("HHHHHHHH", R"("width": 55, "text_overflow": "ellipsis")") == drawn("HHH…"));
    CHECK(drawn("HHHH", R"("width": 55, "text_overflow": "ellipsis")") == drawn("HHHH"));
    const auto two_lines = drawn("HHH\nHH…");
    CHECK(drawn("HHH HH HHH", R"("width": 55, "text_overflow": "ellipsis", "height": 59)") == two_lines);
    CHECK(drawn("HHH HH HHH", R"("width": 55, "text_overflow": "ellipsis", "max_lines": 2)") == two_lines);
    CHECK(label.rect().height == 40);
    CHECK(drawn("HHH HH HHH", R"("width": 55, "max_lines": 2)") == drawn("HHH\nHH"));

    const auto hebrew = drawn("אבגדהוזחטיכלמנ", R"("width": 60, "text_overflow": "ellipsis")");
    CHECK(hebrew.front().rect.height < 6);
    CHECK(hebrew.back().rect.right() <= 62);

    show("HHHHHHHHHHHH", R"("text_overflow": "ellipsis")");
    ui.set_viewport(55, 100);
    CHECK(label.rect().width == 55);
}

TEST_CASE_FIXTURE(Page, "text shrinks no further than it must, or may") {
    const float ten = size("HHHHHH", R"("font_size": 10)").x;
    const auto height_of_h = [&](const std::string& properties) { return drawn("HHHHHH", properties)[0].rect.size(); };
    CHECK(height_of_h(fmt::format(R"("min_font_size": 6, "width": {})", ten + 1)) == height_of_h(R"("font_size": 10)"));
    CHECK(height_of_h(R"("min_font_size": 12, "width": 5)") == height_of_h(R"("font_size": 12)"));
    CHECK(height_of_h(R"("min_font_size": 6, "height": 10)") == height_of_h(R"("font_size": 8)"));
    CHECK(height_of_h(R"("min_font_size": 6, "width": 500)") == height_of_h(""));
}

TEST_CASE_FIXTURE(Page, "revealed dialogue has every word on its final line, and is not set again") {
    const auto whole = drawn("An unbelievably long\u0301 story", R"("width": 110, "text_align": "center")");
    const Stats before = ui.stats();
    // The glyphs that show after each grapheme.
    const std::array<std::size_t, 27> counts{0,  1,  2,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12,
                                             13, 14, 14, 15, 16, 17, 18, 18, 19, 20, 21, 22, 23};
    for (std::size_t letters = 0; letters < counts.size(); ++letters) {
        must(label.set(prop::reveal, static_cast<float>(letters) / 26));
        const auto shown = quads();
        REQUIRE(shown.size() == counts[letters]);
        CHECK(std::equal(shown.begin(), shown.end(), whole.begin()));
    }
    CHECK(ui.stats().texts_shaped == before.texts_shaped);
    CHECK(ui.stats().nodes_laid_out == before.nodes_laid_out);
    CHECK(drawn("HHHH", R"("reveal": 0.5)") == drawn("HH"));
    CHECK(drawn("👩‍👩‍👧🇰🇷", R"("reveal": 0.5)") == drawn("👩‍👩‍👧"));
}

TEST_CASE_FIXTURE(Page, "emoji are pictures that keep their colours, unless asked for as text") {
    for (const char* emoji : {"😀", "❤\ufe0f", "👍🏽", "🇰🇷", "7\ufe0f\u20e3", "👩‍👩‍👧", "☝🏿"}) {
        const auto found = drawn(emoji, R"("color": "red")");
        REQUIRE_MESSAGE(found.size() == 1, std::string{emoji});
        CHECK(found[0].kind() == QuadKind::image);
        CHECK(found[0].color == rgb(0xffffff));
    }
    for (const char* text : {"❤", "❤\ufe0e", "7", "©"}) CHECK(drawn(text).at(0).kind() == QuadKind::glyph);
    show("😀");
    ui.use_system_fonts(false);
    CHECK(quads(QuadKind::image).empty());
}

TEST_CASE_FIXTURE(Page, "the locale picks the form of a Han character") {
    const auto sprite = [&](const char* locale) {
        must(ui.set_locale(locale));
        return quads().at(0).detail;
    };
    show("骨");
    CHECK(sprite("ja") != sprite("zh-Hans"));
    CHECK(sprite("zh-Hans") == sprite("zh-CN"));
}

TEST_CASE_FIXTURE(Page, "tags do what the properties do") {
    CHECK(drawn("[b]H[/b]", rich) == drawn("H", R"("font_weight": 700)"));
    CHECK(drawn("[weight=600][i]H", rich) == drawn("H", R"("font_weight": 600, "font_style": "italic")"));
    CHECK(drawn("[size=200%][color=$hue]H[/size][/color]", rich) == drawn("H", R"("font_size": 32, "color": "lime")"));
    CHECK(size("a[size=32]H[/size]\na", rich).y == size("H", R"("font_size": 32)").y + 20);
    CHECK(size("A[color=red]V", rich) == size("AV"));
    show("[u]one two[/u] [s]six", R"("rich": true, "width": 40)");
    CHECK(quads(QuadKind::box).size() == 3);
    show("[color=$hue]H", rich);
    quads();
    must(scene.set_token("hue", "blue"));
    CHECK(quads().at(0).color == rgb(0x0000ff));
}

TEST_CASE_FIXTURE(Page, "what is not a tag shows as text") {
    for (const char* text : {"[", "a]", "[/b]", "[blink]", "[b=1]", "[color]", "[color=nope]", "[color=$nope]",
                             "[size=nan]", "[size=1e9]", "[link=]", "[icon=absent.png]", "[b", "[]"}) {
        CHECK_MESSAGE(drawn(text, rich) == drawn(text), std::string{text});
    }
    CHECK(drawn("[b]").size() == 3);
    CHECK(drawn(escape_markup("[b][[i]]"), rich) == drawn("[b][[i]]"));
}

TEST_CASE_FIXTURE(Page, "an icon is sized to the text, and follows its image") {
    show("[icon=key]", R"("rich": true, "font_size": 20)");
    CHECK(quads(QuadKind::image).empty());
    must(ui.add_image("key", solid_bitmap(20, 10, rgb(0xff0000))));
    CHECK(quads(QuadKind::image).at(0).rect.size() == Vec2{48, 24});
    must(ui.add_image("key", solid_bitmap(10, 10, rgb(0xff0000))));
    CHECK(label.rect().width == doctest::Approx(24).epsilon(0.001));
    CHECK(drawn("[icon=../art/heart.png]", rich).size() == 1);
}

TEST_CASE_FIXTURE(Page, "a click on a link sends its target") {
    std::vector<std::string> heard;
    ui.on(EventType::link, [&](const Event& event) { heard.emplace_back(event.text); });
    const auto drag = [&](Vec2 from, Vec2 to) {
        heard.clear();
        ui.pointer_down(from);
        ui.pointer_up(to);
        return heard.empty() ? "" : heard.at(0);
    };
    const auto click = [&](Vec2 point) { return drag(point, point); };
    show("HH [link=a]HH HH[/link] [link=b]HH", R"("rich": true, "width": 60)");
    CHECK(click({10, 10}) == "");
    CHECK(click({40, 10}) == "a");
    CHECK(click({58, 10}) == "");
    CHECK(drag({40, 10}, {10, 30}) == "a");
    CHECK(click({40, 30}) == "b");
    CHECK(drag({10, 30}, {40, 30}) == "");
    must(label.set(prop::reveal, 0.5F));
    CHECK(click({40, 30}) == "");

    show("[link=a]אבג[/link] דהו", R"("rich": true, "width": 100, "direction": "rtl")");
    CHECK(click({95, 10}) == "a");
    CHECK(click({55, 10}) == "");

    ui.on("press", [&](const Event&) { heard.emplace_back("press"); });
    show("[link=a]HH[/link] HH", R"("rich": true, "on_link": "open")");
    const Node button = scene.layers()[0].add("button");
    must(button.set(prop::on_click, "press"));
    must(label.move_to(button));
    CHECK(click(label.bounds().position() + Vec2{10, 10}) == "a");
    CHECK(heard.size() == 1);
    CHECK(click(label.bounds().position() + Vec2{40, 10}) == "press");
}

TEST_CASE_FIXTURE(Page, "all shadows lie under all outlines, and those under all letters") {
    for (const char* text : {"AB", "A\nÉ"}) {
        std::vector<Color> colors;
        const auto style = R"("color": "red", "text_outline_width": 2, "text_shadow": {"blur": 4, "color": "blue"})";
        for (const Quad& quad : drawn(text, style)) colors.push_back(quad.color);
        CHECK(colors == std::vector{rgb(0xff), rgb(0xff), rgb(0), rgb(0), rgb(0xff0000), rgb(0xff0000)});
    }
}

TEST_CASE_FIXTURE(Page, "tweens rasterise a bounded number of times") {
    const auto rasters_for = [&](Property<float> property, float from, int frames) {
        show("H");
        const std::uint64_t before = ui.stats().glyphs_rasterized;
        for (int frame = 0; frame <= frames; ++frame) {
            must(label.set(property, from + from * static_cast<float>(frame) / static_cast<float>(frames)));
            ui.frame();
        }
        return ui.stats().glyphs_rasterized - before;
    };
    CHECK(rasters_for(prop::scale_x, 1, 500) <= 5);
    CHECK(rasters_for(prop::font_size, 16, 500) <= 33);
    CHECK(rasters_for(prop::font_size, 16, 333) == 0);
}

TEST_CASE_FIXTURE(Page, "the glyph cache keeps to its budget, emoji included") {
    show("W😀🌉");
    std::size_t greatest = 0;
    for (int size = 64; size < 256; size += 2) {
        must(label.set(prop::font_size, static_cast<float>(size)));
        REQUIRE(quads().size() == 3);
        greatest = std::max(greatest, ui.stats().glyph_bytes);
    }
    CHECK(ui.stats().glyph_bytes < greatest);
    CHECK(greatest < 3 << 20);
}

TEST_CASE_FIXTURE(Page, "any rich text under any limits gives finite quads") {
    must(ui.add_image("i", solid_bitmap(3, 1, rgb(0xff0000))));
    const std::array pieces{"a",         "word",     " ",        "\n",     "\t",      "ب",   "\u0301",
                            "\u00ad",    "😀",       "\xe2",     "[",      "[u]",     "[b]", "[/b]",
                            "[size=40]", "[icon=i]", "[link=x]", "\u200d", "[/size]", "ि"};
    std::mt19937 random{21};
    const auto one_of = [&](const auto& choices) { return choices[random() % choices.size()]; };
    for (int round = 0; round < 1500; ++round) {
        std::string text;
        while (random() % 12 != 0) text += one_of(pieces);
        const std::string properties = fmt::format(
            R"("rich": true, "width": {}, "height": {}, "font_size": {}, "min_font_size": {}, "max_lines": {},
               "letter_spacing": {}, "text_wrap": "{}", "text_overflow": "{}", "direction": "{}", "reveal": {})",
            random() % 80, random() % 80, one_of(std::array{0, 16, 16}), random() % 2 * 8, random() % 3,
            one_of(std::array{0, -50, 3}), one_of(std::array{"wrap", "nowrap", "anywhere"}),
            one_of(std::array{"clip", "ellipsis"}), one_of(std::array{"ltr", "rtl"}), one_of(std::array{0.5, 1.0}));
        for (const Quad& quad : drawn(text, properties)) REQUIRE(std::isfinite(quad.rect.right() + quad.rect.bottom()));
    }
}
