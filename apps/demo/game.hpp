#pragma once

#include "extras.hpp"
#include "flight.hpp"

#include <stage/stage.hpp>

namespace demo {

/// Joins the flight to its screens. It gives a meaning to each action that they name, and writes the data that they
/// bind. The settings, the items and the chat live in the stage's data, where the scenes give them their first values.
class Game {
public:
    /// Shows the title, from the scenes in `folder`.
    Game(stage::Stage& ui, std::string folder);
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    Flight flight;
    bool wants_to_quit = false;

    /// Leaves the title for the extra of that name. False if there is none, or its scene does not load.
    bool open_extra(std::string_view name);
    void advance(float seconds, const Players& players);
    /// A key or a button that the UI did not take, by its `binding_name`.
    void press(const std::string& input, bool is_down);
    /// The name of the scene on top, such as "hud"; empty if the title did not load.
    std::string screen() const;
    /// Whether a flight is on, even under another screen.
    bool is_in_flight() const { return static_cast<bool>(ui_.find("hud")); }
    /// An extra's scene is its whole picture.
    bool is_in_extra() const { return static_cast<bool>(advance_extra_); }

private:
    std::string path_of(std::string_view screen) const;
    void connect_screens();
    void connect_controls();
    void open(const std::string& screen);
    void open_alone(const std::string& screen);
    void use(std::size_t belt_slot);
    void publish() const;
    void show_hit(Vec2 place, int flame) const;
    void light_beacon() const;

    stage::Stage& ui_;
    stage::Data data_ = ui_.data();
    std::string folder_;
    Extra::Advance advance_extra_;
};

} // namespace demo
