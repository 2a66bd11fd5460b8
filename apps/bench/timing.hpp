#pragma once

#include <functional>
#include <vector>

namespace bench {

enum class Clock { thread_cpu, wall };

/// One frame of one side of a workload; it is given the frame's number.
using Step = std::function<void(int)>;

struct Contender {
    Step step;
    /// Runs before each step, off the clock.
    Step prepare = {};
};

/// Microseconds a step.
struct Timing {
    double median = 0;
    double p99 = 0;
    double mean = 0;
    double worst = 0;
};

/// Times the contenders in turn, over several rounds, so that a change in the machine's speed reaches them all.
/// A step too quick for the clock is timed in batches, and its percentiles are then those of the batches.
std::vector<Timing> race(const std::vector<Contender>& contenders, Clock clock, int rounds = 8);
/// For a step that takes a good part of a second, by the wall clock.
Timing time_slow(const Contender& contender, int samples);

} // namespace bench
