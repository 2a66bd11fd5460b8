// One instance is one stage::Sprite, drawn as a strip of four vertices.

layout(location = 0) in vec4 a_pose; // The position, rotation and scale.
layout(location = 1) in vec4 a_tint;
layout(location = 2) in uint a_frame; // And whether it is flipped.

uniform vec2 u_frame_size;
uniform mat3x2 u_to_screen;
// A hair up and to the left on screen, in the node's units. It decides the pixels whose centers lie on an edge.
uniform vec2 u_nudge;
uniform vec4 u_tint;
uniform vec4 u_light;
uniform vec4 u_mist;
uniform int u_frame_count;
uniform usampler2D u_frames;
uniform sampler2D u_images;

out vec2 v_point;
flat out vec4 v_region; // The centers of its first and last texels.
flat out vec4 v_color;

void main() {
    int frame = int(a_frame & 0xffffu);
    bool seen = frame < u_frame_count && a_pose.w != 0.0;
    int row = seen ? frame * 2 : 0;
    vec4 rect = table_floats(u_frames, row);
    vec4 texels = table_floats(u_frames, row + 1);

    float angle = radians(a_pose.z - 360.0 * floor(a_pose.z / 360.0 + 0.5));
    vec2 along = angle == 0.0 ? vec2(1, 0) : vec2(cos(angle), sin(angle));
    mat2 turn = mat2(along * (a_frame > 0xffffu ? -1.0 : 1.0), -along.y, along.x);
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) + u_nudge * turn / (a_pose.w * rect.zw);
    v_pixel = u_to_screen * vec3(a_pose.xy + turn * (rect.xy + corner * rect.zw) * a_pose.w, 1);
    gl_Position = seen ? vec4(v_pixel / u_frame_size * vec2(2, -2) + vec2(-1, 1), 0.5, 1) : vec4(0, 0, 0.5, 1);

    vec2 page = page_size(u_images);
    v_point = (texels.xy + corner * texels.zw) / page;
    v_region = vec4(texels.xy + 0.5, texels.xy + texels.zw - 0.5) / page.xyxy;
    v_color = premultiplied(a_tint) * u_tint;
#ifdef SHADED
    v_light = u_light;
    v_mist = u_mist;
#endif
}
