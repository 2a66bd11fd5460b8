// Comes before both stages of every shader, after a #define for each feature that the variant has.

#define saturate(x) clamp(x, 0.0, 1.0)

// The scale and the shift of the batch's lens.
uniform vec4 u_lens;

// In place of gl_FragCoord, whose y is up and which llvmpipe is slow to give. Only its floor is used.
#ifndef SPRITES
// Sprites meet the driver's clipper, and Mesa's spoils what is interpolated so.
noperspective
#endif
VARYING vec2 v_pixel;

#ifdef SHADED
flat VARYING vec4 v_light; // And the share of the lit color that haze and fog leave.
flat VARYING vec4 v_mist;  // What they add; and the share of alpha that is kept.
#endif
#ifdef GAME_TEXTURE
// Its size, and whether it is bottom up and has straight alpha.
uniform vec4 u_game_texture;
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

vec4 unpack_color(uint bytes) {
    return vec4(ivec4(uvec4(bytes) >> uvec4(0, 8, 16, 24) & 255u)) * (1.0 / 255.0);
}

vec4 premultiplied(vec4 color) {
    return vec4(color.rgb * color.a, color.a);
}

/// What the coordinates that `image_color` takes are shares of.
vec2 page_size(sampler2D page) {
#ifdef GAME_TEXTURE
    return u_game_texture.xy;
#else
    return vec2(textureSize(page, 0));
#endif
}
