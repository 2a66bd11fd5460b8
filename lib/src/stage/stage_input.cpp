// Stage: input. Each call first settles what the game has changed, so that it acts on what would be drawn.

#include "base/at_exit.hpp"
#include "stage/core.hpp"

#include <stage/field.hpp>
#include <stage/stage.hpp>

namespace stage {
namespace {

/// Handles a pointer's event with world nodes placed through the view that it is in or, while it holds a node, the one
/// that it went down in. So a slider works in either half of a split screen.
template <class Handle>
bool in_its_view(Core& core, PointerId pointer, Vec2 position, const Handle& handle) {
    if (!core.settle_input()) return false;
    if (core.world.is_flat()) return handle();
    std::erase_if(core.presses, [&](const auto& press) { return !core.pointers.captured(press.first); });
    const auto press = std::ranges::find(core.presses, pointer, &std::pair<PointerId, Vec2>::first);
    const bool held = press != core.presses.end();
    core.world.look_from(held ? press->second : position);
    const AtExit look_back{[&] { core.world.look_from(std::nullopt); }};
    const bool taken = handle();
    if (!held && core.pointers.captured(pointer)) core.presses.emplace_back(pointer, position);
    return taken;
}

} // namespace

bool Stage::pointer_move(Vec2 position, PointerId pointer) {
    return in_its_view(*core_, pointer, position, [&] { return core_->pointers.move(pointer, position); });
}

bool Stage::pointer_down(Vec2 position, PointerId pointer, Button button, Modifiers modifiers) {
    return in_its_view(*core_, pointer, position,
                       [&] { return core_->pointers.down(pointer, position, button, modifiers); });
}

bool Stage::pointer_up(Vec2 position, PointerId pointer, Button button) {
    return in_its_view(*core_, pointer, position, [&] { return core_->pointers.up(pointer, position, button); });
}

void Stage::pointer_leave(PointerId pointer) {
    if (core_->settle_input()) core_->pointers.leave(pointer);
}

bool Stage::wheel(Vec2 notches) {
    return core_->settle_input() && core_->pointers.wheel(notches);
}

bool Stage::key_down(Key key, Modifiers modifiers, bool repeat) {
    if (!core_->settle_input()) return false;
    const NodeIndex before = core_->focus.of(0);
    const bool taken = core_->keyboard.down(key, modifiers, repeat);
    // As in a browser, Tab selects a field of one line, so that typing replaces its text.
    if (const NodeIndex after = core_->focus.of(0); key == Key::tab && after != before) {
        if (const Node node = core_->tree.handle(after); !node.get(prop::multiline)) Field{node}.select_all();
    }
    return taken;
}

bool Stage::key_up(Key key, Modifiers modifiers) {
    return core_->settle_input() && core_->keyboard.up(key, modifiers);
}

bool Stage::text_input(std::string_view text) {
    return core_->settle_input() && core_->dispatcher.send(core_->focus.of(0), {.type = EventType::text, .text = text});
}

bool Stage::compose(std::string_view text, std::size_t cursor) {
    const Event event{.type = EventType::compose, .text = text, .cursor = std::min(cursor, text.size())};
    return core_->settle_input() && core_->dispatcher.send(core_->focus.of(0), event);
}

std::optional<Rect> Stage::text_caret() {
    const Node node = focused();
    const std::optional<Rect> caret = node.behavior() ? node.behavior()->caret(node) : std::nullopt;
    return caret ? std::optional{node.to_screen()(*caret)} : std::nullopt;
}

void Stage::set_clipboard(Clipboard clipboard) {
    core_->clipboard.host = std::move(clipboard);
}

std::string Stage::clipboard_text() {
    return core_->clipboard.get();
}

void Stage::set_clipboard_text(std::string_view text) {
    core_->clipboard.set(std::string{text});
}

void Stage::cancel_input() {
    if (!core_->settle_input()) return;
    core_->keyboard.cancel();
    for (int player = 0; player < limits::players; ++player) core_->gamepads.cancel(player);
    core_->pointers.cancel_all();
}

Node Stage::pick(Vec2 position) {
    core_->settle();
    return core_->in_pass ? Node{} : core_->tree.handle(core_->hit_tester.pick(position));
}

Node Stage::pick_any(Vec2 position) {
    core_->settle();
    return core_->tree.handle(core_->hit_tester.pick_any(position));
}

Node Stage::hovered() {
    core_->settle_input();
    return core_->pointers.hovered();
}

Node Stage::captured(PointerId pointer) {
    core_->settle_input();
    return core_->pointers.captured(pointer);
}

Node Stage::focused(int player) {
    core_->settle_input();
    return core_->tree.handle(core_->focus.of(player));
}

void Stage::focus_next(int player) {
    if (core_->settle_input()) core_->navigator.step(player, false);
}

void Stage::focus_previous(int player) {
    if (core_->settle_input()) core_->navigator.step(player, true);
}

void Stage::clear_focus(int player) {
    if (core_->settle_input()) core_->focus.set(player, no_node);
}

} // namespace stage
