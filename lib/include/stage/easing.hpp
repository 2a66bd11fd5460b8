#pragma once

#include <stage/keywords.hpp>

namespace stage {

/// The share of the way at a share of the time: exactly 0 up to 0, and exactly 1 from 1.
double ease(Easing easing, double time);

} // namespace stage
