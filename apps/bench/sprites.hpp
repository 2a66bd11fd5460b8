#pragma once

#include "workloads.hpp"

namespace bench {

#ifdef BENCH_SFML
inline constexpr Target sprites_batch_target{Target::Kind::times_sfml, 2};
#else
/// Half of the 6.8 yardsticks that SFML takes.
inline constexpr Target sprites_batch_target{Target::Kind::yardsticks, 3.4};
#endif

Outcome run_sprites_batch(const std::string& shots);
/// Its whole frame; only with SFML.
Outcome run_sprites_frame(const std::string& shots);
Outcome run_sprites_nodes(const std::string& shots);
Outcome run_sprites_pan(const std::string& shots);
Outcome run_tiles_pan(const std::string& shots);

} // namespace bench
