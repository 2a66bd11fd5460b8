#pragma once

#include "assets/images.hpp"
#include "paint/gradients.hpp"
#include "paint/placement.hpp"

namespace stage {

inline Color tinted(Color color, const std::array<float, 4>& tint) {
    const auto scaled = [](std::uint8_t channel, float factor) {
        return static_cast<std::uint8_t>((static_cast<int>(static_cast<float>(channel) * factor * 2) + 1) / 2);
    };
    return {scaled(color.r, tint[0]), scaled(color.g, tint[1]), scaled(color.b, tint[2]), scaled(color.a, tint[3])};
}

/// Turns boxes, shadows and images, given in a node's own units, into quads.
class QuadWriter {
public:
    QuadWriter(Images& images, Gradients& gradients) : images_(images), gradients_(gradients) {}

    std::vector<Quad> quads;
    /// Where the next quads go, and how many pixels a unit is there.
    Place place;
    float raster_scale = 1;
    /// Of the last image that is halved as it shrinks.
    float texels_per_unit = 0;

    /// A quad with no shape yet.
    Quad pattern(QuadKind kind, Color color) const;

    void box(const RoundedRect& shape, const Fill& fill, const Edges& border_width, Color border_color);
    /// A line around `shape`, `offset` away from it.
    void outline(const RoundedRect& shape, float offset, float width, Color color);
    void shadow(const RoundedRect& shape, const Shadow& shadow);
    void arc(const Rect& rect, const ArcPaint& paint);
    void image(const RoundedRect& shape, Image& image, const ImageStyle& style, Color tint);
    /// A node's own picture, where its box and its style put it.
    void picture(const NodeRecord& node, const Picture& picture, float padding_basis);
    void texels(const Rect& rect, const Image& image, const ImagePaint& paint, Filter filter);
    void command(const Rect& rect, std::array<std::uint32_t, 3> payload, std::uint16_t pipeline);
    void sprites(std::array<std::uint32_t, 3> set, Filter filter);
    /// Draws nothing, but gives a node bounds and a place in paint order.
    void blank(const Rect& rect);

    /// Multiplies the colours of all quads so far.
    void tint_all(const std::array<float, 4>& tint);
    /// Gives them a blend other than the normal one.
    void blend_all(Blend blend);
    static void turn(std::span<Quad> quads, float degrees, Vec2 pivot);

private:
    Quad& add(QuadKind kind, const RoundedRect& shape, Color color);
    void add_texels(const RoundedRect& shape, const AtlasRegion& region, float texel_size, const ImageStyle& style,
                    Color tint);
    void nine_slice(const Rect& rect, const Image& image, const ImageStyle& style, Color tint);

    Images& images_;
    Gradients& gradients_;
};

} // namespace stage
