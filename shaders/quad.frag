// A software rasterizer runs both sides of every branch, and the body of every loop at least once. So each feature
// costs every pixel of its batch, and what is rarely needed belongs in a loop's later rounds.

uniform sampler2D u_images;
uniform sampler2D u_glyphs;
uniform usampler2D u_gradients;
uniform usampler2D u_clips;

layout(location = 0) out vec4 o_color;

// Shapes

/// The share of the pixel at `p` that lies in the rectangle from `low` to `high`.
float rect_coverage(vec2 p, vec2 low, vec2 high) {
    vec2 shares = max(min(high - p, 0.5) + min(p - low, 0.5), 0.0);
    return shares.x * shares.y;
}

/// The corner of a rounded box that bears on a point.
struct Corner {
    bool left;
    bool top;
    vec2 radius;
    /// From the center of the arc, outwards along both axes.
    vec2 offset;
};

/// A radius may be more than half a side, so the point's quadrant does not tell.
Corner nearest_corner(vec2 p, vec2 size, vec4 radii, vec2 scale) {
    // Pairs are for the left side and the right.
    vec2 upper = radii.xy * scale.y - p.y;
    vec2 lower = radii.wz * scale.y - (size.y - p.y);
    bvec2 top = greaterThan(upper, lower);
    vec2 radius = mix(radii.wz, radii.xy, top);
    vec2 x = radius * scale.x - vec2(p.x, size.x - p.x);
    vec2 y = max(upper, lower);
    bool left = min(x.x, y.x) > min(x.y, y.y);
    return Corner(left, left ? top.x : top.y, (left ? radius.x : radius.y) * scale,
                  left ? vec2(x.x, y.x) : vec2(x.y, y.y));
}

/// The share of a pixel that a corner's elliptical arc leaves. The distance is the implicit function over its slope.
float arc_coverage(vec2 offset, vec2 radius) {
    vec2 round_offset = offset * radius.yx;
    float from_center = length(round_offset);
    float outside = (from_center - radius.x * radius.y) * from_center / max(length(round_offset * radius.yx), 1e-20);
    return least(min(offset, radius)) > 0.0 ? clamp(0.5 - outside, 0.0, 1.0) : 1.0;
}

float box_coverage(vec2 p, vec2 size, Corner corner) {
    return min(rect_coverage(p, vec2(0), size), arc_coverage(corner.offset, corner.radius));
}

/// The coverage of what the border surrounds. Its arcs have the centers of the outer ones.
float inner_coverage(vec2 p, Corner corner) {
    vec4 widths = v_detail0;
    vec2 width = vec2(corner.left ? widths.x : widths.z, corner.top ? widths.y : widths.w);
    return min(rect_coverage(p, widths.xy, v_box.zw - widths.zw), arc_coverage(corner.offset, corner.radius - width));
}

#ifdef SHAPED_CLIP
float clip_coverage() {
    vec2 pixel = vec2(gl_FragCoord.x, u_frame_size.y - gl_FragCoord.y);
    float coverage = 1.0;
    int row = v_clip;
    if (row < 0) return coverage;
    do {
        mat2 linear = mat2(table_floats(u_clips, row * 4));
        vec4 translation_and_size = table_floats(u_clips, row * 4 + 1);
        vec4 radii = table_floats(u_clips, row * 4 + 2);
        row = int(table_floats(u_clips, row * 4 + 3).x);

        vec2 scale = inversesqrt(linear[0] * linear[0] + linear[1] * linear[1]);
        vec2 p = (linear * pixel + translation_and_size.xy) * scale;
        vec2 size = translation_and_size.zw * scale;
        coverage *= box_coverage(p, size, nearest_corner(p, size, radii, scale));
    } while (row >= 0 && coverage > 0.0);
    return coverage;
}
#endif

// Gradients

#ifdef GRADIENT
vec4 premultiplied(uint bytes) {
    vec4 color = vec4(ivec4(uvec4(bytes) >> uvec4(0, 8, 16, 24) & 255u)) * (1.0 / 255.0);
    return vec4(color.rgb * color.a, color.a);
}

vec4 gradient_color(vec2 p) {
    vec2 mapped = p * v_gradient.xy + v_gradient.zw;
    float at = min(v_detail2.y != 0.0 ? length(mapped) : mapped.x + mapped.y, 2.0);
    // A segment is two colors and their two positions. The last one ends beyond 2.
    int index = int(v_detail2.z);
    uvec4 segment;
    do {
        segment = table_bits(u_gradients, index++);
    } while (at >= uintBitsToFloat(segment.w));
    vec2 ends = uintBitsToFloat(segment.zw);
    float share = clamp((at - ends.x) / max(ends.y - ends.x, 1e-9), 0.0, 1.0);
    return mix(premultiplied(segment.x), premultiplied(segment.y), share);
}

/// Hides bands with less than half a level of noise, which leaves a color that fits eight bits as it is.
vec4 dithered(vec4 color) {
    float noise = fract(dot(gl_FragCoord.xy, vec2(0.75487767, 0.56984029))) - 0.5;
    return clamp(color + noise * (0.9 / 255.0), 0.0, 1.0);
}
#endif

// Shadows

