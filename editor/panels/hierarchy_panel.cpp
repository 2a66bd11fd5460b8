#include "panels/hierarchy_panel.hpp"

#include "document/node_names.hpp"
#include "inspector/icons.hpp"

#include <algorithm>
#include <utility>

namespace stage::editor {
namespace {

constexpr const char* payload_type = "stage node";

float row_height() {
    return px(26);
}

/// Deep rows stop moving right before their names run out of room.
float indent_of(const Outline::Row& row, const ImRect& box) {
    return std::min(px(14) * static_cast<float>(row.depth), std::max(box.GetWidth() - px(140), 0.0F));
}

void draw_names(ImRect box, const Json& node, bool is_layer, bool selected) {
    const bool hidden = node["visible"] == Json{false} || node["display"].string() == "none";
    const ImU32 icon_color = selected ? palette::accent : hidden ? palette::faint : palette::muted;
    draw_text(box, icon_for_type(type_of(node, is_layer)), icon_color);
    box.Min.x += px(22);
    if (hidden) {
        draw_text(box, icon::hidden, palette::faint, 1);
        box.Max.x -= px(20);
    }
    const std::string_view name = short_name(node, is_layer);
    draw_text(box, name, hidden ? palette::faint : node.find("id") || selected ? palette::text : palette::muted);
    box.Min.x += text_width(name) + px(8);
    if (box.GetWidth() > px(32)) draw_text(box, node[node.find("text") ? "text" : "class"].string(), palette::faint);
}

} // namespace

HierarchyPanel::HierarchyPanel(Context& context)
    : Panel("Hierarchy", icon::layer, Dock::left), context_(context), document_(context.document),
      outline_(document_.json()), following_(document_.listen([this](const Patch& patch) { outline_.follow(patch); })) {
}

void HierarchyPanel::draw() {
    if (icon_button(icon::add, "Add a node")) ImGui::OpenPopup("Add");
    for (const char* command : {"Duplicate", "Delete"}) {
        ImGui::SameLine(0, 0);
        context_.commands.draw_button(command);
    }
    ImGui::BeginChild("rows");
    const Outcome outcome = draw_rows();
    ImGui::EndChild();
    context_.note(outcome.moved);
    if (!outcome.hovered.empty()) context_.hover(outcome.hovered);
    if (outcome.wants_menu) ImGui::OpenPopup("Edit");
    for (const char* menu : {"Add", "Edit"}) {
        if (!ImGui::BeginPopup(menu)) continue;
        context_.commands.draw_items(menu);
        ImGui::EndPopup();
    }
}

bool HierarchyPanel::press(KeyChord chord) {
    const bool is_arrow = chord.key >= Key::left && chord.key <= Key::down && chord.modifiers == Modifiers{};
    if (is_arrow) walk(chord.key);
    return is_arrow;
}

HierarchyPanel::Outcome HierarchyPanel::draw_rows() {
    Outcome outcome;
    follow_selection();
    const std::span rows = outline_.rows();
    if (rows.empty()) wrapped_text("This scene has no layers yet. Add one with the + above.", palette::faint);

    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(rows.size()), row_height());
    while (clipper.Step()) {
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
            const IdScope id{static_cast<std::size_t>(index)};
            draw_row(rows[index], outline_.path_of(index), outcome);
        }
    }
    ImGui::PopStyleVar();

    if (const std::optional<NodePath> place = std::exchange(dropped_at_, std::nullopt)) {
        outcome.moved = document_.move(dragged_, *place);
        document_.end_gesture();
    }
    return outcome;
}

void HierarchyPanel::follow_selection() {
    if (revealed_ == document_.selection()) return;
    revealed_ = document_.selection();
    outline_.reveal(revealed_);
    const std::optional<std::size_t> row = outline_.row_of(revealed_);
    if (!row) return;
    const float top = static_cast<float>(*row) * row_height();
    const float scroll = std::max(ImGui::GetScrollY(), top + row_height() - ImGui::GetWindowHeight());
    ImGui::SetScrollY(std::min(scroll, top));
}

