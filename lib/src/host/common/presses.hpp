#pragma once

#include <cstdint>
#include <vector>

namespace stage::host {

enum class Action : std::uint8_t { press, repeat, release };

/// Remembers which presses of keys, buttons or fingers the game did not hear, so that none sticks for it.
class Presses {
public:
    /// Whether the game hears an event, which it must if it ends a press that the game heard.
    bool reaches_game(std::int64_t code, Action action, bool taken) {
        const bool hidden = std::erase(hidden_, code) > 0 || action == Action::press;
        if (hidden && taken && action != Action::release) hidden_.push_back(code);
        return !taken || (action == Action::release && !hidden);
    }
    bool any_hidden() const { return !hidden_.empty(); }

private:
    std::vector<std::int64_t> hidden_;
};

} // namespace stage::host
