// Fields: entering text, keys, history, the clipboard and input methods.

#include "core/field_fixture.hpp"
#include "field/field_keys.hpp"

using namespace stage;
using namespace stage::test;

TEST_CASE("field: typing replaces the selection, and only the player's edits are changes") {
    FieldFixture f{R"("text": "Hello")"};
    f.type(" you");
    CHECK(f.text() == "Hello you");
    CHECK(f.changes == 4);
    f.press("shift+left", 3);
    CHECK(f.field().selected_text() == "you");
    f.ui.text_input("世界");
    CHECK(f.text() == "Hello 世界");
    f.press("delete");
    f.node.set_text("new");
    f.node.append_text("er");
    f.ui.frame();
    CHECK(f.changes == 5);
}

TEST_CASE("field: which keys it takes") {
    FieldFixture f;
    int clicks = 0;
    int backs = 0;
    f.ui.on(EventType::click, [&](const Event&) { ++clicks; });
    f.ui.on(EventType::back, [&](const Event&) { ++backs; });
    for (const char* chord : {"w", "shift+w", "space", "backspace", "left", "enter"}) CHECK(f.press(chord));
    for (const char* chord : {"f5", "ctrl+s", "alt+enter", "escape"}) CHECK_FALSE(f.press(chord));
    CHECK(clicks == 0);
    CHECK(backs == 1);
    CHECK(f.submits == 1);
    f.ui.key_down(Key::enter, {}, true);
    CHECK(f.submits == 1);

    f.type("ab");
    f.press("tab");
    CHECK(f.button.focused());
    CHECK_FALSE(f.ui.wants_text());
    f.press("shift+tab");
    CHECK(f.field().selected_text() == "ab");

    f.node.set(prop::multiline, true);
    f.press("end");
    f.press("enter");
    f.press("ctrl+enter");
    CHECK(f.text() == "ab\n");
    CHECK(f.submits == 2);
}

TEST_CASE("field: the keys of a Mac") {
    const auto on_mac = [](const char* chord) {
        const KeyChord keys = KeyChord::parse(chord).value();
        return command_for(keys.key, keys.modifiers, KeyCustoms::mac);
    };
    CHECK(on_mac("super+a") == FieldCommand::select_all);
    CHECK(on_mac("super+shift+z") == FieldCommand::redo);
    CHECK(on_mac("super+left") == FieldCommand::line_start);
    CHECK(on_mac("alt+left") == FieldCommand::word_left);
    CHECK(on_mac("alt+backspace") == FieldCommand::erase_word_back);
    CHECK(on_mac("alt+a") == FieldCommand::print);
    CHECK(on_mac("ctrl+c") == FieldCommand::none);
}

TEST_CASE("field: AltGr prints, and selects nothing") {
    FieldFixture f{R"("text": "m")"};
    CHECK(f.press("ctrl+alt+a"));
    f.ui.text_input("ą");
    CHECK(f.text() == "mą");
}

