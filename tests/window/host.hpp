#pragma once

#include "support/process.hpp"

namespace stage::test {

/// A game with a focused window, 300 by 200 at the screen's corner, whose input goes through an adapter to `ui`.
class Host {
public:
    virtual ~Host() = default;

    Stage ui;
    /// The presses of keys that reached the game.
    int game_keys = 0;

    /// Handles the events that have arrived.
    virtual void pump() = 0;
    /// Runs xdotool. The events are on their way when it returns.
    void send(std::string_view actions);
    /// Presses keys, as xdotool names them, one at a time.
    void press(std::string_view keys);
    /// Handles events until the condition holds.
    bool until(const std::function<bool()>& condition);
};

std::unique_ptr<Host> glfw_host();
std::unique_ptr<Host> sdl_host();

/// A host whose stage has two fields, of which `field` has the focus.
struct Form {
    explicit Form(std::unique_ptr<Host> made);

    std::unique_ptr<Host> host;
    Node field;
    Node other;
    int submits = 0;

    std::string text() const;
    /// Fails the test unless the field comes to hold `wanted`.
    void expect(std::string_view wanted) const;
    void type(std::string_view keys, std::string_view wanted) const;
};

} // namespace stage::test
