// Workspace: the arrangement of the window.

#include "panels/workspace.hpp"

#include "inspector/icons.hpp"
#include "panels/node_names.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace stage::editor {
namespace {

constexpr float least_hierarchy_width = 170;
constexpr float least_inspector_width = 320;
constexpr float least_canvas_width = 160;

/// A child window, for as long as this lives.
class Pane {
public:
    Pane(const char* id, ImVec2 size, ImVec2 padding, ImU32 color = palette::none, ImGuiWindowFlags flags = 0) {
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
        ImGui::PushStyleColor(ImGuiCol_ChildBg, color);
        imgui::begin_padded_child(id, size, flags);
        ImGui::PopStyleColor();
        ImGui::PopStyleVar();
    }
    ~Pane() { ImGui::EndChild(); }
    Pane(const Pane&) = delete;
    Pane& operator=(const Pane&) = delete;
};

constexpr ImGuiWindowFlags no_scrolling = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

float splitter_width() {
    return px(5);
}

/// Stands between two panes. `side` is 1 if it sizes the one on its left, and -1 for the one on its right.
void splitter(const char* id, float height, float& width, float side) {
    ImGui::SameLine(0, 0);
    ImGui::InvisibleButton(id, {splitter_width(), height});
    const bool is_lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    const ImRect box = item_box();
    const float x = side > 0 ? box.Max.x - px(1) : box.Min.x;
    ImGui::GetWindowDrawList()->AddRectFilled({x, box.Min.y}, {x + px(1), box.Max.y},
                                              is_lit ? palette::accent : palette::line);
    if (is_lit) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    if (ImGui::IsItemActive()) width += side * (ImGui::GetMousePos().x - box.GetCenter().x) / px(16) * 16;
    ImGui::SameLine(0, 0);
}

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

void Workspace::draw(std::optional<KeyChord> chord) {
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
    ImGui::SetCursorPosY(top);
    draw_panels({display.x, bottom - px(1) - top});
    ImGui::SetCursorPosY(bottom);
    draw_status_bar();

    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) failure_.clear();
    if (chord) press(*chord);
    commands_.run_chosen();
    saving_.draw();
    was_busy_ = ImGui::IsAnyItemActive() || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    ImGui::End();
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

void Workspace::draw_panels(ImVec2 size) {
    // The widths that the designer chose are kept while the window is too narrow for them.
    const float room = size.x / px(16) * 16 - least_canvas_width;
    inspector_width_ = std::max(inspector_width_, least_inspector_width);
    hierarchy_width_ = std::max(hierarchy_width_, least_hierarchy_width);
    const float right = std::max(std::min(inspector_width_, room - least_hierarchy_width), least_inspector_width);
    const float left = std::max(std::min(hierarchy_width_, room - right), least_hierarchy_width / 2);
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        inspector_width_ = right;
        hierarchy_width_ = left;
    }

    NodePath hovered;
    {
        const Pane pane{"hierarchy", {px(left), size.y}, px(6, 8), palette::none, no_scrolling};
        hovered = draw_hierarchy();
    }
    splitter("left", size.y, hierarchy_width_, 1);
    {
        const float width = std::max(size.x - px(left) - px(right) - 2 * splitter_width(), 1.0F);
        const Pane middle{"middle", {width, size.y}, {}, palette::none, no_scrolling};
        const std::size_t problems = shows_problems_ ? document_.live().problems().size() : 0;
        const float list_height = problems == 0 ? 0 : std::min(px(52 + 24 * static_cast<float>(problems)), size.y / 3);
        {
            const Pane pane{"canvas", {0, size.y - list_height}, {}, palette::desk, no_scrolling};
            canvas_.draw(hovered);
        }
        if (problems > 0) draw_problems();
    }
    splitter("right", size.y, inspector_width_, -1);
    const Pane pane{"inspector", {0, size.y}, px(8, 8), palette::none, no_scrolling};
    inspector_.draw();
}

NodePath Workspace::draw_hierarchy() {
    ImGui::SetCursorPosX(px(12));
    heading(kit_, "Hierarchy");
    align_right(3 * ImGui::GetFrameHeight());
    if (icon_button(icon::add, "Add a node")) ImGui::OpenPopup("Add");
    for (const char* command : {"Duplicate", "Delete"}) {
        ImGui::SameLine(0, 0);
        commands_.draw_button(command);
    }

    HierarchyPanel::Outcome outcome;
    {
        const Pane pane{"rows", {}, {}};
        outcome = hierarchy_.draw();
    }
    if (!outcome.moved) note(outcome.moved);
    if (outcome.wants_menu) ImGui::OpenPopup("Edit");
    for (const char* menu : {"Add", "Edit"}) {
        if (!ImGui::BeginPopup(menu)) continue;
        commands_.draw_items(menu);
        ImGui::EndPopup();
    }
    return outcome.hovered;
}

void Workspace::draw_problems() {
    const Pane pane{"problems", {}, px(12, 4)};
    heading(kit_, "Problems");
    align_right(ImGui::GetFrameHeight());
    if (icon_button(icon::close, "Hide the list")) shows_problems_ = false;
    for (Problem problem : document_.live().problems()) {
        if (problem.file == document_.file().path()) problem.file = document_.file().name();
        ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(palette::danger), "%s", icon::error);
        ImGui::SameLine(0, px(8));
        wrapped_text(problem.text(), palette::muted);
    }
}

void Workspace::draw_status_bar() {
    const Pane pane{"status", {}, px(8, 2), palette::none, no_scrolling};
    const std::size_t problems = document_.live().problems().size();
    const std::string health = problems == 0 ? fmt::format("{}  No problems", icon::fine)
                                             : fmt::format("{}  {}", icon::warning, counted(problems, "problem"));
    if (icon_button(health.c_str(), "", problems == 0 ? palette::faint : palette::danger, text_width(health) + px(12)))
        shows_problems_ = !shows_problems_;

    const std::string saved = document_.modified() ? "Unsaved changes" : saving_.has_saved() ? "Saved" : "";
    const std::string summary = fmt::format("{}      {}", saved, counted(stage_.stats().nodes, "node"));
    const float right_width = text_width(summary) + px(16 + 52) + 3 * ImGui::GetFrameHeight();
    ImGui::SameLine(0, px(16));
    ImGui::Dummy({std::max(ImGui::GetContentRegionAvail().x - right_width - px(16), 0.0F), ImGui::GetFrameHeight()});
    if (failure_.empty()) draw_text(item_box(), trail_to(document_.json(), document_.selection()), palette::muted);
    draw_text(item_box(), failure_, palette::danger);

    align_right(right_width);
    label(summary, palette::faint);
    ImGui::SameLine(0, px(16));
    commands_.draw_button("Zoom out");
    ImGui::SameLine(0, 0);
    if (icon_button(fmt::format("{:.0f}%", canvas_.zoom() * 100).c_str(), "Actual size", palette::muted, px(52)))
        canvas_.set_zoom(1);
    for (const char* command : {"Zoom in", "Fit to the panel"}) {
        ImGui::SameLine(0, 0);
        commands_.draw_button(command);
    }
}

} // namespace stage::editor
