#pragma once

#include "workloads.hpp"

namespace bench {

/// A whole frame of a world under 256 moving lights, with ranges from 100 to 300. Its peer has 16.
Outcome run_lights(const std::string& shots);
/// The same for 1,000 small groups that are faded, against as many that are not.
Outcome run_faded_groups(const std::string& shots);

/// A whole frame that is blurred by this radius. Its peer's is 4.
Outcome run_blur(const std::string& shots, float radius);

} // namespace bench
