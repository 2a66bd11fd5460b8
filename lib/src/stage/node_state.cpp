// Node: what the passes and input make of it.

#include "stage/located.hpp"

#include <stage/viewing.hpp>

namespace stage {

// Each checks its handle after it settles, as that may remove the node with its row.

Rect Node::rect() const {
    if (*this) core_->settle();
    const Located node{*this};
    if (!node) return {};
    return node->box;
}

Affine Node::to_layer() const {
    if (*this) core_->settle();
    const Located node{*this};
    if (!node) return {};
    return stage::to_layer(node.tree(), node.index);
}

Affine Node::to_screen() const {
    if (*this) core_->settle();
    const Located node{*this};
    if (!node) return {};
    return stage::to_screen(node.tree(), node.index);
}

Rect Node::bounds() const {
    const Vec2 size = rect().size();
    return to_screen()(Rect{0, 0, size.x, size.y});
}

UiState Node::state() const {
    if (*this) core_->settle_style();
    const Located node{*this};
    if (!node) return UiState::normal;
    if (node->in(State::disabled)) return UiState::disabled;
    if (node->in(State::down)) return UiState::down;
    return node->in(State::over) ? UiState::over : UiState::normal;
}

bool Node::focused() const {
    const Located node{*this};
    if (!node) return false;
    core_->settle_style();
    return *this && node->in(State::focused) && core_->focus.is_focusable(node.index);
}

void Node::focus(int player) const {
    const Located node{*this};
    if (!node.writable()) return;
    // The game's choice outranks that of the modal and autofocus nodes which have just appeared.
    core_->review_focus();
    if (*this) core_->focus.move(player, node.index);
}

Listener Node::on(EventType type, Handler handler) const {
    const Located node{*this};
    return node.writable() ? core_->dispatcher.listen(node.index, type, std::move(handler)) : Listener{};
}

Behavior* Node::behavior() const {
    const Located node{*this};
    return node ? node.tree().behavior(node.index) : nullptr;
}

bool Node::send(const Event& event) const {
    const Located node{*this};
    if (!node.writable()) return false;
    // A control that edits its text in place says so with this event.
    if (event.type == EventType::change && node->look && node->look->content() == Content::text &&
        !core_->bindings.of(node.index).empty()) {
        core_->bindings.write_back(node.index, PropertyId::text, node.tree().text(node.index));
    }
    core_->settle_style();
    return *this && core_->dispatcher.send(node.index, event);
}

void Node::pin_row(Node holder) const {
    if (!*this) return;
    std::erase_if(core_->pointers.pins, [](const Pointers::Pin& pin) { return !pin.node || !pin.holder; });
    core_->pointers.pins.push_back({*this, holder});
}

void Node::wake() const {
    const Located node{*this};
    if (!node || node.tree().locals(node.index).awake) return;
    node.tree().flags(node.index).awake = true;
    core_->awake.push_back(*this);
}

void Node::repaint() const {
    if (const Located node{*this}; node.writable()) node.tree().mark(node.index, Dirty::paint);
}

void Node::remeasure() const {
    if (const Located node{*this}; node.writable())
        node.tree().mark(node.index, Dirty::content | Dirty::paint | Dirty::reach);
}

void follow_views(Node handle, bool follows) {
    const Located node{handle};
    if (!node.writable()) return;
    auto& followers = node.core->world.links.view_followers;
    if (!follows) {
        followers.erase(node.index);
    } else if (followers.try_emplace(node.index).second) {
        node.tree().mark(node.index, Dirty::moved);
    }
}

} // namespace stage
