#pragma once

#include "commands.hpp"

#include <stage/stage.hpp>

namespace stage::app {

/// How `view`, `render` and `dump` begin: loads the scene at the size and scale asked for, and runs the script.
Result<> start_session(Stage& ui, const Options& options);

} // namespace stage::app
