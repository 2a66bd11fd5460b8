// Input going in, and events coming out. A number that names no button or key is not taken.

#include "boundary.hpp"

using namespace stage;
using namespace stage::c;

namespace {

PointerId pointer_of(std::int64_t pointer) {
    return pointer == STAGE_MOUSE ? mouse : finger(pointer);
}

Modifiers modifiers_of(std::uint32_t bits) {
    const auto has = [bits](std::uint32_t bit) { return (bits & bit) != 0; };
    return {has(STAGE_MOD_SHIFT), has(STAGE_MOD_CTRL), has(STAGE_MOD_ALT), has(STAGE_MOD_SUPER)};
}

std::uint32_t bits_of(Modifiers held) {
    return held.shift * STAGE_MOD_SHIFT | held.ctrl * STAGE_MOD_CTRL | held.alt * STAGE_MOD_ALT |
           held.super * STAGE_MOD_SUPER;
}

/// Calls `send` with the stage and the enumerator that has this number, if one does.
template <class Enum, class Send>
bool send_input(StageUi* ui, std::int32_t number, Enum last, const Send& send) {
    const std::optional<Enum> known = enumerator(number, last);
    return known && with(ui, [&](Stage& stage) { return send(stage, *known); });
}

Handler handler_for(StageUi* ui, StageHandler handler, void* user) {
    return [=](const Event& event) {
        const std::string action{event.action};
        const std::string text{event.text};
        StageEvent told{.type = static_cast<std::int32_t>(event.type),
                        .player = event.player,
                        .target = to_c(ui, event.target),
                        .related = to_c(ui, event.related),
                        .action = action.c_str(),
                        .text = text.c_str(),
                        .index = event.index ? static_cast<std::int64_t>(*event.index) : -1,
                        .pointer = event.pointer.touch ? event.pointer.number : std::int64_t{STAGE_MOUSE},
                        .x = event.position.x,
                        .y = event.position.y,
                        .wheel_x = event.wheel.x,
                        .wheel_y = event.wheel.y,
                        .button = static_cast<std::int32_t>(event.button),
                        .clicks = event.clicks,
                        .key = static_cast<std::int32_t>(event.key),
                        .pad_button = static_cast<std::int32_t>(event.pad_button),
                        .nav = static_cast<std::int32_t>(event.nav),
                        .modifiers = bits_of(event.modifiers),
                        .repeat = event.repeat,
                        .stop = false};
        handler(&told, user);
        if (told.stop) event.stop();
    };
}

/// `source` is a stage or a node, and `subject` an action or a type of event.
template <class Source, class Subject>
Result<Listener> listen_to(Source& source, std::optional<Subject> subject, StageUi* ui, StageHandler handler,
                           void* user) {
    if (!subject) return Error{"no type of event has that number"};
    if (!handler) return Error{"the handler is null"};
    return source.on(*subject, handler_for(ui, handler, user));
}

} // namespace

bool stage_pointer_move(StageUi* ui, int64_t pointer, float x, float y) {
    return with(ui, [&](Stage& stage) { return stage.pointer_move({x, y}, pointer_of(pointer)); });
}

bool stage_pointer_down(StageUi* ui, int64_t pointer, float x, float y, int32_t button, uint32_t modifiers) {
    return send_input(ui, button, Button::middle, [&](Stage& stage, Button known) {
        return stage.pointer_down({x, y}, pointer_of(pointer), known, modifiers_of(modifiers));
    });
}

bool stage_pointer_up(StageUi* ui, int64_t pointer, float x, float y, int32_t button) {
    return send_input(ui, button, Button::middle,
                      [&](Stage& stage, Button known) { return stage.pointer_up({x, y}, pointer_of(pointer), known); });
}

void stage_pointer_leave(StageUi* ui, int64_t pointer) {
    with(ui, [&](Stage& stage) { stage.pointer_leave(pointer_of(pointer)); });
}

bool stage_wheel(StageUi* ui, float x, float y) {
    return with(ui, [&](Stage& stage) { return stage.wheel({x, y}); });
}

bool stage_key_down(StageUi* ui, int32_t key, uint32_t modifiers, bool repeat) {
    return send_input(ui, key, Key::f12,
                      [&](Stage& stage, Key known) { return stage.key_down(known, modifiers_of(modifiers), repeat); });
}

bool stage_key_up(StageUi* ui, int32_t key, uint32_t modifiers) {
    return send_input(ui, key, Key::f12,
                      [&](Stage& stage, Key known) { return stage.key_up(known, modifiers_of(modifiers)); });
}

bool stage_text_input(StageUi* ui, const char* text) {
    return with(ui, [&](Stage& stage) { return stage.text_input(view(text)); });
}

bool stage_compose(StageUi* ui, const char* text, int32_t cursor) {
    const std::size_t caret = cursor < 0 ? std::string_view::npos : static_cast<std::size_t>(cursor);
    return with(ui, [&](Stage& stage) { return stage.compose(view(text), caret); });
}

bool stage_wants_text(StageUi* ui, StageRect* caret) {
    return with(ui, [&](Stage& stage) {
        const std::optional<Rect> seen = stage.text_caret();
        if (seen && caret) *caret = to_c(ui, *seen);
        return seen.has_value();
    });
}

bool stage_pad_down(StageUi* ui, int32_t player, int32_t button) {
    return send_input(ui, button, PadButton::start,
                      [&](Stage& stage, PadButton known) { return stage.pad_down(known, player); });
}

bool stage_pad_up(StageUi* ui, int32_t player, int32_t button) {
    return send_input(ui, button, PadButton::start,
                      [&](Stage& stage, PadButton known) { return stage.pad_up(known, player); });
}

bool stage_pad_stick(StageUi* ui, int32_t player, int32_t stick, float x, float y) {
    return send_input(ui, stick, Stick::right,
                      [&](Stage& stage, Stick known) { return stage.pad_stick(known, {x, y}, player); });
}

bool stage_nav(StageUi* ui, int32_t player, int32_t step) {
    return send_input(ui, step, Nav::back, [&](Stage& stage, Nav known) { return stage.nav(known, player); });
}

void stage_cancel_pad(StageUi* ui, int32_t player) {
    with(ui, [&](Stage& stage) { stage.cancel_pad(player); });
}

void stage_cancel_input(StageUi* ui) {
    with(ui, [](Stage& stage) { stage.cancel_input(); });
}

void stage_set_clipboard(StageUi* ui, const char* (*get)(void*), void (*set)(const char*, void*), void* user) {
    with(ui, [&](Stage& stage) {
        if (!get || !set) return stage.set_clipboard({});
        stage.set_clipboard(
            {.get = [=] { return copy(get(user)); }, .set = [=](const std::string& text) { set(text.c_str(), user); }});
    });
}

uint64_t stage_on_action(StageUi* ui, const char* action, StageHandler handler, void* user) {
    return with(ui, [&](Stage& stage) { return listen_to(stage, std::optional{view(action)}, ui, handler, user); });
}

uint64_t stage_on_event(StageUi* ui, int32_t type, StageHandler handler, void* user) {
    return with(ui,
                [&](Stage& stage) { return listen_to(stage, enumerator(type, EventType::blur), ui, handler, user); });
}

uint64_t stage_node_on_event(StageNode handle, int32_t type, StageHandler handler, void* user) {
    return with_present(handle, [&](Node node) {
        return listen_to(node, enumerator(type, EventType::blur), handle.ui, handler, user);
    });
}

void stage_off(StageUi* ui, uint64_t listener) {
    with(ui, [&](Stage& stage) { stage.off({listener}); });
}
