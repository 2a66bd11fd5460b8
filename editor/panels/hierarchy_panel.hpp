#pragma once

#include "document/outline.hpp"
#include "shell/context.hpp"

namespace stage::editor {

/// The tree of nodes. Only the rows in view are drawn.
class HierarchyPanel final : public Panel {
public:
    explicit HierarchyPanel(Context& context);

    void draw() override;
    bool press(KeyChord chord) override;

private:
    struct Outcome {
        NodePath hovered;
        /// Whether a row was right-clicked.
        bool wants_menu = false;
        /// Of a drag and drop.
        Result<> moved;
    };

    Outcome draw_rows();
    /// Moves the selection with the arrow keys.
    void walk(Key key);
    void follow_selection();
    void draw_row(const Outline::Row& row, const NodePath& path, Outcome& outcome);
    void drag_and_drop(const Outline::Row& row, const NodePath& path, const ImRect& box);

    Context& context_;
    Document& document_;
    Outline outline_;
    Subscription following_;
    /// The selection that was last brought into view.
    NodePath revealed_;
    NodePath dragged_;
    /// Where `dragged_` was let go; it is moved once the rows are drawn.
    std::optional<NodePath> dropped_at_;
};

} // namespace stage::editor
