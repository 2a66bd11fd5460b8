#pragma once

#include <algorithm>
#include <cmath>

namespace stage {

/// The scale to rasterize at for drawing at another. It goes in steps, so that a tween rasterizes a few times rather
/// than in every frame.
inline float scale_step(float scale) {
    constexpr float steps_per_doubling = 4;
    constexpr float tolerance = 0.01F;
    if (scale == 1) return 1;
    if (!(scale > 1.0F / 16)) return 1.0F / 16;
    return std::exp2(std::ceil(std::log2(std::min(scale, 64.0F)) * steps_per_doubling - tolerance) /
                     steps_per_doubling);
}

/// How often to halve an image so that one pixel covers fewer than two of its texels.
inline int halvings_for(float texels_per_pixel) {
    return texels_per_pixel >= 2 ? std::ilogb(texels_per_pixel) : 0;
}

} // namespace stage
