// Fields: where the caret and the text are seen, the pointer, and scrolling.

#include "core/field_fixture.hpp"

#include <unicode/utf8.h>

#include <algorithm>
#include <random>
#include <set>
#include <sstream>

using namespace stage;
using namespace stage::test;

namespace {

std::string numbered_lines(int count) {
    std::string text;
    for (int line = 0; line < count; ++line) text += "line " + std::to_string(1000 + line) + "\n";
    return text;
}
constexpr std::size_t numbered_line_size = 10;

void check_same_places(const std::vector<Rect>& one, const std::vector<Rect>& other) {
    REQUIRE(one.size() == other.size());
    float worst = 0;
    for (std::size_t i = 0; i < one.size(); ++i)
        worst = std::max({worst, std::abs(one[i].x - other[i].x), std::abs(one[i].y - other[i].y)});
    // A rounding error can move a glyph to the next pixel and another phase.
    REQUIRE(worst <= 1);
}

} // namespace

TEST_CASE("field: the caret stops where GraphemeBreakTest.txt breaks") {
    FieldFixture f{R"("multiline": true)"};
    std::istringstream file{read_file(STAGE_TEST_GRAPHEMES)};
    int cases = 0;
    for (std::string line; std::getline(file, line);) {
        std::istringstream words{line.substr(0, line.find('#'))};
        std::string text;
        std::set<std::size_t> breaks;
        for (std::string word; words >> word;) {
            if (word == "÷") breaks.insert(text.size());
            if (word == "÷" || word == "×") continue;
            std::uint8_t bytes[U8_MAX_LENGTH];
            int length = 0;
            const auto character = static_cast<std::uint32_t>(std::stoul(word, nullptr, 16));
            U8_APPEND_UNSAFE(bytes, length, character);
            text.append(bytes, bytes + length);
        }
        if (breaks.empty()) continue;
        INFO(line);
        ++cases;
        f.node.set_text(text);

        // Where directions meet, an offset may be passed on only one of the two ways.
        std::set<std::size_t> stops;
        f.field().set_caret(0);
        for (const char* key : {"right", "left", "right"}) {
            for (std::size_t step = 0; step < breaks.size(); ++step, f.press(key)) stops.insert(f.field().caret());
        }
        CHECK(stops == breaks);

        std::set<std::size_t> sizes{text.size()};
        for (f.press("ctrl+end"); sizes.size() < breaks.size() && f.press("backspace");) {
            if (!sizes.insert(f.text().size()).second) break;
        }
        CHECK(sizes == breaks);
    }
    CHECK(cases > 600);
}

TEST_CASE("field: arrows move as the text is seen, and a selection may be in pieces") {
    FieldFixture f{R"("text": "abאבגcd", "selection_color": "red")"};
    f.press("home");
    float x = f.caret().x;
    for (const std::size_t offset : {1, 2, 6, 4, 2, 9, 10}) {
        f.press("right");
        CHECK(f.field().caret() == offset);
        CHECK(f.caret().x > std::exchange(x, f.caret().x));
    }
    f.press("left", 5);
    CHECK(f.field().caret() == 8);
    f.field().select(1, 4);
    CHECK(f.drawn(QuadKind::box, rgb(0xff0000)).size() == 2);
    f.field().select(1, 9);
    CHECK(f.drawn(QuadKind::box, rgb(0xff0000)).size() == 1);

    f.node.set_text("אב גד");
    f.node.set(prop::direction, Direction::rtl);
    f.press("home");
    CHECK(f.caret().x == doctest::Approx(f.node.rect().width));
    f.press("ctrl+left");
    CHECK(f.field().caret() == 4);
}

TEST_CASE("field: the caret goes inside a ligature") {
    FieldFixture f{R"("text": "ffi")"};
    REQUIRE(f.drawn(QuadKind::glyph).size() == 1);
    const float width = f.caret().x;
    f.press("left");
    CHECK(f.caret().x == doctest::Approx(width * 2 / 3));
    f.click({width / 3, 5});
    CHECK(f.field().caret() == 1);
}

TEST_CASE("field: its size, alignment and placeholder") {
    FieldFixture f{R"("placeholder": "Name", "placeholder_color": "red")"};
    CHECK(f.node.rect().size() == Vec2{192, 20});
    CHECK(f.drawn(QuadKind::glyph, rgb(0xff0000)).size() == 4);
    f.node.set(prop::text_align, TextAlign::center);
    CHECK(f.caret().x == 96);
    f.type(std::string(100, 'w'));
    CHECK(f.drawn(QuadKind::glyph, rgb(0xff0000)).empty());
    CHECK(f.node.rect().size() == Vec2{192, 20});
    f.node.set(prop::multiline, true);
    CHECK(f.node.rect().size() == Vec2{192, 60});
}

