// Lays down a color (FILL), a blurred copy of the target (BLUR), or else the picture of a group.

uniform float u_opacity;
uniform vec4 u_color;
uniform int u_clip;

uniform mat3x2 u_to_box;
uniform vec2 u_box_size;
uniform vec4 u_box_radii;

#if defined(BLUR) || defined(BLOOM)
uniform sampler2DRect u_blurred;
uniform mat3x2 u_to_blurred;

vec4 blurred_color(vec2 pixel) {
    return texture(u_blurred, u_to_blurred * vec3(pixel + 0.5, 1));
}
#endif

float shape_coverage(vec2 pixel) {
    float coverage = 1.0;
#ifdef SHAPED_BOX
    coverage = rounded_coverage(pixel, u_to_box, u_box_size, u_box_radii);
#endif
#ifdef SHAPED_CLIP
    coverage *= clip_coverage(u_clip, pixel);
#endif
    return coverage;
}

#ifdef MASK
uniform mat3x2 u_to_mask;
uniform vec2 u_mask_size;
uniform vec4 u_mask_texels;
// 1 in the channel that holds its alpha.
uniform vec4 u_mask_channel;

float mask_coverage(vec2 pixel) {
    vec2 texel = u_to_mask * vec3(pixel + 0.5, 1) / u_mask_size * u_mask_texels.zw;
    texel = u_mask_texels.xy + clamp(texel, vec2(0.5), u_mask_texels.zw - 0.5);
    return dot(image_color(texel / page_size(u_images), -1.0), u_mask_channel) *
           rounded_coverage(pixel, u_to_mask, u_mask_size, vec4(0));
}
#endif

#ifdef GAME_SHADER
uniform mat3x2 u_from_box;
// The left, top, right and bottom of the pixels that the picture holds.
uniform vec4 u_picture_area;

// The game's, which is compiled apart.
vec4 effect(vec2 uv);

vec4 content(vec2 uv) {
    vec2 point = u_from_box * vec3(uv * u_box_size, 1);
    vec2 held = clamp(point, u_picture_area.xy + 0.5, u_picture_area.zw - 0.5);
    vec2 shares = saturate(1.0 - abs(point - held));
    return shares.x * shares.y > 0.0 ? texture(u_picture, picture_point(held)) * shares.x * shares.y : vec4(0);
}
#endif

#ifdef POST
uniform float u_exposure;
uniform float u_bloom;
// A stage::ToneMap.
uniform int u_tone_map;

vec3 tone(vec3 x) {
    if (u_tone_map == 0) return mix(x, 1.0 - 0.2 * exp(4.0 - 5.0 * x), greaterThan(x, vec3(0.8)));
    if (u_tone_map == 2) return x / (1.0 + x);
    if (u_tone_map == 3) return x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14);
    return x;
}

vec4 developed(vec4 color, vec2 pixel) {
    vec3 light = clamp(color.rgb, 0.0, GREATEST_HALF) * u_exposure;
#ifdef BLOOM
    light += blurred_color(pixel).rgb * u_bloom;
#endif
    // Light that spills over clear pixels is mapped as if it lay on something.
    float strength = clamp(max(greatest(light.rg), max(light.b, color.a)), 1e-6, 1.0);
    return vec4(saturate(tone(light / strength)) * strength, color.a);
}
#endif

void main() {
    vec2 pixel = floor(v_pixel);
    float share = u_opacity * shape_coverage(pixel);
#if defined(FILL)
    put(u_color * share);
#elif defined(BLUR)
    put(mix(picture_color(pixel), blurred_color(pixel), share));
#else
#ifdef GAME_SHADER
    vec4 color = max(effect(u_to_box * vec3(pixel + 0.5, 1) / u_box_size), 0.0);
    color.a = saturate(color.a);
#else
    vec4 color = picture_color(pixel);
#endif
#ifdef POST
    color = developed(color, pixel);
#endif
#ifdef MASK
    share *= mask_coverage(pixel);
#endif
    put(color * share);
#endif
}
