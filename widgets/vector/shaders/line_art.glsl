// Comes before both stages, after a #define for each feature that the variant has. A software rasterizer pays for
// every feature and every flat value in every pixel, so a plain line has as few of either as it can.

// Each geometry's primitives, of four texels, and then its extras: see geometry.hpp.
uniform usamplerBuffer u_art;
// For this draw: each piece's slot, then clips and lights. See run.hpp.
uniform samplerBuffer u_slots;

const uint flag_has_before = 1u;
const uint flag_has_after = 2u;
const uint flag_band = 4u;
const uint flag_upright = 8u;
const float dwell_growth = 0.8;

// In place of gl_FragCoord, which llvmpipe is slow to give. Only its floor is used.
VARYING vec2 v_pixel;

// In pixels: where a segment starts, less a half, and the way to its end; the ways on along its two neighbors.
flat VARYING vec4 v_ends;
flat VARYING vec4 v_neighbors;
// Half the width at the start, negated if no neighbor is there; and one over the square of each of those three ways.
flat VARYING vec4 v_sizes;
flat VARYING vec4 v_color;
#ifdef GRADED
flat VARYING vec4 v_end_color;
flat VARYING float v_end_width;
#endif
#ifdef CUT
flat VARYING vec4 v_scissor;
#endif
#ifdef GLOW
// The halo's brightness, and one over its reach in pixels.
flat VARYING vec2 v_glow;
#endif
#ifdef PATTERNS
// How far along the outline the ends are, and their dwell.
flat VARYING vec4 v_along;
// The length of a dash, pixels to a unit, and the kind of ramp; its mapping, and the texel of its first stop.
flat VARYING vec4 v_pattern;
flat VARYING vec4 v_mapping;
flat VARYING int v_stops;
#endif
#ifdef FILLS
// A band's first edge, its count of edges (0 for a segment), and whether it is upright. Its `v_ends` is then the
// matrix that takes an offset in the band to pixels.
flat VARYING ivec3 v_edges;
noperspective VARYING vec2 v_in_band;
#endif
#ifdef SHADED
flat VARYING int v_slot;
#endif

vec4 unpacked(uint bytes) {
    return vec4(ivec4(uvec4(bytes) >> uvec4(0, 8, 16, 24) & 255u)) * (1.0 / 255.0);
}

vec4 art_floats(int texel) {
    return uintBitsToFloat(texelFetch(u_art, texel));
}
