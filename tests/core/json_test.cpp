#include "support/support.hpp"

#include <stage/property_json.hpp>

#include <algorithm>

namespace stage::test {

TEST_CASE("JSON is written back as it was read") {
    const std::string text = "{\n"
                             "  \"z\": [1, 2.5, -3e-07, true, null],\n"
                             "  \"id\": 76561198012345678901,\n"
                             "  \"a\": {\"text\": \"é \\\"q\\\" \\n \\u0001 \\\\\"},\n"
                             "  \"list\": [\n"
                             "    {\"x\": 0.1},\n"
                             "    {}\n"
                             "  ]\n"
                             "}";
    CHECK(must(Json::parse(text)).pretty() == text);
    CHECK(Json{0.1F}.compact() == "0.1");
    CHECK(Json{"a\xff"
               "b"}
              .compact() == "\"a\ufffdb\"");
}

TEST_CASE("objects are equal in any order of their keys, which takes no search for each") {
    Json forwards = Json::Object{};
    for (int i = 0; i < 300'000; ++i) forwards.object().push_back({std::to_string(i), i});
    Json backwards = forwards;
    std::ranges::reverse(backwards.object().begin() + 1, backwards.object().end());
    CHECK((forwards == backwards));
    backwards.object().back().value = 0;
    CHECK((forwards != backwards));
    backwards.object().back() = {"one", 1};
    CHECK((forwards != backwards));
}

TEST_CASE("bad JSON is named by line, column and cause") {
    const std::pair<std::string, std::string_view> cases[] = {
        {"{\n  // why\n}", R"(f:2:3: JSON has no comments, and saving would lose this one; put it in a "note")"},
        {"{\"a\": 1 /* why */}", "f:1:9: JSON has no comments"},
        {"[1,\r\n 2,\r\n]", "f:2:3: JSON allows no comma after the last item"},
        {"\xef\xbb\xbf{\"é\": 1, \"é\": 2}", R"(f:1:10: duplicate key "é")"},
        {"{“a”: 1}", "f:1:2: JSON needs straight double quotes"},
        {"{\"a\": \"caf\xe9\"}", "f:1:11: the text is not UTF-8"},
        {std::string{"{\0}\0", 4}, "f:1:2: the text is not UTF-8"},
        {std::string{"\xff\xfe{\0}\0", 6}, "f:1:1: the text is not UTF-8 but UTF-16"},
        {std::string{"\xff\xfe\0\0{\0\0\0", 8}, "f:1:1: the text is not UTF-8 but UTF-32"},
        {"[\"\xe9t\xe9\"]", "f:1:3: the text is not UTF-8: the byte 0xE9 looks like Latin-1"},
        {std::string{"\x89PNG\0\0\rIHDR", 11}, "f:1:1: this is not JSON but a binary file"},
        {" ", "f:1:2: bad JSON: the text is empty"},
        {std::string{"[1]\0\0", 5}, "f:1:4: the file ends in null bytes"},
        {"[1,\u00a02]", "f:1:4: there is an invisible character here, U+00A0, a no-break space"},
        {"[1]\x1a", "f:1:4: there is an invisible character here, U+001A"},
        {R"(["art\sky.png"])", "f:1:6: a backslash inside a string"},
        {R"(["C:\users"])", "f:1:5: a backslash inside a string"},
        {"[\"a\nb\"]", "f:1:4: a string is not closed on its line"},
        {"[\"a\tb\"]", "f:1:4: a tab inside a string"},
        {"{a: 1}", "f:1:2: bad JSON: a key in double quotes"},
        {"[True]", "f:1:2: bad JSON: its only words are"},
        {"[-Infinity]", "f:1:3: bad JSON: a number must be finite"},
        {"{\n<<<<<<< ours", "f:2:1: a merge conflict"},
        {"{}}", "f:1:3: bad JSON: more follows its end"},
        {"[1e999]", "f:1:2: the number is out of range"},
        {"[NaN]", "f:1:2: bad JSON"},
        {"{\"a\": [1", "f:1:9: the JSON ends too soon"},
        {"", "f:1:1: bad JSON"},
        {std::string(100'000, '['), "f:1:529: nesting is too deep: the limit is 256"},
    };
    for (const auto& [text, message] : cases)
        CHECK(Json::parse(text, "f").error().text().substr(0, message.size()) == message);
}

TEST_CASE("colours are read as CSS reads them") {
    CHECK(Color::parse("#f8A") == rgb(0xff88aa));
    CHECK(Color::parse("#12Ab3480") == rgba(0x12ab3480));
    CHECK(Color::parse("RebeccaPurple") == rgb(0x663399));
    CHECK(Color::parse("transparent") == Color{});
    for (const char* bad : {"", "#", "#12", "#12345", "#-12", "#ggg", "fff", "reddish"}) CHECK_FALSE(Color::parse(bad));
}

TEST_CASE("every property's default, and every form of value, survives JSON") {
    Stage ui;
    const auto rows = ui.properties_of("button");
    for (const PropertyInfo* row : rows)
        CHECK_MESSAGE(from_json(*row, to_json(*row, row->initial)) == row->initial, row->name);

    const Node node = ui.add_scene().add_layer().add();
    const Json values =
        must(Json::parse(R"({"width": "12.5%", "margin": ["auto", -4], "padding": [1, 2, 3, "4%"], "gap": [1, 2],
        "radius": "50%", "align_self": "flex-end", "shadow": {"y": 2, "blur": 4, "color": "#00000080"}, "user": {"a": ["$b"]},
        "background": {"gradient": "radial", "center": [0, 1], "radius": 2, "stops": ["#ff0000", ["#00ff00", 0.25], "#0000ff"]}})"));
    for (const Json::Member& member : values.members()) must(node.set_json(member.key, member.value));
    CHECK(node.to_json() == values);

    must(node.set_json(
        "background",
        must(Json::parse(R"({"gradient": "linear", "stops": ["red", "red", ["red", 0.5], "red", "red"]})"))));
    const Fill fill = node.get(prop::background);
    for (std::size_t i = 0; i < 5; ++i) CHECK(fill.gradient()->stops[i].at == static_cast<float>(i) / 4);
}

} // namespace stage::test
