// Places one corner of a stage::Quad.

uniform vec2 u_frame_size;
uniform usampler2D u_spaces;
uniform usampler2D u_gradients;
uniform sampler2D u_images;
uniform sampler2D u_glyphs;

const uint tag_flipped = 1u << 23;
const uint tag_tiled = 1u << 28;
const uint tag_nearest = 1u << 29;
const uint tag_additive = 1u << 30;

// Placing

/// Where a quad lies on screen.
struct Placement {
    vec2 center;
    mat2 from_box;
    vec2 size;
    /// Pixels to a unit.
    vec2 scale;
    bool snapped;
    /// Whether it takes just the pixels whose centers it holds, which are then `pixels`.
    bool hard;
    vec4 pixels;
};

vec2 snap(vec2 position) {
    return floor(position + SNAP_BIAS);
}

Placement place_turned(mat2 linear, vec2 corner, uint turn) {
    float angle = float(turn) * (6.28318531 / 65536.0);
    mat2 turned = turn == 0u ? linear : linear * mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
    vec2 scale = abs(determinant(turned)) / vec2(length(turned[1]), length(turned[0]));
    return Placement(corner + turned * a_rect.zw / 2.0, mat2(turned[0] / scale.x, turned[1] / scale.y),
                     a_rect.zw * scale, scale, false, false, vec4(0));
}

#if (defined(LENSED) || defined(TURNED)) && defined(IMAGE)
/// Gives hard edges to an image that is square to the screen. Neighbors reckon the edge that they share alike.
void harden(inout Placement it, mat2 linear, vec2 translation, bool world) {
    uint turn = a_tag.y & 0xffffu;
    // In a screen layer, one that is not turned has been snapped, and one that is must meet it.
    if (!world && turn == 0u) return;
    if (v_kind != kind_image || a_radii != vec4(0) || (turn & 0x3fffu) != 0u) return;
    vec2 along = vec2(turn == 0u, turn == 0x4000u) - vec2(turn == 0x8000u, turn == 0xc000u);
    mat2 quarter = mat2(along.x, along.y, -along.y, along.x);
    mat2 turned = linear * quarter;
    if (vec2(turned[0].y, turned[1].x) != vec2(0) && vec2(turned[0].x, turned[1].y) != vec2(0)) return;

    vec2 corner = linear * a_rect.xy + translation;
    vec2 opposite = linear * (a_rect.xy + quarter * a_rect.zw) + translation;
    vec4 edges = vec4(min(corner, opposite), max(corner, opposite));
    vec4 pixels = world ? ceil(edges - SNAP_BIAS) : vec4(snap(edges.xy), snap(edges.zw));
    vec2 scale = abs(turned[0] + turned[1]);
    if (turned[0].x == 0.0) scale = scale.yx;
    it = Placement((corner + opposite) / 2.0, mat2(sign(turned[0]), sign(turned[1])), a_rect.zw * scale, scale,
                   pixels == edges, true, pixels);
}
#endif

Placement place(mat2 linear, vec2 translation, bool world) {
    vec2 corner = linear * a_rect.xy + translation;
    uint turn = a_tag.y & 0xffffu;
    if (turn != 0u || linear[0].y != 0.0 || linear[1].x != 0.0) return place_turned(linear, corner, turn);

    vec2 stretch = vec2(linear[0].x, linear[1].y);
    vec2 opposite = stretch * (a_rect.xy + a_rect.zw) + translation;
    vec2 low = min(corner, opposite);
    vec2 size = a_rect.zw * abs(stretch);
    bool snapped = v_kind == kind_glyph ? greatest(abs(size - a_texels.zw)) < 1.0 / 64.0 : !world;
    if (snapped) {
        low = snap(low);
        size = v_kind == kind_glyph ? a_texels.zw : max(snap(max(corner, opposite)) - low, sign(size));
    }
    return Placement(low + size / 2.0, mat2(sign(stretch.x), 0, 0, sign(stretch.y)), size, abs(stretch), snapped,
                     false, vec4(0));
}

// Shapes

