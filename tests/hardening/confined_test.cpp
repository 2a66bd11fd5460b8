#include "support/support.hpp"

#include <stage/confined_files.hpp>
#include <stage/view3d.hpp>
#include <stage/widgets.hpp>

#include <fmt/core.h>

#include <filesystem>

namespace stage::test {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view outside = "leads outside the folder";

/// The folder `mod`, with `secret.txt` and `mod2` beside it.
struct Mod : TempFolder {
    Mod() {
        write("secret.txt", "secret");
        write("mod2/secret.txt", "secret");
    }
    void link(std::string_view name, const std::string& target) const { fs::create_symlink(target, path(name)); }

    std::string inside = write("mod/art/inside.txt", "inside");
    std::shared_ptr<Files> files = std::make_shared<ConfinedFiles>(path("mod"));
};

} // namespace

TEST_CASE_FIXTURE(Mod, "confined files read and write inside their folder, also by links that stay there") {
    link("mod/file", "art/inside.txt");
    link("mod/folder", "art/");
    link("mod/art/up", "..");
    link("mod/absolute", fs::canonical(inside));
    link("mod/round", "../mod/art");
    for (const char* name : {"art/inside.txt", "./art//../art/inside.txt", "file", "folder/inside.txt", "art/up/file",
                             "absolute", "round/inside.txt"}) {
        INFO(name);
        CHECK(must(files->read(name, 100)) == "inside");
        CHECK(files->revision(name) == DiskFiles{}.revision(inside));
    }
    CHECK(files->read("art\\inside.txt", 100).error().text().ends_with(R"(with / in place of \)"));
    must(files->write("folder/new.txt", "new"));
    CHECK(read_file(path("mod/art/new.txt")) == "new");

    link("by_link", "mod");
    CHECK(must(ConfinedFiles{path("by_link/")}.read("file", 100)) == "inside");
    CHECK_FALSE(ConfinedFiles{path("missing")}.read(inside.substr(1), 100));
    CHECK_FALSE(ConfinedFiles{""}.read(inside.substr(1), 100));

    link("mod/loop", "loop");
    link("mod/dangling", "nothing");
    for (const char* name : {"loop", "dangling", "art", "", "nothing", "file/more"}) {
        const Error error = files->read(name, 100).error();
        CHECK_MESSAGE((!error.problems.empty() && error.text().find(path("")) == std::string::npos), name);
    }
}

TEST_CASE_FIXTURE(Mod, "confined files cannot be left, and do not tell what is outside") {
    link("mod/out", "..");
    link("mod/root", "/");
    link("mod/sibling", "../mod2");
    link("mod/here", ".");
    link("mod/sly", "here/..");
    for (const std::string name : {"secret.txt", "missing.txt"}) {
        link("mod/relative_" + name, "../" + name);
        link("mod/absolute_" + name, path(name));
        link("mod/chained_" + name, "relative_" + name);
        // Whether this came back in would tell whether there is such a folder.
        link("mod/probe_" + name, "../" + name + "/../mod/art/inside.txt");
        for (const std::string& way :
             {"../" + name, "..\\" + name, "art/../../" + name, "../mod2/" + name, "../mod/" + name, path(name),
              "\\" + path(name), "C:/" + name, "C:" + name, R"(\\host\share\)" + name, "out/" + name, "sibling/" + name,
              "sly/" + name, "root" + path(name), "relative_" + name, "absolute_" + name, "chained_" + name,
              "probe_" + name}) {
            INFO(way);
            CHECK(files->read(way, 100).error().text() ==
                  way + ": the path leads outside the folder that files are confined to");
            CHECK(files->revision(way) == 0);
            CHECK(files->write(way, "spoiled").error().text().find(outside) != std::string::npos);
        }
    }
    CHECK_FALSE(files->read(std::string{"relative_secret.txt\0/x", 22}, 100));
    CHECK(read_file(path("secret.txt")) == "secret");
    CHECK_FALSE(fs::exists(path("missing.txt")));
}

