#include "window/app_window.hpp"

namespace stage::test {
namespace {

/// Gives the first line that it prints.
std::string xdotool(std::vector<std::string> words) {
    words.insert(words.begin(), "xdotool");
    const Outcome outcome = run(std::move(words));
    REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
    return outcome.out.substr(0, outcome.out.find('\n'));
}

std::string whole(float number) {
    return std::to_string(static_cast<int>(number));
}

/// An XWD file starts with big-endian 32-bit fields, and ends with its rows.
Bitmap decode_xwd(std::string_view file) {
    const auto byte = [&](std::size_t at) { return static_cast<std::uint8_t>(file.at(at)); };
    const auto field = [&](std::size_t index) { return byte(4 * index + 2) << 8 | byte(4 * index + 3); };
    const bool is_bgrx = field(7) == 0 && field(11) == 32;
    REQUIRE(is_bgrx);
    Bitmap bitmap{field(4), field(5), {}};
    const std::size_t row_bytes = field(12);
    for (std::size_t row = file.size() - row_bytes * bitmap.height; row < file.size(); row += row_bytes) {
        for (std::size_t at = row; at < row + 4 * bitmap.width; at += 4)
            bitmap.pixels.push_back({byte(at + 2), byte(at + 1), byte(at), 255});
    }
    return bitmap;
}

std::vector<std::string> at_home(const TempFolder& home, std::vector<std::string> command) {
    command.insert(command.begin(),
                   {"env", "XDG_CONFIG_HOME=" + home.path("config"), "XDG_STATE_HOME=" + home.path("state")});
    return command;
}

} // namespace

AppWindow::AppWindow(std::vector<std::string> command, const std::string& title)
    : process(at_home(home, std::move(command))) {
    const bool opened =
        eventually([&] { return run({"xdotool", "search", "--onlyvisible", "--name", title}).status == 0; });
    REQUIRE_MESSAGE(opened, process.err());
    id_ = xdotool({"search", "--onlyvisible", "--name", title});
    xdotool({"windowfocus", "--sync", id_});
}

void AppWindow::press(const std::string& key) const {
    xdotool({"key", key});
}

void AppWindow::hold(const std::string& key, bool is_down) const {
    xdotool({is_down ? "keydown" : "keyup", key});
}

void AppWindow::click(Vec2 position) const {
    xdotool({"mousemove", "--window", id_, whole(position.x), whole(position.y), "click", "1"});
}

void AppWindow::drag(Vec2 from, Vec2 to) const {
    xdotool({"mousemove", "--window", id_, whole(from.x), whole(from.y), "mousedown", "1"});
    xdotool({"mousemove", "--window", id_, whole(to.x), whole(to.y), "mouseup", "1"});
}

void AppWindow::resize(int width, int height) const {
    xdotool({"windowsize", "--sync", id_, std::to_string(width), std::to_string(height)});
}

std::string AppWindow::title() const {
    return xdotool({"getwindowname", id_});
}

Bitmap AppWindow::screenshot() const {
    const Outcome shot = run({"xwd", "-silent", "-nobdrs", "-id", id_});
    REQUIRE_MESSAGE(shot.status == 0, shot.err);
    return decode_xwd(shot.out);
}

bool AppWindow::shows(Vec2 position, Color color) const {
    return eventually(
        [&] { return screenshot().at(static_cast<int>(position.x), static_cast<int>(position.y)) == color; });
}

} // namespace stage::test
