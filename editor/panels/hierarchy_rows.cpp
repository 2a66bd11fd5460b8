// HierarchyPanel: one row, and dragging to and from it.

#include "panels/hierarchy_panel.hpp"

#include "document/node_actions.hpp"
#include "document/node_names.hpp"
#include "inspector/icons.hpp"

#include <algorithm>
#include <utility>

namespace stage::editor {
namespace {

/// The selection is dragged.
constexpr const char* rows_payload = "stage.rows";
constexpr double seconds_to_open = 0.7;

/// What tells a node from others of its type.
std::string_view hint_of(const Json& node) {
    for (const Json* value : {&node["bind"]["text"], &node["text"], &node["text"]["string"], &node["image"],
                              &node["sequence"], &node["class"]}) {
        if (!value->string().empty()) return value->string();
    }
    return {};
}

bool has_children(const Json& scene, const NodePath& path) {
    return find_node(scene, child_of(path, 0)) != nullptr;
}

} // namespace

float HierarchyPanel::left_of(const NodePath& path, const ImRect& box) const {
    if (!search_.empty()) return box.Min.x - px(14);
    // Deep rows stop moving right before their names run out of room.
    return box.Min.x + std::min(px(14) * static_cast<float>(path.size() - 1), std::max(box.GetWidth() - px(140), 0.0F));
}

void HierarchyPanel::draw_row(const NodePath& path) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImRect box{corner, corner + ImVec2{std::max(ImGui::GetContentRegionAvail().x, px(48)), row_height()}};
    const float left = left_of(path, box);
    const ImRect arrow{{left, box.Min.y}, {left + px(20), box.Max.y}};
    if (path == renamed_) return draw_renaming({{arrow.Max.x, box.Min.y}, box.Max});

    const bool hovered = ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
                         box.Contains(ImGui::GetMousePos()) && !ImGui::IsMouseDragging(ImGuiMouseButton_Left);
    const bool selected = is_selected(path);
    if (hovered) context_.hover(path);
    draw_frame(box, selected                                   ? palette::selected
                    : hovered || context_.view.hovered == path ? palette::field
                                                               : palette::none);

    ImGui::InvisibleButton("row", {box.GetWidth() - (hovered ? px(44) : 0), row_height()});
    const bool has_arrow = search_.empty() && has_children(document_.json(), path);
    const bool on_arrow = has_arrow && ImGui::IsItemHovered() && arrow.Contains(ImGui::GetMousePos());
    const bool open = outline_.is_open(path);
    if (has_arrow) draw_text(arrow, open ? icon::open : icon::closed, on_arrow ? palette::text : palette::faint, 0.5F);
    if (ImGui::IsItemClicked() && on_arrow) {
        ImGui::GetIO().KeyAlt ? outline_.set_all_open(path, !open) : outline_.set_open(path, !open);
    } else if (ImGui::IsItemClicked()) {
        click(path);
        if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) && selected) context_.commands.choose("Rename");
    } else if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
        if (!selected) document_.select(path);
        wants_menu_ = true;
    }
    if (selected) drag_from(path);
    aim_drop(path, box);
    const float switches = draw_switches(box, path);
    draw_names({{arrow.Max.x, box.Min.y}, box.Max - ImVec2{switches + px(4), 0}}, path, selected);
}

float HierarchyPanel::draw_switches(const ImRect& box, const NodePath& path) {
    const bool hovered = context_.requests.hovered == path;
    const bool locked = context_.view.locked.contains(path);
    const bool hidden = context_.view.hidden.contains(path);
    const auto draw = [&](std::set<NodePath>& paths, bool on, const char* icon, const char* tip, float from_right) {
        const ImRect place{{box.Max.x - from_right, box.Min.y}, {box.Max.x - from_right + px(22), box.Max.y}};
        if (hovered) {
            ImGui::SameLine(0, 0);
            if (ImGui::InvisibleButton(tip, place.GetSize())) on ? void(paths.erase(path)) : void(paths.insert(path));
            tooltip(tip);
        }
        const bool is_lit = on || (hovered && ImGui::IsItemHovered());
        if (on || hovered) draw_text(place, icon, is_lit ? palette::text : palette::faint, 0.5F);
    };
    draw(context_.view.locked, locked, icon::node_lock, "Lock, so that the canvas does not pick it", px(44));
    draw(context_.view.hidden, hidden, hidden ? icon::hidden : icon::node_eye, "Hide it while editing", px(22));
    return hovered || locked ? px(44) : hidden ? px(22) : 0;
}

void HierarchyPanel::draw_names(ImRect box, const NodePath& path, bool selected) {
    const Json& scene = document_.json();
    const Json& node = *find_node(scene, path);
    const bool is_layer = path.size() == 1;
    const bool unseen =
        context_.view.is_hidden(path) || node["visible"] == Json{false} || node["display"].string() == "none";
    const bool is_instance = node.find("prefab") != nullptr;
    const ImU32 icon_color = unseen        ? palette::faint
                             : is_instance ? palette::token
                             : selected    ? palette::accent
                                           : palette::muted;
    draw_text(box, is_instance ? icon::instance : icon_for_type(type_of(node, is_layer)), icon_color);
    box.Min.x += px(22);
    const ImU32 color = unseen ? palette::faint : node.find("id") || selected ? palette::text : palette::muted;
    box.Min.x += draw_any_text(context_.kit, box, short_name(node, is_layer), color) + px(8);
    if (box.GetWidth() < px(32)) return;
    if (!is_layer && is_list(*find_node(scene, parent_of(path)))) {
        draw_text(box, "each row", palette::bound);
    } else {
        draw_any_text(context_.kit, box, hint_of(node), palette::faint);
    }
}

