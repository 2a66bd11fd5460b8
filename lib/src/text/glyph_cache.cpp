#include "text/glyph_cache.hpp"

#include <algorithm>
#include <cmath>

namespace stage {
namespace {

constexpr float min_size = 1;
constexpr float max_size = 256;
/// Below this, a glyph that is a step too small or large looks better than one that is scaled.
constexpr float least_scaled_size = 64;
/// In texels. A glyph whose effect reaches further is made smaller and scaled up.
constexpr float max_reach = 32;

/// The nearest of so many steps to a doubling.
float stepped(float value, float steps) {
    int exponent = 0;
    const float fraction = std::frexp(value, &exponent);
    return std::ldexp(std::round(fraction * 2 * steps) / (2 * steps), exponent);
}

/// In steps of an eighth of a texel at least.
float stepped_length(float texels) {
    return stepped(std::round(texels * 8) / 8, 8);
}

Raster with_effect(Raster raster, const GlyphEffect& effect) {
    if (raster.texels.empty() || !effect.silhouette) return raster;
    raster = stroked(raster, effect.spread, effect.hollow);
    return effect.blur > 0 ? blurred(raster, effect.blur / 2) : raster;
}

} // namespace

StrikeChoice GlyphCache::find_strike(Face& face, const Key& wanted) {
    const float size = wanted.pixels_per_em;
    const float reach = wanted.effect.spread + ShadowDetail::reach(wanted.effect.blur);
    const float largest = std::min({max_size, face.largest_size(), size * max_reach / std::max(reach, max_reach)});
    const float held = std::max(std::min(size, largest), min_size);
    Key key{wanted.face, stepped(held, 32), wanted.effect};
    const float pixels_per_texel = held == size && size < least_scaled_size ? 1 : size / key.pixels_per_em;
    for (float* length : {&key.effect.spread, &key.effect.blur}) {
        *length = stepped_length(std::min(*length / pixels_per_texel, max_reach));
    }
    const auto [entry, added] = strikes_.try_emplace(key, Strike{&face, key.pixels_per_em, key.effect, {}});
    if (added) bytes_ += sizeof *entry;
    last_key_ = wanted;
    last_ = {&entry->second, pixels_per_texel};
    return last_;
}

const GlyphImage& GlyphCache::make_sprite(Strike& strike, unsigned index) {
    const std::size_t number = index / Strike::block_size;
    if (number >= strike.blocks.size()) {
        bytes_ += (number + 1 - strike.blocks.size()) * sizeof(void*);
        strike.blocks.resize(number + 1);
    }
    auto& block = strike.blocks[number];
    if (!block) {
        block = std::make_unique<Strike::Block>();
        bytes_ += sizeof(Strike::Block);
    }
    const float shift = static_cast<float>(index % Strike::phases) / Strike::phases;
    GlyphImage& sprite = (*block)[index % Strike::block_size];
    sprite =
        store(with_effect(strike.face->rasterize(index / Strike::phases, strike.pixels_per_em, shift), strike.effect));
    ++rasterized;
    return sprite;
}

GlyphImage GlyphCache::store(const Raster& raster) {
    if (raster.width == 0 || raster.height == 0) return {{}, {}, 0, GlyphImage::State::blank};
    const bool colored = raster.channels > 1;
    const AtlasRegion region = atlas_.allocate(colored ? Texture::Format::rgba : Texture::Format::coverage,
                                               raster.width + 2, raster.height + 2);
    if (colored) colored_.push_back(region);
    for (int y = 0; y < region.height; ++y) {
        const auto row = atlas_.write_row(region, y);
        std::ranges::fill(row, 0);
        if (y > 0 && y <= raster.height)
            std::copy_n(raster.at(0, y - 1), raster.width * raster.channels, &row[raster.channels]);
        bytes_ += row.size();
    }
    const Rect ink{static_cast<float>(raster.left), static_cast<float>(raster.top), static_cast<float>(raster.width),
                   static_cast<float>(raster.height)};
    return {ink.grown(1),
            {region.x, region.y, region.width, region.height},
            region.texture,
            colored ? GlyphImage::State::colored : GlyphImage::State::coverage};
}

bool GlyphCache::trim() {
    // All that was made straight after a trim is in use. With no room beyond that, every frame would trim.
    if (refilling_ && bytes_ > 0) {
        budget_ = std::max(least_budget, 2 * bytes_);
        refilling_ = false;
    }
    if (bytes_ <= budget_) return false;
    atlas_.clear(Texture::Format::coverage);
    for (const AtlasRegion& region : colored_) atlas_.release(region);
    colored_.clear();
    strikes_.clear();
    last_key_ = {};
    bytes_ = 0;
    refilling_ = true;
    return true;
}

} // namespace stage
