#pragma once

#include "controls.hpp"

#include <stage/scene.hpp>

#include <functional>

namespace demo {

/// A small game of one screen, beside the flight. The title opens it with the action `open_NAME`.
struct Extra {
    /// Moves the game on by a frame, and holds whatever state is not in the stage's data.
    using Advance = std::function<void(float seconds, const Players& players)>;

    /// Of its scene, without the extension, and of its data, which each new game takes afresh from that scene.
    std::string_view name;
    /// Begins a game in the scene, which has just been loaded.
    Advance (*start)(stage::Stage& ui, stage::Scene scene);
};

Extra::Advance start_night(stage::Stage& ui, stage::Scene scene);
Extra::Advance start_arcade(stage::Stage& ui, stage::Scene scene);
Extra::Advance start_vault(stage::Stage& ui, stage::Scene scene);

inline constexpr std::array extras = {Extra{"night", start_night}, Extra{"arcade", start_arcade},
                                      Extra{"vault", start_vault}};

} // namespace demo
