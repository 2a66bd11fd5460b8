#pragma once

#include "assets/atlas.hpp"
#include "assets/face.hpp"

#include <algorithm>
#include <map>

namespace stage {

/// A glyph in the atlas, with a clear border of one texel.
struct Sprite {
    enum class State : std::uint8_t { unmade, blank, drawn };

    /// In texels, from the pen.
    Rect box;
    ImageDetail source;
    std::uint16_t texture = 0;
    State state = State::unmade;
};

/// The sprites of one face at one size, indexed by glyph and phase.
struct Strike {
    /// The pen stands on a whole texel, or one to three quarters past it.
    static constexpr unsigned phases = 4;
    static constexpr unsigned block_size = 16 * phases;
    using Block = std::array<Sprite, block_size>;

    Face* face = nullptr;
    float pixels_per_em = 0;
    std::vector<std::unique_ptr<Block>> blocks;
};

/// Rasterises glyphs into the atlas when they are first wanted.
class GlyphCache {
public:
    explicit GlyphCache(Atlas& atlas) : atlas_(atlas) {}

    /// At the nearest size that is rasterised; text beyond those is scaled.
    /// It lasts until `trim`, and may be used while the face lives.
    Strike& strike(Face& face, float pixels_per_em) {
        const Key key{face.id(), std::clamp(pixels_per_em, min_size, max_size)};
        return key == last_key_ ? *last_ : find_strike(face, key);
    }

    const Sprite& sprite(Strike& strike, unsigned glyph, unsigned phase) {
        const unsigned index = glyph * Strike::phases + phase;
        if (const unsigned block = index / Strike::block_size; block < strike.blocks.size() && strike.blocks[block]) {
            const Sprite& known = (*strike.blocks[block])[index % Strike::block_size];
            if (known.state != Sprite::State::unmade) return known;
        }
        return make_sprite(strike, index);
    }

    /// Forgets everything if it is over budget, and says so.
    bool trim();

private:
    using Key = std::pair<std::uint64_t, float>;

    static constexpr float min_size = 1;
    static constexpr float max_size = 256;
    /// With the gaps that packing leaves, this fits one page.
    static constexpr std::size_t least_budget = Atlas::page_side * Atlas::page_side * 5 / 8;

    Strike& find_strike(Face& face, const Key& key);
    const Sprite& make_sprite(Strike& strike, unsigned index);
    Sprite store(const GlyphRaster& raster);

    Atlas& atlas_;
    std::map<Key, Strike> strikes_;
    Key last_key_;
    Strike* last_ = nullptr;
    /// Of texels and tables.
    std::size_t bytes_ = 0;
    std::size_t budget_ = least_budget;
    bool refilling_ = false;
};

} // namespace stage
