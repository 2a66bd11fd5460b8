#include "software/pen.hpp"

#include <limits>

namespace stage::software {
namespace {

Rgba cap_of(const Finish& finish) {
    return finish.caps_light ? 1 : std::numeric_limits<float>::max();
}

} // namespace

void Pen::aim(const Surface& surface, const PixelRect& window, const ClipChain* clips) {
    surface_ = surface;
    window_ = window;
    clips_ = clips && !clips->empty() ? clips : nullptr;
    if (row_.size() < static_cast<std::size_t>(window.width)) row_.resize(window.width);
}

void Pen::set(const Finish& finish) {
    finish_ = finish;
    if (finish.blend == Blend::add) finish_.clarity *= {1, 1, 1, 0};
    gain_ = min(finish.light, cap_of(finish)) * finish_.clarity;
    is_plain_ = (gain_ - 1).is_zero() && finish.mist.is_zero();
    mode_ = finish.blend == Blend::multiply ? Surface::Mode::multiply : Surface::Mode::over;
}

PixelRect Pen::begin(const PixelRect& bounds) {
    const PixelRect area = common_pixels(bounds, window_);
    if (area.empty()) return {};
    is_clipped_ = clips_ && !clips_->leaves_whole(bounds);
    return area;
}

void Pen::lay(Run columns, int y) {
    const std::span<Rgba> colors = row(columns);
    if (is_clipped_) clips_->cut(columns, y, colors);
    // Copies, which the compiler can keep in registers.
    const Finish finish = finish_;
    if (finish.light_map) {
        const Rgba cap = cap_of(finish);
        for (const Rgba* level = finish.light_map->at(columns.from, y); Rgba & color : colors)
            color = color * min(finish.light + *level++, cap) * finish.clarity + alpha_of(color) * finish.mist;
    } else if (!is_plain_) {
        for (const Rgba gain = gain_; Rgba & color : colors) color = color * gain + alpha_of(color) * finish.mist;
    }
    surface_.lay(columns.from, y, colors, mode_);
}

void Pen::fill(Run columns, int y, Rgba color) {
    if (color.is_zero()) return;
    const auto same = [color](int) { return color; };
    if (finish_.light_map) return lay(columns, y, same);
    const Run free = is_clipped_ ? clips_->free_run(y).splitting(columns) : columns;
    lay({columns.from, free.from}, y, same);
    surface_.fill(free, y, color * gain_ + alpha_of(color) * finish_.mist, mode_);
    lay({free.to, columns.to}, y, same);
}

} // namespace stage::software
