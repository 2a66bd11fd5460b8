#pragma once

#include "workloads.hpp"

namespace bench {

Outcome run_lines(const std::string& shots);
Outcome run_lines_cpu(const std::string& shots);
Outcome run_particles(const std::string& shots);

} // namespace bench
