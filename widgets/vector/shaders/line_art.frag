layout(location = 0) out vec4 o_color;

#define saturate(x) clamp(x, 0.0, 1.0)

// Of two segments that are about equally near, as all round the outside of a joint, the first has the pixel. So the
// square of the second's distance is raised by this factor and this much.
const vec2 tie = vec2(1.0 + 1.0 / 2048.0, 1.0 / 128.0);

/// How far along `way` its nearest point to `p` is, given one over its square.
float share_along(vec2 p, vec2 way, float inverse_square) {
    return saturate(dot(p, way) * inverse_square);
}

float squared_distance(vec2 p, vec2 way, float inverse_square) {
    vec2 gap = p - way * share_along(p, way, inverse_square);
    return dot(gap, gap);
}

#ifdef PATTERNS
vec4 ramp_color(float at) {
    // A texel is two colors and their positions. The last ends beyond 1.
    int texel = v_stops;
    uvec4 stops;
    do {
        stops = texelFetch(u_art, texel++);
    } while (v_pattern.z != 0.0 && at >= uintBitsToFloat(stops.w));
    vec2 ends = uintBitsToFloat(stops.zw);
    vec4 color = mix(unpacked(stops.x), unpacked(stops.y), saturate((at - ends.x) / (ends.y - ends.x + 1e-9)));
    return v_pattern.z == 0.0 ? vec4(1) : color;
}

/// The share of a pixel that is in a dash, which is the first half of its period.
float dash_coverage(float along) {
    float period = v_pattern.x;
    if (period == 0.0) return 1.0;
    float from_middle = abs(fract(along / period + 0.25) - 0.5) * period;
    // Dashes too fine to see are a line of half the strength.
    return mix(0.5, saturate((period / 4.0 - from_middle) * v_pattern.y + 0.5), saturate(period * v_pattern.y / 2.0));
}
#endif

/// Sets `ramp_at` to the pixel's position in a ramp along the outline.
vec4 stroke_color(vec2 pixel, out float ramp_at) {
    vec2 p = pixel - v_ends.xy;
    float share = share_along(p, v_ends.zw, v_sizes.y);
    float own = squared_distance(p, v_ends.zw, v_sizes.y);
    bool is_nearest = (v_sizes.x < 0.0 || own * tie.x + tie.y < squared_distance(p, v_neighbors.xy, v_sizes.z)) &&
                      own <= squared_distance(p - v_ends.zw, v_neighbors.zw, v_sizes.w) * tie.x + tie.y;
    float from_line = sqrt(own);
    vec4 color = v_color;
    float half_width = abs(v_sizes.x);
#ifdef GRADED
    color = mix(color, v_end_color, share);
    half_width = mix(half_width, v_end_width, share);
#endif
    ramp_at = 0.0;
#ifdef PATTERNS
    float along = mix(v_along.x, v_along.y, share);
    ramp_at = fract(min(along * v_mapping.x, 0.99999) + v_mapping.y);
    vec2 from_ends = vec2(share, 1.0 - share) * length(v_ends.zw);
    vec2 burns = v_along.zw * exp(-from_ends / (3.0 * half_width + 2.0));
    float burn = max(burns.x, burns.y);
    half_width *= 1.0 + dwell_growth * burn;
    color.rgb = mix(color.rgb, color.aaa, 0.6 * burn);
    color *= dash_coverage(along);
#endif
    float coverage = is_nearest ? saturate(half_width + 0.5 - from_line) : 0.0;
    vec4 seen = color * coverage;
#ifdef GLOW
    // Light, and no alpha: it adds to what is behind.
    float near = is_nearest ? saturate(1.0 - from_line * v_glow.y) : 0.0;
    seen.rgb += color.rgb * (0.5 * v_glow.x * near * near * near * (1.0 - coverage));
#endif
    return seen;
}

#ifdef FILLS
float fill_coverage() {
    mat2 to_pixels = mat2(v_ends);
    int winding = 0;
    float nearest = 1e20;
    // What the winding changes by across the nearest edge.
    int step_across = 0;
    for (int i = 0; i < v_edges.y; ++i) {
        vec4 edge = art_floats(v_edges.x + i) - v_in_band.xyxy;
        int side = edge.x * edge.w - edge.y * edge.z > 0.0 ? 1 : -1;
        if ((edge.y <= 0.0) != (edge.w <= 0.0) && (side > 0) == (edge.w > 0.0)) winding += side;
        vec2 way = to_pixels * (edge.zw - edge.xy);
        float away = sqrt(squared_distance(-(to_pixels * edge.xy), way, 1.0 / (dot(way, way) + 1e-20)));
        if (away < nearest) step_across = -side;
        nearest = min(nearest, away);
    }
    if (winding == 0) return saturate(0.5 - nearest);
    // An edge with the inside on both sides of it is not smoothed.
    return winding + step_across == 0 ? saturate(0.5 + nearest) : 1.0;
}
#endif

#ifdef SHADED
float clip_coverage(vec2 pixel, int texel) {
    mat2 linear = mat2(texelFetch(u_slots, texel));
    vec4 place = texelFetch(u_slots, texel + 1);
    vec4 radii = texelFetch(u_slots, texel + 2);
    vec2 p = linear * pixel + place.xy - place.zw / 2.0;
    vec2 pair = p.y < 0.0 ? radii.xy : radii.wz;
    float radius = p.x < 0.0 ? pair.x : pair.y;
    vec2 beyond = abs(p) - place.zw / 2.0 + radius;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
    return saturate(0.5 - outside * inversesqrt(abs(determinant(linear))));
}

/// Light, fog, an additive blend, and rounded or turned clips.
vec4 shaded(vec4 color, vec2 pixel) {
    vec4 light = texelFetch(u_slots, v_slot + 4);
    vec4 fog = texelFetch(u_slots, v_slot + 5);
    ivec4 spans = ivec4(texelFetch(u_slots, v_slot + 6));
    vec4 limits = texelFetch(u_slots, v_slot + 7);
    for (int i = 0; i < spans.y; ++i) color *= clip_coverage(pixel, spans.x + 4 * i);
    for (int i = 0; i < spans.w; ++i) {
        vec4 lamp = texelFetch(u_slots, spans.z + 2 * i);
        light.rgb += texelFetch(u_slots, spans.z + 2 * i + 1).rgb * LIGHT_FALLOFF(distance(pixel, lamp.xy), lamp.z);
    }
    return vec4(color.rgb * min(light.rgb, limits.x) * (1.0 - fog.a) + fog.rgb * color.a, color.a * limits.y);
}
#endif

void main() {
    vec2 pixel = floor(v_pixel);
    float ramp_at;
    vec4 color = stroke_color(pixel, ramp_at);
#ifdef FILLS
    if (v_edges.y > 0) {
        color = v_color * fill_coverage();
#ifdef PATTERNS
        vec2 mapped = ((v_edges.z != 0 ? v_in_band.yx : v_in_band) - v_mapping.xy) * v_mapping.zw;
        ramp_at = saturate(v_pattern.z == 3.0 ? length(mapped) : mapped.x + mapped.y + 0.5);
#endif
    }
#endif
#ifdef PATTERNS
    color *= ramp_color(ramp_at);
#endif
#ifdef CUT
    if (any(lessThan(vec4(pixel + 0.5, v_scissor.zw), vec4(v_scissor.xy, pixel + 0.5)))) color = vec4(0);
#endif
#ifdef SHADED
    color = shaded(color, pixel + 0.5);
#endif
    o_color = color;
}
