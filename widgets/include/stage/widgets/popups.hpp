#pragma once

#include <stage/properties.hpp>

/// The properties of the widgets that open over a scene or follow the pointer.
namespace stage::prop {} // namespace stage::prop
