#include "input/pointers.hpp"

#include "input/states.hpp"

namespace stage {
namespace {

/// Hosts have been known to lose a finger's release; past this many, the oldest is given up.
constexpr std::size_t max_tracks = 32;

} // namespace

const Pointers::Track* Pointers::find(PointerId id) const {
    const auto found = std::ranges::find(tracks_, id, &Track::id);
    return found == tracks_.end() ? nullptr : &*found;
}

Pointers::Track* Pointers::find(PointerId id) {
    return const_cast<Track*>(std::as_const(*this).find(id));
}

Pointers::Track& Pointers::track_at(PointerId id, Vec2 position) {
    Track* track = find(id);
    if (!track) {
        if (tracks_.size() == max_tracks) {
            drags_.drop(tracks_.front().id);
            tracks_.erase(tracks_.begin());
        }
        track = &tracks_.emplace_back(Track{id});
    }
    track->position = position;
    track->inside = true;
    pick(*track);
    return *track;
}

void Pointers::pick(Track& track) {
    track.hit = track.inside ? tree_.handle(focus_.barriers.pick(hit_tester_, track.position)) : Node{};
}

/// The control that a hit belongs to, or else the node that was hit.
NodeIndex Pointers::target_for(NodeIndex hit) const {
    for (NodeIndex node = hit; node != no_node && node != Tree::root; node = tree_[node].parent) {
        if (tree_[node].look && reacts(tree_, node) && tree_[node].style().input.pointer != Pointer::none) return node;
        if (node == focus_.barriers.modal(0)) break;
    }
    return hit;
}

bool Pointers::is_over_pressed(const Track& track) const {
    const NodeIndex pressed = tree_.index_of(track.pressed);
    return pressed != no_node && tree_.contains(pressed, tree_.index_of(track.hit));
}

/// Who hears this pointer: what it holds, or what it is over unless it is dragging for the game.
NodeIndex Pointers::receiver(const Track& track) const {
    if (track.ui_buttons & mask_of(Button::primary)) return tree_.index_of(track.pressed);
    const NodeIndex hit = tree_.index_of(track.hit);
    return track.game_buttons == 0 && is_usable(tree_, hit) ? target_for(hit) : no_node;
}

bool Pointers::send(NodeIndex target, EventType type, const Track& track, Button button, std::string_view text) {
    return target != no_node && dispatcher_.send(target, {.type = type,
                                                          .pointer = track.id,
                                                          .button = button,
                                                          .position = track.position,
                                                          .clicks = track.clicks,
                                                          .modifiers = track.modifiers,
                                                          .text = text});
}

bool Pointers::move(PointerId id, Vec2 position) {
    if (id.touch && !find(id)) return false;
    const Track track = track_at(id, position);
    const bool taken = track.ui_buttons != 0 || (track.game_buttons == 0 && is_over_ui(track));
    const Node target = tree_.handle(receiver(track));
    show_down();
    show_over();
    // A control that takes the pointer's press or its moves keeps it from scrolling.
    send(tree_.index_of(target), EventType::pointer_move, track) ? drags_.drop(id) : drag(id, position);
    return taken;
}

void Pointers::drag(PointerId id, Vec2 position) {
    if (drags_.move(id, position)) cancel(id);
}

/// `no_node` if an earlier handler has removed, hidden or disabled it.
NodeIndex Pointers::usable(Node node) const {
    const NodeIndex index = tree_.index_of(node);
    return is_usable(tree_, index) ? index : no_node;
}

int Pointers::count_clicks(Node target, Vec2 position, bool is_touch) {
    constexpr double longest_gap = 0.4;
    const float slop = is_touch ? 24 : 5;
    const bool follows = target == last_press_.target && last_press_.age <= longest_gap &&
                         Rect{position.x, position.y}.grown(slop).contains(last_press_.position);
    last_press_ = {target, position, 0, follows ? last_press_.clicks + 1 : 1};
    return last_press_.clicks;
}

bool Pointers::down(PointerId id, Vec2 position, Button button, Modifiers modifiers) {
    const bool primary = button == Button::primary;
    // A second press with no release between means that the host lost the release.
    if (const Track* old = find(id); old && primary && old->pressed) cancel(id);

    Track& live = track_at(id, position);
    live.ui_buttons &= ~mask_of(button);
    live.game_buttons &= ~mask_of(button);
    const bool taken = live.ui_buttons != 0 || (live.game_buttons == 0 && is_over_ui(live));
    const bool scrolls = primary && taken && drags_.press(id, tree_.index_of(live.hit), position);
    const Node touched = scrolls ? Node{} : tree_.handle(receiver(live));
    // A control is the first finger's, so that two on one button do not click it twice.
    const bool is_held = primary && touched && reacts(tree_, tree_.index_of(touched)) &&
                         std::ranges::count(tracks_, touched, &Track::pressed) > 0;
    const Node target = is_held ? Node{} : touched;
    (taken ? live.ui_buttons : live.game_buttons) |= mask_of(button);
    if (primary) live.pressed = target;
    if (primary) live.pressed_at = position;
    live.modifiers = modifiers;
    live.clicks = primary ? count_clicks(target, position, id.touch) : 1;
    const Track track = live;
    // A popup hears of a press outside it, so that it can close.
    const Node missed = taken && !target && !track.hit ? focus_.barriers.level(0).modal : Node{};

    show_down();
    show_over();
    send(tree_.index_of(missed), EventType::pointer_down, track, button);
    // A press on the game clears focus; a disabled node takes the press and does nothing with it.
    if (primary && (target || !taken)) {
        NodeIndex focusable = tree_.index_of(target);
        while (focusable != no_node && !focus_.can_take(focusable, 0)) focusable = tree_[focusable].parent;
        focus_.note_device(0, true);
        focus_.set(0, focusable);
    }
    if (send(usable(target), EventType::pointer_down, track, button) && primary) drags_.drop(id);
    return taken;
}

/// The target of the link that the pointer was pressed on and is still over.
std::optional<std::string> Pointers::clicked_link(const Track& track) const {
    const NodeIndex hit = tree_.index_of(track.hit);
    if (!is_over_pressed(track) || !is_usable(tree_, hit)) return std::nullopt;
    const std::string* target = link_at_(hit, track.position);
    return target && target == link_at_(hit, track.pressed_at) ? std::optional{*target} : std::nullopt;
}

bool Pointers::up(PointerId id, Vec2 position, Button button) {
    if (button == Button::primary) {
        drag(id, position);
        drags_.release(id);
    }
    if (id.touch && !find(id)) return false;
    Track& live = track_at(id, position);
    const Track track = live;
    const bool taken = (track.ui_buttons & mask_of(button)) != 0;
    const Node target = taken ? tree_.handle(receiver(track)) : Node{};
    const bool clicks =
        button == Button::primary && is_over_pressed(track) && reacts(tree_, tree_.index_of(track.pressed));
    const std::optional<std::string> link = button == Button::primary ? clicked_link(track) : std::nullopt;

    live.ui_buttons &= ~mask_of(button);
    live.game_buttons &= ~mask_of(button);
    if (button == Button::primary) live.pressed = {};
    if (id.touch) std::erase_if(tracks_, [&](const Track& other) { return other.id == id; });

    show_down();
    send(tree_.index_of(target), EventType::pointer_up, track, button);
    const bool link_taken = link && send(usable(track.hit), EventType::link, track, button, *link);
    if (clicks && !link_taken) send(usable(target), EventType::click, track, button);
    show_over();
    return taken;
}

bool Pointers::wheel(Vec2 notches) {
    const Track* track = find(mouse);
    if (!track || !track->hit) return focus_.barriers.modal(0) != no_node;
    const NodeIndex hit = tree_.index_of(track->hit);
    const Node scroller = tree_.handle(scrolls_.scroller_at(hit));
    const Event event{.type = EventType::wheel, .position = track->position, .wheel = notches};
    if (!is_usable(tree_, hit) || !dispatcher_.send(hit, event)) scrolls_.wheel(tree_.index_of(scroller), notches);
    return true;
}

/// The button stays the UI's, so that its release is not handed to the game.
void Pointers::cancel(PointerId id) {
    Track* track = find(id);
    if (!track) return;
    const Node pressed = std::exchange(track->pressed, {});
    show_down();
    send(tree_.index_of(pressed), EventType::pointer_cancel, Track{*track});
}

/// Ends its press and its scrolling.
void Pointers::abandon(PointerId id) {
    drags_.drop(id);
    cancel(id);
}

void Pointers::leave(PointerId id) {
    if (id.touch) {
        abandon(id);
        std::erase_if(tracks_, [&](const Track& track) { return track.id == id; });
    } else if (Track* track = find(id)) {
        track->inside = false;
        pick(*track);
        show_down();
        show_over();
    }
}

void Pointers::cancel_all() {
    for (const Track& track : std::vector{tracks_}) abandon(track.id);
    tracks_.clear();
    show_down();
    show_over();
}

void Pointers::drop_unusable() {
    for (std::size_t i = 0; i < tracks_.size(); ++i) {
        const Track& track = tracks_[i];
        const NodeIndex pressed = tree_.index_of(track.pressed);
        if (track.pressed != Node{} && !(is_usable(tree_, pressed) && focus_.barriers.admits_pointer(pressed)))
            cancel(track.id);
    }
}

void Pointers::follow() {
    if (std::ranges::none_of(tracks_, &Track::inside) || followed_ == revision()) return;
    followed_ = revision();
    for (Track& track : tracks_) pick(track);
    show_down();
    show_over();
}

Node Pointers::hovered() const {
    const Track* track = find(mouse);
    return track ? track->hit : Node{};
}

Node Pointers::captured(PointerId id) const {
    const Track* track = find(id);
    return track && track->pressed ? track->pressed : Node{};
}

void Pointers::list_pressed(std::vector<NodeIndex>& nodes) const {
    nodes.clear();
    for (const Track& track : tracks_) {
        if (track.pressed) nodes.push_back(tree_.index_of(track.pressed));
    }
    for (const Pin& pin : pins) {
        if (pin.node && pin.holder) nodes.push_back(tree_.index_of(pin.node));
    }
}

} // namespace stage
