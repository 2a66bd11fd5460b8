#pragma once

#include <stage/properties.hpp>

/// The properties of a `list`, beyond those of every node.
namespace stage::list_prop {

inline constexpr Property<String> key{"key"};
inline constexpr Property<bool> selectable{"selectable"};
inline constexpr Property<float> selected{"selected"};
inline constexpr Property<bool> stick_to_end{"stick_to_end"};

} // namespace stage::list_prop
