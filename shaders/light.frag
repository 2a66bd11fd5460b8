// Adds up the lights that reach one tile of a light map.

uniform vec4 u_ambient;
uniform int u_count;
// Two for each: the factor and the offset that take a pixel to where the light's range is 1; and its level.
uniform vec4 u_lights[2 * LIGHTS_PER_PASS];

void main() {
    vec2 point = floor(v_pixel) + 0.5;
    vec3 level = u_ambient.rgb;
    for (int i = 0; i < 2 * u_count; i += 2) {
        float away = length(point * u_lights[i].x + u_lights[i].yz);
        level += u_lights[i + 1].rgb * LIGHT_FALLOFF(away, 1.0);
    }
    put(vec4(level, 1));
}
