// Workspace: the arrangement of the window.

#include "shell/workspace.hpp"

#include "document/node_names.hpp"
#include "inspector/icons.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace stage::editor {
namespace {

/// Continues the line so that what is `width` wide ends at its right.
void align_right(float width) {
    ImGui::SameLine(0, 0);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(ImGui::GetContentRegionAvail().x - width, 0.0F));
}

void draw_rule(float y) {
    ImGui::GetWindowDrawList()->AddRectFilled({0, y - px(1)}, {ImGui::GetIO().DisplaySize.x, y}, palette::line);
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string trail_to(const Json& scene, const NodePath& path) {
    if (path.empty()) return {};
    const std::string name{short_name(*find_node(scene, path), path.size() == 1)};
    return path.size() == 1 ? name : trail_to(scene, parent_of(path)) + "  ›  " + name;
}

} // namespace

bool Workspace::draw(const Keys& keys) {
    context_.keys = keys;
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) context_.notice = {};
    for (const std::unique_ptr<Panel>& panel : context_.panels()) {
        panel->update();
        if (panel->title() == context_.requests.panel) docks_.show(*panel);
    }
    context_.view.hovered = std::exchange(context_.requests.hovered, {});
    context_.requests.panel.clear();

    const ImVec2 display = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({});
    ImGui::SetNextWindowSize(display);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2{});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0.0F);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0.0F);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, px(10, 10));
    ImGui::Begin("workspace", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_MenuBar | no_scrolling |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    draw_menu_bar();
    ImGui::PopStyleVar(4);

    const float top = ImGui::GetCursorPosY() + px(1);
    const float bottom = std::max(display.y - px(30), top + px(40));
    draw_rule(top);
    draw_rule(bottom);
    docks_.draw(context_, {{0, top}, {display.x, bottom - px(1)}});
    ImGui::SetCursorScreenPos({0, bottom});
    draw_status_bar();

    if (keys.pressed) press(*keys.pressed);
    commands_.run_chosen();
    saving_.draw();
    was_busy_ = ImGui::IsAnyItemActive() || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    ImGui::End();
    context_.requests.keyboard = false;
    return std::exchange(context_.requests.frame, false);
}

void Workspace::draw_menu_bar() {
    if (!ImGui::BeginMenuBar()) return;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(6, 6));
    ImGui::SetCursorPosX(px(6));
    commands_.draw_menu_bar();
    ImGui::PopStyleVar();

    const ImRect bar{{}, {ImGui::GetWindowWidth(), ImGui::GetFrameHeight()}};
    const std::string name = document_.file().name();
    if (text_width(name) < bar.GetWidth() - px(520)) {
        draw_text(bar, name, palette::muted, 0.5F);
        const ImVec2 dot = bar.GetCenter() + ImVec2{text_width(name) / 2 + px(10), 0};
        if (document_.modified()) ImGui::GetWindowDrawList()->AddCircleFilled(dot, px(3), palette::own);
    }
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, px(5, 5));
    float x = bar.Max.x - px(8) - 3 * px(30);
    for (const char* command : {"Undo", "Redo", "Save"}) {
        ImGui::SetCursorScreenPos({x, px(5)});
        commands_.draw_button(command);
        x += px(30);
    }
    ImGui::PopStyleVar();
    ImGui::EndMenuBar();
}

void Workspace::draw_status_bar() {
    const Pane pane{"status", {}, px(8, 2), palette::none, no_scrolling};
    const std::size_t problems = document_.live().problems().size();
    const std::string health = problems == 0 ? fmt::format("{}  No problems", icon::fine)
                                             : fmt::format("{}  {}", icon::warning, counted(problems, "problem"));
    if (icon_button(health.c_str(), "", problems == 0 ? palette::faint : palette::danger, text_width(health) + px(12)))
        context_.show("Problems");

    const std::string saved = document_.modified() ? "Unsaved changes" : saving_.has_saved() ? "Saved" : "";
    const std::string summary = fmt::format("{}      {}", saved, counted(context_.stage.stats().nodes, "node"));
    const float right_width = text_width(summary) + px(16) + status_width_;
    ImGui::SameLine(0, px(16));
    ImGui::Dummy({std::max(ImGui::GetContentRegionAvail().x - right_width - px(16), 0.0F), ImGui::GetFrameHeight()});
    const Context::Notice& notice = context_.notice;
    if (notice.text.empty()) draw_text(item_box(), trail_to(document_.json(), document_.selection()), palette::muted);
    draw_text(item_box(), notice.text, notice.is_failure ? palette::danger : palette::text);

    align_right(right_width);
    label(summary, palette::faint);
    ImGui::SameLine(0, px(16));
    ImGui::BeginGroup();
    ImGui::Dummy({});
    for (const std::unique_ptr<Panel>& panel : context_.panels()) {
        ImGui::SameLine(0, 0);
        panel->draw_status();
    }
    ImGui::EndGroup();
    status_width_ = item_box().GetWidth();
}

} // namespace stage::editor
