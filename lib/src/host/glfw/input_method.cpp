#include "host/glfw/input_method.hpp"

#include "host/common/keys.hpp"

#include <utility>

namespace stage::glfw {
namespace {

/// Korean input methods end a composition at any key that is not a letter, and then send a copy of that key. Tab and
/// shortcuts go on to do their job, and Backspace never ends one that way; Enter and the arrows have done theirs.
bool is_spent_by_commit(int key, int mods) {
    return key != GLFW_KEY_TAB && key != GLFW_KEY_BACKSPACE && !host::is_shortcut(to_modifiers(mods));
}

} // namespace

InputMethod::InputMethod(GLFWwindow* window, GLFWkeyfun deliver)
    : deliver_(deliver), tap_(window, [this](const TappedKey& tapped) { hear(tapped); }) {}

bool InputMethod::keeps(int key, int scancode, int action, bool typing) {
    tap_.step_in_front();
    KeyState& state = keys_[scancode];
    state.key = key;
    state.released = action == GLFW_RELEASE;
    if (state.released) return !std::exchange(state.delivered, false);

    const bool kept = std::exchange(filtered_, false) && typing;
    state.waiting = kept ? state.waiting + 1 : 0;
    state.delivered = !kept || (action == GLFW_REPEAT && state.delivered);
    return kept;
}

void InputMethod::hear(const TappedKey& tapped) {
    filtered_ = tapped.filtered;
    const bool follows_commit = std::exchange(committed_, tapped.scancode == 0);
    if (tapped.filtered) {
        last_filtered_time_ = tapped.time;
        return;
    }
    // A newer press is one that GLFW reports itself. The clock wraps.
    const bool is_copy = tapped.time == 0;
    if (!is_copy && static_cast<std::int32_t>(tapped.time - last_filtered_time_) > 0) return;
    KeyState& state = keys_[tapped.scancode];
    if (state.waiting == 0) return;
    --state.waiting;
    if (is_copy && follows_commit && is_spent_by_commit(state.key, tapped.mods)) return;

    const KeyState was = state;
    state.delivered = !state.released;
    const GLFWkeyfun deliver = deliver_;
    GLFWwindow* window = tap_.window;
    deliver(window, was.key, tapped.scancode, was.delivered ? GLFW_REPEAT : GLFW_PRESS, tapped.mods);
    if (was.released) deliver(window, was.key, tapped.scancode, GLFW_RELEASE, tapped.mods);
}

} // namespace stage::glfw
