#pragma once

#include "assets/atlas.hpp"
#include "assets/face.hpp"

#include <map>

namespace stage {

/// A glyph in the atlas, with a clear border of one texel.
struct GlyphImage {
    enum class State : std::uint8_t { unmade, blank, coverage, colored };

    /// In texels, from the pen.
    Rect box;
    ImageDetail source;
    std::uint16_t texture = 0;
    State state = State::unmade;
};

/// What makes an outline or a shadow of a glyph.
struct GlyphEffect {
    float spread = 0;
    /// As CSS's: twice the deviation.
    float blur = 0;
    /// Whether the glyph's own shape is left out.
    bool hollow = false;
    /// Whether a glyph with colours of its own gives only its shape.
    bool silhouette = false;

    auto operator<=>(const GlyphEffect&) const = default;
};

/// The sprites of one face at one size and with one effect, indexed by glyph and phase.
struct Strike {
    /// The pen stands on a whole texel, or one to three quarters past it.
    static constexpr unsigned phases = 4;
    static constexpr unsigned block_size = 16 * phases;
    using Block = std::array<GlyphImage, block_size>;

    Face* face = nullptr;
    float pixels_per_em = 0;
    /// In texels.
    GlyphEffect effect;
    std::vector<std::unique_ptr<Block>> blocks;
};

/// The strike for some size, and how to draw it.
struct StrikeChoice {
    Strike* strike = nullptr;
    /// Exactly 1, unless the size is beyond those that are rasterised.
    float pixels_per_texel = 1;
};

/// Rasterises glyphs into the atlas when they are first wanted.
class GlyphCache {
public:
    explicit GlyphCache(Atlas& atlas) : atlas_(atlas) {}

    /// The effect is in pixels. Sizes and effects go in steps too small to see, so that a tween makes a bounded
    /// number of strikes. The strike lasts until `trim`, and may be used while the face lives.
    StrikeChoice strike(Face& face, float pixels_per_em, const GlyphEffect& effect) {
        const Key key{face.id(), pixels_per_em, effect};
        return key == last_key_ ? last_ : find_strike(face, key);
    }

    const GlyphImage& sprite(Strike& strike, unsigned glyph, unsigned phase) {
        const unsigned index = glyph * Strike::phases + phase;
        if (const unsigned block = index / Strike::block_size; block < strike.blocks.size() && strike.blocks[block]) {
            const GlyphImage& known = (*strike.blocks[block])[index % Strike::block_size];
            if (known.state != GlyphImage::State::unmade) return known;
        }
        return make_sprite(strike, index);
    }

    /// Forgets everything if it is over budget, and says so.
    bool trim();

    /// Of texels and tables.
    std::size_t bytes() const { return bytes_; }
    std::uint64_t rasterized = 0;

private:
    struct Key {
        std::uint64_t face = 0;
        float pixels_per_em = 0;
        GlyphEffect effect;
        auto operator<=>(const Key&) const = default;
    };

    /// With the gaps that packing leaves, this fits one page.
    static constexpr std::size_t least_budget = Atlas::page_side * Atlas::page_side * 5 / 8;

    StrikeChoice find_strike(Face& face, const Key& wanted);
    const GlyphImage& make_sprite(Strike& strike, unsigned index);
    GlyphImage store(const Raster& raster);

    Atlas& atlas_;
    std::map<Key, Strike> strikes_;
    /// These share their pages with images.
    std::vector<AtlasRegion> colored_;
    Key last_key_;
    StrikeChoice last_;
    std::size_t bytes_ = 0;
    std::size_t budget_ = least_budget;
    bool refilling_ = false;
};

} // namespace stage
