#pragma once

#include "field/field_keys.hpp"
#include "field/field_text.hpp"
#include "field/field_type.hpp"
#include "field/field_view.hpp"
#include "text/edit_behavior.hpp"

namespace stage {

/// One field. The game may change or remove its node at any time, in a `change` handler too, so each way in starts
/// with `sync`, and sending an event is the last thing that an edit does.
class FieldBehavior final : public EditBehavior {
public:
    explicit FieldBehavior(FieldContext& context);

    /// Null for any other node.
    static FieldBehavior* of(const Tree& tree, NodeIndex node) {
        return static_cast<FieldBehavior*>(EditBehavior::of(tree, node));
    }

    TextExtent extent(Node node, float max_width) override;
    void draw(Node node, QuadWriter& writer) override;
    void handle(Node node, const Event& event) override;
    bool tick(Node node, double seconds) override;
    std::optional<Rect> caret(Node node) override;

    /// Takes in the node's text and style as they now are. False if there is no such node to be had.
    bool sync(Node node);
    void forget_history() { text_.buffer.forget_history(); }

    // Each of these needs `sync` first.
    const FieldText& text() const { return text_; }
    const FieldStyle& style() const { return style_; }
    std::string selected_text() const;
    void select(Selection selection);
    void append(std::string_view text);
    void run(FieldCommand command, bool shift = false);

private:
    /// The primary button, held down.
    struct Drag {
        PointerId pointer;
        /// In pixels.
        Vec2 position;
        /// 1 selects graphemes, 2 words and 3 paragraphs.
        int clicks = 1;
        /// What the press selected.
        Span origin;
    };

    const NodeRecord& record() const { return context_.tree[index_]; }
    bool is_editing() const { return record().in(State::focused) && !style_.read_only; }
    bool caret_is_lit() const;
    BlockStyle block_style() const;
    FieldFrame frame() const;
    /// `sync`, with the layout and the scrolling settled.
    bool settle(Node node);
    /// After anything that the player did: restarts the blinking, and shows the caret.
    void touch();

    // field_commands.cpp
    bool press_key(const Event& event);
    void move(FieldCommand command, bool extend);
    Caret moved_sideways(bool right, bool extend);
    Caret moved_by_lines(std::size_t count, bool down);
    void erase(FieldCommand command);
    void enter_text(std::string_view entered, EditKind kind);
    void commit_composition();
    void finish_edit(std::optional<Splice> splice);

    // field_pointer.cpp
    void handle_pointer(const Event& event);
    void press(const Event& event);
    std::optional<Vec2> drag_point() const;
    Span unit_at(Caret caret) const;
    void follow_drag();
    bool scroll_drag(double seconds);

    FieldContext& context_;
    Node node_;
    NodeIndex index_ = no_node;
    FieldStyle style_;
    FieldText text_;
    FieldView view_{text_.layout};
    EditLayout placeholder_;
    /// Where Up and Down aim, in the layout, while nothing else moves the caret.
    std::optional<double> column_;
    std::optional<Drag> drag_;
    /// Seconds since the player last did anything.
    double rest_ = 0;
};

} // namespace stage
