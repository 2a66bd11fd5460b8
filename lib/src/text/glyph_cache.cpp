#include "text/glyph_cache.hpp"

#include <algorithm>

namespace stage {

Strike& GlyphCache::find_strike(Face& face, const Key& key) {
    const auto [entry, added] = strikes_.try_emplace(key, Strike{&face, key.second, {}});
    if (added) bytes_ += sizeof *entry;
    last_key_ = key;
    last_ = &entry->second;
    return *last_;
}

const Sprite& GlyphCache::make_sprite(Strike& strike, unsigned index) {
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
    Sprite& sprite = (*block)[index % Strike::block_size];
    sprite = store(strike.face->rasterize(index / Strike::phases, strike.pixels_per_em, shift));
    return sprite;
}

Sprite GlyphCache::store(const GlyphRaster& raster) {
    if (raster.width == 0 || raster.height == 0) return {{}, {}, 0, Sprite::State::blank};
    const AtlasRegion region = atlas_.allocate(Texture::Format::coverage, raster.width + 2, raster.height + 2);
    for (int y = 0; y < region.height; ++y) {
        const auto row = atlas_.write_row(region, y);
        std::ranges::fill(row, 0);
        if (y > 0 && y <= raster.height) std::copy_n(raster.rows + (y - 1) * raster.stride, raster.width, &row[1]);
    }
    bytes_ += region.width * region.height;
    const Rect ink{static_cast<float>(raster.left), static_cast<float>(raster.top), static_cast<float>(raster.width),
                   static_cast<float>(raster.height)};
    return {ink.grown(1), {region.x, region.y, region.width, region.height}, region.texture, Sprite::State::drawn};
}

bool GlyphCache::trim() {
    // All that was made straight after a trim is in use. With no room beyond that, every frame would trim.
    if (refilling_ && bytes_ > 0) {
        budget_ = std::max(least_budget, 2 * bytes_);
        refilling_ = false;
    }
    if (bytes_ <= budget_) return false;
    atlas_.clear(Texture::Format::coverage);
    strikes_.clear();
    last_key_ = {};
    bytes_ = 0;
    refilling_ = true;
    return true;
}

} // namespace stage
