#include "support/json_of.hpp"
#include "support/process.hpp"

#include <stage/limits.hpp>

#include <fmt/core.h>
#include <sys/stat.h>
#include <zlib.h>

#include <algorithm>
#include <cmath>
#include <filesystem>

namespace stage::test {
namespace {

/// `count` copies, in which `#` is the copy's index and `^` the next one's.
std::string many(int count, std::string_view pattern, std::string_view between = ",") {
    std::string text;
    for (int index = 0; index < count; ++index) {
        if (index > 0) text += between;
        for (const char letter : pattern) {
            if (letter == '#' || letter == '^') {
                text += std::to_string(letter == '#' ? index : index + 1);
            } else {
                text += letter;
            }
        }
    }
    return text;
}

std::string layer(const std::string& children) {
    return R"("layers": [{"children": [)" + children + "]}]";
}

std::string nested(int levels, const std::string& inmost = "{}") {
    return many(levels - 1, R"({"children": [)", "") + inmost + many(levels - 1, "]}", "");
}

/// Prefabs of which p0 has 2 to the power of `levels` copies of the last.
std::string doubling(int levels, const std::string& last) {
    return fmt::format(R"("prefabs": {{{}, "p{}": {}}})",
                       many(levels, R"("p#": {"node": {"children": [{"prefab": "p^"}, {"prefab": "p^"}]}})"), levels,
                       last);
}

std::string big_endian(std::size_t number) {
    return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
            static_cast<char>(number)};
}

/// Of one bit a pixel, with `bytes` zeros for its rows.
std::string png(std::size_t width, std::size_t height, std::size_t bytes) {
    const auto chunk = [](const std::string& named) {
        return big_endian(named.size() - 4) + named +
               big_endian(crc32_z(0, reinterpret_cast<const Bytef*>(named.data()), named.size()));
    };
    const std::vector<Bytef> rows(bytes);
    std::string packed(compressBound(bytes), '\0');
    uLongf size = packed.size();
    REQUIRE(compress(reinterpret_cast<Bytef*>(packed.data()), &size, rows.data(), bytes) == Z_OK);
    return "\x89PNG\r\n\x1a\n" + chunk("IHDR" + big_endian(width) + big_endian(height) + std::string{"\1\0\0\0\0", 5}) +
           chunk("IDAT" + packed.substr(0, size)) + chunk("IEND");
}

/// The stage command with 2 GiB of memory and 20 seconds of the processor. No case takes a tenth of that time,
/// and each would take many times the one or the other if its guard were gone.
struct Capped : TempFolder {
    Outcome command(std::vector<std::string> words) const {
        words.insert(words.begin(), {"env", "--chdir=" + path(""), STAGE_COMMAND});
#ifndef __SANITIZE_ADDRESS__ // It reserves terabytes.
        words.insert(words.begin(), {"prlimit", "--as=2147483648", "--cpu=20", "--core=0"});
#endif
        return run(std::move(words));
    }

    std::string scene(const std::string& keys, std::string_view name = "scene.json") const {
        return write(name, R"({"stage": 1, )" + keys + "}");
    }

    Outcome dump(const std::string& keys) const { return command({"dump", scene(keys)}); }

    void refuses(const std::string& keys, std::string_view cause) const { check(dump(keys), 1, cause); }
    /// For what goes wrong once the scene runs.
    void reports(const std::string& keys, std::string_view cause) const { check(dump(keys), 0, cause); }
    void takes(const std::string& keys) const { check(dump(keys), 0, ""); }

    static void check(const Outcome& outcome, int status, std::string_view cause) {
        INFO(cause, "\n", outcome.err.substr(0, 400));
        CHECK(outcome.status == status);
        CHECK(outcome.err.find(cause) != std::string::npos);
        CHECK(outcome.err.empty() == cause.empty());
        CHECK(std::cmp_less_equal(std::ranges::count(outcome.err, '\n'), limits::problems + 1));
    }