TEST_CASE("field: the theme styles it, and shows its focus whatever gave it") {
    FieldFixture f;
    const Color accent = rgb(0xffb454);
    CHECK(f.node.get(prop::caret_color) == accent);
    f.ui.clear_focus();
    CHECK(f.node.get(prop::border_color) != accent);
    f.click({1, 5});
    CHECK(f.node.get(prop::border_color) == accent);
}

TEST_CASE("field: the host is told where the caret is seen, at any scale") {
    FieldFixture f{R"("text": "scaled", "margin": 30, "caret_color": "red", "scale_x": 1.5)"};
    f.ui.set_scale(2);
    const Frame& frame = f.ui.frame();
    const auto quad = std::ranges::find(frame.quads, rgb(0xff0000), &Quad::color);
    REQUIRE(quad != frame.quads.end());
    const Rect seen = frame.spaces[quad->space()].to_screen(quad->rect);
    CHECK(f.caret().x == doctest::Approx(seen.x));
    CHECK(f.caret().y == 60);
    CHECK(f.caret().height == 40);
}

TEST_CASE("field: clicks and drags") {
    FieldFixture f{R"("text": "one two three\nfour five", "multiline": true)"};
    const Vec2 in_two = f.point_at(5);
    const Vec2 in_four = f.point_at(16);
    f.click(in_two);
    CHECK(f.field().caret() == 5);
    f.click(in_four, 1, {.shift = true});
    CHECK(f.field().selected_text() == "wo three\nfo");
    f.click(in_two, 2);
    CHECK(f.field().selected_text() == "two");
    f.click(in_two, 3);
    CHECK(f.field().selected_text() == "one two three");

    f.click(in_four);
    f.ui.pointer_down(in_four);
    f.ui.pointer_move(in_two);
    f.ui.pointer_up(in_two);
    f.ui.pointer_move({0, 0});
    CHECK(f.field().selected_text() == "two three\nfour");
    CHECK(f.field().caret() == 4);
}

TEST_CASE("field: the click that gives focus lands on what was seen") {
    FieldFixture f{R"("multiline": true)"};
    f.ui.clear_focus();
    f.ui.frame();
    f.node.set_text(numbered_lines(100));
    f.click({1, 25});
    CHECK(f.field().caret() == numbered_line_size);
}

TEST_CASE("field: one line scrolls to the caret, and under a drag past its edge") {
    FieldFixture f;
    f.paste(std::string(300, 'm'));
    CHECK(f.caret().x == doctest::Approx(192));
    const std::vector<Rect> glyphs = f.drawn(QuadKind::glyph);
    CHECK(glyphs.size() < 16);
    for (const Rect& glyph : glyphs) CHECK(glyph.x >= -0.5F);

    f.ui.pointer_down({191, 5});
    f.ui.pointer_move({-40, 5});
    CHECK(f.field().caret() > 280);
    for (int count = 0; count < 100; ++count) f.ui.update(0.1);
    CHECK(f.field().selected_text().size() == 300);
    CHECK(f.caret().x == 0);
}

TEST_CASE("field: lines, pages and the wheel") {
    FieldFixture f{R"("multiline": true, "text": "0123456\n01\n0123456")"};
    f.field().set_caret(5);
    for (const auto& [key, offset] : {std::pair{"down", 10U}, {"down", 16U}, {"down", 18U}, {"up", 10U}, {"up", 5U}}) {
        f.press(key);
        CHECK(f.field().caret() == offset);
    }

    f.node.set_text(numbered_lines(100));
    f.press("ctrl+home");
    f.press("page_down", 2);
    CHECK(f.field().caret() == 6 * numbered_line_size);
    CHECK(f.caret().y == 0);
    f.ui.pointer_move({5, 5});
    f.ui.wheel({0, 1});
    CHECK(f.caret().y == -3 * f.line_height);
    f.press("ctrl+end");
    CHECK(f.caret().y == 2 * f.line_height);
    CHECK(f.drawn(QuadKind::glyph).size() <= 3 * 8);
}

