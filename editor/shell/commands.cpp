#include "shell/commands.hpp"

#include "inspector/icons.hpp"

#include <algorithm>
#include <utility>

namespace stage::editor {

KeyChord as_shortcut(KeyChord pressed) {
    if (ImGui::GetIO().ConfigMacOSXBehaviors) pressed.modifiers.ctrl |= std::exchange(pressed.modifiers.super, false);
    return pressed;
}

std::string shown_shortcut(const Command& command) {
    std::string shortcut = command.shortcuts.empty() ? "" : command.shortcuts.front();
    // The system keeps Cmd+Tab for itself.
    if (ImGui::GetIO().ConfigMacOSXBehaviors && shortcut.starts_with("Ctrl+") && !shortcut.ends_with("Tab"))
        shortcut.replace(0, 4, "Cmd");
    return shortcut;
}

bool Commands::press(KeyChord chord) {
    for (const Command& command : commands_) {
        if (std::ranges::count(command.shortcuts, chord, KeyChord::parse) > 0 && command.enabled()) chosen_ = &command;
    }
    return chosen_ != nullptr;
}

bool Commands::choose(std::string_view name) {
    const auto found = std::ranges::find(commands_, name, &Command::name);
    if (found == commands_.end() || !found->enabled()) return false;
    chosen_ = &*found;
    return true;
}

void Commands::draw_menu_bar() {
    const ImVec2 spacing = ImGui::GetStyle().ItemSpacing;
    for (auto command = commands_.begin(); command != commands_.end(); ++command) {
        if (command->menu.empty() || std::ranges::find(commands_, command->menu, &Command::menu) != command) continue;
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(10, 10));
        if (ImGui::BeginMenu(command->menu.c_str())) {
            ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, spacing);
            draw_items(command->menu);
            ImGui::PopStyleVar();
            ImGui::EndMenu();
        }
        ImGui::PopStyleVar();
    }
}

void Commands::draw_items(std::string_view menu) {
    for (const Command& command : commands_) {
        if (command.menu != menu) continue;
        if (command.starts_section) {
            ImGui::Spacing();
            ImGui::Separator();
        }
        const char* mark = !command.checked ? command.icon : command.checked() ? icon::check : nullptr;
        if (menu_item(mark, command.name, shown_shortcut(command), command.enabled())) chosen_ = &command;
    }
}

void Commands::draw_button(std::string_view name) {
    const Command& command = *std::ranges::find(commands_, name, &Command::name);
    ImGui::BeginDisabled(!command.enabled());
    const ImU32 color = command.checked && command.checked() ? palette::accent : palette::muted;
    if (icon_button(command.icon, command.name + "   " + shown_shortcut(command), color)) chosen_ = &command;
    ImGui::EndDisabled();
}

void Commands::run_chosen() {
    const Command* command = std::exchange(chosen_, nullptr);
    if (!command) return;
    ImGui::ClearActiveID();
    command->run();
}

} // namespace stage::editor
