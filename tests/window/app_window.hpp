#pragma once

#include "support/process.hpp"

namespace stage::test {

/// A program with a window on the test's own display, driven as a user would. Its window is open and has the keyboard.
class AppWindow {
public:
    /// `title` is a regular expression that finds the window.
    AppWindow(std::vector<std::string> command, const std::string& title);

    /// Stands for the user's own folders, which a test must neither read nor write.
    TempFolder home;
    Process process;

    /// As xdotool names keys: "Return", "shift+Tab".
    void press(const std::string& key) const;
    /// Keeps a key down, or lets it go.
    void hold(const std::string& key, bool is_down) const;
    /// In the window's pixels.
    void click(Vec2 position) const;
    void drag(Vec2 from, Vec2 to) const;
    void resize(int width, int height) const;

    std::string title() const;
    Bitmap screenshot() const;
    /// Whether the pixel comes to have that color.
    bool shows(Vec2 position, Color color) const;

private:
    std::string id_;
};

} // namespace stage::test
