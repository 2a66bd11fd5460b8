// A software rasterizer runs both sides of every branch, and the body of every loop at least once. So each feature
// costs every pixel of its batch, as does each flat value, and what is rarely needed belongs in a loop's later rounds.
// There a clamp from 0 to 1 is also cheaper than one min or max.

uniform sampler2D u_glyphs;
uniform usampler2D u_gradients;
// The page that holds the pictures of groups.
uniform sampler2DRect u_page;

// Shapes

/// The coverage of the quad's box, and of the part inside its border. The inner arcs have the outer ones' centers.
vec2 box_coverage(vec2 p) {
#if !defined(BOX) && !defined(SHADOW) && !defined(SHAPED_IMAGE)
    return vec2(rect_coverage(p, v_box.zw));
#else
    vec2 square = vec2(rect_coverage(p, v_box.zw), rect_coverage(p - v_detail0.xy, v_detail0.zw));

    // Unless they are odd, corners are circles that keep to their quadrants, and have a border of one width.
    // Like a falloff, each radius here is half a pixel more than the arc's.
    vec2 radii = p.y < 0.0 ? v_radii.xy : v_radii.wz;
    float radius = (p.x < 0.0 ? radii.x : radii.y) + 0.5;
    vec2 offset = abs(p) - v_box.zw + radius;
    float inner_radius = radius - (v_box.z - v_detail0.z);
    float from_center = length(offset);
    bool by_arc = offset.x > 0.0 && offset.y > 0.0 && radius > 0.5;
    vec2 coverage = vec2(by_arc ? saturate(radius - from_center) : square.x,
                         by_arc && inner_radius > 0.5 ? saturate(inner_radius - from_center) : square.y);
#ifdef ODD_CORNERS
    if (v_aspect != 0.0) {
        Corner corner = odd_corner(p, v_box.zw - 0.5, v_radii, vec2(1, v_aspect));
        vec2 width = v_box.zw - v_detail0.zw - corner.side * v_detail0.xy;
        coverage.x = min(square.x, arc_coverage(corner.offset, corner.radius));
        coverage.y = min(min(square.y, coverage.x), arc_coverage(corner.offset, corner.radius - width));
    }
#endif
    return coverage;
#endif
}

// Gradients

#ifdef GRADIENT
vec4 gradient_color(vec2 p) {
    vec2 mapped = p * v_detail2.xy + v_detail2.zw;
    float at = min(v_detail3.x < 0.0 ? length(mapped) : mapped.x + mapped.y, 2.0);
    // A segment is two colors and their two positions. The last one ends beyond 2.
    int index = int(abs(v_detail3.x));
    uvec4 segment;
    do {
        segment = table_bits(u_gradients, index++);
    } while (at >= uintBitsToFloat(segment.w));
    vec2 ends = uintBitsToFloat(segment.zw);
    return mix(premultiplied(unpack_color(segment.x)), premultiplied(unpack_color(segment.y)),
               saturate((at - ends.x) / (ends.y - ends.x + 1e-9)));
}

vec4 gradient_box(vec2 p, vec2 pixel, vec2 coverage) {
    // Less than half a level of noise hides bands, and leaves a color that fits eight bits as it is. It is rounded
    // here, as a GPU may round what it writes either way.
    float noise = fract(dot(pixel, vec2(0.75487767, 0.56984029))) - 0.5;
    vec4 fill = floor(saturate(v_color * gradient_color(p)) * 255.0 + (noise * 0.9 + 0.5)) * (1.0 / 255.0);
    float inside = coverage.y * v_detail3.w;
    float border = coverage.x * v_detail3.z - inside;
    return fill * (inside + border * v_detail3.y) + v_detail1 * border;
}
#endif

// Shadows

#ifdef SHADOW
/// The share of the blur that lies below each `x`, less a half; `x` is in units of the blur's reach. It is the normal
/// distribution to three deviations, within 0.002, or a pixel's own width where the shadow is sharp.
vec2 blur_share(vec2 x) {
    x = saturate(x * 0.5 + 0.5) * 2.0 - 1.0;
    vec2 s = x * x;
    vec2 normal = 1.1945316 + s * (-1.7396008 + s * (2.0357871 + s * (-1.4179515 + s * 0.4272336)));
    return x * (v_detail3.x != 0.0 ? vec2(0.5) : normal);
}

