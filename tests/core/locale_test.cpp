#include "support/support.hpp"

namespace stage::test {
namespace {

struct Translated {
    std::shared_ptr<MemoryFiles> disk = std::make_shared<MemoryFiles>();
    Stage ui{disk};
    Scene scene;

    Translated() {
        disk->contents["ui/lang/ru.json"] =
            R"({"coins": "{n, plural, one {# монета} few {# монеты} many {# монет} other {# монеты}}"})";
        disk->contents["ui/s.json"] = R"({"stage": 1,
            "strings": {"en": {"menu": {"play": "Play"}, "coins": "{n, plural, one {# coin} other {# coins}}",
                               "keys": "{n, plural, one {# key} other {# keys}}", "hello": "[b]Hi[/b] {name}"},
                        "ru": "lang/ru.json", "pt": {"menu.play": "Jogar"}, "pt_BR": {"coins": "{n} moedas"},
                        "zh-Hans": {"menu.play": "开始"}, "zh-Hant": {"menu.play": "開始"}},
            "layers": [{"children": [{"type": "button", "id": "play", "width": 100, "margin": [0, 0, 0, 10], "text": {"string": "menu.play"}},
                                     {"id": "corner", "position": "absolute", "right": 5, "width": 20},
                                     {"direction": "ltr", "width": 50, "padding": [0, 0, 0, 7], "children": [{"id": "fixed"}]}]}]})";
        scene = must(ui.load("ui/s.json"));
    }

    std::string in(std::string_view locale, std::string_view key, double n = 0) {
        must(ui.set_locale(locale));
        return must(scene.translate(key, Json::Object{{"n", n}}));
    }
};

} // namespace

TEST_CASE_FIXTURE(Translated, "a message comes from the nearest locale that has it") {
    CHECK(in("pt-BR", "coins", 1234) == "1.234 moedas");
    CHECK(in("pt-BR", "menu.play") == "Jogar");
    CHECK(in("pt", "coins", 2) == "2 moedas");
    CHECK(in("zh_TW", "menu.play") == "開始");
    CHECK(in("zh-CN", "menu.play") == "开始");
    CHECK(in("ko", "menu.play") == "Play");
    CHECK_FALSE(ui.set_locale("not a locale"));
    CHECK(ui.locale() == "ko");
}

TEST_CASE_FIXTURE(Translated, "plurals follow CLDR's rules for the language of the message") {
    CHECK(in("en", "coins", 1) == "1 coin");
    CHECK(in("ru", "coins", 21) == "21 монета");
    CHECK(in("ru", "coins", 3) == "3 монеты");
    CHECK(in("ru", "coins", 11) == "11 монет");
    CHECK(in("ru", "keys", 21) == "21 keys");
    CHECK_FALSE(scene.translate("coins", Json::Object{{"n", "many"}}));
}

TEST_CASE_FIXTURE(Translated, "text follows the locale and its file, and is saved as the key") {
    const Node play = ui.find("play");
    must(ui.set_locale("ru"));
    CHECK(play.text() == "Play");
    disk->contents["ui/lang/ru.json"] = R"({"menu.play": "Играть"})";
    CHECK(must(ui.reload_changed()));
    CHECK(play.text() == "Играть");
    CHECK(play.to_json()["text"].compact() == R"({"string":"menu.play"})");

    must(scene.add_strings("ru", Json::Object{{"menu.play", "Вперёд"}}));
    CHECK(play.text() == "Вперёд");
    must(scene.save("copy.json"));
    CHECK(must(ui.load("copy.json")).find("play").text() == "Вперёд");
    must(play.set_text("plain"));
    CHECK(play.text() == "plain");
}

TEST_CASE_FIXTURE(Translated, "an argument stays text: never a message, a token or markup") {
    const Node play = ui.find("play");
    must(play.set(prop::text, localized("hello", Json::Object{{"name", "$x {n} [i]"}})));
    CHECK(play.text() == "[b]Hi[/b] $x {n} [i]");
    play.set(prop::rich, true);
    CHECK(play.text() == "[b]Hi[/b] $x {n} [[i]");
}

TEST_CASE_FIXTURE(Translated, "a right-to-left locale mirrors the layout, but not what asks for ltr") {
    must(ui.set_locale("ar"));
    CHECK(ui.find("play").rect().x == 1280 - 10 - 100);
    CHECK(ui.find("corner").rect().x == 5);
    CHECK(ui.find("fixed").rect().x == 7);
    must(ui.set_locale("en"));
    CHECK(ui.find("play").rect().x == 10);
}

TEST_CASE("a bad string is reported with its place") {
    Stage ui;
    const Error error = ui.load_text(R"({"stage": 1, "strings": {"english!": {}, "en": {
"open": "{n", "other": "{n, plural, one {x}}", "play": "Play"}},
"layers": [{"children": [{"type": "label", "text": {"string": "paly"}}]}]})",
                                     "s")
                            .error();
    REQUIRE(error.problems.size() == 4);
    CHECK(error.problems[0].text().starts_with(R"(s:1:26: "english!" is not a locale)"));
    CHECK(error.problems[1].text().starts_with(R"(s:2:9: "{n" is not in ICU message format: a brace is not closed)"));
    CHECK(error.problems[2].text().find(R"(needs an "other" case)") != std::string::npos);
    CHECK(error.problems[3].text() == R"(s:3:52: unknown string "paly"; did you mean "play"?)");
}

} // namespace stage::test
