#pragma once

// What the canvas needs to know of where live nodes are. Pixels are the stage's.

#include <stage/rects.hpp>
#include <stage/viewing.hpp>
#include <stage/world.hpp>

#include <array>

namespace stage::editor {

inline constexpr std::array<float Vec2::*, 2> axes = {&Vec2::x, &Vec2::y};

/// Without its translation, for offsets.
Affine linear(Affine map);
/// A map that collapses the plane gives the identity.
Affine inverted(const Affine& map);
float length(Vec2 offset);
Rect box_of(Vec2 size);
Rect spanning(Vec2 a, Vec2 b);
/// Unlike `united` and `overlap`, these two count a box with no area, such as a light's.
Rect around(const Rect& a, const Rect& b);
bool touches(const Rect& a, const Rect& b);
/// To two decimals, which is what the canvas writes.
double tidy(double number);

bool shows(View view, Node layer);
/// From the node's own units, through `view` if that shows it.
Affine to_pixels(View view, Node node);
Rect bounds_in(View view, Node node);

/// What decides a node's place: `x` and `y`, its insets, or its parent's flex or grid.
enum class Placing : std::uint8_t { free, absolute, flow };
Placing placing_of(Node node);
/// The index in `axes` along which a flex or grid container lays out its children, one after another.
std::size_t main_axis(Node container);
/// Whether they then run to the left, or upwards.
bool is_reversed(Node container);

// In the node's own units.

/// Where the pivot would be at that size.
Vec2 origin_of(Node node, Vec2 size);
Rect padding_box(Node node);
Rect content_box(Node node);
Rect margin_box(Node node);

/// Whether it shows anything of its own, as a bare container does not.
bool is_painted(Node node);

} // namespace stage::editor
