#pragma once

#include "host/common/stage_stack.hpp"

#include <stage/node.hpp>

#include <SDL_events.h>

namespace stage::sdl {

/// Keeps SDL's text input in step with a stage, and passes on what the input method makes.
class TextInput {
public:
    explicit TextInput(Stage& stage);
    /// Leaves text input on or off as it was found.
    void restore() const;

    /// Text input is switched only when the stage's wish changes, so the game may have fields of its own.
    void follow_stage(const host::StageStack& window);
    /// Another window may have switched it meanwhile.
    void forget_state();

    bool composing() const { return composing_; }
    /// `start` and `length` are in characters, as in SDL's events.
    bool compose(std::string_view text, int start, int length);
    /// SDL gives the space or digit that ends a composition ahead of the composed text, so a lone character waits.
    bool commit(std::string_view text);
    /// Passes on what waited in vain.
    void flush();

private:
    Stage& stage_;
    bool was_active_;
    std::optional<bool> active_;
    /// The node that the text goes to.
    Node field_;
    SDL_Rect caret_{};
    bool composing_ = false;
    std::string composition_;
    /// The composition that a field kept as it lost the focus. Some input methods then commit it too.
    std::string left_behind_;
    std::string early_;
};

} // namespace stage::sdl