/// A box thinner than a pixel is drawn a pixel wide, and this much fainter.
float strength(vec2 size) {
    vec2 shares = clamp(size, 0.0, 1.0);
    return shares.x * shares.y;
}

/// How far from its center a box's coverage falls to nothing.
vec2 falloff(vec2 size) {
    return max(size, 1.0) / 2.0 + 0.5;
}

/// Shrinks radii until neighbors fit their side.
vec4 fit_radii(vec4 radii, vec2 size) {
    vec4 room = size.xyxy / max(radii + radii.yzwx, 1e-9);
    return radii * min(1.0, least(min(room.xy, room.zw)));
}

void describe_corners(Placement it) {
    vec4 radii = least(it.size) < 1.0 ? vec4(0) : a_radii * it.scale.x;
    v_radii = min(radii, least(it.size) / 2.0);
#ifdef ODD_CORNERS
    // The tests in extra_features.cpp are stricter, so that no quad which is odd here meets a variant without this.
    float aspect = it.scale.y / it.scale.x;
    float largest = greatest(max(a_radii.xy, a_radii.zw));
    bool uneven = v_kind <= kind_gradient && a_border_width != a_border_width.xxxx;
    bool odd = largest > 0.0 && (uneven || largest > 0.502 * least(a_rect.zw) || abs(aspect - 1.0) > 0.002);
    v_aspect = odd ? aspect : 0.0;
    if (odd) v_radii = fit_radii(radii, it.size / vec2(1, aspect));
#endif
}

// Kinds. The numbers in these comments name `v_detail0` to `v_detail3`.

/// Sets 0 to the center and falloff of what the border surrounds, and gives that part's strength.
float describe_inside(Placement it) {
    vec4 width = a_border_width.wxyz * it.scale.xyxy;
    // Half floats can fall just short of the whole number that was meant.
    if (it.snapped) width = max(floor(width * 1.001), sign(width));
    vec2 size = it.size - width.xy - width.zw;
    v_detail0 = vec4((width.xy - width.zw) / 2.0, falloff(size));
    return strength(size);
}

/// A pixel is detail 1 times the whole box's coverage, plus `v_color` times that of the inside.
void describe_box(Placement it, vec4 tint) {
    vec4 edge = a_border_color * tint + v_color * (1.0 - a_border_color.a);
    if (a_border_width == vec4(0)) edge = v_color;
    v_detail1 = edge * strength(it.size);
    v_color = (v_color - edge) * describe_inside(it);
}

#ifdef GRADIENT
/// `v_color` multiplies the gradient, and 1 is the border's color. 2 takes box coordinates to a vector, by a factor
/// and an offset: a radial gradient's position is that vector's length, and a linear one's is the sum of its parts.
/// 3: the first segment, which is negated if radial; the share of the fill that the border lets through; and the
/// strengths of the whole and of the inside.
void describe_gradient(Placement it, vec4 tint) {
    int row = int(a_tag.y >> 16) * GRADIENT_TEXELS;
    vec4 shape = table_floats(u_gradients, row);
    bool radial = shape.w != 0.0;
    vec2 along = shape.xy / it.scale;
    v_detail1 = a_border_color * tint;
    v_detail2 = radial ? vec4(1.0 / it.size, 0.5 - shape.xy) / max(shape.z, 1e-9)
                       : vec4(along / dot(abs(along), it.size), 0.5, 0);
    v_detail3 = vec4(radial ? -1 - row : 1 + row, 1.0 - a_border_color.a, strength(it.size), describe_inside(it));
}
#endif

