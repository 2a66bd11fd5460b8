#include "paint/quad_writer.hpp"

#include "base/rects.hpp"

#include <stage/premultiplied.hpp>

#include <cmath>

namespace stage {
namespace {

using Detail = std::array<std::uint32_t, 3>;

/// The four lines that cut one axis of a nine-slice, in texels.
std::array<int, 4> slice_lines(int side, float before, float after) {
    const int first = std::min(static_cast<int>(before), side);
    return {0, first, std::max(side - static_cast<int>(after), first), side};
}

} // namespace

Quad QuadWriter::pattern(QuadKind kind, Color color) const {
    return {.rect = {}, .color = premultiplied(color), .tag = place.row | static_cast<std::uint32_t>(kind) << 24};
}

Quad& QuadWriter::add(QuadKind kind, const RoundedRect& shape, Color color) {
    Quad& quad = quads.emplace_back(pattern(kind, color));
    quad.rect = shape.rect.moved(place.offset);
    quad.radii = {Half{shape.radii[0]}, Half{shape.radii[1]}, Half{shape.radii[2]}, Half{shape.radii[3]}};
    return quad;
}

void QuadWriter::box(const RoundedRect& shape, const Fill& fill, const Edges& border_width, Color border_color) {
    const BoxDetail border{premultiplied(border_color),
                           {Half{border_width.top.value}, Half{border_width.right.value},
                            Half{border_width.bottom.value}, Half{border_width.left.value}}};
    const bool has_border = border_color.a != 0 && border.border_width != std::array<Half, 4>{};
    if (shape.rect.empty() || (!fill.paints() && !has_border)) return;
    const Gradient* gradient = fill.gradient();
    Quad& quad = gradient ? add(QuadKind::gradient, shape, rgb(0xffffff)) : add(QuadKind::box, shape, fill.color());
    if (gradient) quad.resource = gradients_.row_of(*gradient);
    if (has_border) quad.detail = std::bit_cast<Detail>(border);
}

void QuadWriter::outline(const RoundedRect& shape, float offset, float width, Color color) {
    if (color.a != 0) box(shape.grown(offset + width), {}, width, color);
}

void QuadWriter::shadow(const RoundedRect& shape, const Shadow& shadow) {
    if (shadow.color.a == 0 || shape.rect.empty()) return;
    add(QuadKind::shadow, shape, shadow.color).detail =
        std::bit_cast<Detail>(ShadowDetail{Half{shadow.x}, Half{shadow.y}, Half{shadow.blur}, Half{shadow.spread}});
}

void QuadWriter::arc(const Rect& rect, const ArcPaint& paint) {
    if (rect.empty() || paint.color.a == 0 || !(paint.sweep > 0 && paint.thickness > 0) || !std::isfinite(paint.start))
        return;
    const float radius = std::min(rect.width, rect.height) / 2;
    const ArcDetail detail{Half{std::min(paint.thickness, radius)}, Half{std::remainder(paint.start / 360, 1.0F)},
                           Half{std::min(paint.sweep / 360, 1.0F)}};
    add(QuadKind::arc, {Rect{rect.center().x, rect.center().y}.grown(radius)}, paint.color).detail =
        std::bit_cast<Detail>(detail);
}

void QuadWriter::command(const Rect& rect, std::array<std::uint32_t, 3> payload, std::uint16_t pipeline) {
    if (rect.empty()) return;
    Quad& quad = add(QuadKind::command, {rect}, rgb(0xffffff));
    quad.detail = payload;
    quad.resource = pipeline;
}

void QuadWriter::sprites(std::array<std::uint32_t, 3> set, Filter filter) {
    Quad& quad = add(QuadKind::sprites, {{0, 0, 1, 1}}, rgb(0xffffff));
    quad.detail = set;
    if (filter == Filter::nearest) quad.tag |= Quad::nearest;
}

void QuadWriter::blank(const Rect& rect) {
    if (!rect.empty()) add(QuadKind::box, {rect}, {});
}

void QuadWriter::texels(const Rect& rect, const Image& image, const ImagePaint& paint, Filter filter) {
    AtlasRegion region = image.region;
    Rect covered = image.part_of(rect);
    if (!paint.part.empty()) {
        const Rect part = intersection(to_rect(paint.part), to_rect({0, 0, region.width, region.height}));
        if (part.empty()) return;
        const auto texel = [](float number) { return static_cast<std::uint16_t>(number); };
        region = {region.texture, texel(static_cast<float>(region.x) + part.x),
                  texel(static_cast<float>(region.y) + part.y), texel(part.width), texel(part.height)};
        covered = rect;
    }
    if (covered.empty() || !std::isfinite(paint.rotation)) return;
    if (paint.flipped) covered.x = rect.right() - (covered.right() - rect.x);
    add_texels({covered}, region, 0, {.filter = filter}, paint.tint);
    if (paint.flipped) quads.back().tag |= Quad::flipped;
    if (paint.rotation != 0) turn({&quads.back(), 1}, paint.rotation, rect.center() + place.offset);
}

void QuadWriter::blend_all(Blend blend) {
    for (Quad& quad : quads) quad.tag |= blend == Blend::add ? Quad::additive : Quad::multiplied;
}

void QuadWriter::add_texels(const RoundedRect& shape, const AtlasRegion& region, float texel_size,
                            const ImageStyle& style, Color tint) {
    Quad& quad = add(QuadKind::image, shape, tint);
    quad.resource = region.texture;
    quad.detail = std::bit_cast<Detail>(ImageDetail{region.x, region.y, region.width, region.height, texel_size});
    if (style.filter == Filter::nearest) quad.tag |= Quad::nearest;
    if (style.fit == Fit::tile && texel_size != 0) quad.tag |= Quad::tiled;
}

void QuadWriter::picture(const NodeRecord& node, const Picture& picture, float padding_basis) {
    if (!picture.image) return;
    ImageStyle style = node.style().image;
    if (style.slice == Edges{}) style.slice = picture.image->slice;
    RoundedRect shape = padding_shape(node);
    // A picture sits inside its padding, as in a browser; a frame or a skin is behind the padding too.
    const bool is_frame = !node.look->image || style.slice != Edges{} || style.fit == Fit::tile;
    const Edges& padding = node.style().layout.padding;
    if (!is_frame && padding != Edges{}) shape = shape.inset(padding, padding_basis);
    const std::size_t first = quads.size();
    image(shape, *picture.image, style, rgb(0xffffff));
    if (!picture.flipped) return;
    const Rect whole = shape.rect.moved(place.offset);
    for (Quad& quad : std::span{quads}.subspan(first)) {
        if (quad.rect != whole) quad.rect.x = whole.x + (whole.right() - quad.rect.right());
        quad.tag |= Quad::flipped;
    }
}

void QuadWriter::image(const RoundedRect& shape, Image& given, const ImageStyle& style, Color tint) {
    if (shape.rect.empty()) return;
    // Only a plain rectangle can leave out the margins of a trimmed frame.
    const bool is_plain =
        style.slice == Edges{} && (style.fit == Fit::fill || style.fit == Fit::contain) && !shape.is_rounded();
    Image& image = is_plain ? given : images_.untrimmed(given);
    if (style.slice != Edges{}) return nine_slice(shape.rect, image, style, tint);
    if (style.fit == Fit::tile) return add_texels(shape, image.region, 1 / image.density, style, tint);

    const Vec2 natural = image.texels();
    const Vec2 stretch{shape.rect.width / natural.x, shape.rect.height / natural.y};
    const float scale = style.fit == Fit::contain ? std::min(stretch.x, stretch.y) : std::max(stretch.x, stretch.y);
    texels_per_unit = style.filter == Filter::linear ? 1 / scale : 0;
    const float texels_per_pixel = texels_per_unit / raster_scale;
    const bool shrinks = texels_per_pixel >= 2;
    const AtlasRegion region = shrinks ? images_.region_for(image, texels_per_pixel) : image.region;

    if (style.fit == Fit::cover) {
        const float texel_size = std::max(shape.rect.width / static_cast<float>(region.width),
                                          shape.rect.height / static_cast<float>(region.height));
        return add_texels(shape, region, texel_size, style, tint);
    }
    const Vec2 spare = (shape.rect.size() - natural * scale) / 2;
    const RoundedRect whole = style.fit == Fit::contain ? shape.inset({spare.y, spare.x}) : shape;
    add_texels({image.part_of(whole.rect), whole.radii}, region, 0, style, tint);
}

void QuadWriter::nine_slice(const Rect& rect, const Image& image, const ImageStyle& style, Color tint) {
    const AtlasRegion& region = image.region;
    const auto columns = slice_lines(region.width, style.slice.left.value, style.slice.right.value);
    const auto rows = slice_lines(region.height, style.slice.top.value, style.slice.bottom.value);
    const auto fixed = [](const std::array<int, 4>& lines) {
        return static_cast<float>(lines[1] + lines[3] - lines[2]);
    };
    // In a box too small for its corners they shrink together, as a CSS border image's do.
    const float scale = std::min({1 / image.density, rect.width / fixed(columns), rect.height / fixed(rows)});
    const auto edges = [&](const std::array<int, 4>& lines, float start, float end) {
        return std::array{start, start + static_cast<float>(lines[1]) * scale,
                          end - static_cast<float>(lines[3] - lines[2]) * scale, end};
    };
    const auto xs = edges(columns, rect.x, rect.right());
    const auto ys = edges(rows, rect.y, rect.bottom());
    const auto texel = [](int number) { return static_cast<std::uint16_t>(number); };

    for (std::size_t row = 0; row < 3; ++row) {
        for (std::size_t column = 0; column < 3; ++column) {
            const Rect piece = rect_between(xs[column], ys[row], xs[column + 1], ys[row + 1]);
            const AtlasRegion source{region.texture, texel(region.x + columns[column]), texel(region.y + rows[row]),
                                     texel(columns[column + 1] - columns[column]), texel(rows[row + 1] - rows[row])};
            if (piece.empty() || source.width == 0 || source.height == 0) continue;
            const bool repeats = style.fit == Fit::tile && (row == 1 || column == 1);
            add_texels({piece}, source, repeats ? scale : 0, style, tint);
        }
    }
}

void QuadWriter::tint_all(const std::array<float, 4>& tint) {
    for (Quad& quad : quads) {
        quad.color = tinted(quad.color, tint);
        if (quad.kind() != QuadKind::box && quad.kind() != QuadKind::gradient) continue;
        auto border = quad.as<BoxDetail>();
        border.border_color = tinted(border.border_color, tint);
        quad.detail = std::bit_cast<Detail>(border);
    }
}

void QuadWriter::turn(std::span<Quad> quads, float degrees, Vec2 pivot) {
    const Affine rotation = Affine::rotation(degrees);
    const std::uint16_t turn = turn_of(degrees);
    for (Quad& quad : quads) {
        const Vec2 corner = pivot + rotation(quad.rect.position() - pivot);
        quad.rect.x = corner.x;
        quad.rect.y = corner.y;
        quad.turn += turn;
    }
}

} // namespace stage
