// Comes before the vertex stage of the quad shader: where an item's quad comes from, and what its entry does to it.

// Whether the items are pieces. Otherwise they are entries or, with no lens, the quads themselves.
uniform bool u_windowed;
uniform int u_first;
uniform usamplerBuffer u_quads;

int a_quad;
vec4 a_rect;
vec4 a_color;
uvec2 a_tag; // The tag; then the turn and the resource.
vec4 a_radii;
// The same bytes, read as each kind's detail.
vec4 a_border_color;
vec4 a_border_width;
vec4 a_shadow; // Or an arc's.
vec4 a_texels;
float a_texel_size;

// Of a piece: the pixels that it is cut to, and how far it is then moved on the framebuffer.
vec4 a_window;
vec2 a_shift;

#ifdef LENSED
vec4 a_light; // And the haze.
vec2 a_sway;  // The slope and the shift.
uint a_swing; // The phase and the speed.

uniform vec4 u_lens_area;
uniform vec4 u_haze; // A color.
uniform vec4 u_fog;  // A color and its density.
// The share of `Sway::period` that has passed, in 32 bits, so that whole swings fall away exactly.
uniform uint u_clock;
#endif

uvec4 unpack_shorts(uvec2 words) {
    return words.xxyy >> uvec4(0, 16, 0, 16) & 0xffffu;
}

/// As stage::Half, which is never subnormal.
vec4 unpack_halves(uvec2 words) {
    uvec4 bits = unpack_shorts(words);
    vec4 values = uintBitsToFloat((bits & 0x8000u) << 16 | ((bits & 0x7fffu) << 13) + 0x38000000u);
    return mix(values, vec4(0), equal(bits, uvec4(0)));
}

void pull_entry() {
    int item = u_first + min(item_number(), u_count - 1);
    int first = item * (u_windowed ? 6 : 3);
#ifdef LENSED
    uvec2 head = instance_words(first);
    uvec2 middle = instance_words(first + 1);
    uvec2 tail = instance_words(first + 2);
    a_quad = int(head.x);
    a_light = unpack_halves(uvec2(head.y, middle.x));
    a_sway = uintBitsToFloat(uvec2(middle.y, tail.x));
    a_swing = tail.y;
#else
    a_quad = u_windowed ? int(instance_words(first).x) : item;
#endif
    a_window = vec4(0);
    a_shift = vec2(0);
    if (!u_windowed) return;
    a_window = vec4(ivec2(instance_words(first + 3)), ivec2(instance_words(first + 4)));
    a_shift = vec2(ivec2(instance_words(first + 5)));
}

void pull_quad() {
    int first = max(a_quad, 0) * 3;
    uvec4 middle = texelFetch(u_quads, first + 1);
    uvec4 last = texelFetch(u_quads, first + 2);
    a_rect = uintBitsToFloat(texelFetch(u_quads, first));
    a_color = unpack_color(middle.x);
    a_tag = middle.yz;
    a_radii = unpack_halves(uvec2(middle.w, last.x));
    a_border_color = unpack_color(last.y);
    a_border_width = unpack_halves(last.zw);
    a_shadow = unpack_halves(last.yz);
    a_texels = vec4(ivec4(unpack_shorts(last.yz)));
    a_texel_size = uintBitsToFloat(last.w);
}

#ifdef LENSED
/// As `Lens::seen`.
void apply_lens(inout vec4 linear, inout vec2 translation, inout vec4 scissor) {
#ifdef SWAY
    uint swing = (a_swing >> 16) * u_clock + (a_swing << 16);
    vec2 sway = a_sway * sin(float(int(swing)) * (6.28318531 / 4294967296.0));
    linear.xz += sway.x * linear.yw;
    translation.x += sway.x * translation.y + sway.y;
#endif
    linear *= u_lens.xyxy;
    translation = translation * u_lens.xy + u_lens.zw;
    scissor = clamp(floor(scissor * u_lens.xyxy + u_lens.zwzw + SNAP_BIAS), u_lens_area.xyxy, u_lens_area.zwzw);
}
#endif

/// Where there is nothing but an entry's own light, it goes into the tint and costs pixels nothing.
vec4 shade(vec4 tint, bool additive) {
#ifdef SHADED
    vec3 mist = mix(u_haze.rgb * a_light.a, u_fog.rgb, u_fog.a);
    v_light = vec4(a_light.rgb, (1.0 - a_light.a) * (1.0 - u_fog.a));
    v_mist = vec4(mist, !additive);
#else
#ifdef LENSED
    tint.rgb *= saturate(a_light.rgb);
#endif
    if (additive) tint.a = 0.0;
#endif
    return tint;
}
