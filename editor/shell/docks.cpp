#include "shell/docks.hpp"

#include "inspector/icons.hpp"

#include <algorithm>

namespace stage::editor {
namespace {

constexpr float least_left = 170;
constexpr float least_right = 320;
constexpr float least_center = 160;
constexpr float least_height = 100;
constexpr float tabs_height = 32;

std::size_t index_of(Dock dock) {
    return static_cast<std::size_t>(dock);
}

/// Makes a line between two docks draggable. `size` grows as the pointer moves along `grows`, and is now `shown`.
void splitter(const char* id, const ImRect& line, ImVec2 grows, float shown, float& size) {
    ImGui::GetWindowDrawList()->AddRectFilled(line.Min, line.Max, palette::line);
    ImRect grip = line;
    grip.Expand(grows.x != 0 ? px(3, 0) : px(0, 3));
    // A window of its own lies over the docks on both sides.
    ImGui::SetCursorScreenPos(grip.Min);
    const Pane pane{id, ImMax(grip.GetSize(), {1, 1}), {}, palette::none, no_scrolling};
    ImGui::InvisibleButton(id, ImMax(grip.GetSize(), {1, 1}));
    if (!ImGui::IsItemHovered() && !ImGui::IsItemActive()) return;
    ImGui::GetWindowDrawList()->AddRectFilled(line.Min - ImVec2{1, 1}, line.Max, palette::accent);
    ImGui::SetMouseCursor(grows.x != 0 ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1))
        size = shown + ImDot(ImGui::GetMousePos() - line.GetCenter(), grows) / px(16) * 16;
}

} // namespace

Pane::Pane(const char* id, ImVec2 size, ImVec2 padding, ImU32 color, ImGuiWindowFlags flags) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
    ImGui::PushStyleColor(ImGuiCol_ChildBg, color);
    imgui::begin_padded_child(id, size, flags);
    ImGui::PopStyleColor();
    ImGui::PopStyleVar();
}

Panel* Docks::front_of(const Context& context, Dock dock) const {
    Panel* front = nullptr;
    for (const std::unique_ptr<Panel>& panel : context.panels()) {
        if (panel->dock() == dock && (!front || panel->title() == fronts_[index_of(dock)])) front = panel.get();
    }
    return front;
}

void Docks::show(const Panel& panel) {
    fronts_[index_of(panel.dock())] = panel.title();
    bottom_is_open_ |= panel.dock() == Dock::bottom;
}

bool Docks::is_shown(const Context& context, const Panel& panel) const {
    return front_of(context, panel.dock()) == &panel && (panel.dock() != Dock::bottom || bottom_is_open_);
}

void Docks::draw(Context& context, const ImRect& area) {
    // The sizes that the designer chose are kept while the window is too small for them.
    const ImVec2 room = area.GetSize() / px(16) * 16 - ImVec2{least_center, least_height};
    const float right = std::max(std::min(right_, room.x - least_left), least_right);
    const float left = std::max(std::min(std::max(left_, least_left), room.x - right), least_left / 2);
    const auto height = [&](float wish) { return std::max(std::min(wish, room.y), least_height); };
    const float lower = front_of(context, Dock::lower_left) ? height(lower_left_) : 0;
    const float bottom = !front_of(context, Dock::bottom) ? 0 : bottom_is_open_ ? height(bottom_) : tabs_height;

    const float line = px(1);
    const float x1 = area.Min.x + px(left);
    const float x2 = std::max(area.Max.x - px(right), x1 + px(8));
    const float y1 = area.Max.y - px(lower);
    const float y2 = area.Max.y - px(bottom);
    draw_dock(context, Dock::left, {area.Min, {x1 - line, y1 - line}});
    draw_dock(context, Dock::lower_left, {{area.Min.x, y1}, {x1 - line, area.Max.y}});
    draw_dock(context, Dock::center, {{x1, area.Min.y}, {x2 - line, bottom > 0 ? y2 - line : y2}});
    draw_dock(context, Dock::bottom, {{x1, y2}, {x2 - line, area.Max.y}});
    draw_dock(context, Dock::right, {{x2, area.Min.y}, area.Max});

    splitter("left", {{x1 - line, area.Min.y}, {x1, area.Max.y}}, {1, 0}, left, left_);
    splitter("right", {{x2 - line, area.Min.y}, {x2, area.Max.y}}, {-1, 0}, right, right_);
    if (lower > 0) splitter("lower", {{area.Min.x, y1 - line}, {x1, y1}}, {0, -1}, lower, lower_left_);
    const ImRect over_bottom{{x1, y2 - line}, {x2, y2}};
    if (bottom > tabs_height) splitter("bottom", over_bottom, {0, -1}, bottom, bottom_);
    if (bottom == tabs_height)
        ImGui::GetWindowDrawList()->AddRectFilled(over_bottom.Min, over_bottom.Max, palette::line);
}

