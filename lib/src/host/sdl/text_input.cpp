#include "host/sdl/text_input.hpp"

#include "host/sdl/translate.hpp"

#include <stage/stage.hpp>

#include <SDL_hints.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace stage::sdl {
namespace {

void set_active(bool active) {
    active ? SDL_StartTextInput() : SDL_StopTextInput();
}

/// SDL takes an empty rectangle for none.
SDL_Rect to_window(const Rect& pixels, const host::StageStack& window) {
    const Vec2 corner = window.to_window({pixels.x, pixels.y});
    const Vec2 size = window.to_window({pixels.width, pixels.height});
    const auto whole = [](float number) { return static_cast<int>(std::lround(number)); };
    return {whole(corner.x), whole(corner.y), std::max(1, whole(size.x)), std::max(1, whole(size.y))};
}

} // namespace

TextInput::TextInput(Stage& stage) : stage_(stage), was_active_(SDL_IsTextInputActive()) {
    // Otherwise a composition is cut at 31 bytes, and Windows shows no candidates.
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
}

void TextInput::restore() const {
    set_active(was_active_);
}

void TextInput::follow_stage(const host::StageStack& window) {
    const std::optional<Rect> caret = stage_.text_caret();
    const Node field = caret ? stage_.focused() : Node{};
    // Stopping ends the composition, which would otherwise move to the next field.
    if (std::exchange(field_, field) != field && std::exchange(composing_, false)) {
        left_behind_ = composition_;
        set_active(false);
        active_ = false;
    }
    const bool switches = std::exchange(active_, caret.has_value()) != caret.has_value();
    if (caret) {
        const SDL_Rect rect = to_window(*caret, window);
        if (switches || !SDL_RectEquals(&rect, &caret_)) SDL_SetTextInputRect(&rect);
        caret_ = rect;
    }
    if (switches) set_active(caret.has_value());
}

void TextInput::forget_state() {
    active_.reset();
}

bool TextInput::compose(std::string_view text, int start, int length) {
    // Input methods say over and over that there is no composition.
    if (text.empty() && !composing_) return stage_.wants_text();
    if (!text.empty()) {
        flush();
        composition_ = text;
        left_behind_.clear();
    }
    composing_ = !text.empty() && stage_.wants_text();
    // The caret is at the end of the part that is being worked on.
    return stage_.compose(text, byte_of_character(text, start + std::max(length, 0)));
}

bool TextInput::commit(std::string_view text) {
    if (std::exchange(left_behind_, {}) == text) return true;
    if (composing_ && text.size() == 1) {
        early_ += text;
        return true;
    }
    composing_ = false;
    return stage_.text_input(std::string{text} + std::exchange(early_, {}));
}

void TextInput::flush() {
    if (early_.empty()) return;
    composing_ = false;
    stage_.text_input(std::exchange(early_, {}));
}

} // namespace stage::sdl
