// One instance is one stage::Quad, drawn as a strip of four vertices.

layout(location = 0) in vec4 a_rect;
layout(location = 1) in vec4 a_color;
layout(location = 2) in uvec2 a_tag; // The tag; then the turn and the resource.
layout(location = 3) in vec4 a_radii;
// The same bytes, read as each kind's detail.
layout(location = 4) in vec4 a_border_color;
layout(location = 5) in vec4 a_border_width;
layout(location = 6) in vec4 a_shadow;
layout(location = 7) in vec4 a_texels;
layout(location = 8) in float a_texel_size;
// The damaged rectangle that this instance is to fill, where `u_windowed`.
layout(location = 9) in vec4 a_window;

uniform bool u_windowed;
uniform usampler2D u_spaces;
uniform usampler2D u_gradients;

out float gl_ClipDistance[4];

const uint tag_tiled = 1u << 28;
const uint tag_nearest = 1u << 29;

/// Where a quad lies on screen.
struct Placement {
    vec2 origin;
    mat2 from_box;
    vec2 size;
    vec2 scale;
    bool upright;
    bool snapped;
};

vec2 snap(vec2 position) {
    return floor(position + SNAP_BIAS);
}

Placement place(mat2 linear, vec2 translation, int kind) {
    Placement it;
    uint turn = a_tag.y & 0xffffu;
    it.origin = linear * a_rect.xy + translation;
    it.upright = turn == 0u && linear[0].y == 0.0 && linear[1].x == 0.0;
    it.snapped = it.upright;
    if (!it.upright) {
        float angle = float(turn) * (6.28318531 / 65536.0);
        mat2 turned = turn == 0u ? linear : linear * mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
        it.scale = abs(determinant(turned)) / vec2(length(turned[1]), length(turned[0]));
        it.from_box = mat2(turned[0] / it.scale.x, turned[1] / it.scale.y);
        it.size = a_rect.zw * it.scale;
        return it;
    }

    vec2 direction = sign(vec2(linear[0].x, linear[1].y));
    it.scale = abs(vec2(linear[0].x, linear[1].y));
    it.from_box = mat2(direction.x, 0, 0, direction.y);
    it.size = a_rect.zw * it.scale;
    if (kind == kind_glyph) {
        it.snapped = greatest(abs(it.size - a_texels.zw)) < 1.0 / 64.0;
        if (it.snapped) {
            it.origin = snap(it.origin);
            it.size = a_texels.zw;
        }
    } else {
        vec2 opposite = linear * (a_rect.xy + a_rect.zw) + translation;
        vec2 low = snap(min(it.origin, opposite));
        it.size = max(snap(max(it.origin, opposite)) - low, sign(it.size));
        it.origin = low + it.size * max(-direction, 0.0);
    }
    return it;
}

/// Shrinks radii until neighbors fit their side.
vec4 fit_radii(vec4 radii, vec2 size) {
    vec4 room = size.xyxy / max(radii + radii.yzwx, 1e-9);
    return radii * min(1.0, least(min(room.xy, room.zw)));
}

/// 0: the border's widths as left, top, right and bottom. 1: its color. 2: how much of the fill shows through it.
void describe_border(Placement it, vec4 tint) {
    vec4 width = a_border_width.wxyz * it.scale.xyxy;
    // Half floats can fall just short of the whole number that was meant.
    v_detail0 = it.snapped ? max(floor(width * 1.001), sign(width)) : width;
    v_detail1 = a_border_color * tint;
    v_detail2.x = 1.0 - a_border_color.a;
}

#ifdef GRADIENT
/// `v_gradient` takes box coordinates to a vector, by a factor and an offset. A radial gradient's position is that
/// vector's length, and a linear one's is the sum of its parts. 2: whether it is radial, and its first segment.
void describe_gradient(Placement it) {
    int first = int(a_tag.y >> 16) * GRADIENT_TEXELS;
    vec4 shape = table_floats(u_gradients, first);
    if (shape.w != 0.0) {
        v_gradient = vec4(1.0 / it.size, -shape.xy) / max(shape.z, 1e-9);
    } else {
        vec2 along = shape.xy / it.scale;
        along /= dot(abs(along), it.size);
        v_gradient = vec4(along, 0.25 - 0.5 * along * it.size);
    }
    v_detail2.yz = vec2(shape.w, first + 1);
}
#endif