    const std::string mebibyte = '"' + std::string(1 << 20, 'x') + '"';
};

} // namespace

TEST_CASE_FIXTURE(Capped, "a file that is too large, or is no regular file, is refused unread wherever it is named") {
    std::filesystem::resize_file(write("huge.json", ""), 1 << 30);
    REQUIRE(mkfifo(path("pipe.json").c_str(), 0600) == 0);
    write("folder.json/inside", "");
    for (const std::string file : {"huge.json", "pipe.json", "folder.json", "/dev/zero"}) {
        const std::string_view cause = file == "huge.json" ? "the file is over the limit of" : "not a regular file";
        INFO(file);
        check(command({"dump", file}), 1, cause);
        check(command({"fmt", file}), 1, cause);
        for (const char* option : {"--data", "--script", "--types"})
            check(command({"dump", scene(layer("")), option, file}), 1, cause);
        const Outcome outcome = dump(fmt::format(
            R"("import": ["{0}"], "fonts": {{"f": "{0}"}}, "strings": {{"en": "{0}"}}, "masks": {{"m": "{0}"}},
               "sheets": {{"s": {{"file": "{0}"}}}}, "layers": [{{"image": "{0}", "shader": "{0}", "children": [
               {{"type": "tilemap", "map": "{0}"}}, {{"type": "view3d", "children": [{{"type": "prop3d", "model": "{0}"}}]}}]}}])",
            file));
        std::size_t told = 0;
        for (std::size_t at = 0; (at = outcome.err.find(cause, at + 1)) != std::string::npos;) ++told;
        CHECK_MESSAGE(told == 9, outcome.err);
    }
    check(command({"render", scene(layer("")), "--backend", "software", "-o", "pipe.json"}), 1, "not a regular file");
}

