#include "panels/commands.hpp"

#include <algorithm>
#include <utility>

namespace stage::editor {
namespace {

std::string shown_shortcut(const Command& command) {
    return command.shortcuts.empty() ? "" : command.shortcuts.front();
}

} // namespace

void Commands::press(KeyChord chord) {
    for (const Command& command : commands_) {
        if (std::ranges::count(command.shortcuts, chord, KeyChord::parse) > 0 && command.enabled()) chosen_ = &command;
    }
}

void Commands::draw_menu_bar() {
    const ImVec2 spacing = ImGui::GetStyle().ItemSpacing;
    for (auto command = commands_.begin(); command != commands_.end(); ++command) {
        if (std::ranges::find(commands_, command->menu, &Command::menu) != command) continue;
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
        if (menu_item(command.icon, command.name, shown_shortcut(command), command.enabled())) chosen_ = &command;
    }
}

void Commands::draw_button(std::string_view name) {
    const Command& command = *std::ranges::find(commands_, name, &Command::name);
    ImGui::BeginDisabled(!command.enabled());
    if (icon_button(command.icon, command.name + "   " + shown_shortcut(command))) chosen_ = &command;
    ImGui::EndDisabled();
}

void Commands::run_chosen() {
    const Command* command = std::exchange(chosen_, nullptr);
    if (!command) return;
    ImGui::ClearActiveID();
    command->run();
}

} // namespace stage::editor