/// 0: the box that is blurred, as left, top, right and bottom. 1: its radii. 2: how far the blur reaches along each
/// axis, and whether there is none. Gives the extent of the shadow.
vec4 describe_shadow(Placement it) {
    float spread = a_shadow.w;
    vec4 shift = (a_shadow.xyxy + vec4(-spread, -spread, spread, spread)) * it.scale.xyxy;
    if (it.snapped) shift = sign(shift) * floor(abs(shift) + 0.5);
    vec4 box = vec4(0, 0, it.size) + shift;
    if (least(box.zw - box.xy) <= 0.0) return vec4(0);

    // As CSS has it, a corner much sharper than the spread stays sharp.
    vec4 sharpness = spread > 0.0 ? max(1.0 - v_radii / spread, 0.0) : vec4(0);
    vec4 radii = max(v_radii + spread * (1.0 - sharpness * sharpness * sharpness), 0.0);
    vec2 reach = 1.5 * a_shadow.z * it.scale;
    bool sharp = greatest(reach) <= 1.0;
    v_detail0 = box;
    v_detail1 = fit_radii(radii, (box.zw - box.xy) / it.scale);
    v_detail2.xyz = vec3(sharp ? vec2(0.5) : max(reach, 0.5), sharp);
    return sharp ? box : box + vec4(-reach, reach);
}

/// 0: the factor and offset that take box coordinates to texels of the region. 1: the region.
/// 2: whether it is filtered by nearest, is tiled, and is centered.
void describe_texels(Placement it) {
    bool sized = a_texel_size > 0.0;
    bool tiled = sized && (a_tag.x & tag_tiled) != 0u;
    // Snapping stretches an image with its quad, but never a tile.
    vec2 shown = !sized ? a_texels.zw : (tiled ? it.size / it.scale : a_rect.zw) / a_texel_size;
    v_detail0 = vec4(shown / it.size, tiled ? vec2(0) : (a_texels.zw - shown) / 2.0);
    v_detail1 = a_texels;
    v_detail2.xyz = vec3((a_tag.x & tag_nearest) != 0u, tiled, sized && !tiled);
}

/// Puts this vertex at its corner of `extent`, which is in box coordinates, and cuts the quad to `window`.
void emit_corner(Placement it, vec4 extent, vec4 window) {
    vec2 side = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    vec2 half_size = (extent.zw - extent.xy) / 2.0;
    vec2 center = it.origin + it.from_box * (extent.xy + half_size);
    // The smoothing of a sharp, skewed corner would reach past Quad::pixel_margin.
    vec2 bounds = abs(it.from_box[0]) * half_size.x + abs(it.from_box[1]) * half_size.y + 0.5;
    window = vec4(max(window.xy, floor(center - bounds)), min(window.zw, ceil(center + bounds)));

    float margin = it.snapped ? 0.0 : 0.625;
    vec2 corner = it.origin + it.from_box * (mix(extent.xy, extent.zw, greaterThan(side, vec2(0))) + side * margin);
    // Upright quads are cut here, which spares them the clipper.
    if (it.upright) corner = min(max(corner, window.xy), window.zw);
    vec4 inside = it.upright ? vec4(1) : vec4(corner - window.xy, window.zw - corner);

    bool seen = v_kind != kind_empty && least(half_size) > 0.0 && least(it.scale) > 0.0 &&
                all(lessThan(window.xy, window.zw));
    if (!seen) inside = vec4(-1);
    gl_Position = vec4(seen ? corner / u_frame_size * vec2(2, -2) + vec2(-1, 1) : vec2(0), 0.5, 1);
    gl_ClipDistance[0] = inside.x;
    gl_ClipDistance[1] = inside.y;
    gl_ClipDistance[2] = inside.z;
    gl_ClipDistance[3] = inside.w;
}

void main() {
    int kind = int(a_tag.x >> 24 & 15u);
    int row = int(a_tag.x & 0xffffffu) * 4;
    vec4 linear = table_floats(u_spaces, row);
    vec4 translation_and_clip = table_floats(u_spaces, row + 1);
    vec4 tint = table_floats(u_spaces, row + 2);
    vec4 window = table_floats(u_spaces, row + 3);
    vec4 damage = u_windowed ? a_window : vec4(0, 0, u_frame_size);

    Placement it = place(mat2(linear), translation_and_clip.xy, kind);
    mat2 to_box = inverse(it.from_box);
    v_kind = kind;
    v_box = vec4(it.origin.x, u_frame_size.y - it.origin.y, it.size);
    v_to_box = vec4(to_box[0], -to_box[1]);
    v_scale = it.scale;
    v_radii = fit_radii(a_radii, it.size / it.scale);
    v_color = a_color * tint;
    v_detail0 = v_detail1 = v_detail2 = vec4(0);

    vec4 extent = vec4(0, 0, it.size);
#ifdef BORDERED
    if (kind == kind_box || kind == kind_gradient) describe_border(it, tint);
#endif
#ifdef GRADIENT
    v_gradient = vec4(0);
    if (kind == kind_gradient) describe_gradient(it);
#endif
#ifdef SHADOW
    if (kind == kind_shadow) extent = describe_shadow(it);
#endif
#ifdef TEXTURED
    if (kind == kind_image || kind == kind_glyph) describe_texels(it);
#endif
#ifdef SHAPED_CLIP
    v_clip = int(translation_and_clip.z);
#endif
    emit_corner(it, extent, vec4(max(window.xy, damage.xy), min(window.zw, damage.zw)));
}