TEST_CASE("field: words") {
    FieldFixture f{R"("text": "one, can't  3.14")"};
    for (const std::size_t stop : {12, 5, 0, 0}) {
        f.press("ctrl+left");
        CHECK(f.field().caret() == stop);
    }
    for (const std::size_t stop : {3, 10, 16, 16}) {
        f.press("ctrl+right");
        CHECK(f.field().caret() == stop);
    }
    f.press("ctrl+backspace", 2);
    CHECK(f.text() == "one, ");
    f.press("home");
    f.press("ctrl+delete");
    CHECK(f.text() == ", ");
}

TEST_CASE("field: the clipboard") {
    FieldFixture f;
    f.paste("a\r\nb\nc\td\x01\x7f\xff\n");
    CHECK(f.text() == "a b c d\uFFFD");
    CHECK(f.changes == 1);
    f.press("ctrl+c");
    CHECK(f.ui.clipboard_text().starts_with("a\r\n"));
    f.press("ctrl+a");
    f.press("ctrl+x");
    CHECK(f.ui.clipboard_text() == "a b c d\uFFFD");
    f.node.set(prop::multiline, true);
    f.paste("a\r\nb\rc\td\n");
    CHECK(f.text() == "a\nb\nc\td\n");
}

TEST_CASE("field: max_length counts graphemes, however they arrive") {
    FieldFixture f{R"("max_length": 3)"};
    f.paste("👨‍👩‍👧한efg");
    CHECK(f.text() == "👨‍👩‍👧한e");
    f.ui.text_input("\u0301");
    f.ui.compose("글");
    f.ui.text_input("글");
    CHECK(f.text() == "👨‍👩‍👧한e\u0301");
    CHECK(f.field().composition() == "");
    CHECK(f.changes == 2);
    f.field().select(0, 18);
    f.paste("xy");
    CHECK(f.text() == "x한e\u0301");
    f.node.set_text("the game is not held to it");
    f.type("!");
    f.press("backspace");
    CHECK(f.changes == 4);
}

TEST_CASE("field: numbers") {
    FieldFixture f{R"("numeric": "decimal")"};
    f.type("-1-a,5.2");
    CHECK(f.text() == "-1.52");
    f.press("home");
    f.type("7");
    CHECK(f.text() == "-1.52");
    f.press("ctrl+a");
    f.type("x");
    CHECK(f.field().selected_text() == "-1.52");
    f.paste("$1,234.50");
    CHECK(f.text() == "1234.50");
    f.press("ctrl+a");
    f.paste("1,5");
    CHECK(f.text() == "1.5");
    f.node.set(prop::numeric, Numeric::integer);
    f.press("ctrl+a");
    f.paste("1.5");
    CHECK(f.text() == "1");
    f.press("ctrl+a");
    f.ui.text_input("４٢.");
    CHECK(f.text() == "42");
}

TEST_CASE("field: read-only text can be copied and nothing else") {
    FieldFixture f{R"("text": "code", "read_only": true)"};
    f.press("ctrl+a");
    for (const char* chord : {"ctrl+x", "ctrl+v", "backspace", "delete", "ctrl+z"}) f.press(chord);
    f.ui.compose("ㅎ");
    f.type("x");
    CHECK(f.text() == "code");
    CHECK(f.ui.clipboard_text() == "code");
    CHECK(f.changes == 0);
    CHECK_FALSE(f.ui.wants_text());
}

TEST_CASE("field: a password gives nothing away") {
    FieldFixture f{R"("password": true)"};
    FieldFixture bullets{R"("text": "•••••")"};
    f.ui.text_input("i e\u0301 W");
    CHECK(f.drawn(QuadKind::glyph) == bullets.drawn(QuadKind::glyph));
    f.press("left", 3);
    CHECK(f.field().caret() == 2);
    f.press("ctrl+right");
    CHECK(f.field().caret() == 7);
    f.click(f.point_at(1), 2);
    CHECK(f.field().anchor() == 0);
    CHECK(f.field().caret() == 7);
    f.ui.set_clipboard_text("kept");
    f.press("ctrl+c");
    f.press("ctrl+x");
    CHECK(f.ui.clipboard_text() == "kept");
    CHECK(f.field().selected_text() == "");
    f.node.set_text("");
    f.press("ctrl+z");
    CHECK(f.text() == "");
}

TEST_CASE("field: undo goes by runs of typing and of erasing") {
    FieldFixture f;
    f.type("one two");
    f.press("backspace", 2);
    f.press("home");
    f.type("> ");
    f.press("delete", 2);
    f.paste("X");
    const char* states[] = {"", "one two", "one t", "> one t", "> e t", "> Xe t"};
    for (int state = 4; state >= 0; --state) {
        f.press("ctrl+z");
        CHECK(f.text() == states[state]);
    }
    CHECK_FALSE(f.field().can_undo());
    for (int state = 1; state <= 5; ++state) {
        f.press(state % 2 == 0 ? "ctrl+y" : "ctrl+shift+z");
        CHECK(f.text() == states[state]);
    }
    f.field().select(2, 4);
    f.type("!");
    f.field().undo();
    CHECK(f.field().selected_text() == "Xe");
    f.type("?");
    CHECK_FALSE(f.field().can_redo());
}

TEST_CASE("field: history is bounded") {
    FieldFixture f;
    for (int count = 0; count < 1100; ++count) f.paste("a");
    while (f.field().can_undo()) f.field().undo();
    CHECK(f.text().size() == 100);
}

TEST_CASE("field: composition is shown in place and changes nothing until it is committed") {
    FieldFixture f{R"("text": "ab", "color": "red")"};
    FieldFixture whole{R"("text": "axyzb")"};
    f.press("left");
    f.ui.compose("xyz");
    CHECK(f.drawn(QuadKind::glyph) == whole.drawn(QuadKind::glyph));
    const std::vector<Rect> underline = f.drawn(QuadKind::box, rgb(0xff0000));
    REQUIRE(underline.size() == 1);
    CHECK(underline[0].right() == doctest::Approx(f.caret().x));
    CHECK(f.caret().center() == whole.point_at(4));

    for (const char* chord : {"backspace", "enter", "left", "delete", "tab", "ctrl+a"}) CHECK(f.press(chord));
    f.ui.compose("xy", 1);
    CHECK(f.caret().center() == whole.point_at(2));
    CHECK(f.text() == "ab");
    CHECK(f.changes + f.submits == 0);

    SUBCASE("committed") {
        f.ui.text_input("xy");
    }
    SUBCASE("by losing focus") {
        f.button.focus();
    }
    SUBCASE("by a click") {
        f.click({1, 5});
    }
    CHECK(f.text() == "axyb");
    CHECK(f.field().composition() == "");
    CHECK(f.changes == 1);
}

TEST_CASE("field: a composition that is given up leaves the selection") {
    FieldFixture f{R"("text": "keep")"};
    f.press("ctrl+a");
    const std::vector<Rect> glyphs = f.drawn(QuadKind::glyph);
    f.ui.compose("n");
    CHECK(f.drawn(QuadKind::glyph).size() == 1);
    f.ui.compose("");
    CHECK(f.field().selected_text() == "keep");
    CHECK(f.drawn(QuadKind::glyph) == glyphs);
}

TEST_CASE("field: the game may set the text or remove the field at any time") {
    FieldFixture f{R"("text": "abcdef")"};
    f.field().set_caret(2);
    f.node.set_text("한");
    CHECK(f.field().caret() == 0);
    f.press("end");
    const Listener doubling = f.node.on(EventType::change, [&](const Event&) { f.node.set_text(f.text() + "."); });
    f.type("ab");
    CHECK(f.text() == "한a.b.");
    f.ui.off(doubling);

    f.node.on(EventType::change, [&](const Event&) {
        f.node.remove();
        f.ui.frame();
    });
    SUBCASE("typing") {
        f.type("x");
    }
    SUBCASE("a click that commits") {
        f.ui.compose("x");
        f.click({1, 5});
    }
    SUBCASE("a blur that commits") {
        f.ui.compose("x");
        f.ui.clear_focus();
    }
    f.ui.update(1);
    f.ui.frame();
    CHECK_FALSE(f.field());
    CHECK(f.field().caret() == 0);
    must(f.ui.validate());
}

TEST_CASE("field: bytes that are not UTF-8 show as U+FFFD") {
    FieldFixture f;
    FieldFixture clean{R"("text": "a\uFFFD\uFFFDb")"};
    f.node.set_text("a\xff\xe2\x82"
                    "b");
    CHECK(f.drawn(QuadKind::glyph) == clean.drawn(QuadKind::glyph));
    f.press("ctrl+a");
    CHECK(f.field().selected_text() == clean.text());
    f.press("end");
    f.press("backspace", 3);
    CHECK(f.text() == "a");
}

TEST_CASE("field: the caret blinks while focused, and then lets the host sleep") {
    FieldFixture f{R"("caret_color": "red")"};
    const auto is_lit = [&] { return f.drawn(QuadKind::box, rgb(0xff0000)).size() == 1; };
    CHECK(is_lit());
    f.ui.update(0.6);
    CHECK_FALSE(is_lit());
    f.type("a");
    CHECK(is_lit());
    CHECK(f.ui.is_animating());
    f.ui.update(10.6);
    CHECK(is_lit());
    CHECK_FALSE(f.ui.is_animating());
    f.type("a");
    f.ui.clear_focus();
    f.ui.update(0);
    CHECK_FALSE(is_lit());
    CHECK_FALSE(f.ui.is_animating());
}
