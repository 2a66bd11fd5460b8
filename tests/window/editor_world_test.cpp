// A scene is made from nothing in the editor's real window.

#include "window/app_window.hpp"

#include <algorithm>
#include <filesystem>

using namespace stage;
using namespace stage::test;

namespace {

constexpr int side = 160;
constexpr std::array frame_colors{rgb(0x20a0a0), rgb(0xf08020), rgb(0xa020f0)};
/// Of the button of a tool that is in hand.
constexpr Color lit = rgb(0x2f6fe0);

/// The least box around the pixels of that color.
PixelRect box_of(const Bitmap& shot, Color color) {
    int left = shot.width;
    int top = shot.height;
    int right = 0;
    int bottom = 0;
    for (int y = 0; y < shot.height; ++y) {
        for (int x = 0; x < shot.width; ++x) {
            if (shot.at(x, y) != color) continue;
            left = std::min(left, x);
            top = std::min(top, y);
            right = std::max(right, x + 1);
            bottom = y + 1;
        }
    }
    return {left, top, right - left, bottom - top};
}

class Designer : public AppWindow {
public:
    explicit Designer(const std::string& path) : AppWindow({STAGE_EDITOR, path}, " - Stage Editor$") {}

    void command(const std::string& name) const {
        press("ctrl+p");
        REQUIRE(run({"xdotool", "type", "--", name}).status == 0);
        press("Return");
    }

    /// Takes the pointer away afterwards, as what it rests on is highlighted.
    void tap(Vec2 position) const {
        click(position);
        REQUIRE(run({"xdotool", "mousemove", "1", "1"}).status == 0);
    }

    /// Waits until the pixels of that color span a box whose height is in that range.
    PixelRect find(Color color, int least, int most) const {
        INFO("waiting for ", color, " to be ", least, " to ", most, " pixels high");
        PixelRect box;
        REQUIRE(eventually([&] {
            box = box_of(screenshot(), color);
            return box.height >= least && box.height <= most;
        }));
        return box;
    }

    void wait_for_tool(bool is_in_hand) const {
        REQUIRE(eventually([&] {
            // The canvas has tags of that color, so only the panels at the right count.
            const Bitmap shot = screenshot();
            int count = 0;
            for (int y = 0; y < shot.height; ++y) {
                for (int x = shot.width - 368; x < shot.width; ++x) count += shot.at(x, y) == lit ? 1 : 0;
            }
            return (count > 800) == is_in_hand;
        }));
    }
};

Vec2 inside(PixelRect box, int x, int y) {
    return {static_cast<float>(box.x + x), static_cast<float>(box.y + y)};
}

} // namespace

TEST_CASE("a button, a layer, a sequence, a painted mask and a light are made, and render as the canvas shows them") {
    const TempFolder folder;
    Bitmap sheet{3 * side, side, {}};
    for (int i = 0; i < sheet.width * side; ++i) sheet.pixels.push_back(frame_colors[i / side % 3]);
    folder.write("art/gem.png", must(sheet.encode_png()));
    const std::string path = folder.path("level.json");
    const Designer editor{path};
    editor.command("Add: Button");
    editor.command("Add a world layer");
    editor.command("Actual size");

    // The sheet is picked by its thumbnail, and then its second and third frames in its picture.
    editor.command("Add a sheet");
    editor.tap(inside(editor.find(frame_colors[1], 4, 40), 2, 2));
    const PixelRect second = editor.find(frame_colors[1], 60, side);
    const PixelRect third = editor.find(frame_colors[2], 60, side);
    editor.tap(inside(second, 40, 40));
    editor.find(frame_colors[1], second.height + 60, 1000);
    editor.tap(inside(third, 40, 40));
    editor.find(frame_colors[2], 1, third.height - 2);
    editor.command("Apply the sequence");

    // With the panel of masks in front, only the canvas has that color.
    editor.command("New blank mask");
    editor.press("e");
    editor.wait_for_tool(true);
    const PixelRect sprite = editor.find(frame_colors[1], side - 4, side);
    editor.drag(inside(sprite, 30, 30), inside(sprite, 130, 30));
    REQUIRE(eventually([&] { return editor.screenshot().at(sprite.x + 80, sprite.y + 30) != frame_colors[1]; }));
    editor.press("Escape");
    editor.wait_for_tool(false);
    editor.press("l");
    editor.wait_for_tool(true);
    editor.tap(inside(sprite, 20, 140));
    editor.wait_for_tool(false);
    editor.command("Dim the ambient light");
    // A light that is locked has no marker, and nothing else is drawn over the scene once nothing is selected.
    for (const char* key : {"ctrl+shift+l", "Escape", "ctrl+s"}) editor.press(key);
    REQUIRE(eventually([&] { return std::filesystem::exists(path); }));

    const Json scene = must(Json::parse(read_file(path)));
    const Json& world = scene["layers"][0];
    CHECK(world["space"] == Json{"world"});
    CHECK(world["children"][0]["sequence"] == Json{"gem_idle"});
    CHECK(world["children"][1]["type"] == Json{"light"});
    CHECK(scene["layers"][1]["children"][0]["type"] == Json{"button"});
    CHECK(scene["sequences"]["gem_idle"] == must(Json::parse(R"({"sheet": "gem", "first": 1, "count": 2})")));
    const Outcome rendered = run({STAGE_COMMAND, "render", path, "-o", folder.path("out.png")});
    REQUIRE_MESSAGE(rendered.status == 0, rendered.err);
    const Bitmap picture = must(Bitmap::decode(read_file(folder.path("out.png"))));

    // The sprite is in the middle, with a hole along the stroke, and is darker far from the light.
    const int left = (picture.width - side) / 2;
    const int top = (picture.height - side) / 2;
    CHECK(picture.at(left + 80, top + 30) == rgb(0x000000));
    CHECK(picture.at(left + 20, top + 140) == frame_colors[1]);
    CHECK(picture.at(left + 155, top + 4).r < 160);
    CHECK(picture.at(left + 155, top + 4).r > 80);

    // The part that is in full light tells where the scene lies in the window.
    const PixelRect bright = box_of(picture, frame_colors[1]);
    int differing = -1;
    eventually([&] {
        const Bitmap shot = editor.screenshot();
        const PixelRect seen = box_of(shot, frame_colors[1]);
        if (seen.width != bright.width || seen.height != bright.height) return false;
        differing = 0;
        for (int y = top - side; y < top + 2 * side; ++y) {
            for (int x = left - side; x < left + 2 * side; ++x) {
                const Color a = picture.at(x, y);
                const Color b = shot.at(x + seen.x - bright.x, y + seen.y - bright.y);
                differing += std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) > 2 ? 1 : 0;
            }
        }
        return differing == 0;
    });
    CHECK(differing == 0);
}
