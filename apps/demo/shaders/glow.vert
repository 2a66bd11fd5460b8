#version 330 core

uniform vec2 size;
uniform vec3 circle; // Center and radius, in screen heights.

out vec2 local; // From -1 to 1, with y down.

void main() {
    local = vec2(gl_VertexID / 2, gl_VertexID % 2) * 2.0 - 1.0;
    vec2 share = (circle.xy + local * circle.z) * vec2(size.y / size.x, 1.0);
    gl_Position = vec4(share.x * 2.0 - 1.0, 1.0 - share.y * 2.0, 0.0, 1.0);
}
