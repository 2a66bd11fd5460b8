layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec2 a_uv;
layout(location = 3) in vec4 a_color;
layout(location = 4) in mat4 a_matrix;
layout(location = 8) in vec4 a_tint;

uniform mat4 view_projection;
uniform float u_texture_size;

flat out float v_opacity;

vec3 displace(vec3 position, vec3 normal);

void main() {
    mat3 m = mat3(a_matrix);
    vec3 normal = mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1])) * a_normal;
    v_normal = normal * inversesqrt(max(dot(normal, normal), 1e-37));
    v_position = (a_matrix * vec4(a_position, 1)).xyz;
    v_uv = a_uv;
    if (u_texture_size > 0.0) {
        vec3 facing = abs(v_normal);
        vec2 flat_place = facing.y > max(facing.x, facing.z) ? v_position.xz
                          : facing.x > facing.z ? vec2(-sign(v_normal.x) * v_position.z, -v_position.y)
                                                : vec2(v_normal.z < 0.0 ? -v_position.x : v_position.x, -v_position.y);
        v_uv = flat_place / u_texture_size;
    }
#ifdef DISPLACED
    v_position = displace(v_position, v_normal);
#endif
    v_color = vec4(a_color.rgb * a_tint.rgb, a_color.a);
    v_opacity = a_tint.a;
    gl_Position = view_projection * vec4(v_position, 1);
}
