#include "software/image_drawer.hpp"

#include "base/rects.hpp"
#include "software/shapes.hpp"

#include <cstring>

namespace stage::software {
namespace {

using Tap = ImageDrawer::Tap;

/// Takes one of the box coordinates to texels. The filter is centered in steps of 1/256 of a texel, as in quad.frag.
struct Axis {
    int first;
    int count;
    /// Texels to a pixel; negative if flipped.
    float density;
    /// Where the quad's center falls, in texels from the region's edge.
    float center;
    bool tiled;
    bool nearest;

    Tap at(float p) const {
        const auto size = static_cast<float>(count);
        float texel = p * density + center;
        if (tiled) {
            texel += 1.0F / 1024;
            texel -= size * static_cast<float>(floored(texel / size));
        }
        // A tile's filter reaches around to its other edge.
        const float margin = tiled && !nearest ? 0 : 0.5F;
        texel = std::min(size - margin, std::max(margin, texel));
        const int steps = (static_cast<int>(texel * 512) + 1) >> 1;
        if (nearest) return {first + (steps >> 8), first + (steps >> 8), 0};
        const int second = (steps + 128) >> 8;
        return {first + (second == 0 ? count : second) - 1, first + (second == count ? 0 : second),
                static_cast<float>((steps + 128) & 255) / 256};
    }
};

template <Texture::Format Format>
struct Sampler {
    const std::uint8_t* pixels;
    std::size_t width;
    Axis x;
    Axis y;

