#pragma once

#include "workloads.hpp"

namespace bench {

Outcome run_ray_3d(const std::string& shots);
Outcome run_batch_3d(const std::string& shots);

} // namespace bench
