// FieldBehavior: the pointer.

#include "field/field_behavior.hpp"

#include <cmath>

namespace stage {
namespace {

constexpr double lines_per_notch = 3;

/// In units a second, when the pointer is this far past an edge.
double drag_speed(float past) {
    return past == 0 ? 0 : std::copysign(60.0, past) + 12.0 * past;
}

} // namespace

void FieldBehavior::handle_pointer(const Event& event) {
    const bool is_primary = event.button == Button::primary;
    const bool drags = drag_ && drag_->pointer == event.pointer;
    if (event.type == EventType::pointer_down && is_primary) {
        press(event);
    } else if (event.type == EventType::pointer_move && drags) {
        drag_->position = event.position;
        follow_drag();
        node_.wake();
    } else if (drags &&
               (event.type == EventType::pointer_cancel || (event.type == EventType::pointer_up && is_primary))) {
        if (drag_->clicks == 1) touch();
        drag_.reset();
    } else if (event.type == EventType::wheel) {
        const double notch = lines_per_notch * view_.frame().line_height;
        if (!view_.scroll_by(event.wheel.x * notch, event.wheel.y * notch)) return;
        node_.repaint();
        event.stop();
    }
}

void FieldBehavior::press(const Event& event) {
    const Node node = node_;
    commit_composition();
    if (!settle(node)) return;
    drag_ = Drag{event.pointer, event.position, std::min(event.clicks, 3), {}};
    const std::optional<Vec2> point = drag_point();
    const std::size_t anchor = text_.buffer.selection().anchor;
    const bool extends = event.modifiers.shift || !point;
    drag_->origin = extends ? Span{anchor, anchor} : unit_at(text_.from_shown(view_.caret_at(*point)));
    follow_drag();
}

/// In the field's own units.
std::optional<Vec2> FieldBehavior::drag_point() const {
    const std::optional<Affine> from_screen = node_.to_screen().inverse();
    return from_screen ? std::optional{(*from_screen)(drag_->position)} : std::nullopt;
}

/// What the drag selects as one.
Span FieldBehavior::unit_at(Caret caret) const {
    const std::string& text = text_.buffer.text();
    const std::size_t at = caret.offset;
    if (drag_->clicks <= 1) return {at, at};
    if (drag_->clicks == 2) return text_.word_at(caret.lean == Lean::next || at == 0 ? at : at - 1);
    if (!style_.rules.multiline) return {0, text.size()};
    const std::size_t begin = at == 0 ? 0 : text.rfind('\n', at - 1) + 1;
    return {begin, std::min(text.find('\n', at), text.size())};
}

void FieldBehavior::follow_drag() {
    const std::optional<Vec2> point = drag_point();
    if (!point) return;
    const Caret hit = text_.from_shown(view_.caret_at(*point));
    const Span unit = unit_at(hit);
    const Span origin = drag_->origin;
    const bool goes_back = unit.begin < origin.begin;
    const Caret end = goes_back ? Caret{unit.begin, Lean::next} : Caret{std::max(unit.end, origin.end), Lean::line_end};
    select({goes_back ? origin.end : origin.begin, drag_->clicks <= 1 ? hit : end});
    // Past an edge the text scrolls with time, and not with each move of the pointer.
    view_.stay();
}

bool FieldBehavior::scroll_drag(double seconds) {
    const std::optional<Vec2> point = drag_point();
    if (!point) return false;
    const Rect& content = view_.frame().content;
    const auto past = [](float place, float low, float high) { return place - std::max(low, std::min(place, high)); };
    const double speed_x = drag_speed(past(point->x, content.x, content.right()));
    const double speed_y = drag_speed(past(point->y, content.y, content.bottom()));
    if (speed_x == 0 && speed_y == 0) return false;
    if (view_.scroll_by(speed_x * seconds, speed_y * seconds)) follow_drag();
    return true;
}

} // namespace stage