TEST_CASE_FIXTURE(Capped, "nesting is held to its limit in nodes, values, expressions, messages and prefabs") {
    takes(layer(nested(256)));
    refuses(layer(nested(257)), "the limit is 256 levels");
    refuses(R"("user": )" + std::string(1'000'000, '['), "the limit is 256 levels");
    refuses(layer(R"({"bind": {"x": ")" + std::string(30'000, '(') + R"("}})"), "limit");
    refuses(R"("strings": {"en": {"k": ")" + std::string(100'000, '{') + R"("}})", "the limit of 32");
    refuses(R"("prefabs": {"p": {"node": )" + nested(200, R"({"slot": true})") + "}}, " +
                layer(R"({"prefab": "p", "children": [{"prefab": "p"}]})"),
            "the limit is 256 levels");
    // Whichever end of a chain is read first.
    refuses(R"("prefabs": {"p50000": {"node": {}}, )" + many(50'000, R"("p#": {"node": {"prefab": "p^"}})") + "}",
            "256 levels");
    refuses(R"("prefabs": {"p0": {"node": {}}, )" + many(50'000, R"("p^": {"node": {"prefab": "p#"}})") + "}",
            "256 levels");
}

TEST_CASE_FIXTURE(Capped, "cycles are named, and what is shared is read once") {
    scene(R"("import": ["scene.json"])", "other.json");
    refuses(R"("import": ["other.json"])", "imports form a cycle");
    std::filesystem::create_directory_symlink(".", path("again"));
    refuses(R"("import": ["again/scene.json"])", "links");
    refuses(R"("tokens": {"a": "$b", "b": "$a"})", "tokens form a cycle");
    refuses(R"("prefabs": {"a": {"node": {"children": [{"prefab": "a"}]}}})", "prefabs form a cycle");

    for (int level = 0; level < 300; ++level) {
        scene(level == 299 ? layer("") : fmt::format(R"("import": ["{0}.json", "./{0}.json"])", level + 1),
              fmt::format("{}.json", level));
    }
    takes(R"("import": ["50.json"])");
    refuses(R"("import": ["0.json"])", "the limit of 256 imports");
    write("en.json", R"({"k": )" + mebibyte + "}");
    takes(R"("strings": {"en": [)" + many(10'000, R"("en.json")") + "]}");
}

TEST_CASE_FIXTURE(Capped, "what prefabs, styles, strings and tokens would multiply is counted before it is made") {
    const std::string top = ", " + layer(R"({"prefab": "p0"})");
    refuses(doubling(60, R"({"node": {}})") + top, "the limit of 4000000 nodes");
    const std::string row = R"({"children": [{"type": "list", "children": [{"prefab": "p0"}]}]})";
    refuses(doubling(15, R"({"node": {}})") + R"(, "layers": [)" + many(2000, row) + "]", "the limit of 4000000 nodes");

    const std::string_view expands = "expands past the limit of 256 MiB";
    refuses(doubling(15, R"({"node": {"type": "label", "text": )" + mebibyte + "}}") + top, expands);
    refuses(doubling(15, R"({"params": {"a": )" + mebibyte + R"(}, "node": {}})") + top, expands);
    refuses(doubling(17, R"({"node": {"bind": {"x": "max()" + many(8, "a#" + std::string(4000, 'a')) + R"x()"}}})x") +
                top,
            expands);
    refuses(R"("prefabs": {"p": {"node": {"children": [)" + many(10'000, R"({"id": "n#"})") + "]}}}, " +
                layer(R"({"prefab": "p", "id": )" + mebibyte + "}"),
            expands);
    refuses(doubling(15, R"({"node": {"type": "shape", "points": [)" + many(60'000, "[#, 0]") + "]}}") + top, expands);
    refuses(R"("styles": {"label": {"text": )" + mebibyte + "}}, " + layer(many(10'000, R"({"type": "label"})")),
            expands);
    refuses(R"("strings": {"en": {"k": )" + mebibyte + "}}, " +
                layer(many(10'000, R"({"type": "label", "text": {"string": "k"}})")),
            expands);

    refuses(R"("tokens": {"t60": 1, )" + many(60, R"("t#": ["$t^", "$t^"])") + "}", "the limit of 512 values");
    refuses(R"("tokens": {"t9000": 1, )" + many(9000, R"("t#": "$t^")") + "}", "the limit of 512 values");
    refuses(R"("tokens": {"big": )" + mebibyte + R"(, "all": [)" + many(500, R"("$big")") + "]}",
            "the limit of 256 KiB");
}

TEST_CASE_FIXTURE(Capped, "bindings cannot multiply text or params without end") {
    const std::string data = R"("data": {"s": )" + mebibyte + "}, ";
    const auto label = [](const std::string& text) {
        return R"({"type": "label", "bind": {"text": ")" + text + R"("}})";
    };
    reports(data + layer(label(many(10'000, "{s}", ""))), "the limit of 16 MiB");
    reports(data + layer(label("{" + many(100, "s", " + ") + "}")), "the limit of 16 MiB");
    reports(data + R"("strings": {"en": {"k": ")" + many(5000, "{a}") + R"("}}, )" + layer(label("{t('k', 'a', s)}")),
            "the limit of 16 MiB");
    reports(data + R"("prefabs": {"p": {"params": {"a": 0}, "node": {}}}, )" +
                layer(many(5000, R"({"prefab": "p", "bind": {"params.a": "s"}})")),
            "the limit of 256 MiB");
    reports(data + layer(many(1000, label("{s}"))), "the limit of 256 MiB");
    refuses(layer(label(std::string(70'000, 'x'))), "the limit of 64 KiB");
}

TEST_CASE_FIXTURE(Capped, "rows stop at their limits, however lists are nested") {
    const std::string lists =
        many(4, R"({"type": "list", "bind": {"items": "a"}, "children": [)", "") + "{}" + many(4, "]}", "");
    reports(R"("data": {"a": [)" + many(300, "0") + "]}, " + layer(lists), "the limit of 200000 rows");
    reports(R"("data": {"a": [)" + many(9000, "0") + "]}, " +
                layer(R"({"type": "list", "bind": {"items": "a"}, "children": [{"children": [
                          {"type": "label", "display": "none", "text": )" +
                      mebibyte + "}]}]}"),
            "the limit of 64 MiB");
}

TEST_CASE_FIXTURE(Capped, "a value past its limit is refused by name") {
    refuses(layer(R"({"type": "label", "text": ")" + std::string(limits::text_bytes + 1, 'x') + R"("})"), "16 MiB");
    refuses(layer(R"({"width": 1e999})"), "must be finite");
    refuses(layer(R"({"width": NaN})"), "must be finite");
    refuses(layer(R"({"x": 1e39})"), "1e9");
    refuses(layer(R"({"shadow": {"blur": 1025, "color": "red"}})"), "1024");
    refuses(layer(R"({"type": "label", "font_size": 1e9})"), "4096");
    refuses(layer(R"({"backdrop_blur": 1e6})"), "1024");
    refuses(layer(R"({"type": "emitter", "rate": 1e9})"), "1048576");
    refuses(layer(R"({"type": "starfield", "star_count": 1e9})"), "65536");
    for (const std::string tracks :
         {"repeat(10001, 1px)", "repeat(5001, 1px 1px)", "repeat(99999999999999999999, 1fr)"})
        refuses(layer(R"({"grid_template_columns": ")" + tracks + R"("})"), "10000");
    refuses(layer(R"({"grid_row": "1 / span 2000000000"})"), "10000");
    takes(layer(R"x({"display": "grid", "width": 1e9, "grid_template_columns": "repeat(auto-fill, 0.001px)",
                    "grid_template_rows": "repeat(10000, 1px)", "children": [{"grid_row": "1 / span 10000"}]})x"));
}

TEST_CASE_FIXTURE(Capped, "pixels and cells are counted before they are inflated") {
    const std::string image = layer(R"({"type": "image", "image": "a.png"})");
    write("a.png", png(16'385, 1, 2050));
    refuses(image, "the limit of 16384 pixels a side");
    write("a.png", png(16'384, 16'384, 100));
    refuses(image, "too little data");
    write("a.png", png(1024, 1024, std::size_t{129} * 1024));
    refuses(R"("sheets": {"s": {"file": "a.png", "cell": 1}})", "the limit of 65535 frames");
    refuses(R"("sheets": {)" + many(9000, R"("s#": {"file": "a.png", "cell": 8})") + "}", "frames in all sequences");
    refuses(R"("sheets": {)" + many(2000, R"("s#": {"file": "a.png", "note": "#"})") + "}", "the limit of 512 MiB");

    write("map.json", R"({"type": "map", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": [
        {"type": "tilelayer", "width": 60000, "height": 60000, "encoding": "base64", "compression": "zlib", "data": "AA"}]})");
    refuses(layer(R"({"type": "tilemap", "map": "map.json"})"), "the limit of 67108864 cells");
}

TEST_CASE_FIXTURE(Capped, "the largest glyphs, blurs and numbers of stars are drawn within the cap") {
    scene(layer(R"({"type": "label", "text": "Wg", "font_size": 4096, "text_shadow": {"blur": 1024, "color": "red"}},
        {"position": "absolute", "width": 1e9, "height": 1e9, "backdrop_blur": 1024, "shadow": {"blur": 1024, "color": "red"}})"));
    check(command({"render", "scene.json", "--backend", "software", "--size", "64x64", "-o", "out.png"}), 0, "");
    takes(layer(many(2000, R"({"type": "starfield", "star_count": 65536})")));
}

TEST_CASE_FIXTURE(Capped, "a flood of mistakes stops at the limit, and costs no search for each") {
    const std::string_view stopped = "stopped at the limit of 100 problems";
    const std::string tokens = R"("tokens": {)" + many(50'000, R"("t#": 1)") + "}, ";
    refuses(tokens + layer(many(50'000, R"({"width": "$u#"})")), stopped);
    reports(layer(many(100'000, R"({"bind": {"x": "missing#"}})")), stopped);
}

TEST_CASE_FIXTURE(Capped, "below the limits, loading takes time in proportion to the scene") {
    constexpr int count = 100'000;
    takes(R"("prefabs": {"p": {"node": {"children": [)" + many(count, R"({"id": "n#"})") + "]}}}, " +
          layer(R"({"prefab": "p", "overrides": {)" + many(count, R"("n#": {"x": 1})") + "}}"));
    const std::string params = R"("params": {)" + many(2 * count, R"("a#": 1)") + "}";
    takes(R"("prefabs": {"p": {"node": {}, )" + params + "}}, " + layer(R"({"prefab": "p", )" + params + "}"));
}

TEST_CASE_FIXTURE(Capped, "a sheet or a message that cannot be read is not mistaken for something else") {
    write("sheet.json", "{,}");
    refuses(R"("sheets": {"s": {"file": "sheet.json"}}, )" + layer(R"({"type": "image", "sequence": "s#burn"})"),
            "sheet.json:1:2");
    CHECK(command({"check", "scene.json"}).err.find("unknown") == std::string::npos);
    refuses(R"("strings": {"en": {"k": "{n,\u00a0plural, other {#}}"}})", "no-break space");
}

TEST_CASE("setters, moves, spawns and data are held to the limits, and a refusal changes nothing") {
    Stage ui;
    const Scene scene =
        must(ui.load_text(R"({"stage": 1, "layers": [{"children": [{"type": "label", "id": "label", "text": "a"},
        {"id": "tall", "children": [{}]}]}], "prefabs": {"two": {"node": {"children": [{}]}}}})"));
    const Node label = scene.find("label");
    Node deep = scene.layers()[0];
    for (int depth = 1; depth < limits::depth; ++depth) deep = deep.add();
    REQUIRE(deep.add());
    const Json before = scene.to_json();
    const auto refused = [](const auto& result, std::string_view cause) {
        CHECK_MESSAGE(result.error().text().find(cause) != std::string::npos, cause, " in: ", result.error().text());
    };

    CHECK_FALSE(deep.first_child().add());
    refused(scene.find("tall").move_to(deep), "256 levels");
    refused(deep.spawn("two"), "256 levels");
    refused(deep.add_json(json_of(nested(2))), "256 levels");
    refused(label.set_text(std::string(limits::text_bytes + 1, 'x')), "16 MiB");
    refused(label.append_text(std::string(limits::text_bytes, 'x')), "16 MiB");
    refused(label.set(prop::x, NAN), "1e9");
    refused(label.set(prop::width, INFINITY), "1e9");
    refused(label.set_pose({0, INFINITY}, 0), "1e9");
    refused(label.tween(prop::x, NAN, 1), "1e9");
    refused(label.set(prop::grid_template_rows, "repeat(10001, 1px)"), "10000");
    refused(label.bind("text", std::string(limits::expression_bytes + 1, 'x')), "64 KiB");
    refused(ui.add_image("wide", solid_bitmap(limits::image_side + 1, 1, {})), "16384");
    refused(ui.data().set(many(257, "a", "."), 1), "256");
    refused(scene.set_token("self", "$self"), "cycle");
    refused(scene.set_prefab("self", json_of(R"({"node": {"prefab": "self"}})")), "cycle");
    refused(scene.replace(json_of(R"({"stage": 1, )" + doubling(30, R"({"node": {}})") + "}")), "4000000 nodes");
    CHECK(scene.to_json() == before);
    CHECK(ui.data().get() == Json{Json::Object{}});
    must(ui.validate());
}

TEST_CASE("a list whose rows would nest too deep says so") {
    Stage ui;
    std::string told;
    ui.on_problem([&](const Problem& problem) { told = problem.message; });
    const Scene scene = must(ui.load_text(
        R"({"stage": 1, "data": {"a": []}, )" +
        layer(R"({"type": "list", "id": "list", "width": 9, "height": 9, "bind": {"items": "a"}, "children": [)" +
              nested(10) + "]}, " + nested(250, R"({"id": "deep"})")) +
        "}"));
    must(scene.find("list").move_to(scene.find("deep")));
    must(ui.data().append("a", 1));
    ui.update(0);
    CHECK_MESSAGE(told.find("256 levels") != std::string::npos, told);
}

} // namespace stage::test
