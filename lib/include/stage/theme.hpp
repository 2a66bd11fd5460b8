#pragma once

#include <stage/scene.hpp>

namespace stage {

/// For tools: the `tokens` and `styles` of the theme that lies under a scene, as a scene file holds them.
Json theme_of(Scene scene);

} // namespace stage
