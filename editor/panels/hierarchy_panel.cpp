// HierarchyPanel: its rows, the search and the selection.

#include "panels/hierarchy_panel.hpp"

#include "document/node_actions.hpp"
#include "document/node_names.hpp"
#include "document/node_search.hpp"
#include "inspector/icons.hpp"
#include "inspector/pickers.hpp"
#include "shell/docks.hpp"

#include <algorithm>
#include <utility>

namespace stage::editor {

HierarchyPanel::HierarchyPanel(Context& context)
    : Panel("Hierarchy", icon::layer, Dock::left), context_(context), document_(context.document), catalog_(document_),
      outline_(document_.json()), following_(document_.listen([this](const Patch& patch) { follow(patch); })) {
    add_commands();
}

void HierarchyPanel::add_commands() {
    const auto rename = [this] {
        context_.show(title());
        renamed_ = document_.selection();
        new_name_ = (*find_node(document_.json(), renamed_))["id"].string();
        rename_frames_ = 4;
        seen_.clear();
    };
    context_.commands.add(
        {"Edit", "Rename", icon::rename, {"F2"}, rename, [this] { return !document_.selection().empty(); }});
    context_.commands.add({"Edit", "Find a node", icon::search, {"Ctrl+Shift+F"}, [this] {
                               context_.show(title());
                               wants_search_focus_ = true;
                           }});
    context_.commands.add({"", "Fold the hierarchy", icon::fold, {}, [this] { outline_.set_all_open({}, false); }});
    context_.commands.add({"", "Unfold the hierarchy", icon::unfold, {}, [this] { outline_.set_all_open({}, true); }});
}

void HierarchyPanel::follow(const Patch& patch) {
    outline_.follow(patch);
    const auto* set = std::get_if<SetValue>(&patch);
    const std::string_view key = set ? std::string_view{set->path.front().key} : "";
    if (moves_nodes(patch) || key == "layers") {
        anchor_ = path_after(anchor_, patch).value_or(NodePath{});
        renamed_.clear();
        pressed_.clear();
        searched_.clear();
    }
    for (const std::string_view sought :
         {"id", "type", "class", "text", "bind", "prefab", "overrides", "prefabs", "import"}) {
        if (key == sought) searched_.clear();
    }
}

std::size_t HierarchyPanel::row_count() const {
    return search_.empty() ? outline_.size() : found_.size();
}

NodePath HierarchyPanel::path_of(std::size_t row) const {
    return search_.empty() ? outline_.path_of(row) : found_[row];
}

NodePath HierarchyPanel::next_of(const NodePath& path) const {
    if (search_.empty()) return outline_.next(path);
    const auto next = std::ranges::upper_bound(found_, path);
    return next == found_.end() ? NodePath{} : *next;
}

std::optional<std::size_t> HierarchyPanel::row_of(const NodePath& path) const {
    if (search_.empty()) return outline_.row_of(path);
    const auto found = std::ranges::lower_bound(found_, path);
    if (found == found_.end() || *found != path) return std::nullopt;
    return found - found_.begin();
}

void HierarchyPanel::draw() {
    draw_toolbar();
    {
        const Pane pane{"rows", {}, {}};
        draw_rows();
    }
    if (std::exchange(wants_menu_, false)) ImGui::OpenPopup("Edit");
    for (const char* menu : {"Add", "Edit"}) {
        if (!ImGui::BeginPopup(menu)) continue;
        context_.commands.draw_items(menu);
        ImGui::EndPopup();
    }
}

void HierarchyPanel::draw_toolbar() {
    if (std::exchange(wants_search_focus_, false)) context_.kit.text_boxes.focus_next();
    const bool entered = ImGui::GetActiveID() == ImGui::GetID("##text") && imgui::is_enter_pressed();
    const float button = ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x;
    const bool was_searching = !search_.empty();
    search_field(context_.kit, search_, "Find a node", ImGui::GetContentRegionAvail().x - button);
    ImGui::SameLine();
    if (icon_button(icon::add, "Add a node")) ImGui::OpenPopup("Add");

    if (search_.empty() && was_searching) seen_.clear();
    if (!search_.empty() && std::exchange(searched_, search_) != search_)
        found_ = search_nodes(document_.json(), catalog_, search_);
    if (entered && !search_.empty()) document_.select_all(found_);
}

void HierarchyPanel::draw_rows() {
    follow_selection();
    if (row_count() == 0) {
        wrapped_text(search_.empty() ? "This scene is empty. Add a node with the + above." : "No node matches.",
                     palette::faint);
    }
    drop_.reset();
    NodePath path;
    std::size_t next_row = SIZE_MAX;
    draw_visible_rows(row_count(), row_height(), [&](std::size_t row) {
        path = row == next_row && !path.empty() ? next_of(path) : row < row_count() ? path_of(row) : NodePath{};
        next_row = row + 1;
        // A click on an arrow may have left fewer rows.
        path.empty() ? ImGui::Dummy({1, row_height()}) : draw_row(path);
    });

    const bool is_below_rows = ImGui::IsWindowHovered() && !ImGui::IsAnyItemHovered();
    if (is_below_rows && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) document_.select({});
    wants_menu_ |= is_below_rows && ImGui::IsMouseClicked(ImGuiMouseButton_Right);
    if (const ImGuiPayload* payload = ImGui::GetDragDropPayload()) finish_drop(*payload);
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left) && !pressed_.empty()) document_.select(std::exchange(pressed_, {}));
    if (!renamed_.empty() && rename_frames_ == 0 && !ImGui::IsAnyItemActive())
        context_.note(
            as_one_step(document_, [&] { return rename_node(document_, std::exchange(renamed_, {}), new_name_); }));
}

