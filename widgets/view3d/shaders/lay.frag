// Lays a view's picture on the frame.

uniform sampler2D u_picture;
// Rounded boxes that it is kept within, the first of them its own. Each is the linear part of the map from pixels, the
// rest of that map with the box's size, and its radii.
uniform vec4 u_clips[3 * CLIPS];
uniform vec4 u_tint;
// The light on it, and 0 if it is to add its color and no alpha.
uniform vec4 u_light;
uniform vec4 u_fog;
// What takes gl_FragCoord to the frame's pixels, once its y is negated.
uniform vec2 u_to_pixels;

layout(location = 0) out vec4 o_color;

vec2 inside(int clip, vec2 pixel) {
    return mat2(u_clips[3 * clip]) * pixel + u_clips[3 * clip + 1].xy;
}

float coverage(int clip, vec2 pixel) {
    vec2 half_size = u_clips[3 * clip + 1].zw / 2.0;
    vec4 radii = u_clips[3 * clip + 2];
    vec2 p = inside(clip, pixel) - half_size;
    vec2 pair = p.y < 0.0 ? radii.xy : radii.wz;
    float radius = p.x < 0.0 ? pair.x : pair.y;
    vec2 beyond = abs(p) - half_size + radius;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
    return clamp(0.5 - outside * inversesqrt(abs(determinant(mat2(u_clips[3 * clip])))), 0.0, 1.0);
}

void main() {
    vec2 pixel = gl_FragCoord.xy * vec2(1, -1) + u_to_pixels;
    vec2 share = inside(0, pixel) / u_clips[1].zw;
    vec4 color = texture(u_picture, vec2(share.x, 1.0 - share.y)) * u_tint;
    for (int i = 0; i < CLIPS; ++i) color *= coverage(i, pixel);
    o_color = vec4(color.rgb * u_light.rgb * (1.0 - u_fog.a) + u_fog.rgb * color.a, color.a * u_light.a);
}
