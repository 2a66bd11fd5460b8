#pragma once

// Each kind of quad, as shaders/quad.vert and quad.frag draw it. The space is as it is seen on screen.

#include "software/pen.hpp"

namespace stage::software {

void draw_box(Pen& pen, const Quad& quad, const Space& space);
void draw_gradient(Pen& pen, const Quad& quad, const Space& space, const Gradient& gradient);
void draw_arc(Pen& pen, const Quad& quad, const Space& space);
void draw_shadow(Pen& pen, const Quad& quad, const Space& space);

inline Rgba color_of(const Quad& quad, const Space& space) {
    return Rgba::of(quad.color) * Rgba{space.tint};
}

} // namespace stage::software
