// A strip of four vertices over the whole viewport.

// `v_pixel` at the bottom left and at the top right.
uniform vec4 u_corners;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    v_pixel = mix(u_corners.xy, u_corners.zw, corner);
    gl_Position = vec4(corner * 2.0 - 1.0, 0.5, 1);
}
