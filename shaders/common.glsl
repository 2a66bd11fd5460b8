// Comes before both stages of the quad shader, after a #define for each feature that the variant has.
//
// A pixel's color depends on gl_FragCoord and on flat values alone. So it is the same however the quad's triangles
// were cut, which is what makes a redraw of damage equal to a full one.
//
// "Box coordinates" run from the quad's top left along its sides, and measure distance from those sides in pixels.

#if defined(BOX) || defined(GRADIENT)
#define BORDERED
#endif
#if defined(IMAGE) || defined(GLYPH)
#define TEXTURED
#endif

const int kind_empty = 0;
const int kind_box = 1;
const int kind_gradient = 2;
const int kind_shadow = 3;
const int kind_image = 4;
const int kind_glyph = 5;

uniform vec2 u_frame_size;

flat VARYING int v_kind;
flat VARYING vec4 v_box;    // The top left corner as gl_FragCoord has it, and the size.
flat VARYING vec4 v_to_box; // The columns of the matrix that takes an offset from that corner to box coordinates.
flat VARYING vec2 v_scale;  // Pixels to a unit.
flat VARYING vec4 v_radii;  // In units, clockwise from the top left.
flat VARYING vec4 v_color;

// What these three hold depends on the kind; see the `describe_` functions of the vertex stage.
flat VARYING vec4 v_detail0;
flat VARYING vec4 v_detail1;
flat VARYING vec4 v_detail2;

#ifdef GRADIENT
flat VARYING vec4 v_gradient;
#endif
#ifdef SHAPED_CLIP
flat VARYING int v_clip;
#endif

/// A table is an array of 16-byte texels, wrapped into the rows of a texture.
uvec4 table_bits(usampler2D table, int index) {
    return texelFetch(table, ivec2(index & (TABLE_WIDTH - 1), uint(index) / uint(TABLE_WIDTH)), 0);
}

vec4 table_floats(usampler2D table, int index) {
    return uintBitsToFloat(table_bits(table, index));
}

float least(vec2 v) {
    return min(v.x, v.y);
}

float greatest(vec2 v) {
    return max(v.x, v.y);
}
