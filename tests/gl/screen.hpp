#pragma once

#include "support/support.hpp"

#include <stage/headless_gl.hpp>

namespace stage::test {

inline constexpr Color black = rgb(0x000000);
inline constexpr Color white = rgb(0xffffff);
inline constexpr Color red = rgb(0xff0000);
inline constexpr Color green = rgb(0x00ff00);
inline constexpr Color blue = rgb(0x0000ff);

/// A stage, and a renderer with a context of its own. That context stays current, so have one screen at a time;
/// any other stage's frames can go to its renderer or to `drawn_afresh`.
struct Screen {
    explicit Screen(int width = 100, int height = 100);

    HeadlessGl context;
    GlRenderer renderer{HeadlessGl::get_proc_address};
    Stage ui;
    /// Its `display` is `free`.
    Node layer;

    /// Adds a node at that place in `parent`, or else in the layer.
    Node add(const Rect& rect, const Fill& background = {}, Node parent = {}, std::string_view type = "panel") const;
    Node add_image(const Rect& rect, const Bitmap& bitmap);
    /// The stage's present frame, through `draw_to_texture`.
    Bitmap picture(Color backdrop = black);

private:
    int images_ = 0;
};

/// A frame as a renderer that has seen no other draws it, in the current context.
Bitmap drawn_afresh(const Frame& frame, Color backdrop = black);

/// Empty if no channel of any pixel differs by more than `tolerance`; otherwise it tells of the worst.
std::string difference(const Bitmap& seen, const Bitmap& expected, int tolerance = 0);

/// A picture the size of `like` that has at each pixel the mean of `color_at` over `samples` squared points.
Bitmap reference(const Bitmap& like, const std::function<Color(Vec2)>& color_at, int samples = 1);

/// Between two colors, channel by channel; `share` is held to 0 to 1.
Color mixed(Color from, Color to, double share);

/// Whether a point is in a box whose corners, clockwise from the top left, are ellipses with these radii.
bool in_rounded(Vec2 point, const Rect& box, const std::array<Vec2, 4>& radii);
bool in_rounded(Vec2 point, const Rect& box, float radius);

} // namespace stage::test
