#pragma once

#include <stage/properties.hpp>

/// The properties of the controls that hold a value.
namespace stage::prop {

/// A slider's or a progress bar's amount. Where a control picks one of several things, its index.
inline constexpr Property<float> value{"value"};
inline constexpr Property<float> min{"min"};
inline constexpr Property<float> max{"max"};
inline constexpr Property<float> step{"step"};
inline constexpr Property<bool> vertical{"vertical"};
inline constexpr Property<bool> radial{"radial"};
inline constexpr Property<float> thickness{"thickness"};
inline constexpr Property<Color> thumb_color{"thumb_color"};
/// The text of a JSON array.
inline constexpr Property<String> options{"options"};
inline constexpr Property<bool> wrap{"wrap"};

} // namespace stage::prop