TEST_CASE_FIXTURE(Mod, "every kind of file that a scene names is read through its files") {
    // Each is sound both inside and outside, so only confinement can refuse it.
    for (const std::string folder : {"", "mod/"}) {
        write(folder + "a.png", must(solid_bitmap(8, 8, rgb(0xffffff)).encode_png()));
        write(folder + "a.ttf", read_file(STAGE_TEST_FONT));
        write(folder + "scene.json", R"({"stage": 1})");
        write(folder + "en.json", R"({"k": "v"})");
        write(folder + "a.glsl", "vec4 effect(vec2 uv) { return vec4(1); }");
        write(folder + "a.bin", std::string(36, '\0'));
    }
    const auto write_namers = [&](const std::string& folder, const std::string& up) {
        const std::string map = R"({"type": "map", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, )";
        const std::string tiles = R"("tilewidth": 8, "tileheight": 8, "image": ")" + up + R"(a.png"})";
        const auto model = [](const std::string& buffer, const std::string& image) {
            return R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
                "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
                "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}], "textures": [{"source": 0}],
                "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 3}],
                "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"byteLength": 36, "uri": ")" +
                   buffer + R"("}], "images": [{"uri": ")" + image + R"("}]})";
        };
        write(folder + "export.json",
              R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 8, "h": 8}}], "meta": {"image": "a.png"}})");
        write(folder + "tiles.json", R"({"type": "tileset", )" + tiles);
        write(folder + "tileset_image.json", map + R"("tilesets": [{"firstgid": 1, )" + tiles + "]}");
        write(folder + "tileset.json", map + R"("tilesets": [{"firstgid": 1, "source": ")" + up + R"(tiles.json"}]})");
        write(folder + "layer.json", map + R"("layers": [{"type": "imagelayer", "image": ")" + up + R"(a.png"}]})");
        write(folder + "buffer.gltf", model(up + "a.bin", "a.png"));
        write(folder + "image.gltf", model("a.bin", up + "a.png"));
    };
    write_namers("", "");

    const auto node = [](const std::string& keys) { return R"("layers": [{"children": [{)" + keys + "}]}]"; };
    const auto map = [&](const std::string& file) { return node(R"("type": "tilemap", "map": ")" + file + '"'); };
    const auto model = [&](const std::string& file) {
        return node(R"("type": "view3d", "children": [{"type": "prop3d", "model": ")" + file + R"("}])");
    };
    link("mod/link", "..");
    for (const std::string& up : {std::string{}, std::string{"../"}, std::string{"link/"}, path("")}) {
        write_namers("mod/", up);
        for (const std::string& keys :
             {R"("import": [")" + up + R"(scene.json"])", R"("fonts": {"f": ")" + up + R"(a.ttf"})",
              R"("strings": {"en": ")" + up + R"(en.json"})", R"("masks": {"m": ")" + up + R"(a.png"})",
              R"("sheets": {"s": {"file": ")" + up + R"(a.png"}})",
              R"("sheets": {"s": {"file": ")" + up + R"(export.json"}})",
              R"("sheets": {"s": {"file": "export.json", "image": ")" + up + R"(a.png"}})",
              R"("tokens": {"t": ")" + up + R"(a.png"}, )" + node(R"("image": "$t")"),
              node(R"("image": ")" + up + R"(a.png")"), node(R"("shader": ")" + up + R"(a.glsl")"),
              map(up + "layer.json"), map("layer.json"), map("tileset.json"), map("tileset_image.json"),
              model(up + "image.gltf"), model("buffer.gltf"), model("image.gltf")}) {
            INFO(keys, " by ", up);
            write("mod/main.json", R"({"stage": 1, )" + keys + "}");
            Stage ui{files};
            must(add_widgets(ui));
            must(add_view3d(ui));
            const std::string error = ui.load("main.json").error().text();
            CHECK_MESSAGE((up.empty() ? error.empty() : error.find(outside) != std::string::npos), error);
        }
    }
}

TEST_CASE_FIXTURE(Mod, "bindings, markup and hot reload are confined too") {
    write("wide.png", must(solid_bitmap(90, 8, rgb(0xffffff)).encode_png()));
    write("mod/a.png", must(solid_bitmap(8, 8, rgb(0xffffff)).encode_png()));
    write("mod/main.json", R"({"stage": 1, "layers": [{"align_items": "start", "children": [
        {"type": "image", "id": "plain", "image": "a.png"}, {"type": "image", "id": "bound", "bind": {"image": "'../wide.png'"}},
        {"type": "label", "id": "icon", "rich": true, "text": "[icon=../wide.png]"},
        {"type": "label", "id": "none", "rich": true, "text": "[icon=../ediw.png]"}]}]})");
    Stage ui{files};
    std::string told;
    ui.on_problem([&](const Problem& problem) { told += problem.message; });
    must(ui.load("main.json"));
    ui.update(0);
    CHECK(told.find(outside) != std::string::npos);
    CHECK(ui.find("bound").rect().width == 0);
    CHECK(ui.find("icon").rect().width == doctest::Approx(ui.find("none").rect().width).epsilon(0.05));

    fs::remove(path("mod/a.png"));
    link("mod/a.png", "../wide.png");
    CHECK(ui.reload_changed().error().text().find(outside) != std::string::npos);
    CHECK(ui.find("plain").rect().width == 8);
}

} // namespace stage::test
