// How the pointer, the keys and gamepads start, end and cancel each drag.

#include "popups/drag.hpp"
#include "popups/presses.hpp"

#include <algorithm>
#include <cmath>

namespace stage::widgets {
namespace {

/// A finger that has rested this long drags, whichever way it then moves.
constexpr double lift_seconds = 0.25;

bool is_scrolled_by(Node node, Vec2 offset) {
    const auto scrolls = [&](Node around) {
        if (around.get(prop::overflow) != Overflow::scroll) return false;
        const Scroll range = around.scroll_range();
        return (std::abs(offset.x) > std::abs(offset.y) ? range.x : range.y) > 0;
    };
    return static_cast<bool>(nearest(node, scrolls));
}

/// Scrolls what is under a pointer that is carrying something near its edge. Says whether anything moved.
bool scroll_at_edge(Node under, Vec2 pixel, double seconds) {
    constexpr float margin = 32;
    constexpr double fastest = 700;
    const Node scroller = nearest(under, [](Node node) { return node.get(prop::overflow) == Overflow::scroll; });
    if (!scroller) return false;
    const Vec2 size = scroller.rect().size();
    const Vec2 point = scroller.to_screen().inverse().value_or(Affine{})(pixel);
    const auto speed = [&](float at, float length) {
        const float band = std::min(margin, length / 4);
        return band > 0 ? fastest * (std::max(at - (length - band), 0.0F) - std::max(band - at, 0.0F)) / band : 0;
    };
    // Content that runs backwards is scrolled from its far edge.
    const FlexDirection flow = scroller.get(prop::flex_direction);
    const Scroll rate{speed(point.x, size.x) *
                          (runs_leftwards(scroller) != (flow == FlexDirection::row_reverse) ? -1 : 1),
                      speed(point.y, size.y) * (flow == FlexDirection::column_reverse ? -1 : 1)};
    const Scroll from = scroller.scroll();
    const Scroll range = scroller.scroll_range();
    const auto has_room = [](double way, double at, double end) { return way < 0 ? at > 0 : way > 0 && at < end; };
    if (!has_room(rate.x, from.x, range.x) && !has_room(rate.y, from.y, range.y)) return false;
    scroller.scroll_to({from.x + rate.x * seconds, from.y + rate.y * seconds});
    return true;
}

/// Focus is often on a slot, and the property on something inside it that takes no focus of its own.
Node inner_with(Node node, Property<String> property) {
    if (!node.get(property).empty()) return is_usable(node) ? node : Node{};
    for (Node child = node.first_child(); child; child = child.next_sibling()) {
        if (const Node found = child.get(prop::focusable) ? Node{} : inner_with(child, property)) return found;
    }
    return {};
}

class DragAndDrop {
public:
    DragAndDrop(Stage& ui, std::shared_ptr<Presses> presses) : ui_(ui), presses_(std::move(presses)) {}

    /// Of a press that no control has stopped.
    void press(const Event& event) {
        if (event.button != Button::primary) return;
        std::erase_if(offers_,
                      [&](const Offer& old) { return old.pointer == event.pointer || !ui_.captured(old.pointer); });
        if (const Node source = nearest_with(node_under(event), prop::drag)) offers_.push_back({event.pointer, source});
    }

    void hear(const Event& event) {
        if (drags_.empty() && offers_.empty() && event.type != EventType::click) return;
        switch (event.type) {
        case EventType::pointer_move: return move(event);
        case EventType::pointer_down: return end(find(0, std::nullopt), {});
        case EventType::click: return accept(event);
        case EventType::back: return cancel(event);
        default: return release(event);
        }
    }

private:
    /// A press on something that can be dragged, which has yet to move.
    struct Offer {
        PointerId pointer;
        Node source;
    };

    Drag* find(int player, std::optional<PointerId> pointer) const {
        const auto found = std::ranges::find_if(
            drags_, [&](const auto& drag) { return drag->player == player && drag->pointer == pointer; });
        return found == drags_.end() ? nullptr : found->get();
    }

    Drag* begin(Node source, int player, std::optional<PointerId> pointer) {
        const auto has_it = [&](const auto& drag) { return drag->source == source; };
        if (!is_usable(source) || std::ranges::any_of(drags_, has_it)) return nullptr;
        Drag* drag = drags_.emplace_back(std::make_unique<Drag>(source, player, pointer)).get();
        // It does not follow the overlay, which may go first, with its scene.
        ui_.watch([this, layer = drag->overlay.layer()](double seconds) {
            const auto found = std::ranges::find(drags_, layer, [](const auto& one) { return one->overlay.layer(); });
            return found == drags_.end() ? Watching::done : follow(**found, seconds);
        });
        return drag;
    }

