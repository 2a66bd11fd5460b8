#include "../docs/examples/own_renderer.hpp"
#include "cli/command.hpp"

#include <stage/software_renderer.hpp>

#include <filesystem>
#include <set>
#include <sstream>

namespace stage::test {
namespace {

namespace fs = std::filesystem;

const fs::path source{STAGE_SOURCE_DIR};

std::vector<fs::path> files_under(const char* folder, const std::set<fs::path>& extensions) {
    std::vector<fs::path> files;
    for (const auto& entry : fs::recursive_directory_iterator{source / folder}) {
        if (extensions.contains(entry.path().extension())) files.push_back(entry.path());
    }
    return files;
}

std::vector<fs::path> pages() {
    std::vector<fs::path> files = files_under("docs", {".md"});
    files.insert(files.end(), {source / "README.md", source / "CHANGELOG.md"});
    return files;
}

/// The text of each block that is fenced as this language.
std::vector<std::string> blocks_in(const std::string& page, const std::string& language) {
    const std::string fence = "```" + language + "\n";
    std::vector<std::string> blocks;
    for (std::size_t start = 0; (start = page.find(fence, start)) != std::string::npos;) {
        start += fence.size();
        blocks.push_back(page.substr(start, page.find("```", start) - start));
    }
    return blocks;
}

/// The lines that are in no block.
std::vector<std::string> prose_of(const fs::path& page) {
    std::vector<std::string> prose;
    std::istringstream lines{read_file(page)};
    bool is_code = false;
    for (std::string line; std::getline(lines, line);) {
        is_code ^= line.starts_with("```");
        if (!is_code) prose.push_back(line);
    }
    return prose;
}

/// As GitHub makes them from headings.
std::set<std::string> anchors_of(const fs::path& page) {
    std::set<std::string> anchors;
    for (const std::string& line : prose_of(page)) {
        if (!line.starts_with('#')) continue;
        std::string anchor;
        for (const unsigned char letter : line.substr(line.find(' ') + 1)) {
            if (letter == ' ') anchor += '-';
            if (std::isalnum(letter) || letter == '-' || letter == '_')
                anchor += static_cast<char>(std::tolower(letter));
        }
        anchors.insert(anchor);
    }
    return anchors;
}

std::string unindented(const std::string& code) {
    std::string text;
    std::istringstream lines{code};
    for (std::string line; std::getline(lines >> std::ws, line);) text += line + '\n';
    return text;
}

/// Draws upright rectangles on black, with the nearest texel of each pixel.
struct PixelDevice : Device {
    static constexpr int side = 64;

    void upload(int index, const Texture& page, PixelRect part) override {
        const int channels = page.format == Texture::Format::rgba ? 4 : 1;
        for (int y = part.y; y < part.y + part.height; ++y) {
            for (int x = part.x; x < part.x + part.width; ++x) {
                const std::uint8_t* texel = &page.pixels[(y * page.width + x) * channels];
                if (texel[channels - 1] != 0) red_and_alpha[{index, x, y}] = {texel[0], texel[channels - 1]};
            }
        }
    }

    void draw(const Affine& to_screen, Vec2 size, Color color, const Space& space, int texture,
              const ImageDetail& texels) override {
        const Rect box = to_screen(Rect{0, 0, size.x, size.y});
        const auto [left, top, right, bottom] = space.scissor;
        for (int i = 0; i < side * side; ++i) {
            const auto [y, x] = std::div(i, side);
            const Vec2 center{x + 0.5F, y + 0.5F};
            if (!box.contains(center) || !Rect{left, top, right - left, bottom - top}.contains(center)) continue;
            const int u = texels.x + static_cast<int>((center.x - box.x) / box.width * texels.width);
            const int v = texels.y + static_cast<int>((center.y - box.y) / box.height * texels.height);
            const auto [r, a] = texture < 0 ? std::pair{255, 255} : red_and_alpha[{texture, u, v}];
            red[i] = color.r * space.tint[0] * r / 255 + red[i] * (1 - color.a * space.tint[3] * a / 255 / 255);
        }
    }

