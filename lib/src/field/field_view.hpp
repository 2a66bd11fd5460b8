#pragma once

#include "text/edit_layout.hpp"

#include <stage/geometry.hpp>

namespace stage {

/// Where a field's lines go, in its own units.
struct FieldFrame {
    Rect content;
    LineBox box;
    float line_height = 0;
    /// From the top of a line.
    float baseline = 0;
    /// Where a lone line sits in the content box: 0 is at the top and 1 at the bottom.
    float vertical_align = 0;
    float caret_width = 1;
};

/// The part of a layout that is seen. Its carets are those of the layout.
class FieldView {
public:
    explicit FieldView(EditLayout& layout) : layout_(layout) {}

    const FieldFrame& frame() const { return frame_; }
    /// Does the scrolling that was asked for, and keeps it within the text. All below but the requests need this first.
    void settle(const FieldFrame& frame, Caret caret);

    // Requests, which wait for `settle` so that many changes lay out once.
    void show_caret() { goal_ = Goal::caret; }
    /// If the end was in view, it stays in view until something else is asked for.
    void stick_to_end();
    void stay() { goal_ = Goal::none; }
    void show_start();

    /// Says whether there was room to move.
    bool scroll_by(double x, double y);

    /// The first line that is seen in `area`, and one past the last.
    Span lines_in(const Rect& area);
    /// From the layout's places to the field's.
    float x_of(double x) const { return static_cast<float>(x - scroll_x_ + frame_.content.x); }
    float top_of(std::size_t line) const;
    Rect caret_rect(Caret caret);
    Caret caret_at(Vec2 point);
    std::size_t lines_per_page() const;

private:
    enum class Goal : std::uint8_t { none, caret, end };

    void clamp_scroll();

    EditLayout& layout_;
    FieldFrame frame_;
    double scroll_x_ = 0;
    double scroll_y_ = 0;
    Goal goal_ = Goal::none;
    bool at_end_ = true;
};

} // namespace stage
