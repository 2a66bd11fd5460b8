#pragma once

// The display list. A game passes it from `Stage::frame` to a renderer; only a renderer's author reads on.
// All colours here are premultiplied, and blend as written (no sRGB decoding).

#include <stage/geometry.hpp>
#include <stage/limits.hpp>
#include <stage/values.hpp>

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
    command,  ///< Drawn by the game; `detail` is the payload given to `Canvas::command`.
    arc,      ///< A stroke in `color`, with round ends, along the inside of the circle that fills `rect`; `ArcDetail`.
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
};

/// One instance for the GPU.
struct Quad {
    /// Bits of `tag` above the space and the kind.
    static constexpr std::uint32_t tiled = 1U << 28;
    static constexpr std::uint32_t nearest = 1U << 29;

    /// In its space, before `turn`.
    Rect rect;
    Color color;
    /// The row of `Frame::spaces` in bits 0 to 23 and the kind in bits 24 to 27.
    std::uint32_t tag = 0;
    /// Clockwise about the top left of `rect`, in 65,536ths of a circle.
    std::uint16_t turn = 0;
    std::uint16_t resource = 0;
    /// Clockwise from the top left. Two neighbours together never exceed their side.
    std::array<Half, 4> radii = {};
    std::array<std::uint32_t, 3> detail = {};

    constexpr std::uint32_t space() const { return tag & 0xff'ffff; }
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
struct Space {
    Affine to_screen;
    /// The row of `Frame::clips` that starts the chain of rounded or turned clips, or -1.
    float clip = -1;
    float unused = 0;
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
inline constexpr std::uint32_t command = 256; ///< The batch holds one command and nothing else but slack.
} // namespace feature

/// A run of quads that one draw call can take.
struct Batch {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    /// At least the features that its quads need.
    std::uint32_t features = 0;
    /// The one texture that its images use and the one that its glyphs use, or -1.
    int image_texture = -1;
    int glyph_texture = -1;
};

/// The CPU copy of an atlas page. One with no pixels is not in use.
struct Texture {
    enum class Format : std::uint8_t { coverage, rgba };

    Format format = Format::rgba;
    int width = 0;
    int height = 0;
    /// Rows from the top, with no padding.
    std::span<const std::uint8_t> pixels;
    /// All of it when its size or format is new.
    PixelRect changed;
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

    /// Sorted and disjoint.
    std::span<const Range> changed_quads;
    /// Rows of `spaces`, and of `clips` as far as it goes.
    std::span<const Range> changed_rows;
    Range changed_gradients;
    /// Outside these, which may overlap, the picture is as it was.
    std::span<const PixelRect> damage;
};

} // namespace stage