void HierarchyPanel::follow_selection() {
    if (seen_ == document_.selected()) return;
    const bool is_same_primary = !seen_.empty() && seen_.back() == document_.selection();
    seen_ = document_.selected();
    selected_ = seen_;
    if (!std::ranges::is_sorted(selected_)) std::ranges::sort(selected_);
    if (!is_selected(anchor_)) anchor_ = document_.selection();
    if (is_same_primary) return;
    outline_.reveal(document_.selection());
    const std::optional<std::size_t> row = row_of(document_.selection());
    if (!row) return;
    const float top = static_cast<float>(*row) * row_height();
    const float scroll = std::max(ImGui::GetScrollY(), top + row_height() - ImGui::GetWindowHeight());
    ImGui::SetScrollY(std::min(scroll, top));
}

void HierarchyPanel::click(const NodePath& path) {
    const ImGuiIO& io = ImGui::GetIO();
    if (io.KeyShift) return select_range(path);
    anchor_ = path;
    if (io.KeyCtrl || io.KeySuper) {
        document_.toggle_selected(path);
    } else if (selected_.size() > 1 && is_selected(path)) {
        pressed_ = path;
    } else {
        document_.select(path);
    }
}

void HierarchyPanel::select_range(const NodePath& to) {
    const NodePath from = row_of(anchor_) ? anchor_ : to;
    std::vector<NodePath> range;
    for (NodePath path = std::min(from, to); !path.empty() && path <= std::max(from, to); path = next_of(path))
        range.push_back(path);
    if (to < from) std::ranges::reverse(range);
    document_.select_all(std::move(range));
}

bool HierarchyPanel::press(KeyChord chord) {
    const bool extends = chord.modifiers == Modifiers{.shift = true};
    const bool is_arrow =
        chord.key >= Key::left && chord.key <= Key::down && (extends || chord.modifiers == Modifiers{});
    if (is_arrow) walk(chord.key, extends);
    return is_arrow;
}

void HierarchyPanel::walk(Key key, bool extends) {
    const NodePath at = document_.selection();
    const std::optional<std::size_t> row = row_of(at);
    if (row_count() == 0) return;
    NodePath to = row ? at : path_of(0);
    if (row && key == Key::up && *row > 0) to = path_of(*row - 1);
    if (row && key == Key::down && *row + 1 < row_count()) to = next_of(at);
    if (row && key == Key::left && !outline_.is_open(at) && at.size() > 1) to = parent_of(at);
    if (row && key == Key::right && outline_.is_open(at)) to = child_of(at, 0);
    if (to == at && (key == Key::left || key == Key::right)) return outline_.set_open(at, key == Key::right);
    if (!extends) anchor_ = to;
    extends ? select_range(to) : document_.select(to);
}

} // namespace stage::editor