void HierarchyPanel::draw_renaming(const ImRect& box) {
    ImGui::SetCursorScreenPos(box.Min);
    const bool is_typing = ImGui::GetActiveID() == ImGui::GetID("##text");
    if (is_typing) rename_frames_ = 0;
    if (rename_frames_ > 0 && --rename_frames_ > 0) {
        context_.kit.text_boxes.focus_next();
        context_.request_frame();
    }
    const Typed typed = text_field(context_.kit, {new_name_, "id"}, box.GetWidth());
    if (typed.text) new_name_ = *typed.text;
}

void HierarchyPanel::drag_from(const NodePath& path) {
    if (!ImGui::BeginDragDropSource()) return;
    pressed_.clear();
    ImGui::SetDragDropPayload(rows_payload, nullptr, 0);
    const std::string name = selected_.size() > 1
                                 ? std::to_string(selected_.size()) + " nodes"
                                 : std::string{short_name(*find_node(document_.json(), path), path.size() == 1)};
    ImGui::Dummy({text_width(name) + px(2), ImGui::GetTextLineHeight()});
    draw_any_text(context_.kit, item_box(), name, palette::text);
    ImGui::EndDragDropSource();
}

void HierarchyPanel::aim_drop(const NodePath& path, const ImRect& box) {
    const ImGuiPayload* payload = ImGui::GetDragDropPayload();
    const ImVec2 pointer = ImGui::GetMousePos();
    const bool is_last = payload && pointer.y >= box.Max.y && next_of(path).empty();
    if (!payload || !(box.Contains(pointer) || is_last)) return;
    const Json& scene = document_.json();
    const bool drags_layers = payload->IsDataType(rows_payload) && document_.selection().size() == 1;
    const float height = (pointer.y - box.Min.y) / box.GetHeight();
    const auto line = [&](const NodePath& place, float y) {
        return Drop{place, {{left_of(place, box) + px(20), y}, {box.Max.x, y}}};
    };

    // The middle of a row takes the nodes inside it, and its edges put them beside it.
    const float edge = holds_nodes(scene, path) ? 0.25F : 0.4F;
    if (!drags_layers && !is_last && ((height > edge && height < 1 - edge) || (path.size() == 1 && height < 0.5F))) {
        drop_ = {end_of(scene, path), box};
        if (std::exchange(rested_on_, path) != path) rested_at_ = ImGui::GetTime();
        if (ImGui::GetTime() - rested_at_ > seconds_to_open) outline_.set_open(path, true);
    } else if (height < 0.5F && (!drags_layers || path.size() == 1)) {
        drop_ = line(path, box.Min.y);
    } else if (!drags_layers && (outline_.is_open(path) || path.size() == 1)) {
        drop_ = line(outline_.is_open(path) ? child_of(path, 0) : end_of(scene, path), box.Max.y);
    } else {
        // Under a last child, how far left the pointer is says after which of the nodes around it.
        NodePath above = path;
        const auto is_last_child = [&] { return above.back() + 1 == end_of(scene, parent_of(above)).back(); };
        while (drags_layers ? above.size() > 1
                            : above.size() > 2 && is_last_child() && pointer.x < left_of(above, box) + px(20))
            above.pop_back();
        drop_ = line(child_of(parent_of(above), above.back() + 1), box.Max.y);
    }
}

void HierarchyPanel::finish_drop(const ImGuiPayload& payload) {
    const bool moves = payload.IsDataType(rows_payload);
    const ImRect area = ImGui::GetCurrentWindow()->InnerRect;
    if ((!moves && !payload.IsDataType(node_payload)) || !ImGui::BeginDragDropTargetCustom(area, ImGui::GetID("drop")))
        return;
    const bool dropped = ImGui::AcceptDragDropPayload(payload.DataType, ImGuiDragDropFlags_AcceptNoDrawDefaultRect);
    ImGui::EndDragDropTarget();
    context_.request_frame();
    const float y = ImGui::GetMousePos().y;
    const float past = y - std::clamp(y, area.Min.y + px(20), std::max(area.Max.y - px(20), area.Min.y + px(20)));
    ImGui::SetScrollY(ImGui::GetScrollY() + past * 30 * std::min(ImGui::GetIO().DeltaTime, 0.1F));

    if (dropped && !moves && row_count() == 0) context_.note(add_nodes(document_, {dragged_node(payload)}));
    if (!drop_) return;
    for (NodePath around = parent_of(drop_->place); moves && !around.empty(); around.pop_back()) {
        if (is_selected(around)) return;
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImRect& mark = drop_->mark;
    mark.GetHeight() > 0 ? list.AddRect(mark.Min + px(1, 1), mark.Max - px(1, 1), palette::accent, px(5), 0, px(2))
                         : list.AddLine(mark.Min, mark.Max, palette::accent, px(2));
    if (!dropped) return;
    const auto insert = [&] { return insert_nodes(document_, drop_->place, {dragged_node(payload)}); };
    context_.note(moves ? move_nodes(document_, document_.selected_tops(), drop_->place)
                        : as_one_step(document_, insert));
}

} // namespace stage::editor