/// The shadow is reckoned in units, where its arcs are circles. 0: the factor and offset that take box coordinates
/// there, from the top left of the blurred box. 1: that box's radii. 2: its size, and how far the blur reaches.
/// 3: whether it is sharp, and the strength of the box that hides it. Gives the shadow's extent.
vec4 describe_shadow(Placement it) {
    float spread = a_shadow.w;
    vec4 shift = (a_shadow.xyxy + vec4(-spread, -spread, spread, spread)) * it.scale.xyxy;
    if (it.snapped) shift = sign(shift) * floor(abs(shift) + 0.5);
    vec4 box = vec4(-it.size, it.size) / 2.0 + shift;
    vec2 size = (box.zw - box.xy) / it.scale;
    if (least(size) <= 0.0) return vec4(0);

    // As CSS has it, a corner much sharper than the spread stays sharp.
    vec4 sharpness = spread > 0.0 ? max(1.0 - a_radii / spread, 0.0) : vec4(0);
    vec2 reach = 1.5 * a_shadow.z * it.scale;
    bool sharp = greatest(reach) <= 1.0;
    v_detail0 = vec4(1, 1, -box.xy) / it.scale.xyxy;
    v_detail1 = fit_radii(max(a_radii + spread * (1.0 - sharpness * sharpness * sharpness), 0.0), size);
    v_detail2 = vec4(size, (sharp ? vec2(0.5) : max(reach, 0.5)) / it.scale);
    v_detail3.xy = vec2(sharp, strength(it.size));
    return sharp ? box : box + vec4(-reach, reach);
}

#ifdef ARC
/// 0: the direction of the arc's middle; and of its end, were the middle along y. 1: the radius of its center line,
/// half its thickness, and the factor that takes box coordinates to where it is a circle.
void describe_arc(Placement it) {
    vec2 angles = vec2(a_shadow.y + a_shadow.z / 2.0, a_shadow.z / 2.0) * 6.28318531;
    float diameter = least(it.size);
    float thickness = a_shadow.x / a_rect.z * diameter;
    v_detail0 = vec4(sin(angles.x), -cos(angles.x), sin(angles.y), cos(angles.y));
    v_detail1 = vec4((diameter - thickness) / 2.0, thickness / 2.0, diameter / it.size);
}
#endif

#ifdef TEXTURED
/// The filter may be centered anywhere from the region's first texel to its last, in steps of 1/256 of a texel.
/// 0: the share of that way to a pixel or, if tiled, the quad's falloff; and the way's count of steps. 1: a step and
/// the first texel's center, as texture coordinates. 2: the texels to a pixel if tiled, and the region's size. 3: the
/// falloff of the image, which may be smaller than the quad, and whether it is tiled and is filtered by nearest.
void describe_texels(Placement it) {
    bool sized = a_texel_size > 0.0;
    bool tiled = sized && (a_tag.x & tag_tiled) != 0u;
    bool nearest = (a_tag.x & tag_nearest) != 0u;
    // Snapping stretches an image with its quad, but never a tile.
    vec2 shown = !sized ? a_texels.zw : (tiled ? it.size / it.scale : a_rect.zw) / a_texel_size;
    vec2 density = shown / it.size;
    vec2 page = vec2(1);
#ifdef IMAGE
    if (v_kind == kind_image) page = page_size(u_images);
#endif
#ifdef GLYPH
    if (v_kind == kind_glyph) page = vec2(textureSize(u_glyphs, 0));
#endif
    vec2 way = a_texels.zw - 1.0;
    vec2 stride = density * vec2((a_tag.x & tag_flipped) != 0u ? -1 : 1, 1);
    v_detail0 = vec4(tiled ? falloff(it.size) : stride / max(way, 1.0), way * 256.0);
    v_detail1 = vec4(vec2(1.0 / 256.0), a_texels.xy + 0.5) / page.xyxy;
    v_detail2 = vec4(stride, a_texels.zw);
    v_detail3 = vec4(sized && !tiled ? falloff(a_texels.zw / density) : vec2(1e30), tiled, nearest);
    if (!it.hard) v_color *= strength(it.size);

    // One texel to a pixel needs no filter, and a software rasterizer really skips it.
    float lod = nearest || (it.snapped && !sized && it.size == a_texels.zw) ? 1.0 : -1.0;
    v_lod = v_kind == kind_image ? vec2(lod, 1) : vec2(1, lod);
}
#endif

