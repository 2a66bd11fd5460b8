#pragma once

// The display list. A game passes it from `Stage::frame` to a renderer; only a renderer's author reads on.
// All colours here are premultiplied, and blend as written (no sRGB decoding).

#include <stage/geometry.hpp>
#include <stage/limits.hpp>
#include <stage/sprite.hpp>

#include <array>
#include <bit>

namespace stage {

/// IEEE 754 binary16.
struct Half {
    std::uint16_t bits = 0;

    constexpr Half() = default;
    /// Rounds to nearest; flushes what is tiny to zero and holds what is huge at the greatest value.
    constexpr explicit Half(float value) {
        const auto word = std::bit_cast<std::uint32_t>(value);
        const std::uint32_t magnitude = word & 0x7fff'ffff;
        if (magnitude < 0x3880'0000) return;
        const std::uint32_t rounded = (magnitude - 0x3800'0000 + 0x1000) >> 13;
        bits = static_cast<std::uint16_t>((word >> 16 & 0x8000) | (rounded < 0x7bff ? rounded : 0x7bff));
    }
    constexpr explicit operator float() const {
        if (bits == 0) return 0;
        return std::bit_cast<float>((bits & 0x8000U) << 16 | (((bits & 0x7fffU) << 13) + 0x3800'0000));
    }
    bool operator==(const Half&) const = default;
};

enum class QuadKind : std::uint8_t {
    empty,    ///< Slack; draws nothing.
    box,      ///< `color` under a border; `BoxDetail`.
    gradient, ///< The same, filled with gradient `resource` times `color`.
    shadow,   ///< The shadow, in `color`, that the rounded `rect` casts outside itself; `ShadowDetail`.
    image,    ///< Texels of texture `resource` times `color`, cut to the rounded `rect`; `ImageDetail`.
    glyph,    ///< Coverage from texture `resource` times `color`; `ImageDetail`.
    command,  ///< Drawn by the game; `detail` and `resource` are the payload and pipeline of `Canvas::command`.
    arc,      ///< A stroke in `color`, with round ends, along the inside of the circle that fills `rect`; `ArcDetail`.
    sprites,  ///< Row `detail[0]` of `Frame::sprite_sets` times `color`, with its (0, 0) at the top left of `rect`.
};

/// The border lies over the fill, and its inner corners have the radius less the width, as in CSS.
struct BoxDetail {
    Color border_color;
    std::array<Half, 4> border_width; ///< Top, right, bottom, left.
};

/// As CSS: a Gaussian whose deviation is half of `blur`. Nothing falls beyond `reach` of the offset and spread box.
struct ShadowDetail {
    Half x;
    Half y;
    Half blur;
    Half spread;
    std::uint32_t unused = 0;

    static constexpr float reach(float blur) { return 1.5F * blur; }
};

struct ArcDetail {
    Half thickness;
    /// Shares of the circle, clockwise from the top.
    Half start;
    Half sweep;
    std::array<Half, 3> unused = {};
};

struct ImageDetail {
    /// In texels. No texel outside it is ever sampled.
    std::uint16_t x = 0;
    std::uint16_t y = 0;
    std::uint16_t width = 0;
    std::uint16_t height = 0;
    /// 0 stretches the texels over the quad. Otherwise each covers this many units, and they are centred on the quad
    /// or, with `Quad::tiled`, repeated from its top left.
    float texel_size = 0;

    bool operator==(const ImageDetail&) const = default;
};

/// One instance for the GPU.
struct Quad {
    // Bits of `tag` beside the space and the kind.
    /// An image's texels run from right to left.
    static constexpr std::uint32_t flipped = 1U << 23;
    static constexpr std::uint32_t tiled = 1U << 28;
    static constexpr std::uint32_t nearest = 1U << 29;
    /// It adds its color and no alpha.
    static constexpr std::uint32_t additive = 1U << 30;
    /// As CSS's `mix-blend-mode: multiply`.
    static constexpr std::uint32_t multiplied = 1U << 31;

    /// In its space, before `turn`.
    Rect rect;
    Color color;
    /// The row of `Frame::spaces` in bits 0 to 22 and the kind in bits 24 to 27.
    std::uint32_t tag = 0;
    /// Clockwise about the top left of `rect`, in 65,536ths of a circle.
    std::uint16_t turn = 0;
    std::uint16_t resource = 0;
    /// Clockwise from the top left. Two neighbours together never exceed their side.
    std::array<Half, 4> radii = {};
    std::array<std::uint32_t, 3> detail = {};

    constexpr std::uint32_t space() const { return tag & 0x7f'ffff; }
    constexpr QuadKind kind() const { return static_cast<QuadKind>(tag >> 24 & 0xf); }
    template <class Detail>
    constexpr Detail as() const {
        return std::bit_cast<Detail>(detail);
    }
    /// Bounds, in its space, of all that it may touch. Snapping and smoothing add up to `pixel_margin` on screen.
    Rect ink() const;
    static constexpr float pixel_margin = 1.5F;
    bool operator==(const Quad&) const = default;
};
static_assert(sizeof(Quad) == 48);

/// A row of the transform table: four RGBA32F texels.
///
/// Where `to_screen` is upright, a quad with no `turn` is snapped: each edge of its `rect` moves to `snap` of itself,
/// and a border to a whole number of pixels, at least one. A glyph keeps its size, and its corner is snapped only if
/// it is drawn one texel to a pixel.
///
/// In a `world` row, "screen" and "pixels" are the layer's units until a `Lens` is applied. Only glyphs are snapped
/// there, and an image whose edges are upright and square takes just the pixels whose centers it holds, so that tiles
/// meet with no seam.
struct Space {
    Affine to_screen;
    /// The row of `Frame::clips` that starts the chain of rounded or turned clips, or -1.
    float clip = -1;
    /// 1 or 0.
    float world = 0;
    /// Multiplies all that is drawn.
    std::array<float, 4> tint = {1, 1, 1, 1};
    /// All upright clips merged: left, top, right and bottom, in whole pixels.
    std::array<float, 4> scissor = {};

    /// Edges often lie on half pixels; the bias keeps a rounding error from deciding which way they go.
    static constexpr float snap_bias = 0.5F + 1.0F / 128;
    bool operator==(const Space&) const = default;
};

/// A row of the clip table: four RGBA32F texels. It keeps the rounded box from (0, 0) to `size`.
struct Clip {
    Affine from_screen;
    Vec2 size;
    std::array<float, 4> radii = {};
    /// The next row of the chain, or -1.
    float next = -1;
    std::array<float, 3> unused = {};

    bool operator==(const Clip&) const = default;
};

/// What a batch's quads need of a shader.
namespace feature {
inline constexpr std::uint32_t box = 1;
inline constexpr std::uint32_t gradient = 2;
inline constexpr std::uint32_t shadow = 4;
inline constexpr std::uint32_t image = 8;
inline constexpr std::uint32_t glyph = 16;
inline constexpr std::uint32_t shaped_image = 32; ///< An image that is rounded, tiled or centred.
inline constexpr std::uint32_t shaped_clip = 64;  ///< A quad whose space has a `clip`.
inline constexpr std::uint32_t arc = 128;
/// The batch holds one command, or a run of one pipeline's, and nothing else but slack.
inline constexpr std::uint32_t command = 256;
inline constexpr std::uint32_t sprites = 512;   ///< The same for one quad of sprites.
inline constexpr std::uint32_t multiply = 1024; ///< All its quads are `multiplied`; in other batches none is.
inline constexpr std::uint32_t additive = 2048;
inline constexpr std::uint32_t pixel_light = 4096; ///< The light of its lens's `LightField` is added to its entries'.
inline constexpr std::uint32_t last = pixel_light;
} // namespace feature

/// What a batch does. All but `draw` read a row of `Frame::effects`.
enum class Step : std::uint8_t {
    draw,
    open,  ///< What follows is drawn on a transparent picture of its own. These nest.
    close, ///< That picture is laid on the one under it.
    blur,  ///< What has been drawn inside the effect's box is blurred.
    fill,  ///< The effect's `color` is laid over its box.
};

/// A run of quads that one draw call can take, or a step between such runs.
struct Batch {
    /// Of `Frame::quads` or, if it has one, of the entries of its list.
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    /// At least the features that its quads need.
    std::uint32_t features = 0;
    /// The one texture that its images use and the one that its glyphs use, or -1.
    int image_texture = -1;
    int glyph_texture = -1;
    /// Rows of `Frame::lists`, `lenses` and `effects`, or -1. Either no batch of a frame has a list, or all that draw
    /// have one and a lens. A list can be seen through one lens only.
    int list = -1;
    int lens = -1;
    int effect = -1;
    Step step = Step::draw;
    /// Whether it is inside a picture that is closed with `Post`, where light and colors may exceed 1.
    bool hdr = false;

    bool operator==(const Batch&) const = default;
};

/// Moves a point along x by `(shift + slope * y) * sin(2 pi (speed * time + phase))`, after its row's `to_screen`
/// and before the lens. Clips stay where they are.
struct Sway {
    /// `Lens::time` wraps after this many seconds, which every speed fills with whole swings.
    static constexpr double period = 1024;

    float slope = 0;
    float shift = 0;
    /// In 65,536ths of a swing.
    std::uint16_t phase = 0;
    /// Swings in a `period`.
    std::uint16_t speed = 0;

    Affine at(float time) const;
    bool operator==(const Sway&) const = default;
};

/// A quad's place in a list. Its color is multiplied by its light, which without `Batch::hdr` is held to 1; it is then
/// mixed with the lens's haze, and last with its fog. All that leaves its alpha as it is.
struct DrawEntry {
    std::uint32_t quad = 0;
    std::array<Half, 3> light = {Half{1}, Half{1}, Half{1}};
    Half haze = {};
    Sway sway = {};

    bool operator==(const DrawEntry&) const = default;
};
static_assert(sizeof(DrawEntry) == 24);

/// The quads of one layer that are in or near one view, back to front.
struct DrawList {
    std::span<const DrawEntry> entries;
    /// Among the lists of one source, the same version has the same entries.
    std::uint64_t version = 0;
};

/// How one view shows one layer.
struct Lens {
    /// A scale and a shift; the identity for a screen layer.
    Affine to_screen;
    /// Nothing is drawn outside it.
    PixelRect area;
    Color haze_color;
    Color fog_color;
    float fog_density = 0;
    /// The layer's ambient clock.
    float time = 0;
    /// A row of `Frame::light_fields`, or -1.
    int light_field = -1;

    /// A row as it is on screen, with its scissor in whole pixels and inside `area`.
    Space seen(const Space& space, const Sway& sway = {}) const;
    /// A clip of such a row.
    Clip seen(const Clip& clip) const;
    bool operator==(const Lens&) const = default;
};

/// The share of a light that reaches a distance. It is valid C++ and GLSL, and both use it.
#define STAGE_LIGHT_FALLOFF(distance, range) ((distance) < (range) ? 1.0F - (distance) / (range) : 0.0F)

/// Red, green and blue; 1 leaves a color as it is.
using LightLevel = std::array<float, 3>;

struct PointLight {
    Vec2 position;
    float range = 0;
    /// Its color times its power.
    LightLevel level = {};

    bool operator==(const PointLight&) const = default;
};

/// The light in one view, in pixels. That of a pixel is taken at its center.
struct LightField {
    PixelRect area;
    LightLevel ambient = {};
    /// Those that reach the area.
    std::span<const PointLight> lights;

    /// With no cap.
    LightLevel at(Vec2 point) const;
};

enum class ToneMap : std::uint8_t { soft, none, reinhard, aces };

/// What the HDR lane does to a picture, in this order.
struct Post {
    float exposure = 1;
    /// What exceeds the threshold is blurred by the radius, and this share of that is added.
    float bloom = 0.5F;
    float bloom_threshold = 1;
    float bloom_radius = 24;
    ToneMap tone_map = ToneMap::soft;

    bool operator==(const Post&) const = default;
};

/// What an `open` and its `close`, a `blur` or a `fill` do. Lengths that are not of a box are in pixels.
struct Effects {
    /// The box is in this row, seen through the batch's lens if it has one. A blur is cut by the row's clips.
    std::uint32_t space = 0;
    Sway sway = {};
    Rect box;
    std::array<float, 4> radii = {};

    /// Of the picture. For a blur, times the alpha of the row's tint, it is the share of the blurred over the sharp.
    float opacity = 1;
    Blend blend = Blend::normal;
    /// A Gaussian whose deviation is half of this. It reads the box's bounds on screen, clamped at their edges.
    float blur = 0;
    Color color = {};

    /// With a texture, the alpha of `mask` is stretched over `mask_box`, and nothing is kept outside that.
    int mask_texture = -1;
    ImageDetail mask = {};
    Rect mask_box = {};

    /// GLSL that the picture goes through before the mask, and its file. With it, nothing is kept outside the box.
    String shader = {};
    String shader_path = {};
    std::array<float, 4> shader_values = {};

    /// Makes the picture an HDR one, of the box's size.
    std::optional<Post> post = {};

    bool operator==(const Effects&) const = default;
};

/// What a `Sprite` can show.
struct SpriteFrame {
    ImageDetail texels;
    /// Where they lie around the sprite's position, at scale 1.
    Rect rect;
};

/// The sprites of one node. They are never snapped, and have hard edges.
struct SpriteSet {
    std::span<const Sprite> sprites;
    std::span<const SpriteFrame> frames;
    int texture = -1;
    /// As a list's.
    std::uint64_t version = 0;
};

/// A texture of the game's, in the renderer's context.
struct GameTexture {
    /// Of a `GL_TEXTURE_2D`.
    unsigned name = 0;
    int width = 0;
    int height = 0;
    /// As one that was drawn into is.
    bool bottom_up = false;
    bool premultiplied = false;

    bool operator==(const GameTexture&) const = default;
};

/// The CPU copy of an atlas page. One with no pixels is not in use, or is the game's.
struct Texture {
    enum class Format : std::uint8_t { coverage, rgba };

    Format format = Format::rgba;
    int width = 0;
    int height = 0;
    /// Rows from the top, with no padding.
    std::span<const std::uint8_t> pixels;
    /// All of it when its size or format is new.
    PixelRect changed;
    /// Its name is 0 unless the page is the game's.
    GameTexture game = {};
    /// Less than `changed` where a page is new or has grown: texels that are in use outside this are where they were.
    std::optional<PixelRect> written = {};
};

struct Range {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

/// A view of the display list, good until the stage is next used.
/// What is called changed is so since the frame numbered one less. A renderer that holds this frame has nothing to
/// upload, and one that holds neither uploads everything.
struct Frame {
    /// Differs between stages.
    std::uint64_t source = 0;
    std::uint64_t number = 0;
    /// In pixels.
    int width = 0;
    int height = 0;

    /// Back to front.
    std::span<const Quad> quads;
    std::span<const Batch> batches;
    std::span<const Space> spaces;
    std::span<const Clip> clips;
    /// Colours with straight alpha, to be premultiplied before they are mixed.
    std::span<const Gradient> gradients;
    std::span<const Texture> textures;
    std::span<const SpriteSet> sprite_sets;

    /// These are empty in a frame with no world, no sorting and no effect.
    std::span<const DrawList> lists;
    std::span<const Lens> lenses;
    std::span<const LightField> light_fields;
    std::span<const Effects> effects;

    /// Sorted and disjoint.
    std::span<const Range> changed_quads;
    /// Rows of `spaces`, and of `clips` as far as it goes.
    std::span<const Range> changed_rows;
    Range changed_gradients;
    /// Outside these, which may overlap, the picture is as it was.
    std::span<const PixelRect> damage;
};

} // namespace stage
