// Places one corner of a stage::Sprite.

uniform vec2 u_frame_size;
// How far the viewport reaches beyond the frame.
uniform float u_margin;
uniform mat3x2 u_to_screen;
// A hair up and to the left on screen, in the node's units. It decides the pixels whose centers lie on an edge.
uniform vec2 u_nudge;
uniform vec4 u_tint;
uniform vec4 u_light;
uniform vec4 u_mist;
uniform int u_frame_count;
uniform usamplerBuffer u_frames;
uniform sampler2D u_images;

out vec2 v_point;
flat out vec4 v_region; // The centers of its first and last texels.
flat out vec4 v_color;

void main() {
    int first = min(item_number(), u_count - 1) * 3;
    // The position, rotation and scale; the tint; the frame, and whether it is flipped.
    vec4 a_pose = uintBitsToFloat(uvec4(instance_words(first), instance_words(first + 1)));
    uvec2 rest = instance_words(first + 2);
    vec4 a_tint = unpack_color(rest.x);
    uint a_frame = rest.y;

    int frame = int(a_frame & 0xffffu);
    bool seen = item_number() < u_count && frame < u_frame_count && a_pose.w != 0.0;
    int row = seen ? frame * 2 : 0;
    vec4 rect = uintBitsToFloat(texelFetch(u_frames, row));
    vec4 texels = uintBitsToFloat(texelFetch(u_frames, row + 1));

    float angle = radians(a_pose.z - 360.0 * floor(a_pose.z / 360.0 + 0.5));
    vec2 along = angle == 0.0 ? vec2(1, 0) : vec2(cos(angle), sin(angle));
    mat2 turn = mat2(along * (a_frame > 0xffffu ? -1.0 : 1.0), -along.y, along.x);
    vec2 corner = item_corner() + u_nudge * turn / (a_pose.w * rect.zw);
    v_pixel = u_to_screen * vec3(a_pose.xy + turn * (rect.xy + corner * rect.zw) * a_pose.w, 1);
    vec2 share = (v_pixel + u_margin) / (u_frame_size + 2.0 * u_margin);
    gl_Position = seen ? vec4(share * vec2(2, -2) + vec2(-1, 1), 0.5, 1) : vec4(0, 0, 0.5, 1);

    vec2 page = page_size(u_images);
    v_point = (texels.xy + corner * texels.zw) / page;
    v_region = vec4(texels.xy + 0.5, texels.xy + texels.zw - 0.5) / page.xyxy;
    v_color = premultiplied(a_tint) * u_tint;
#ifdef SHADED
    v_light = u_light;
    v_mist = u_mist;
#endif
}