/// Puts this vertex at its corner of `extent`, which is in box coordinates, and cuts the quad to `window`.
/// No triangle leaves the window, so none meets the driver's clipper: Mesa's would spoil `v_pixel`.
void emit_corner(Placement it, vec4 extent, vec4 window) {
    vec2 size = extent.zw - extent.xy;
    vec2 center = it.center + it.from_box * (extent.xy + size / 2.0);
    mat2 spans = mat2(abs(it.from_box[0]), abs(it.from_box[1]));
    // The smoothing of a sharp, skewed corner would reach past Quad::pixel_margin.
    vec2 ink = spans * size / 2.0 + 1.25;
    if (!it.snapped) window = vec4(max(window.xy, floor(center - ink)), min(window.zw, ceil(center + ink)));

    vec2 side = item_corner() * 2.0 - 1.0;
    vec2 reach = it.snapped ? size / 2.0 : falloff(size) + 0.125;
    vec2 bounds = spans * reach;
    // A turned quad that is cut is drawn as its upright bounds.
    bool whole = all(greaterThanEqual(center - bounds, window.xy)) && all(lessThanEqual(center + bounds, window.zw));
    vec2 corner = whole ? center + it.from_box * (side * reach)
                        : min(max(center + side * bounds, window.xy), window.zw);

    bool seen = v_kind != kind_empty && all(greaterThan(vec4(size, it.scale), vec4(0))) &&
                all(lessThan(window.xy, window.zw));
    v_pixel = seen ? corner : vec2(0);
}

#ifdef PICTURES
/// An entry that names no quad fills its window from the picture of a group. 0: where that picture has (0, 0).
void lay_picture() {
    v_kind = kind_picture;
    v_color = vec4(uintBitsToFloat(a_swing));
    v_detail0.xy = a_sway;
    v_pixel = mix(a_window.xy, a_window.zw, bvec2(item_corner()));
}
#endif

void main() {
    pull_entry();
    pull_quad();
    int row = int(a_tag.x & 0x7fffffu) * 4;
    vec4 linear = table_floats(u_spaces, row);
    vec4 translation_and_clip = table_floats(u_spaces, row + 1);
    vec4 tint = table_floats(u_spaces, row + 2);
    vec4 scissor = table_floats(u_spaces, row + 3);
    vec4 window = u_windowed ? a_window : vec4(0, 0, u_frame_size);
    vec2 translation = translation_and_clip.xy;
    bool world = false;
#ifdef LENSED
    world = translation_and_clip.w != 0.0;
    apply_lens(linear, translation, scissor);
#endif
    tint = shade(tint, (a_tag.x & tag_additive) != 0u);

    v_kind = int(a_tag.x >> 24 & 15u);
    Placement it = place(mat2(linear), translation, world);
#if (defined(LENSED) || defined(TURNED)) && defined(IMAGE)
    harden(it, mat2(linear), translation, world);
#endif
    // A hard edge is the window's; the box itself reaches further.
    if (it.hard) window = vec4(max(window.xy, it.pixels.xy), min(window.zw, it.pixels.zw));
    v_box = vec4(it.center - 0.5, falloff(it.size) + float(it.hard));
#ifdef TURNED
    v_to_box = vec4(inverse(it.from_box));
#endif
    v_color = a_color * tint;
    v_detail0 = v_detail1 = v_detail2 = v_detail3 = vec4(0);
    describe_corners(it);

    vec4 extent = vec4(-it.size, it.size) / 2.0;
#ifdef BOX
    if (v_kind == kind_box) describe_box(it, tint);
#endif
#ifdef GRADIENT
    if (v_kind == kind_gradient) describe_gradient(it, tint);
#endif
#ifdef SHADOW
    if (v_kind == kind_shadow) extent = describe_shadow(it);
#endif
#ifdef TEXTURED
    v_lod = vec2(1);
    if (v_kind == kind_image || v_kind == kind_glyph) describe_texels(it);
#endif
#ifdef ARC
    if (v_kind == kind_arc) describe_arc(it);
#endif
#ifdef SHAPED_CLIP
    v_clip = int(translation_and_clip.z);
#endif
    emit_corner(it, extent, vec4(max(scissor.xy, window.xy), min(scissor.zw, window.zw)));
#ifdef PICTURES
    if (a_quad < 0) lay_picture();
#endif
    vec2 place = item_number() < u_count ? v_pixel + a_shift : vec2(0);
    gl_Position = vec4(place / u_frame_size * vec2(2, -2) + vec2(-1, 1), 0.5, 1);
}
