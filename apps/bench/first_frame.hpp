#pragma once

#include "workloads.hpp"

namespace bench {

/// One frame at 60 Hz.
inline constexpr Target no_hitch{Target::Kind::microseconds, 16'667};

/// The inventory's first whole frame in a new context, after `prepare(frame)`. The details are the other ways to start.
Outcome run_first_frame(const std::string& shots);
/// The whole frame in which the atlas of images grows to its full size.
Outcome run_atlas_growth(const std::string& shots);

} // namespace bench
