#pragma once

#include "inspector/widgets.hpp"

#include <deque>

namespace stage::editor {

/// Something that the designer can ask for, from a menu, a button or the keyboard.
struct Command {
    /// Empty for one that is in no menu.
    std::string menu;
    std::string name;
    const char* icon = nullptr;
    /// Such as `Ctrl+Shift+Z`. The first is shown.
    std::vector<std::string> shortcuts = {};
    std::function<void()> run = {};
    std::function<bool()> enabled = [] { return true; };
    /// Whether a line is drawn above it in its menu.
    bool starts_section = false;
    /// For a switch, whether it is on.
    std::function<bool()> checked = {};
};

/// On macOS, Cmd does what the shortcuts call Ctrl.
KeyChord as_shortcut(KeyChord pressed);
/// Its first shortcut, as the designer's keyboard labels it.
std::string shown_shortcut(const Command& command);

class Commands {
public:
    void add(Command command) { commands_.push_back(std::move(command)); }

    /// Chooses the command that has this shortcut, and says whether one is enabled.
    bool press(KeyChord chord);
    /// The same by its name.
    bool choose(std::string_view name);
    void choose(const Command& command) { chosen_ = &command; }
    const std::deque<Command>& all() const { return commands_; }
    /// A title in a menu bar for each menu.
    void draw_menu_bar();
    /// The items of one menu, in the current popup.
    void draw_items(std::string_view menu);
    void draw_button(std::string_view name);

    /// Runs the command that was chosen in this frame. Call it once the panels are drawn, as it may change what they
    /// show; it lets go of any text box first.
    void run_chosen();

private:
    std::deque<Command> commands_;
    const Command* chosen_ = nullptr;
};

} // namespace stage::editor
