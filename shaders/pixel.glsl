// Comes before every fragment stage.

uniform sampler2D u_images;
uniform usampler2D u_clips;
// A picture of the renderer's own: that of a group, or a light map.
uniform sampler2DRect u_picture;
uniform vec2 u_picture_origin;

layout(location = 0) out vec4 o_color;
#ifdef TWO_OUTPUTS
// Multiplies what is in the target.
layout(location = 0, index = 1) out vec4 o_factor;
#endif

void put(vec4 color) {
    o_color = color;
#ifdef TWO_OUTPUTS
    o_factor = color + (1.0 - color.a);
#endif
}

// Shapes

/// The share of the pixel at `p`, from a rectangle's center, that lies in it.
float rect_coverage(vec2 p, vec2 falloff) {
    vec2 shares = saturate(falloff - abs(p));
    return shares.x * shares.y;
}

/// The corner of a rounded box that bears on a point.
struct Corner {
    /// -1 or 1 along each axis.
    vec2 side;
    vec2 radius;
    /// From the center of the arc, outwards along both axes.
    vec2 offset;
};

/// A radius may be more than half a side, so the point's quadrant does not tell.
Corner odd_corner(vec2 p, vec2 half_size, vec4 radii, vec2 scale) {
    // Pairs are for the left side and the right.
    vec2 upper = radii.xy * scale.y - (half_size.y + p.y);
    vec2 lower = radii.wz * scale.y - (half_size.y - p.y);
    bvec2 top = greaterThan(upper, lower);
    vec2 radius = mix(radii.wz, radii.xy, top);
    vec2 x = radius * scale.x - half_size.x + vec2(-p.x, p.x);
    vec2 y = mix(lower, upper, top);
    if (min(x.x, y.x) > min(x.y, y.y)) return Corner(vec2(-1, top.x ? -1 : 1), radius.x * scale, vec2(x.x, y.x));
    return Corner(vec2(1, top.y ? -1 : 1), radius.y * scale, vec2(x.y, y.y));
}

/// The share of a pixel that an elliptical arc leaves. The distance is the implicit function over its slope.
float arc_coverage(vec2 offset, vec2 radius) {
    vec2 round_offset = offset * radius.yx;
    float from_center = length(round_offset);
    float outside = (from_center - radius.x * radius.y) * from_center / (length(round_offset * radius.yx) + 1e-20);
    return all(greaterThan(vec4(offset, radius), vec4(0))) ? saturate(0.5 - outside) : 1.0;
}

/// The share of a pixel that lies in the rounded box from (0, 0) to `size`.
float rounded_coverage(vec2 pixel, mat3x2 to_box, vec2 size, vec4 radii) {
    vec2 scale = inversesqrt(to_box[0] * to_box[0] + to_box[1] * to_box[1]);
    vec2 half_size = size * scale / 2.0;
    vec2 p = (mat2(to_box) * (pixel + 0.5) + to_box[2]) * scale - half_size;
    Corner corner = odd_corner(p, half_size, radii, scale);
    return min(rect_coverage(p, half_size + saturate(2.0 * half_size) / 2.0),
               arc_coverage(corner.offset, corner.radius));
}

#ifdef SHAPED_CLIP
float clip_coverage(int row, vec2 pixel) {
    float coverage = 1.0;
    if (row < 0) return coverage;
    do {
        mat2 linear = mat2(table_floats(u_clips, row * 4));
        vec4 translation_and_size = table_floats(u_clips, row * 4 + 1);
        vec4 radii = table_floats(u_clips, row * 4 + 2);
        row = int(table_floats(u_clips, row * 4 + 3).x);
#ifdef LENSED
        linear = mat2(linear[0] / u_lens.x, linear[1] / u_lens.y);
        translation_and_size.xy -= linear * u_lens.zw;
#endif
        mat3x2 to_box = mat3x2(linear[0], linear[1], translation_and_size.xy);
        coverage *= rounded_coverage(pixel, to_box, translation_and_size.zw, radii);
    } while (row >= 0 && coverage > 0.0);
    return coverage;
}
#endif

// Textures

#ifdef GAME_TEXTURE
vec4 game_texel(vec2 texel) {
    vec2 at = (texel + 0.5) / u_game_texture.xy;
    vec4 color = textureLod(u_images, vec2(at.x, u_game_texture.z != 0.0 ? 1.0 - at.y : at.y), 0.0);
    return u_game_texture.w != 0.0 ? premultiplied(color) : color;
}
#endif

/// The filter is nearest where `lod` is above 0, and otherwise linear.
vec4 image_color(vec2 at, float lod) {
#ifdef GAME_TEXTURE
    // Filtered here, as straight alpha would let the color of clear texels bleed.
    at *= u_game_texture.xy;
    at = lod > 0.0 ? floor(at + 1.0 / 1024.0) : at - 0.5;
    vec2 low = floor(at);
    vec2 share = at - low;
    return mix(mix(game_texel(low), game_texel(low + vec2(1, 0)), share.x),
               mix(game_texel(low + vec2(0, 1)), game_texel(low + 1.0), share.x), share.y);
#else
    return textureLod(u_images, at, lod);
#endif
}

/// Where a point on screen is in `u_picture`, whose y is up.
vec2 picture_point(vec2 point) {
    return u_picture_origin + vec2(point.x, -point.y);
}

vec4 picture_color(vec2 pixel) {
    return texelFetch(u_picture, ivec2(picture_point(pixel + 0.5)));
}

// Light

vec4 shaded(vec4 color, vec2 pixel) {
#ifdef SHADED
    vec3 light = v_light.rgb;
#if defined(COARSE_LIGHT)
    light += texture(u_picture, picture_point((pixel + 0.5) / 2.0)).rgb;
#elif defined(PIXEL_LIGHT)
    light += picture_color(pixel).rgb;
#endif
#ifndef HDR
    light = saturate(light);
#endif
    color = vec4(color.rgb * light * v_light.a + v_mist.rgb * color.a, color.a * v_mist.a);
#endif
    return color;
}
