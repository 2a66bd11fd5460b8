#pragma once

#include "workloads.hpp"

namespace bench {

/// The whole editor, with no window, on a scene of 50,000 nodes and on one of 5,000. Each step ends with a frame of
/// all its panels.
std::vector<Workload> editor_workloads();

} // namespace bench
