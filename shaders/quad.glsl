// What the two stages of the quad shader share.
//
// A pixel's color depends only on which pixel it is and on flat values, and is reckoned the same way in every variant.
// So it does not matter how a quad was cut or batched, which is what makes a redraw of damage equal to a full one.
//
// "Box coordinates" run from the quad's center along its sides, and measure distance from those sides in pixels.

#if defined(IMAGE) || defined(GLYPH)
#define TEXTURED
#endif

const int kind_empty = 0;
const int kind_box = 1;
const int kind_gradient = 2;
const int kind_shadow = 3;
const int kind_image = 4;
const int kind_glyph = 5;
const int kind_arc = 7;
const int kind_picture = 15;

flat VARYING int v_kind;
flat VARYING vec4 v_box;   // The center less half a pixel; then how far from it the coverage falls to nothing.
flat VARYING vec4 v_radii; // In pixels along x, clockwise from the top left.
flat VARYING vec4 v_color;

// What these hold depends on the kind; see the `describe_` functions of the vertex stage.
flat VARYING vec4 v_detail0;
flat VARYING vec4 v_detail1;
#if defined(GRADIENT) || defined(SHADOW) || defined(SHAPED_IMAGE)
flat VARYING vec4 v_detail2;
flat VARYING vec4 v_detail3;
#else
vec4 v_detail2, v_detail3;
#endif

#ifdef TEXTURED
// For the page of images and that of glyphs. Their filter is nearest above 0, and otherwise linear.
flat VARYING vec2 v_lod;
#endif
#ifdef TURNED
flat VARYING vec4 v_to_box; // The columns of the matrix that takes an offset from the center to box coordinates.
#endif
#ifdef ODD_CORNERS
flat VARYING float v_aspect; // Pixels along y to one along x where the corners are odd, or else 0.
#endif
#ifdef SHAPED_CLIP
flat VARYING int v_clip;
#endif
