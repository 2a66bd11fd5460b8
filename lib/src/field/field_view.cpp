#include "field/field_view.hpp"

#include <cmath>
#include <utility>

namespace stage {
namespace {

/// The number of the line at a distance from the top of the first.
std::size_t line_at(double y, float line_height) {
    constexpr double past_any_text = 1e9;
    return y > 0 ? static_cast<std::size_t>(std::min(y / line_height, past_any_text)) : 0;
}

} // namespace

void FieldView::settle(const FieldFrame& frame, Caret caret) {
    frame_ = frame;
    layout_.set_box(frame.box);
    if (goal_ == Goal::end) scroll_y_ = static_cast<double>(layout_.reach(SIZE_MAX) + 1) * frame.line_height;
    if (goal_ == Goal::caret) {
        const std::size_t line = layout_.line_of(caret);
        const double top = static_cast<double>(line) * frame.line_height;
        const double x = layout_.arranged(line).x_of(caret);
        scroll_y_ = std::min(std::max(scroll_y_, top + frame.line_height - frame.content.height), top);
        scroll_x_ = std::min(std::max(scroll_x_, x - frame.content.width), x);
        goal_ = Goal::none;
    }
    clamp_scroll();
}

void FieldView::clamp_scroll() {
    const double bottom = std::max(scroll_y_, 0.0) + frame_.content.height;
    const std::size_t count = layout_.reach(line_at(bottom, frame_.line_height) + 1) + 1;
    const double most = static_cast<double>(count) * frame_.line_height - frame_.content.height;
    at_end_ = scroll_y_ >= most - 0.5;
    scroll_y_ = frame_.box.multiline ? std::max(std::min(scroll_y_, most), 0.0) : 0;

    double left = 0;
    double right = frame_.content.width;
    const Span lines = frame_.box.wraps ? Span{} : lines_in(frame_.content);
    for (std::size_t line = lines.begin; line < lines.end; ++line) {
        left = std::min(left, layout_.arranged(line).left());
        right = std::max(right, layout_.arranged(line).right());
    }
    scroll_x_ = std::max(std::min(scroll_x_, right - frame_.content.width), left);
}

void FieldView::stick_to_end() {
    if (at_end_) goal_ = Goal::end;
}

void FieldView::show_start() {
    stay();
    scroll_x_ = scroll_y_ = 0;
}

bool FieldView::scroll_by(double x, double y) {
    if (!std::isfinite(x) || !std::isfinite(y)) return false;
    stay();
    const double old_x = std::exchange(scroll_x_, scroll_x_ + x);
    const double old_y = std::exchange(scroll_y_, scroll_y_ + y);
    clamp_scroll();
    return scroll_x_ != old_x || scroll_y_ != old_y;
}

Span FieldView::lines_in(const Rect& area) {
    const double top = scroll_y_ + area.y - frame_.content.y;
    return {layout_.reach(line_at(top, frame_.line_height)),
            layout_.reach(line_at(top + area.height, frame_.line_height)) + 1};
}

float FieldView::top_of(std::size_t line) const {
    const Rect& content = frame_.content;
    if (!frame_.box.multiline) return content.y + (content.height - frame_.line_height) * frame_.vertical_align;
    return static_cast<float>(static_cast<double>(line) * frame_.line_height - scroll_y_ + content.y);
}

Rect FieldView::caret_rect(Caret caret) {
    const std::size_t line = layout_.line_of(caret);
    double x = layout_.arranged(line).x_of(caret);
    // Spaces hang past the end of a line, but the caret does not follow them.
    if (frame_.box.wraps) x = std::clamp<double>(x, 0, frame_.content.width);
    return {x_of(x), top_of(line), frame_.caret_width, frame_.line_height};
}

Caret FieldView::caret_at(Vec2 point) {
    const std::size_t line = layout_.reach(line_at(scroll_y_ + point.y - frame_.content.y, frame_.line_height));
    return layout_.arranged(line).caret_at(scroll_x_ + point.x - frame_.content.x);
}

std::size_t FieldView::lines_per_page() const {
    return std::max<std::size_t>(line_at(frame_.content.height, frame_.line_height), 1);
}

} // namespace stage
