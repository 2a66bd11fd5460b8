#pragma once

#include "assets/owned.hpp"
#include "assets/pair_table.hpp"
#include "assets/raster.hpp"

#include <stage/error.hpp>

#include <map>

namespace stage {

/// The bytes of a font file, which its faces share.
using FontBytes = Owned<hb_blob_t, hb_blob_destroy>;

/// One font of a file. HarfBuzz reads its tables; FreeType opens it only when a glyph is first drawn.
class Face {
public:
    /// In ems, each positive in an ordinary font.
    struct Metrics {
        float ascent = 0;
        float descent = 0;
        float line_gap = 0;
    };

    /// No side of a raster is longer.
    static constexpr int max_raster_side = 1024;

    /// `number` differs for each face of a stage, and `index` picks a font of a collection.
    Face(std::uint64_t number, hb_blob_t* bytes, unsigned index = 0);
    ~Face();

    /// Refuses what is not a TrueType or OpenType font with outlines or colour bitmaps.
    Result<> check();

    /// Unlike its address, this is never another face's.
    std::uint64_t id() const { return id_; }
    std::string family_name() const;
    float weight() const { return weight_; }
    /// As near to `wanted` as its weight axis goes, if it has one.
    float weight_near(float wanted) const;
    bool italic() const { return italic_; }
    /// Whether it has glyphs with colours of their own.
    bool colored() const { return colored_; }
    const Metrics& metrics() const { return metrics_; }
    /// Advances and offsets are in design units; this is the size of one in ems.
    float design_unit() const { return design_unit_; }

    /// This face moved along its weight axis, and thickened or slanted where it falls short. It lasts as long as this.
    Face& styled(float weight, bool italic);

    hb_font_t* shaping_font() const { return font_.get(); }
    bool has(char32_t character) const;
    PairTable& pairs() { return pairs_ ? *pairs_ : make_pairs(); }
    /// Whether it shapes Latin text differently in this language, which `pairs` knows nothing of.
    bool has_latin_rules_for(hb_language_t language) const;

    /// Hinted vertically only, with the pen `shift` pixels to the right. Empty for a glyph that is blank, damaged or
    /// too large.
    Raster rasterize(std::uint32_t glyph, float pixels_per_em, float shift);
    /// The pixels to an em beyond which a font of bitmaps has no more detail; infinite for outlines.
    float largest_size();

private:
    struct Outlines;

    void read_metrics();
    Outlines& outlines();
    PairTable& make_pairs();

    std::uint64_t id_;
    FontBytes bytes_;
    Owned<hb_font_t, hb_font_destroy> font_;
    float weight_ = 0;
    bool italic_ = false;
    bool colored_ = false;
    bool thickened_ = false;
    bool slanted_ = false;
    float design_unit_ = 0;
    Metrics metrics_;
    std::unique_ptr<Outlines> outlines_;
    std::unique_ptr<PairTable> pairs_;
    /// By the low bits of their ids.
    std::map<unsigned, std::unique_ptr<Face>> variants_;
};

} // namespace stage
