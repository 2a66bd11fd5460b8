#include "popups/presses.hpp"

#include <algorithm>
#include <cmath>

namespace stage::widgets {
namespace {

/// In units. It is less than a scroller's, so that a drag is decided before scrolling is.
constexpr float slop = 6;
constexpr double long_press = 0.5;

} // namespace

std::shared_ptr<Presses> Presses::add_to(Stage& ui) {
    const auto presses = std::make_shared<Presses>();
    ui.intercept(EventType::pointer_down, [presses, &ui](const Event& event) { presses->start(ui, event); });
    for (const EventType type :
         {EventType::pointer_move, EventType::pointer_up, EventType::pointer_cancel, EventType::click})
        ui.intercept(type, [presses](const Event& event) { presses->follow(event); });
    return presses;
}

Presses::Press* Presses::find(PointerId pointer) {
    const auto found = std::ranges::find(presses_, pointer, &Press::pointer);
    return found == presses_.end() ? nullptr : &*found;
}

void Presses::start(Stage& ui, const Event& event) {
    if (event.button != Button::primary) return;
    const PointerId pointer = event.pointer;
    const Node node = node_under(event);
    std::erase_if(presses_, [&](const Press& old) { return old.pointer == pointer || !ui.captured(old.pointer); });
    presses_.push_back({pointer, node, event.position});
    if (!pointer.touch || std::ranges::count(waiting_, pointer) > 0) return;
    waiting_.push_back(pointer);
    ui.watch([this, &ui, pointer](double seconds) {
        const Watching wish = wait(ui, pointer, seconds);
        if (wish == Watching::done) std::erase(waiting_, pointer);
        return wish;
    });
}

void Presses::follow(const Event& event) {
    Press* press = find(event.pointer);
    if (!press || event.button != Button::primary) return;
    if (event.type == EventType::click) {
        if (event.clicks > 0 && std::exchange(press->is_spent, false)) event.stop();
    } else if (event.type != EventType::pointer_move) {
        press->is_down = false;
    } else if (press->is_down && !press->has_moved) {
        const Vec2 offset = event.position - press->start;
        const Node layer = nearest(event.target, [](Node node) { return !node.parent(); });
        const Affine to_screen = layer.to_screen();
        press->has_moved = std::hypot(offset.x, offset.y) >= slop * std::hypot(to_screen.a, to_screen.b);
    }
}

Watching Presses::wait(Stage& ui, PointerId pointer, double seconds) {
    Press* press = ui.captured(pointer) ? find(pointer) : nullptr;
    if (!press || press->has_moved) return Watching::done;
    press->seconds += seconds;
    if (press->seconds < long_press) return Watching::timing;
    const Press held = *press;
    const bool is_taken = std::ranges::any_of(handlers_, [&](const auto& handler) { return handler(held); });
    if (Press* same = find(pointer)) same->is_spent = is_taken;
    return Watching::done;
}

} // namespace stage::widgets