/// Cuts the box into slabs, each a rectangle whose blur is exact. One is enough away from the corners.
float shadow_coverage(vec2 p) {
    p = p * v_detail0.xy + v_detail0.zw;
    vec4 radii = v_detail1;
    vec2 size = v_detail2.xy;
    vec2 reach = v_detail2.zw;

    vec2 depth = size / 2.0 - abs(p - size / 2.0);
    float largest = greatest(max(radii.xy, radii.zw));
    bool by_corner = largest > 0.0 && all(lessThan(depth - reach, vec2(largest)));
    int slabs = v_kind == kind_shadow && by_corner ? 8 : 1;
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
        // Pairs are for the left end and the right.
        bvec2 top = lessThan(vec2(y), radii.xy);
        vec2 radius = mix(radii.wz, radii.xy, top);
        vec2 rise = max(radius - mix(vec2(size.y - y), vec2(y), top), 0.0);
        vec2 inset = radius - sqrt(abs(radius * radius - rise * rise));
        vec2 across = blur_share((vec2(inset.x, size.x - inset.y) - p.x) * to_reach.x);
        vec2 down = blur_share((y - p.y + vec2(-0.5, 0.5) * height) * to_reach.y);
        sum += (across.y - across.x) * (down.y - down.x);
        y += height;
    } while (--slabs > 0);
    return saturate(sum);
}
#endif

// Arcs

#ifdef ARC
float stroke_coverage(vec2 p) {
    p *= v_detail1.zw;
    // Folded about the arc's middle, so that there is one end to consider.
    p = vec2(abs(p.x * v_detail0.y - p.y * v_detail0.x), dot(p, v_detail0.xy));
    bool past_end = p.y < v_detail0.w * length(p);
    float from_line = past_end ? distance(p, v_detail0.zw * v_detail1.x) : abs(length(p) - v_detail1.x);
    return saturate(v_detail1.y + 0.5 - from_line);
}
#endif

// Images and glyphs

#ifdef TEXTURED
/// `share` is of the way from the region's first texel to its last. Rounding it to a whole step makes a region look
/// the same wherever it is in its page.
vec2 region_point(vec2 share) {
    return floor(saturate(share) * v_detail0.zw + 0.5) * v_detail1.xy + v_detail1.zw;
}

vec2 stretched_point(vec2 p) {
    return region_point(p * v_detail0.xy + 0.5);
}
#endif

#ifdef SHAPED_IMAGE
vec4 shaped_image_color(vec2 p) {
    vec2 size = v_detail2.zw;
    vec2 texel = mod((p + v_detail0.xy - 0.5) * v_detail2.xy + 1.0 / 1024.0, size);
    vec2 share = (texel - 0.5) / (size - 1.0 + 1e-9);
    bool tiled = v_kind == kind_image && v_detail3.z != 0.0;
    // Within half a texel of a seam, the filter reaches around to the other edge.
    vec2 around = tiled && v_detail3.w == 0.0 ? saturate(abs(texel - size / 2.0) - size / 2.0 + 0.499) : vec2(0);
    vec2 near = tiled ? region_point(share) : stretched_point(p);
    vec2 far = region_point(1.0 - share);

    vec4 color = vec4(0);
    int tap = around == vec2(0) ? 0 : 3;
    do {
        bvec2 crossed = bvec2(tap & 1, tap & 2);
        vec2 weight = mix(1.0 - around, around, crossed);
        color += weight.x * weight.y * image_color(mix(near, far, crossed), v_lod.x);
    } while (--tap >= 0);
    return color * rect_coverage(p, v_detail3.xy);
}
#endif

void main() {
    vec2 pixel = floor(v_pixel);
    vec2 p = pixel - v_box.xy;
#ifdef TURNED
    p = mat2(v_to_box) * p;
#endif
    // In this order, a software rasterizer has other work at hand while it waits for each texel.
    float ink = 1.0;
#ifdef GLYPH
    if (v_kind == kind_glyph) ink = textureLod(u_glyphs, stretched_point(p), v_lod.y).r;
#endif
    vec2 coverage = box_coverage(p);
    vec4 color = v_color;
#if defined(SHAPED_IMAGE)
    if (v_kind == kind_image) color *= shaped_image_color(p);
#elif defined(IMAGE)
    if (v_kind == kind_image) color *= image_color(stretched_point(p), v_lod.x);
#endif
    float share = v_kind == kind_box ? coverage.y : coverage.x * ink;
#ifdef SHADOW
    if (v_kind == kind_shadow) share = (1.0 - share * v_detail3.y) * shadow_coverage(p);
#endif
#ifdef ARC
    if (v_kind == kind_arc) share = stroke_coverage(p);
#endif
    color = color * share + v_detail1 * (v_kind == kind_box ? coverage.x : 0.0);
#ifdef GRADIENT
    if (v_kind == kind_gradient) color = gradient_box(p, pixel, coverage);
#endif
#ifdef SHAPED_CLIP
    color *= clip_coverage(v_clip, pixel);
#endif
    color = shaded(color, pixel);
#ifdef PICTURES
    if (v_kind == kind_picture) color = texelFetch(u_page, ivec2(v_detail0.xy + vec2(pixel.x, -1.0 - pixel.y))) * v_color;
#endif
    put(color);
}
