uniform sampler2D u_picture;
uniform vec3 u_ambient;
uniform vec3 u_glow;
// Shininess, specular, emission, and the alpha below which nothing is drawn.
uniform vec4 u_finish;
#if LIGHTS > 0
// See lighting.hpp.
uniform vec4 u_places[LIGHTS];
uniform vec4 u_levels[LIGHTS];
#endif

flat in float v_opacity;
layout(location = 0) out vec4 o_color;

#if SHADOW_MAPS > 0
uniform sampler2DArrayShadow u_shadows;
uniform mat4 u_shadow_maps[SHADOW_MAPS];

/// The share of a light that is not stopped on its way.
float unshaded(Surface surface, vec4 place, int map) {
    float texel = 1.0 / float(textureSize(u_shadows, 0).x);
    // How wide a texel of the map is, here.
    float width;
    if (place.w > 0.0) {
        vec3 way = surface.position - place.xyz;
        vec3 size = abs(way);
        int axis = size.x >= max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
        map += 2 * axis + int(way[axis] < 0.0);
        width = 2.0 * size[axis] * texel;
    } else {
        width = 2.0 * texel / length(transpose(mat3(u_shadow_maps[map]))[0]);
    }
    // Off the surface by more than the filter reaches, so that it does not shade itself.
    vec4 seen = u_shadow_maps[map] * vec4(surface.position + surface.normal * (2.5 * width), 1);
    vec3 at = seen.xyz / seen.w * 0.5 + 0.5;
    float sum = 0.0;
    for (int i = 0; i < 4; ++i) {
        vec2 offset = (vec2(i & 1, i >> 1) - 0.5) * texel;
        sum += texture(u_shadows, vec4(at.xy + offset, map, at.z));
    }
    return sum / 4.0;
}
#endif

/// The surface in the view's lights.
vec4 lit(Surface surface) {
    vec3 to_eye = normalize(eye - surface.position);
    // More comes from the sky than from the ground, which keeps a shape readable in the shade.
    vec3 light = u_ambient * (0.8 + 0.2 * surface.normal.y);
    vec3 highlight = vec3(0);
#if LIGHTS > 0
    for (int i = 0; i < LIGHTS; ++i) {
        vec4 place = u_places[i];
        vec3 level = u_levels[i].rgb;
        vec3 way = place.xyz;
        if (place.w > 0.0) {
            way -= surface.position;
            float near = max(1.0 - length(way) / place.w, 0.0);
            level *= near * near;
            way = normalize(way);
        }
        float facing = max(dot(surface.normal, way), 0.0);
#if SHADOW_MAPS > 0
        if (u_levels[i].w >= 0.0) level *= unshaded(surface, place, int(u_levels[i].w));
#endif
        light += level * facing;
        float mirrored = max(dot(surface.normal, normalize(way + to_eye)), 1e-6);
        highlight += level * (pow(mirrored, u_finish.x) * min(4.0 * facing, 1.0));
    }
#endif
    vec3 color = surface.color.rgb * light + highlight * u_finish.y;
    return vec4(mix(color, surface.color.rgb, u_finish.z) + u_glow, surface.color.a);
}

vec4 shade(Surface surface);

void main() {
    vec4 color = v_color;
#ifdef TEXTURED
    color *= texture(u_picture, v_uv);
#endif
    vec3 flat_normal = cross(dFdx(v_position), dFdy(v_position));
#ifdef CUT
    if (color.a < u_finish.w) discard;
#endif
#ifndef DEPTH_ONLY
#ifndef BLENDED
    color.a = 1.0;
#endif
    color.a *= v_opacity;
    vec3 normal = dot(v_normal, v_normal) < 1e-6 ? flat_normal : gl_FrontFacing ? v_normal : -v_normal;
    Surface surface = Surface(v_position, normalize(normal), v_uv, color);
#ifdef SHADED
    color = clamp(shade(surface), 0.0, 1.0);
#else
    color = clamp(lit(surface), 0.0, 1.0);
#endif
    vec3 written = mix(1.055 * pow(color.rgb, vec3(1.0 / 2.4)) - 0.055, 12.92 * color.rgb, lessThan(color.rgb, vec3(0.0031308)));
    o_color = vec4(written, 1) * color.a;
#endif
}