void Docks::draw_dock(Context& context, Dock dock, const ImRect& box) {
    if (!front_of(context, dock)) return;
    const IdScope id{index_of(dock)};
    const bool is_center = dock == Dock::center;
    const bool has_tabs = !is_center || std::ranges::count(context.panels(), dock, &Panel::dock) > 1;
    const ImRect body{box.Min + px(0, has_tabs ? tabs_height : 0), box.Max};
    if (has_tabs) draw_tabs(context, dock, {box.Min, {box.Max.x, body.Min.y}});
    if (body.GetWidth() < 1 || body.GetHeight() < 1) return;
    Panel& panel = *front_of(context, dock);
    ImGui::SetCursorScreenPos(body.Min);
    const Pane pane{panel.title().c_str(), body.GetSize(), is_center ? ImVec2{} : px(8, 6),
                    is_center ? palette::desk : palette::none, no_scrolling};
    panel.draw();
}

void Docks::draw_tabs(const Context& context, Dock dock, const ImRect& strip) {
    const float fold_width = dock == Dock::bottom ? px(32) : 0;
    const auto width_of = [](const Panel& panel) { return text_width(panel.title()) + px(20); };
    float wanted = px(8) + fold_width;
    for (const auto& panel : context.panels()) wanted += panel->dock() == dock ? width_of(*panel) : 0;
    // Where the titles do not fit, only the one in front keeps its own.
    const bool is_tight = wanted > strip.GetWidth();

    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled({strip.Min.x, strip.Max.y - px(1)}, strip.Max, palette::line);
    ImGui::PushClipRect(strip.Min, strip.Max, true);
    ImVec2 corner = strip.Min + px(4, 0);
    for (const auto& panel : context.panels()) {
        if (panel->dock() != dock) continue;
        const bool is_front = is_shown(context, *panel);
        const bool is_icon = is_tight && !is_front && panel->icon();
        ImGui::SetCursorScreenPos(corner);
        const IdScope id{panel->title()};
        if (ImGui::InvisibleButton("tab", {is_icon ? px(28) : width_of(*panel), strip.GetHeight()})) {
            show(*panel);
            if (is_front && dock == Dock::bottom) toggle_bottom();
        }
        const ImRect box = item_box();
        const bool is_lit = is_front || ImGui::IsItemHovered();
        draw_text(box, is_icon ? panel->icon() : panel->title(), is_lit ? palette::text : palette::faint, 0.5F);
        if (is_front) list.AddRectFilled({box.Min.x + px(8), box.Max.y - px(2)}, box.Max - px(8, 0), palette::accent);
        if (is_icon) tooltip(panel->title());
        corner.x = box.Max.x;
    }
    if (dock == Dock::bottom) {
        ImGui::SetCursorScreenPos({strip.Max.x - fold_width, strip.Min.y + px(3)});
        if (icon_button(bottom_is_open_ ? icon::fold : icon::unfold, bottom_is_open_ ? "Fold" : "Open"))
            toggle_bottom();
    }
    ImGui::PopClipRect();
}

Json Docks::to_json() const {
    return Json::Object{{"left", left_},
                        {"right", right_},
                        {"bottom", bottom_},
                        {"lower_left", lower_left_},
                        {"bottom_is_open", bottom_is_open_},
                        {"fronts", Json::Array(fronts_.begin(), fronts_.end())}};
}

void Docks::restore(const Json& json) {
    for (const auto& [key, size] :
         {std::pair{"left", &left_}, {"right", &right_}, {"bottom", &bottom_}, {"lower_left", &lower_left_}}) {
        if (json[key].is_number()) *size = static_cast<float>(std::clamp(json[key].number(), 0.0, 10'000.0));
    }
    bottom_is_open_ = json["bottom_is_open"].boolean();
    for (std::size_t i = 0; i < fronts_.size(); ++i) fronts_[i] = json["fronts"][i].string();
}

} // namespace stage::editor
