#pragma once

#include "document/document.hpp"
#include "document/outline.hpp"
#include "inspector/widgets.hpp"

namespace stage::editor {

/// The tree of nodes. Only the rows in view are drawn.
class HierarchyPanel {
public:
    struct Outcome {
        NodePath hovered;
        /// Whether a row was right-clicked.
        bool wants_menu = false;
        /// Of a drag and drop.
        Result<> moved;
    };

    explicit HierarchyPanel(Document& document);
    ~HierarchyPanel() { document_.on_patch = {}; }
    HierarchyPanel(const HierarchyPanel&) = delete;
    HierarchyPanel& operator=(const HierarchyPanel&) = delete;

    /// Fills the current ImGui window.
    Outcome draw();
    /// Moves the selection with the arrow keys.
    void walk(Key key);

private:
    void follow_selection();
    void draw_row(const Outline::Row& row, const NodePath& path, Outcome& outcome);
    void drag_and_drop(const Outline::Row& row, const NodePath& path, const ImRect& box);

    Document& document_;
    Outline outline_;
    /// The selection that was last brought into view.
    NodePath revealed_;
    NodePath dragged_;
    /// Where `dragged_` was let go; it is moved once the rows are drawn.
    std::optional<NodePath> dropped_at_;
};

} // namespace stage::editor