void HierarchyPanel::draw_row(const Outline::Row& row, const NodePath& path, Outcome& outcome) {
    ImGui::InvisibleButton("row", {std::max(ImGui::GetContentRegionAvail().x, 1.0F), row_height()});
    const ImRect box = item_box();
    const ImVec2 start = box.Min + ImVec2{indent_of(row, box), 0};
    const ImRect arrow{start, start + ImVec2{px(20), row_height()}};
    const bool on_arrow = row.has_children && ImGui::IsItemHovered() && arrow.Contains(ImGui::GetMousePos());
    const bool right_clicked = ImGui::IsItemClicked(ImGuiMouseButton_Right);
    outcome.wants_menu |= right_clicked;
    if (ImGui::IsItemHovered()) outcome.hovered = path;
    if (ImGui::IsItemClicked() && on_arrow) {
        outline_.set_open(path, !row.open);
    } else if (ImGui::IsItemClicked() || right_clicked) {
        document_.select(path);
    }

    const bool selected = path == document_.selection();
    draw_frame(box, selected ? palette::selected : ImGui::IsItemHovered() ? palette::field : palette::none);
    if (row.has_children)
        draw_text(arrow, row.open ? icon::open : icon::closed, on_arrow ? palette::text : palette::faint, 0.5F);
    draw_names({{arrow.Max.x, box.Min.y}, box.Max - px(6, 0)}, *find_node(document_.json(), path), row.depth == 0,
               selected);
    drag_and_drop(row, path, box);
}

void HierarchyPanel::drag_and_drop(const Outline::Row& row, const NodePath& path, const ImRect& box) {
    if (ImGui::BeginDragDropSource(ImGuiDragDropFlags_SourceNoPreviewTooltip)) {
        dragged_ = path;
        ImGui::SetDragDropPayload(payload_type, nullptr, 0);
        ImGui::EndDragDropSource();
    }
    const bool drags_layer = dragged_.size() == 1;
    if (is_within(path, dragged_) || (drags_layer && row.depth > 0) || !ImGui::BeginDragDropTarget()) return;
    constexpr ImGuiDragDropFlags flags = ImGuiDragDropFlags_AcceptPeekOnly;
    if (const ImGuiPayload* payload = ImGui::AcceptDragDropPayload(payload_type, flags)) {
        // The middle of a row takes the node inside it, and its edges put the node beside it.
        const float height = (ImGui::GetMousePos().y - box.Min.y) / box.GetHeight();
        const bool inside = !drags_layer && (row.depth == 0 || (height > 0.25F && (height < 0.75F || row.open)));
        const bool below = height > 0.5F;
        ImDrawList& list = *ImGui::GetWindowDrawList();
        const float y = below ? box.Max.y : box.Min.y;
        if (inside) list.AddRect(box.Min, box.Max, palette::accent, px(5), 0, px(2));
        if (!inside)
            list.AddLine({box.Min.x + indent_of(row, box) + px(20), y}, {box.Max.x, y}, palette::accent, px(2));
        if (payload->IsDelivery()) {
            dropped_at_ = inside ? child_of(path, (*find_node(document_.json(), path))["children"].items().size())
                                 : child_of(parent_of(path), path.back() + (below ? 1 : 0));
        }
    }
    ImGui::EndDragDropTarget();
}

void HierarchyPanel::walk(Key key) {
    const std::span rows = outline_.rows();
    const NodePath selection = document_.selection();
    const std::optional<std::size_t> row = outline_.row_of(selection);
    if (rows.empty()) return;
    if (!row) return document_.select(outline_.path_of(0));
    if (key == Key::up && *row > 0) document_.select(outline_.path_of(*row - 1));
    if (key == Key::down && *row + 1 < rows.size()) document_.select(outline_.path_of(*row + 1));
    if (key == Key::left && !rows[*row].open && selection.size() > 1) document_.select(parent_of(selection));
    if ((key == Key::left || key == Key::right) && rows[*row].has_children)
        outline_.set_open(selection, key == Key::right);
}

} // namespace stage::editor
