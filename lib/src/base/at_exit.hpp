#pragma once

#include <utility>

namespace stage {

/// Runs a function as its scope is left, which may be by an exception from a game's handler.
template <class Function>
class AtExit {
public:
    explicit AtExit(Function function) : function_(std::move(function)) {}
    ~AtExit() { function_(); }
    AtExit(const AtExit&) = delete;
    AtExit& operator=(const AtExit&) = delete;

private:
    Function function_;
};

/// The flag is true for as long as the result lives.
[[nodiscard]] inline auto raised(bool& flag) {
    flag = true;
    return AtExit{[&flag] { flag = false; }};
}

} // namespace stage
