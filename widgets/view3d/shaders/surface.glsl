// Comes before both stages, after a #define for each feature that the variant has.

/// A point that is to be colored. Colors are amounts of light, with straight alpha.
struct Surface {
    vec3 position;
    vec3 normal;
    vec2 uv;
    vec4 color;
};

uniform vec3 eye;
uniform vec4 shader_values;

VARYING vec3 v_position;
VARYING vec3 v_normal;
VARYING vec2 v_uv;
VARYING vec4 v_color;
