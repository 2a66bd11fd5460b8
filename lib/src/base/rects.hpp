#pragma once

#include <stage/rects.hpp>

namespace stage {

/// Larger than any world, and small enough that its edges stay finite under any transform.
inline constexpr Rect everywhere{-1e15F, -1e15F, 2e15F, 2e15F};

} // namespace stage
