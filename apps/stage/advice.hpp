#pragma once

#include <stage/scene.hpp>

namespace stage::app {

/// What `stage check` warns of: names that mean nothing, which loading lets pass as the game may supply them later.
/// The scene is not to be used afterwards.
std::vector<Problem> advice_on(Scene scene);

} // namespace stage::app
