#include "list/extents.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace stage {
namespace {

/// Empty lines must not make all the rest seem to fit on the screen.
constexpr double least_estimate = 1;

constexpr std::size_t lowest_bit(std::size_t number) {
    return number & (~number + 1);
}

} // namespace

bool Extents::has_pitch(std::size_t line, float pitch) const {
    return pitches_[line] == pitch;
}

double Extents::extent(const Measured& measured, std::size_t lines) const {
    return measured.pitch + estimate_ * static_cast<double>(static_cast<std::ptrdiff_t>(lines) - measured.lines);
}

void Extents::complete_sums() {
    for (std::size_t end = sums_.size() + 1; end <= count(); ++end) {
        Measured sum = of(end - 1);
        for (std::size_t step = 1; step < lowest_bit(end); step *= 2) sum += sums_[end - step - 1];
        sums_.push_back(sum);
    }
}

void Extents::drop_sums_from(std::size_t line) {
    sums_.resize(std::min(sums_.size(), line));
}

double Extents::start(std::size_t line) {
    if (!varies_) return estimate_ * static_cast<double>(line);
    complete_sums();
    Measured before;
    for (std::size_t end = line; end > 0; end -= lowest_bit(end)) before += sums_[end - 1];
    return extent(before, line);
}

std::size_t Extents::line_at(double position) {
    if (!has_estimate() || position <= 0) return 0;
    if (!varies_) return static_cast<std::size_t>(std::min(position / estimate_, static_cast<double>(count() - 1)));
    complete_sums();
    std::size_t line = 0;
    for (std::size_t step = std::bit_floor(count()); step > 0; step /= 2) {
        if (line + step >= count()) continue;
        const double skipped = extent(sums_[line + step - 1], step);
        if (skipped > position) continue;
        position -= skipped;
        line += step;
    }
    return line;
}

void Extents::set(std::size_t line, float pitch) {
    Measured change{-of(line).pitch, -of(line).lines};
    pitches_[line] = pitch;
    change += of(line);
    all_ += change;
    for (std::size_t end = line + 1; end <= sums_.size(); end += lowest_bit(end)) sums_[end - 1] += change;
}

void Extents::measure(std::size_t line, float pitch) {
    if (has_pitch(line, pitch)) return;
    set(line, pitch);
    varies_ |= pitch < least_estimate || (all_.lines > 1 && pitch != estimate_);
    estimate_ = varies_ ? std::max(all_.pitch / static_cast<double>(all_.lines), least_estimate) : pitch;
}

void Extents::insert(std::size_t line) {
    drop_sums_from(line);
    pitches_.insert(pitches_.begin() + static_cast<std::ptrdiff_t>(line), unknown);
}

void Extents::erase(std::size_t line) {
    drop_sums_from(line);
    set(line, unknown);
    pitches_.erase(pitches_.begin() + static_cast<std::ptrdiff_t>(line));
}

void Extents::resize(std::size_t count) {
    drop_sums_from(count);
    for (std::size_t line = count; line < pitches_.size(); ++line) set(line, unknown);
    pitches_.resize(count, unknown);
}

void Extents::forget() {
    std::ranges::fill(pitches_, unknown);
    sums_.clear();
    all_ = {};
    varies_ = false;
}

} // namespace stage
