#include "timing.hpp"

#include <algorithm>
#include <ctime>
#include <numeric>

namespace bench {
namespace {

constexpr double warm_up_us = 50'000;
constexpr double round_us = 60'000;
/// Whole frames are slow enough that a round would otherwise hold too few for a steady median.
constexpr int least_samples = 10;
/// Reading a thread's clock is a system call, which a sample must dwarf.
constexpr double least_sample_us = 40;

double now_us(Clock clock) {
    timespec time{};
    clock_gettime(clock == Clock::wall ? CLOCK_MONOTONIC : CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e6 + static_cast<double>(time.tv_nsec) / 1e3;
}

Timing summarize(std::vector<double> samples) {
    std::ranges::sort(samples);
    return {samples[samples.size() / 2], samples[samples.size() * 99 / 100],
            std::reduce(samples.begin(), samples.end()) / static_cast<double>(samples.size()), samples.back()};
}

class Runner {
public:
    Runner(const Contender& contender, Clock clock) : contender_(&contender), clock_(clock) {
        run_for(warm_up_us);
        while (!contender.prepare && sample() * batch_ < least_sample_us) batch_ *= 2;
        samples_.clear();
    }

    void run_for(double microseconds) {
        const double end = now_us(clock_) + microseconds;
        for (int taken = 0; taken < least_samples || now_us(clock_) < end; ++taken) samples_.push_back(sample());
    }

    Timing timing() const { return summarize(samples_); }

private:
    double sample() {
        if (contender_->prepare) contender_->prepare(frame_);
        const double start = now_us(clock_);
        for (int i = 0; i < batch_; ++i) contender_->step(frame_++);
        return (now_us(clock_) - start) / batch_;
    }

    const Contender* contender_;
    Clock clock_;
    int frame_ = 0;
    int batch_ = 1;
    std::vector<double> samples_;
};

} // namespace

Timing time_slow(const Contender& contender, int samples) {
    std::vector<double> taken;
    for (int i = 0; i < samples; ++i) {
        if (contender.prepare) contender.prepare(i);
        const double start = now_us(Clock::wall);
        contender.step(i);
        taken.push_back(now_us(Clock::wall) - start);
    }
    return summarize(std::move(taken));
}

std::vector<Timing> race(const std::vector<Contender>& contenders, Clock clock, int rounds) {
    std::vector<Runner> runners;
    runners.reserve(contenders.size());
    for (const Contender& contender : contenders) runners.emplace_back(contender, clock);
    for (int round = 0; round < rounds; ++round) {
        for (Runner& runner : runners) runner.run_for(round_us);
    }
    std::vector<Timing> timings;
    timings.reserve(runners.size());
    for (Runner& runner : runners) timings.push_back(runner.timing());
    return timings;
}

} // namespace bench
