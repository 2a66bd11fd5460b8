#pragma once

#include <stage/stage.hpp>

namespace stage::app {

/// Teaches a tool's stage the widgets, and the node types in each of `files`, which the `--types` option names.
Result<> add_types(Stage& ui, std::span<const std::string> files);

} // namespace stage::app