#ifdef SHADOW
/// The share of the blur that lies below each `x`, less a half; `x` is in units of the blur's reach. It is the normal
/// distribution to three deviations, within 0.002, or a pixel's own width where there is no blur.
vec2 blur_share(vec2 x) {
    x = clamp(x, -1.0, 1.0);
    vec2 s = x * x;
    return x * (v_detail2.z != 0.0 ? vec2(0.5) :
                1.1945316 + s * (-1.7396008 + s * (2.0357871 + s * (-1.4179515 + s * 0.4272336))));
}

/// Cuts the box into slabs, each a rectangle whose blur is exact. One is enough away from the corners.
float shadow_coverage(vec2 p) {
    // In units, where the arcs are circles.
    vec2 size = (v_detail0.zw - v_detail0.xy) / v_scale;
    vec2 reach = v_detail2.xy / v_scale;
    vec4 radii = v_detail1;
    p = (p - v_detail0.xy) / v_scale;

    vec2 depth = min(p, size - p);
    bool by_corner = greatest(depth - reach) < greatest(max(radii.xy, radii.zw));
    int slabs = v_kind == kind_shadow && by_corner && radii != vec4(0) ? 8 : 1;
    // Slabs end on the nearest side, or the steps between them would show.
    if (depth.y < depth.x) {
        p = p.yx;
        size = size.yx;
        reach = reach.yx;
        radii = radii.xwzy;
    }

    vec2 to_reach = 1.0 / reach;
    vec2 span = clamp(p.y + vec2(-reach.y, reach.y), 0.0, size.y);
    float height = (span.y - span.x) / float(slabs);
    float y = span.x + height / 2.0;
    float sum = 0.0;
    do {
        vec4 rise = max(radii - vec4(y, y, size.y - y, size.y - y), 0.0);
        vec2 radius = mix(radii.wz, radii.xy, greaterThan(rise.xy, vec2(0)));
        vec2 up = max(rise.xy, rise.wz);
        vec2 inset = radius - sqrt(max(radius * radius - up * up, 0.0));
        vec2 across = blur_share((vec2(inset.x, size.x - inset.y) - p.x) * to_reach.x);
        vec2 down = blur_share((y - p.y + vec2(-0.5, 0.5) * height) * to_reach.y);
        sum += (across.y - across.x) * (down.y - down.x);
        y += height;
    } while (--slabs > 0);
    return clamp(sum, 0.0, 1.0);
}
#endif

// Images and glyphs

#ifdef TEXTURED
/// `at` is in texels of the region, and no nearer its edges than half a texel.
vec4 region_sample(sampler2D page, vec2 at) {
    return textureLod(page, (v_detail1.xy + at) / vec2(textureSize(page, 0)), 0.0);
}

/// Rounds to what a filter can tell apart, so that a region looks the same wherever it is in its page.
vec2 filter_position(vec2 at) {
    return v_detail2.x != 0.0 ? floor(at) + 0.5 : floor(at * 256.0 + 0.5) / 256.0;
}

vec2 within_region(vec2 at) {
    return min(max(at, 0.5), v_detail1.zw - 0.5);
}

vec4 image_color(vec2 at) {
#ifdef SHAPED_IMAGE
    vec2 size = v_detail1.zw;
    bool tiled = v_detail2.y != 0.0;
    if (tiled) at = mod(at, size);
    vec2 near = within_region(at);
    vec4 color = region_sample(u_images, near);
    if (!tiled) return color;
    // Within half a texel of a seam, the filter reaches around to the other edge.
    vec2 far = size - near;
    vec2 share = abs(at - near);
    return mix(mix(color, region_sample(u_images, vec2(far.x, near.y)), share.x),
               mix(region_sample(u_images, vec2(near.x, far.y)), region_sample(u_images, far), share.x), share.y);
#else
    return region_sample(u_images, within_region(at));
#endif
}
#endif

void main() {
    vec2 p = mat2(v_to_box) * (gl_FragCoord.xy - v_box.xy);
    Corner corner = nearest_corner(p, v_box.zw, v_radii, v_scale);
    float coverage = box_coverage(p, v_box.zw, corner);
    vec4 color = v_color;
    vec4 border = vec4(0);

#ifdef GRADIENT
    if (v_kind == kind_gradient) color = dithered(color * gradient_color(p));
#endif
#ifdef BORDERED
    if (v_kind <= kind_gradient) {
        float inner = min(inner_coverage(p, corner), coverage);
        border = v_detail1 * (coverage - inner);
        coverage = inner + (coverage - inner) * v_detail2.x;
    }
#endif
#ifdef SHADOW
    if (v_kind == kind_shadow) coverage = (1.0 - coverage) * shadow_coverage(p);
#endif
#ifdef TEXTURED
    vec2 at = filter_position(p * v_detail0.xy + v_detail0.zw);
#endif
#ifdef IMAGE
    if (v_kind == kind_image) color *= image_color(at);
#endif
#ifdef SHAPED_IMAGE
    if (v_kind == kind_image && v_detail2.z != 0.0) {
        vec4 ends = (vec4(0, 0, v_detail1.zw) - v_detail0.zwzw) / v_detail0.xyxy;
        coverage = min(coverage, rect_coverage(p, ends.xy, ends.zw));
    }
#endif
#ifdef GLYPH
    if (v_kind == kind_glyph) coverage *= region_sample(u_glyphs, within_region(at)).r;
#endif

    o_color = color * coverage + border;
#ifdef SHAPED_CLIP
    o_color *= clip_coverage();
#endif
}
