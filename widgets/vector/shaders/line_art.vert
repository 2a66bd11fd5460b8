// Four vertices make a primitive's quad; or, where all are thin segments, three make a triangle around each.

// The primitive's texel or, for a particle, its outline's count of them; and its slot's texel.
layout(location = 0) in ivec2 a_primitive;
// A particle: its place, turn and size, and its color.
layout(location = 1) in vec4 a_mote;
layout(location = 2) in vec4 a_mote_color;

// The corner and the size of the pixels that the viewport spans.
uniform vec4 u_viewport;
uniform bool u_thin;

mat2 linear;
vec2 translation;

vec2 to_pixels(vec2 point) {
#ifdef SWARM
    float turn = radians(mod(a_mote.z, 360.0));
    point = a_mote.xy + mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * point * a_mote.w;
#endif
    return linear * point + translation;
}

float inverse_square(vec2 way) {
    return 1.0 / (dot(way, way) + 1e-20);
}

/// This vertex of a shape that holds all within `reach` of a segment, but what lies before `start`. It is given along
/// the segment and across it.
vec2 segment_corner(float span, float reach, float start, vec2 side) {
    if (!u_thin) return vec2(side.x < 0.0 ? start : span + reach, side.y * reach);
    int corner = gl_VertexID % 3;
    if (corner < 2) return vec2(start, corner == 0 ? -3.0 * reach : 3.0 * reach);
    // The sides pass the round end, whose last part is narrower than the line.
    float run = span - start;
    return vec2(start + 1.5 * (run + reach * min(reach / run, 1.0)), 0);
}

#ifdef FILLS
vec2 band_corner(vec4 box, uvec4 edges, uint flags, int extras, vec2 side) {
    bool upright = (flags & flag_upright) != 0u;
    mat2 from_band = upright ? mat2(linear[1], linear[0]) : linear;
    // Out by a pixel for the smoothing, but not where it meets another band.
    vec2 margin = vec2(length(from_band[1]), length(from_band[0])) / max(abs(determinant(linear)), 1e-20);
    vec2 low = box.xy - margin * vec2(1, edges.z);
    vec2 high = box.zw + margin * vec2(1, edges.w);
    v_in_band = mix(low, high, greaterThan(side, vec2(0)));
    v_edges = ivec3(extras + int(edges.x), edges.y, upright);
    v_ends = vec4(from_band);
    return from_band * v_in_band + translation;
}
#endif

void main() {
    int slot = a_primitive.y;
    linear = mat2(texelFetch(u_slots, slot));
    // The translation; where the geometry's extras are, in two parts that floats hold.
    vec4 place = texelFetch(u_slots, slot + 1);
    vec4 tint = texelFetch(u_slots, slot + 2);
    translation = place.xy;
    int extras = int(place.z) * 4096 + int(place.w);
#ifdef SWARM
    // An outline's primitives end where its extras start. Every particle of a call has as many as the longest.
    int to_go = a_primitive.x - gl_VertexID / (u_thin ? 3 : 4);
    int primitive = extras - 4 * max(to_go, 1);
#else
    int primitive = a_primitive.x;
#endif
    float scale = sqrt(abs(determinant(linear)));

    vec4 ends = art_floats(primitive);
    uvec4 neighbors = texelFetch(u_art, primitive + 1);
    uvec4 look = texelFetch(u_art, primitive + 2);
    uvec4 facts = texelFetch(u_art, primitive + 3);
    uint flags = facts.x;

    vec2 from = to_pixels(ends.xy);
    vec2 to = to_pixels(ends.zw);
    v_ends = vec4(from - 0.5, to - from);
    v_neighbors = vec4(to_pixels(uintBitsToFloat(neighbors.xy)) - from, to_pixels(uintBitsToFloat(neighbors.zw)) - to);

    // A line thinner than a pixel is drawn a pixel wide, and fainter.
    vec2 units = uintBitsToFloat(look.zw);
    vec2 widths = mix(units * scale, units, lessThan(units, vec2(1)));
    vec2 strength = (flags & flag_band) != 0u ? vec2(1) : min(widths, 1.0);
    vec2 half_widths = max(widths, 1.0) / 2.0;
    bool has_before = (flags & flag_has_before) != 0u;
    if ((flags & flag_has_after) == 0u) v_neighbors.zw = vec2(0);
    v_sizes = vec4(has_before ? half_widths.x : -half_widths.x, inverse_square(v_ends.zw),
                   inverse_square(v_neighbors.xy), inverse_square(v_neighbors.zw));
    float reach = max(half_widths.x, half_widths.y);

#ifdef SWARM
    tint *= vec4(a_mote_color.rgb, 1) * a_mote_color.a;
#endif
    v_color = unpacked(look.x) * tint * strength.x;
#ifdef GRADED
    v_end_color = unpacked(look.y) * tint * strength.y;
    v_end_width = half_widths.y;
#endif
#if defined(GLOW) || defined(PATTERNS)
    int paint = extras + int(facts.y);
    uvec4 paint_bits = texelFetch(u_art, paint);
    vec3 dress = uintBitsToFloat(paint_bits.xyz);
#endif
#ifdef PATTERNS
    v_along = vec4(uintBitsToFloat(facts.zw), unpacked(flags).yz);
    v_pattern = vec4(dress.z, scale, paint_bits.w, 0);
#ifdef SWARM
    v_along.xy *= a_mote.w;
#endif
    v_mapping = art_floats(paint + 1);
#ifdef SWARM
    v_mapping.x /= max(a_mote.w, 1e-9);
#endif
    v_stops = paint + 2;
    reach *= 1.0 + dwell_growth * max(v_along.z, v_along.w);
#endif
#ifdef GLOW
    v_glow = vec2(dress.x, 1.0 / max(dress.y * scale, 1e-3));
    reach = max(reach, dress.y * scale);
#endif
#ifdef CUT
    v_scissor = texelFetch(u_slots, slot + 3);
#endif
#ifdef SHADED
    v_slot = slot;
#endif

    vec2 side = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2.0 - 1.0;
    vec2 way = from == to ? vec2(1, 0) : normalize(to - from);
    // What lies before a joint is the other segment's.
    vec2 local = segment_corner(distance(from, to), reach + 0.5, has_before ? -0.125 : -reach - 0.5, side);
    vec2 corner = from + way * local.x + vec2(-way.y, way.x) * local.y;
#ifdef FILLS
    v_edges = ivec3(0);
    v_in_band = vec2(0);
    if ((flags & flag_band) != 0u) corner = band_corner(ends, neighbors, flags, extras, side);
#endif
#ifdef SWARM
    if (to_go <= 0) corner = vec2(0);
#endif
    v_pixel = corner;
    gl_Position = vec4((corner - u_viewport.xy) / u_viewport.zw * vec2(2, -2) + vec2(-1, 1), 0.5, 1);
}
