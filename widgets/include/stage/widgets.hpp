#pragma once

#include <stage/stage.hpp>
#include <stage/widgets/controls.hpp>
#include <stage/widgets/popups.hpp>

namespace stage {

/// Adds the widgets' node types and their theme. Call it before loading a scene; a second call does nothing.
/// It fails only where the game has taken the name of a widget, or given one of their properties another type.
Result<> add_widgets(Stage& ui);

} // namespace stage
