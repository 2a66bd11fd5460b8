#pragma once

#include "paint/step_bounds.hpp"
#include "software/clip_chain.hpp"
#include "software/light_map.hpp"
#include "software/surface.hpp"

namespace stage::software {

/// What becomes of a color on its way to the surface.
struct Finish {
    /// Alpha is 1.
    Rgba light = 1;
    /// Adds to `light`.
    LightMap* light_map = nullptr;
    bool caps_light = true;
    /// Haze and fog together: a lit color is multiplied by `clarity`, and gains `mist` times its alpha.
    Rgba clarity = 1;
    Rgba mist = {};
    Blend blend = Blend::normal;
};

/// Takes the colors of a shape, a run of pixels at a time, and clips, lights, fogs and blends them. What it does to a
/// pixel does not depend on its window, which is what makes a redraw of damage equal to a full one.
class Pen {
public:
    /// Nothing is drawn outside the window, which lies in the surface. The chain is not copied.
    void aim(const Surface& surface, const PixelRect& window, const ClipChain* clips = nullptr);
    void set(const Finish& finish);

    /// Starts a shape with these bounds, and gives the part of them that is to be drawn.
    PixelRect begin(const PixelRect& bounds);
    /// Room for the colors of `lay`.
    std::span<Rgba> row(Run columns) { return std::span{row_}.first(columns.size()); }
    /// Lays what has been put in `row`.
    void lay(Run columns, int y);
    void fill(Run columns, int y, Rgba color);

    template <class ColorAt>
    void lay(Run columns, int y, const ColorAt& color_at) {
        if (columns.empty()) return;
        for (int x = columns.from; Rgba & color : row(columns)) color = color_at(x++);
        lay(columns, y);
    }

private:
    Surface surface_;
    PixelRect window_;
    const ClipChain* clips_ = nullptr;
    bool is_clipped_ = false;

    Finish finish_;
    /// With no light map, the light and the clarity together.
    Rgba gain_ = 1;
    bool is_plain_ = true;
    Surface::Mode mode_ = Surface::Mode::over;
    std::vector<Rgba> row_;
};

/// Draws a shape that lies in `reach`. In each row, `lay_core(run, y, p)` draws what is in the cores, given one point
/// that stands for them; the pixels before and after that get `color_at(p, x, y)`.
template <class ColorAt, class LayCore>
void sweep(Pen& pen, const Footprint& it, const PixelRect& area, const Rect& reach, const Cores& cores,
           const ColorAt& color_at, const LayCore& lay_core) {
    for (int y = area.y; y < area.y + area.height; ++y) {
        const Run touched = it.run(y, reach);
        const Run all = touched.within(columns_of(area));
        if (all.empty()) continue;
        const Run whole_core = cores.run(it, y).within(touched);
        const Run core = whole_core.splitting(all);
        const auto edge = [&](int x) { return color_at(it.at(x, y), x, y); };
        pen.lay({all.from, core.from}, y, edge);
        if (!core.empty()) lay_core(core, y, it.at(whole_core.from + whole_core.size() / 2, y));
        pen.lay({core.to, all.to}, y, edge);
    }
}

/// The same for a shape whose color depends only on its coverage, so that each row of its cores is one color.
template <class ColorAt>
void sweep(Pen& pen, const Footprint& it, const PixelRect& area, const Rect& reach, const Cores& cores,
           const ColorAt& color_at) {
    sweep(
        pen, it, area, reach, cores, [&](Vec2 p, int, int) { return color_at(p); },
        [&](Run core, int y, Vec2 p) { pen.fill(core, y, color_at(p)); });
}

} // namespace stage::software
