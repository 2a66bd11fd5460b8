// Real keys into a field, through both adapters. The ibus suites need `with_ibus`, which ctest gives them.

#include "window/host.hpp"

using namespace stage;
using namespace stage::test;

namespace {

void types_plainly(Form& form) {
    form.type("H i x BackSpace space Left o", "Hio ");
    // All at once, as in a slow frame.
    form.host->send("key --delay 4 a b BackSpace c Left d End e Return");
    form.expect("Hioadc e");
    CHECK(form.host->until([&] { return form.submits == 1; }));
    form.host->game_keys = 0;
    form.host->press("F5");
    CHECK(form.host->until([&] { return form.host->game_keys == 1; }));
}

void round_trips_the_clipboard(Form& form) {
    const TempFolder folder;
    const Process owner{{"xclip", "-quiet", "-selection", "clipboard", folder.write("text", "한글 你好")}};
    REQUIRE(form.host->until([&] { return form.host->ui.clipboard_text() == "한글 你好"; }));
    form.type("ctrl+v 1", "한글 你好1");
    form.type("ctrl+a ctrl+x", "");
    REQUIRE(form.host->ui.clipboard_text() == "한글 你好1");
    const Process reader{{"xclip", "-out", "-selection", "clipboard"}};
    CHECK(form.host->until([&] { return reader.out() == "한글 你好1"; }));
}

/// Switches engines, and types `keys` until they give `result`, as the engine joins the window in its own time.
void use_engine(Form& form, const char* engine, std::string_view keys, std::string_view result) {
    REQUIRE(form.host->until([&] {
        run({"ibus", "engine", engine});
        return run({"ibus", "engine"}).out.starts_with(engine);
    }));
    // The 9 marks the end of what the keys give.
    REQUIRE(form.host->until([&] {
        must(form.field.set_json("text", ""));
        form.host->press(keys);
        form.host->press("9");
        REQUIRE(form.host->until([&] { return form.text().ends_with('9'); }));
        return form.text().starts_with(result);
    }));
    must(form.field.set_json("text", ""));
    form.host->game_keys = 0;
}

void types_korean(Form& form) {
    use_engine(form, "hangul", "g k Return", "하");
    form.submits = 0;
    // 한 is committed when 글 begins. Backspace takes 긍 back to 그.
    form.type("g k s r m d BackSpace f Return", "한글");
    // Two Backspaces empty the composition, and the third is the field's.
    form.type("r k BackSpace BackSpace BackSpace", "한");
    form.type("r m f Left", "한글");
    form.type("r k space s k 1", "한글가 나1");
    CHECK(form.submits == 0);
    CHECK(form.host->game_keys == 0);
    form.type("Return BackSpace", "한글가 나");
    CHECK(form.submits == 1);
}

void types_chinese(Form& form) {
    use_engine(form, "libpinyin", "n i space", "你");
    form.type("n i h a o space", "你好");
    // Enter commits the letters as they are.
    form.type("n i x BackSpace Left Right Return", "你好ni");
    form.type("n Return", "你好nin");
    form.type("BackSpace", "你好ni");
    form.type("n i Escape n BackSpace BackSpace", "你好n");
    CHECK(form.submits == 0);
    CHECK(form.host->game_keys == 0);
    form.type("Return BackSpace", "你好");
    CHECK(form.submits == 1);
}

void types_with_ibus(Form form) {
    types_korean(form);
    form.submits = 0;
    types_chinese(form);
    form.submits = 0;
    use_engine(form, "xkb:us::eng", "a", "a");
    types_plainly(form);
}

} // namespace

TEST_CASE("with no input method, keys, dead keys and the clipboard work through both adapters") {
    REQUIRE(run({"setxkbmap", "us", "intl"}).status == 0);
    for (const auto make : {glfw_host, sdl_host}) {
        INFO(std::string{make == glfw_host ? "GLFW" : "SDL"});
        Form form{make()};
        round_trips_the_clipboard(form);
        types_plainly(form);
        // Key 48 is the dead acute accent.
        form.type("48 e e BackSpace 48 a", "Hioadc eéá");
    }
    REQUIRE(run({"setxkbmap", "us"}).status == 0);
}

TEST_CASE("the key that opens a chat is not typed into it") {
    for (const auto make : {glfw_host, sdl_host}) {
        const Form form{make()};
        form.host->ui.clear_focus();
        form.host->pump();
        form.host->ui.on(EventType::key_down, [&](const Event&) { form.field.focus(); });
        form.host->press("t");
        REQUIRE(form.host->until([&] { return form.field.focused(); }));
        form.type("h i", "hi");
    }
}

TEST_CASE("ibus types through GLFW" * doctest::test_suite("ibus-glfw")) {
    types_with_ibus(Form{glfw_host()});
}

TEST_CASE("ibus types through SDL" * doctest::test_suite("ibus-sdl")) {
    types_with_ibus(Form{sdl_host()});
}

TEST_CASE("a composition does not follow the focus to another field" * doctest::test_suite("ibus-sdl")) {
    Form form{sdl_host()};
    use_engine(form, "hangul", "g k Return", "하");
    const Rect empty = *form.host->ui.text_caret();
    form.host->press("r k");
    REQUIRE(form.host->until([&] { return form.host->ui.text_caret()->x > empty.x; }));
    CHECK_MESSAGE(form.text().empty(), form.text());
    form.other.focus();
    form.host->pump();
    std::swap(form.field, form.other);
    form.type("s k Return", "나");
}