    std::map<std::array<int, 3>, std::pair<int, int>> red_and_alpha;
    std::vector<float> red;
};

} // namespace

TEST_CASE("each scene in the manual loads, and an outside validator finds it fits the schema") {
    const Command command;
    fs::copy(source / "assets/art", command.path("art"), fs::copy_options::recursive);
    std::vector<std::string> scenes;
    for (const fs::path& page : pages()) {
        for (const std::string& scene : blocks_in(read_file(page), "json"))
            scenes.push_back(command.write(page.stem().string() + std::to_string(scenes.size()) + ".json", scene));
    }
    for (const char* folder : {"docs/examples", "tests/formats"}) {
        for (const fs::path& file : files_under(folder, {".json"})) {
            if (json(read_file(file)).find("stage")) scenes.push_back(file);
        }
    }
    CHECK(scenes.size() > 20);

    std::vector<std::string> validator{STAGE_JSONSCHEMA, source / "schemas/scene.schema.json"};
    for (const std::string& scene : scenes) {
        const Outcome outcome = command({"dump", scene});
        CHECK_MESSAGE((outcome.status == 0 && outcome.err.empty()), outcome.err);
        validator.insert(validator.end(), {"--instance", scene});
    }
    const Outcome validated = run(validator);
    CHECK_MESSAGE(validated.status == 0, validated.err);
}

TEST_CASE("each piece of C and C++ in the manual is from a file that is compiled") {
    std::string compiled;
    for (const char* folder : {"docs/examples", "apps/demo"}) {
        for (const fs::path& file : files_under(folder, {".c", ".cpp", ".hpp"}))
            compiled += unindented(read_file(file));
    }
    for (const fs::path& page : pages()) {
        for (const char* language : {"c", "cpp"}) {
            for (const std::string& code : blocks_in(read_file(page), language))
                CHECK_MESSAGE(compiled.find(unindented(code)) != std::string::npos, page.string(), "\n", code);
        }
    }
}

TEST_CASE("each link in the manual leads to a file and a heading, and one leads to each page and picture") {
    std::set<fs::path> linked;
    for (const fs::path& page : pages()) {
        for (const std::string& line : prose_of(page)) {
            for (std::size_t at = 0; (at = line.find("](", at)) != std::string::npos;) {
                at += 2;
                const std::string link = line.substr(at, line.find(')', at) - at);
                if (link.find_first_of(" :") != std::string::npos) continue;
                INFO(page.string(), ": ", link);
                const std::size_t hash = link.find('#');
                const fs::path file = hash == 0 ? page : (page.parent_path() / link.substr(0, hash)).lexically_normal();
                CHECK(fs::exists(file));
                if (hash != std::string::npos) CHECK(anchors_of(file).contains(link.substr(hash + 1)));
                if (file != page) linked.insert(file);
            }
        }
    }
    for (const fs::path& file : files_under("docs", {".md", ".png"}))
        CHECK_MESSAGE(linked.contains(file), file.string());
}

TEST_CASE("the tutorial shows its files whole, and its script passes") {
    const fs::path folder = source / "docs/examples/first_hud";
    const std::string page = read_file(source / "docs/first_hud.md");
    for (const char* name : {"hud.json", "main.cpp", "CMakeLists.txt", "steps.json"})
        CHECK_MESSAGE(page.find(read_file(folder / name)) != std::string::npos, std::string{name});
    const Json state = printed(Command{}({"dump", folder / "hud.json", "--script", folder / "steps.json"}));
    CHECK(state["data"]["paused"] == Json{false});
}

TEST_CASE("the manual's small renderer draws as the software one does, from frame to frame") {
    Stage ui;
    ui.set_viewport(PixelDevice::side, PixelDevice::side);
    must(ui.add_image("dot", solid_bitmap(2, 2, rgb(0xc00000))));
    load_layer(ui, R"("display": "free", "children": [
        {"x": 4, "y": 4, "width": 20, "height": 30, "background": "#802020", "overflow": "hidden", "tint": "#c0c0c0",
         "children": [{"type": "label", "id": "word", "text": "Stage"}]},
        {"type": "image", "image": "dot", "x": 40, "y": 8, "width": 10, "height": 10}])");
    SmallRenderer renderer;
    PixelDevice device;
    const auto wrong_pixels = [&] {
        const Bitmap wanted = must(SoftwareRenderer{}.draw_to_bitmap(ui.frame(), rgb(0)));
        device.red.assign(wanted.pixels.size(), 0);
        renderer.draw(ui.frame(), device);
        int wrong = 0;
        for (std::size_t i = 0; i < device.red.size(); ++i) wrong += std::abs(device.red[i] - wanted.pixels[i].r) > 3;
        return wrong;
    };
    CHECK(wrong_pixels() == 0);
    ui.find("word").set_text("Quiz");
    CHECK(wrong_pixels() == 0);
    ui.find("word").set_text("Why");
    ui.frame();
    must(ui.load_text(R"({"stage": 1, "views": [{"camera": [100, 0], "zoom": 2}], "layers": [{"space": "world",
        "children": [{"x": 105, "y": 20, "width": 8, "height": 8, "background": "red"}]}]})"));
    CHECK(wrong_pixels() == 0);
}

TEST_CASE("the page of properties is current") {
    const bool is_current = Command{}({"reference"}).out == read_file(STAGE_SOURCE_DIR "/docs/properties.md");
    CHECK_MESSAGE(is_current, "run: stage reference > docs/properties.md");
}

TEST_CASE("--data and the steps that change data reach bindings, lists and the dump") {
    const Command command;
    command.write("scene.json",
                  R"({"stage": 1, "data": {"player": {"hp": 1, "max": 9}, "bag": []}, "layers": [{"children": [
        {"type": "label", "id": "hp", "bind": {"text": "{player.hp}/{player.max} {len(bag)}"}}]}]})");
    command.write("data.json", R"({"player": {"hp": 5}})");
    command.write("steps.json",
                  R"([{"expect": ["hp", "text", "5/9 0"]}, {"data": ["player.hp", 4]}, {"data": ["bag.0", "b"]},
        {"insert": ["bag", 0, "a"]}, {"data": ["bag.2", "c"]}, {"erase": "bag.1"}])");
    const Json state = printed(command({"dump", "scene.json", "--data", "data.json", "--script", "steps.json"}));
    CHECK(state["nodes"]["hp"]["text"] == Json{"4/9 2"});
    CHECK(state["data"] == json(R"({"player": {"hp": 4, "max": 9}, "bag": ["a", "c"]})"));
}

} // namespace stage::test
