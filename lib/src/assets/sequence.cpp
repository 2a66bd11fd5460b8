#include "assets/sequence.hpp"

#include <algorithm>

namespace stage {
namespace {

/// Of a frame whose sheet does not say.
constexpr double usual_seconds = 0.1;

} // namespace

Sequence::Sequence(std::string called, std::shared_ptr<SpriteSheet> of, const SheetTag& run, double rate)
    : name(std::move(called)), sheet(std::move(of)), frames(run.frames), fps(rate) {
    const std::int64_t count = std::ssize(frames);
    const bool turns = run.pingpong && count > 1;
    if (turns) frames.insert(frames.end(), run.frames.rbegin() + 1, run.frames.rend() - 1);
    if (run.repeat > 0) steps = turns ? 1 + run.repeat * (count - 1) : run.repeat * count;
    if (fps > 0) return;
    starts.push_back(0);
    for (const int frame : frames) {
        const double seconds = sheet->plan().frames[frame].info.seconds;
        starts.push_back(starts.back() + std::llround(1e6 * (seconds > 0 ? seconds : usual_seconds)));
    }
}

/// Each is rounded by itself, so that the rounding never adds up.
std::int64_t Sequence::start_of(std::int64_t step) const {
    if (fps > 0) return std::llround(static_cast<double>(step) * 1e6 / fps);
    return step / std::ssize(frames) * starts.back() + starts[step % std::ssize(frames)];
}

Sequence::Moment Sequence::at(std::int64_t time) const {
    const std::int64_t count = std::ssize(frames);
    std::int64_t step = 0;
    if (fps > 0) {
        step = static_cast<std::int64_t>(static_cast<double>(time) * fps / 1e6);
    } else {
        step = time / starts.back() * count +
               (std::ranges::upper_bound(starts, time % starts.back()) - starts.begin() - 1);
    }
    std::int64_t until = start_of(step + 1);
    // That step's start was rounded down.
    if (until <= time) until = start_of(++step + 1);
    if (steps > 0 && step >= steps) return {frames[(steps - 1) % count], never, true};
    return {frames[step % count], steps == 0 && count == 1 ? never : until, false};
}

std::int64_t Sequence::folded(double microseconds) const {
    if (microseconds <= longest) return std::llround(microseconds);
    if (steps > 0 || !std::isfinite(microseconds)) return longest;
    return std::llround(std::fmod(microseconds, static_cast<double>(start_of(std::ssize(frames)))));
}

} // namespace stage
