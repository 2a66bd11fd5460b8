// One pass of a blur: a weighted sum of points of `u_picture`, in pairs about a center. Here y is up.

// The factor and the offset that take a pixel to that center.
uniform vec2 u_to_center;
// The centers of the first and the last texels, which stand for all beyond them.
uniform vec4 u_limits;
uniform int u_count;
// An offset and a weight.
uniform vec4 u_taps[BLUR_TAPS];

vec4 tap(vec2 point) {
    return texture(u_picture, clamp(point, u_limits.xy, u_limits.zw));
}

void main() {
    vec2 center = floor(v_pixel) * u_to_center.x + u_to_center.y;
    vec4 sum = vec4(0);
    for (int i = 0; i < u_count; ++i) sum += (tap(center - u_taps[i].xy) + tap(center + u_taps[i].xy)) * u_taps[i].z;
    put(sum);
}