    Rgba texel(int column, int row) const {
        const std::size_t index = row * width + column;
        if constexpr (Format == Texture::Format::coverage) {
            return static_cast<float>(pixels[index]) * (1.0F / 255);
        } else {
            std::uint32_t word = 0;
            std::memcpy(&word, pixels + index * 4, 4);
            return Rgba::of(word);
        }
    }
    Rgba along(const Tap& column, int row) const {
        const Rgba first = texel(column.first, row);
        return column.share == 0 ? first : mix(first, texel(column.second, row), column.share);
    }
    Rgba at(Vec2 p) const {
        const Tap column = x.at(p.x);
        const Tap row = y.at(p.y);
        const Rgba first = along(column, row.first);
        return row.share == 0 ? first : mix(first, along(column, row.second), row.share);
    }
};

bool is_tiled(const Quad& quad) {
    return quad.as<ImageDetail>().texel_size > 0 && (quad.tag & Quad::tiled) != 0;
}

std::pair<Axis, Axis> axes_of(const Quad& quad, const Footprint& it) {
    const auto texels = quad.as<ImageDetail>();
    const bool tiled = is_tiled(quad);
    const auto axis = [&](int first, int count, float size, float scale, float units) {
        // Snapping stretches an image with its quad, but never a tile.
        const float shown =
            texels.texel_size > 0 ? (tiled ? size / scale : units) / texels.texel_size : static_cast<float>(count);
        const float center = tiled ? std::max(size, 1.0F) / 2 * (shown / size) : static_cast<float>(count) / 2;
        return Axis{first, count, shown / size, center, tiled, (quad.tag & Quad::nearest) != 0};
    };
    Axis x = axis(texels.x, texels.width, it.size.x, it.scale.x, it.units.x);
    if (quad.tag & Quad::flipped) {
        x.density = -x.density;
        if (tiled) x.center = -x.center;
    }
    return {x, axis(texels.y, texels.height, it.size.y, it.scale.y, it.units.y)};
}

} // namespace

template <class Sampler>
const Rgba* ImageDrawer::line(const Sampler& sampler, int row, int row_to_keep) {
    if (const auto known = std::ranges::find(lines_, row, &Line::row); known != lines_.end())
        return known->colors.data();
    Line& spare = lines_[lines_[0].row == row_to_keep ? 1 : 0];
    spare.row = row;
    if (spare.colors.size() < columns_.size()) spare.colors.resize(columns_.size());
    std::ranges::transform(columns_, spare.colors.begin(),
                           [sampler, row](const Tap& column) { return sampler.along(column, row); });
    return spare.colors.data();
}

template <class Sampler>
void ImageDrawer::draw(const Quad& quad, const Footprint& it, const PixelRect& area, Rgba color,
                       const Sampler& sampler) {
    // An upright image is filtered along x once for each row of texels, and not for each row of pixels.
    const bool is_upright = it.to_box.upright();
    if (is_upright) {
        columns_.resize(area.width);
        for (int x = area.x; Tap & column : columns_) column = sampler.x.at(it.at(x++, area.y).x);
        lines_[0].row = lines_[1].row = -1;
    }
    const auto lay_covered = [&](Run run, int y) {
        if (!is_upright)
            return pen_.lay(run, y, [sampler, it, color, y](int x) { return color * sampler.at(it.at(x, y)); });
        const Tap row = sampler.y.at(it.at(run.from, y).y);
        const Rgba* upper = line(sampler, row.first, row.second);
        const int left = area.x;
        if (row.share == 0) return pen_.lay(run, y, [=](int x) { return color * upper[x - left]; });
        const Rgba* lower = line(sampler, row.second, row.first);
        pen_.lay(run, y, [=](int x) { return color * mix(upper[x - left], lower[x - left], row.share); });
    };

    const bool is_centered = quad.as<ImageDetail>().texel_size > 0 && !is_tiled(quad);
    if (it.edges != Footprint::Edges::smooth && !is_centered && quad.radii == std::array<Half, 4>{}) {
        const bool is_slanted = it.is_slanted();
        for (int y = area.y; y < area.y + area.height; ++y)
            lay_covered(is_slanted ? it.run(y, it.box()).within(columns_of(area)) : columns_of(area), y);
        return;
    }

    const bool is_hard = it.edges == Footprint::Edges::hard;
    const RoundedBox box{it, radii_of(quad)};
    Cores cores = is_hard ? Cores{everywhere, {}} : box.solid_cores();
    // A centered image may be smaller than its quad.
    Vec2 shown = everywhere.size();
    if (is_centered) {
        shown = {static_cast<float>(sampler.x.count) / std::abs(sampler.x.density),
                 static_cast<float>(sampler.y.count) / sampler.y.density};
        const Rect covered = Rect{-shown.x / 2, -shown.y / 2, shown.x, shown.y}.grown(-fringe);
        cores = cores.within({covered, covered});
    }
    const auto color_at = [&](Vec2 p, int, int) {
        return color * sampler.at(p) * ((is_hard ? 1 : box.coverage(p)) * rect_coverage(p, falloff(shown)));
    };
    sweep(pen_, it, area, box.reach(), cores, color_at, [&](Run core, int y, Vec2) { lay_covered(core, y); });
}

void ImageDrawer::draw(const Quad& quad, const Footprint& it, Rgba color, const Texture& texture) {
    const auto texels = quad.as<ImageDetail>();
    if (!it.is_seen() || texels.width == 0 || texels.height == 0 || texture.pixels.empty()) return;
    const bool is_smooth = it.edges == Footprint::Edges::smooth;
    const PixelRect area = pen_.begin(is_smooth ? it.bounds(it.box()) : it.pixels);
    if (area.empty()) return;
    if (is_smooth) color *= strength(it.size);
    const auto [x, y] = axes_of(quad, it);
    const std::uint8_t* pixels = texture.pixels.data();
    const auto width = static_cast<std::size_t>(texture.width);
    if (texture.format == Texture::Format::rgba) {
        draw(quad, it, area, color, Sampler<Texture::Format::rgba>{pixels, width, x, y});
    } else {
        draw(quad, it, area, color, Sampler<Texture::Format::coverage>{pixels, width, x, y});
    }
}

void ImageDrawer::draw_sprites(const Quad& quad, const Space& space, const SpriteSet& set, const Texture& texture) {
    const Affine to_screen = local_to_screen(quad, space);
    const Rgba color = color_of(quad, space);
    Quad image;
    image.tag = quad.tag & Quad::nearest;
    for (const Sprite& sprite : set.sprites) {
        // A game writes these itself, so they may be anything.
        if (sprite.frame >= set.frames.size() || !std::isfinite(sprite.x + sprite.y + sprite.rotation + sprite.scale))
            continue;
        const SpriteFrame& frame = set.frames[sprite.frame];
        const Affine pose = Affine::translation({sprite.x, sprite.y}) * Affine::rotation(sprite.rotation) *
                            Affine::scaling({sprite.flipped != 0 ? -sprite.scale : sprite.scale, sprite.scale});
        image.detail = std::bit_cast<decltype(image.detail)>(frame.texels);
        draw(image, Footprint::hard(frame.rect, to_screen * pose), color * premultiplied(Rgba::of(sprite.tint)),
             texture);
    }
}

} // namespace stage::software
