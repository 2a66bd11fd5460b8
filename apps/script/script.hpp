#pragma once

#include "common/json_file.hpp"

#include <stage/stage.hpp>

namespace stage::app {

/// Runs a file of steps, with an update after each, and stops at the first that fails.
/// A script with any malformed step is not begun.
Result<> run_script(Stage& ui, const JsonFile& script);

} // namespace stage::app