    Watching follow(Drag& drag, double seconds) {
        // These two may run handlers, and those may end the drag.
        const Node layer = drag.overlay.layer();
        const std::optional<PointerId> pointer = drag.pointer;
        const Node held = pointer ? ui_.captured(*pointer) : ui_.focused(drag.player);
        if (std::ranges::none_of(drags_, [&](const auto& one) { return one->overlay.layer() == layer; }))
            return Watching::done;
        if (!held || !drag.stands()) {
            end(&drag, {});
            return Watching::done;
        }
        const bool scrolls = pointer && scroll_at_edge(ui_.pick(drag.position), drag.position, seconds);
        pointer ? drag.show(drag.position - drag.start, target_of(drag)) : drag.show_over(held, target_of(drag, held));
        return scrolls ? Watching::timing : Watching::resting;
    }

    Node target_of(Drag& drag, Node focused = {}) {
        if (!drag.stands()) return {};
        // Marking comes first, as a mark is what lets a bare container be picked.
        drag.target_at({});
        if (drag.pointer) return drag.target_at(ui_.pick(drag.position));
        const Node inner = inner_with(focused, prop::accepts);
        return drag.target_at(inner ? inner : focused);
    }

    /// With no target, it is canceled.
    void end(Drag* drag, Node target) {
        if (!drag) return;
        const String action = nearest_with(target, prop::on_drop).get(prop::on_drop);
        const Event drop{.type = EventType::drop,
                         .action = action.view(),
                         .player = drag->player,
                         .related = drag->source,
                         .pointer = drag->pointer.value_or(mouse),
                         .position = drag->pointer ? drag->position : target.bounds().center()};
        std::erase_if(drags_, [&](const auto& one) { return one.get() == drag; });
        target.send(drop);
    }

    void move(const Event& event) {
        Drag* drag = find(0, event.pointer);
        if (!drag) drag = take_offer(event);
        if (!drag) return;
        drag->position = event.position;
        // Stopping it keeps scrollers still.
        event.stop();
    }

    Drag* take_offer(const Event& event) {
        const auto offer = std::ranges::find(offers_, event.pointer, &Offer::pointer);
        Presses::Press* press = presses_->find(event.pointer);
        if (offer == offers_.end() || !press || !press->has_moved) return nullptr;
        const Node source = offer->source;
        offers_.erase(offer);
        const bool scrolls = event.pointer.touch && press->seconds < lift_seconds &&
                             is_scrolled_by(source, event.position - press->start);
        Drag* drag = scrolls || !press->is_down ? nullptr : begin(source, 0, event.pointer);
        if (!drag) return nullptr;
        drag->start = press->start;
        press->is_spent = true;
        return drag;
    }

    void release(const Event& event) {
        if (event.button != Button::primary) return;
        std::erase_if(offers_, [&](const Offer& offer) { return offer.pointer == event.pointer; });
        Drag* drag = find(0, event.pointer);
        if (!drag) return;
        drag->position = event.position;
        end(drag, event.type == EventType::pointer_up ? target_of(*drag) : Node{});
    }

    void accept(const Event& event) {
        if (event.clicks > 0 || event.stopped || ui_.focused(event.player) != event.target) return;
        if (Drag* drag = find(event.player, std::nullopt)) {
            event.stop();
            end(drag, target_of(*drag, event.target));
        } else if (begin(inner_with(event.target, prop::drag), event.player, std::nullopt)) {
            event.stop();
        }
    }

    void cancel(const Event& event) {
        if (std::erase_if(drags_, [&](const auto& drag) { return drag->player == event.player; }) > 0) event.stop();
    }

    Stage& ui_;
    std::shared_ptr<Presses> presses_;
    std::vector<Offer> offers_;
    std::vector<std::unique_ptr<Drag>> drags_;
};

} // namespace

Result<> add_drag_and_drop(Stage& ui, const std::shared_ptr<Presses>& presses) {
    Result<> added = add_properties(
        ui, "Drag and drop",
        {{.name = "drag", .initial = String{}, .help = "One word for the kind of thing that can be dragged from here."},
         {.name = "accepts",
          .initial = String{},
          .help = "The kinds that can be dropped here, separated by spaces; * is any."},
         {.name = "on_drop", .initial = String{}, .help = "The action that a drop sends to the game."}});
    if (!added) return added;

    const auto drags = std::make_shared<DragAndDrop>(ui, presses);
    using enum EventType;
    ui.on(pointer_down, [drags](const Event& event) { drags->press(event); });
    for (const EventType type : {pointer_down, pointer_move, pointer_up, pointer_cancel, click, back})
        ui.intercept(type, [drags](const Event& event) { drags->hear(event); });
    return {};
}

} // namespace stage::widgets