TEST_CASE("field: where a line wraps is one stop for arrows, and two for Home and End") {
    FieldFixture f{R"("multiline": true, "width": 70, "height": 200, "text": "0000 1111 22222222")"};
    f.press("ctrl+home");
    f.press("end");
    CHECK(f.field().caret() == 5);
    CHECK(f.caret().y == 0);
    f.press("home");
    f.press("right", 5);
    CHECK(f.field().caret() == 5);
    CHECK(f.caret().position() == Vec2{0, f.line_height});
    f.press("left");
    CHECK(f.field().caret() == 4);
    // A digit is 10.18 wide, so six fit.
    f.press("ctrl+end");
    f.press("home");
    CHECK(f.field().caret() == 16);
}

TEST_CASE("field: a log sticks to its end until the player scrolls away") {
    FieldFixture log{R"("multiline": true, "read_only": true)"};
    const auto top_line = [&] {
        log.click({1, 5}, 3);
        return log.field().selected_text();
    };
    log.node.append_text(numbered_lines(50));
    log.ui.frame();
    log.node.append_text("a\n");
    log.node.append_text("b");
    CHECK(top_line() == "line 1049");
    log.ui.wheel({0, -1});
    log.node.append_text("\nc");
    CHECK(top_line() == "line 1046");
    log.ui.wheel({0, 9});
    log.node.append_text("\nd");
    CHECK(top_line() == "b");
}

TEST_CASE("field: a long paragraph is set as a label sets it") {
    std::string text;
    for (int count = 0; count < 12; ++count) text += "AVery office (שלום עולם 12) אחד שתיים שלוש, Ty. ";
    for (const char* direction : {"ltr", "rtl"}) {
        FieldFixture f{R"("multiline": true, "width": 400, "height": 590)"};
        f.button.remove();
        f.node.parent().set_json("direction", direction);
        f.node.set_text(text);
        const auto all_glyphs = [&] {
            std::vector<Rect> glyphs;
            for (const Quad& quad : f.ui.frame().quads) {
                if (quad.kind() == QuadKind::glyph) glyphs.push_back(quad.rect);
            }
            return glyphs;
        };
        const std::vector<Rect> in_field = all_glyphs();
        const Node label = f.node.parent().add("label");
        f.node.remove();
        label.set(prop::width, 400);
        label.set(prop::line_height, 1.25F);
        label.set_text(text);
        check_same_places(in_field, all_glyphs());
    }
}

TEST_CASE("field: random edits show what a fresh field shows, and can all be undone") {
    const char* snippets[] = {"a",     " ",  "office ",  "AV To ", "שלום ",       "مرحبا ", "(x) ",
                              "12.5 ", "\n", "e\u0301 ", "🇵🇱 ",    "well-to-do ", "\t",     "one two three four "};
    const char* keys[] = {"left",      "right",  "up",        "down",       "home",        "end",
                          "backspace", "delete", "ctrl+left", "ctrl+right", "shift+up",    "ctrl+shift+right",
                          "ctrl+x",    "ctrl+v", "ctrl+z",    "ctrl+y",     "ctrl+delete", "ctrl+backspace"};
    for (unsigned seed = 0; seed < 8; ++seed) {
        INFO("seed ", seed);
        std::mt19937 random{seed};
        const auto one_of = [&](const auto& items) { return items[random() % std::size(items)]; };
        const std::string members = std::string{seed % 4 == 3 ? R"("width": 30000, "flex_shrink": 0)"
                                                              : R"("multiline": true, "width": 230, "height": 9000)"} +
                                    (seed % 2 == 0 ? R"(, "direction": "rtl")" : "");
        FieldFixture f{members};
        FieldFixture fresh{members};
        std::string original;
        while (original.size() < 700) original += one_of(snippets);
        f.node.set_text(original);

        for (int step = 1; step <= 300; ++step) {
            switch (random() % 8) {
            case 0: f.field().set_caret(random() % (f.text().size() + 1)); break;
            case 1:
                f.ui.compose(one_of(snippets));
                f.ui.frame();
                f.ui.compose("");
                break;
            case 2:
            case 3:
            case 4: f.ui.text_input(one_of(snippets)); break;
            default: f.press(one_of(keys));
            }
            if (step % 10 != 0) continue;
            fresh.node.set_text(f.text());
            check_same_places(f.drawn(QuadKind::glyph), fresh.drawn(QuadKind::glyph));
        }
        while (f.field().can_undo()) f.field().undo();
        CHECK(f.text() == original);
    }
}
