#version 330 core
// The window as a strip of columns. The ridges' heights are found here, once a column, so that pixels stay cheap.

uniform vec2 size;
uniform float flown;
uniform float columns;

out vec2 place; // In screen heights, from the top left.
out vec4 crests; // From far to near.

float hash(float n) {
    return fract(sin(n * 12.9898) * 437.585);
}

float slope(float x) {
    return mix(hash(floor(x)), hash(floor(x) + 1.0), fract(x)) - 0.5;
}

float ridge(float x) {
    return slope(x) + 0.4 * slope(x * 2.7 + 5.0) + 0.14 * slope(x * 6.1 + 9.0);
}

void main() {
    vec2 corner = vec2(float(gl_VertexID / 2) / columns, gl_VertexID % 2);
    place = corner * vec2(size.x / size.y, 1.0);
    vec4 x = place.x + flown * vec4(0.06, 0.16, 0.4, 1.0);
    crests = vec4(0.60 + 0.17 * ridge(x[0] * 4.6 + 3.0),
                  0.70 + 0.11 * ridge(x[1] * 3.7 + 41.0),
                  0.81 + 0.08 * ridge(x[2] * 2.9 + 77.0),
                  0.95 + 0.025 * sin(x[3] * 3.1 + 5.0) + 0.01 * sin(x[3] * 7.3));
    gl_Position = vec4(corner.x * 2.0 - 1.0, 1.0 - corner.y * 2.0, 0.0, 1.0);
}
