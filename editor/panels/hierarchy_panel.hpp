#pragma once

#include "document/catalog.hpp"
#include "document/outline.hpp"
#include "shell/context.hpp"

namespace stage::editor {

/// The tree of nodes or, during a search, the list of those found. Only the rows in view are drawn.
class HierarchyPanel final : public Panel {
public:
    explicit HierarchyPanel(Context& context);

    void draw() override;
    bool press(KeyChord chord) override;

private:
    /// Where the pointer would put what it drags.
    struct Drop {
        NodePath place;
        /// Around the parent's row, or a line between two rows.
        ImRect mark;
    };

    void add_commands();
    void follow(const Patch& patch);
    void draw_toolbar();
    void draw_rows();
    void draw_row(const NodePath& path);
    void draw_names(ImRect box, const NodePath& path, bool selected);
    /// Gives the width that they take.
    float draw_switches(const ImRect& box, const NodePath& path);
    void draw_renaming(const ImRect& box);
    void click(const NodePath& path);
    /// From the anchor to that node.
    void select_range(const NodePath& to);
    /// Moves the selection with the arrow keys.
    void walk(Key key, bool extends);
    void follow_selection();
    bool is_selected(const NodePath& path) const { return std::ranges::binary_search(selected_, path); }

    // The rows are those of the outline, or of the search.

    std::size_t row_count() const;
    NodePath path_of(std::size_t row) const;
    NodePath next_of(const NodePath& path) const;
    std::optional<std::size_t> row_of(const NodePath& path) const;
    static float row_height() { return px(26); }
    /// Of a row's arrow.
    float left_of(const NodePath& path, const ImRect& box) const;

    void drag_from(const NodePath& path);
    void aim_drop(const NodePath& path, const ImRect& box);
    void finish_drop(const ImGuiPayload& payload);

    Context& context_;
    Document& document_;
    Catalog catalog_;
    Outline outline_;
    Subscription following_;

    std::string search_;
    /// What `found_` is for; empty when that must be found again.
    std::string searched_;
    std::vector<NodePath> found_;
    bool wants_search_focus_ = false;

    /// The selection as it was last seen, and the same sorted.
    std::vector<NodePath> seen_;
    std::vector<NodePath> selected_;
    /// Where a range starts.
    NodePath anchor_;
    /// A selected row that was pressed. It becomes the only one on release, unless it is dragged.
    NodePath pressed_;
    bool wants_menu_ = false;

    NodePath renamed_;
    std::string new_name_;
    /// Frames that the box has yet to take the keyboard in.
    int rename_frames_ = 0;

    std::optional<Drop> drop_;
    /// The closed row that a drag rests on, and since when.
    NodePath rested_on_;
    double rested_at_ = 0;
};

} // namespace stage::editor
