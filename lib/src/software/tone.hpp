#pragma once

#include "software/rgba.hpp"

#include <stage/frame.hpp>

#include <span>

namespace stage::software {

/// Brings premultiplied colors of any brightness down to 1, and leaves their alpha.
void tone_map(std::span<Rgba> colors, ToneMap curve);

} // namespace stage::software
