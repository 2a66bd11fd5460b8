#version 330 core

uniform vec2 size;
uniform float flown;

in vec2 place;
in vec4 crests;
out vec4 pixel;

float hash(vec2 cell) {
    vec2 mixed = fract(cell * vec2(0.3719, 0.6173) + 0.137) * 23.0;
    return fract(mixed.x * mixed.y * (mixed.x + mixed.y));
}

// How much of the pixel is covered, this far inside an edge.
float cover(float depth) {
    return clamp(depth * size.y + 0.5, 0.0, 1.0);
}

float stars() {
    vec2 cell = floor(place * 26.0);
    float luck = hash(cell);
    vec2 offset = place * 26.0 - cell - 0.15 - 0.7 * fract(luck * vec2(17.0, 59.0));
    return max(0.0, 1.0 - dot(offset, offset) * 380.0) * max(0.0, luck * 3.0 - 2.0) * max(0.0, 1.0 - place.y * 2.3);
}

// How far the pines of a row stand above the ground at x.
float pines(float x, float per_unit, float height) {
    float tree = floor(x * per_unit);
    float boughs = 0.1 * fract(place.y * 6.0 / height);
    return height * (0.45 + 0.55 * hash(vec2(tree, 7.0))) * (1.0 + boughs - 2.0 * abs(x * per_unit - tree - 0.5));
}

// A ridge's color, as it sinks into the mist of the valley below `top`.
vec3 misted(vec3 rock, vec3 mist, float top) {
    return mix(rock, mist, smoothstep(top, top + 0.2, place.y));
}

void main() {
    vec3 color = mix(vec3(0.07, 0.07, 0.21), vec3(0.33, 0.19, 0.43), smoothstep(-0.1, 0.36, place.y));
    color = mix(color, vec3(0.86, 0.38, 0.42), smoothstep(0.2, 0.56, place.y));
    color = mix(color, vec3(1.0, 0.72, 0.44), smoothstep(0.42, 0.68, place.y)) + stars();

    float from_sun = length(place - vec2(0.62 * size.x / size.y, 0.54));
    vec3 glare = vec3(1.0, 0.62, 0.3) / (1.0 + 45.0 * from_sun * from_sun);
    color = mix(color + 0.45 * glare, vec3(1.0, 0.95, 0.8), cover(0.07 - from_sun));

    vec4 depth = place.y - crests;
    depth[2] += pines(place.x + flown * 0.4, 70.0, 0.026);
    depth[3] += pines(place.x + flown, 20.0, 0.11);
    color = mix(color, misted(vec3(0.57, 0.28, 0.46) + 0.2 * glare, vec3(0.88, 0.48, 0.47), 0.56), cover(depth[0]));
    color = mix(color, misted(vec3(0.35, 0.19, 0.4) + 0.18 * glare, vec3(0.62, 0.32, 0.46), 0.67), cover(depth[1]));
    color = mix(color, misted(vec3(0.17, 0.11, 0.29), vec3(0.35, 0.2, 0.39), 0.79), cover(depth[2] * 0.4));
    color = mix(color, vec3(0.06, 0.05, 0.14), cover(depth[3] * 0.3));
    pixel = vec4(color, 1.0);
}
