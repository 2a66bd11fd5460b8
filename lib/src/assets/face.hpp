#pragma once

#include "assets/owned.hpp"
#include "assets/pair_table.hpp"

#include <stage/error.hpp>

namespace stage {

/// The coverage of one glyph, good until its face draws the next.
struct GlyphRaster {
    /// From the pen to the top left texel; y is down.
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;
    const std::uint8_t* rows = nullptr;
    std::ptrdiff_t stride = 0;
};

/// One font file. HarfBuzz reads its tables; FreeType opens it only when a glyph is first drawn.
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

    /// Refuses what is not a TrueType or OpenType font with outlines.
    static Result<std::shared_ptr<Face>> open(std::uint64_t id, std::string bytes);
    /// For bytes that outlive the face, and are known to be a font.
    Face(std::uint64_t id, std::string_view bytes);
    ~Face();

    /// Unlike its address, this is never another face's.
    std::uint64_t id() const { return id_; }
    float weight() const { return weight_; }
    bool italic() const { return italic_; }
    const Metrics& metrics() const { return metrics_; }
    /// Advances and offsets are in design units; this is the size of one in ems.
    float design_unit() const { return design_unit_; }

    hb_font_t* shaping_font() const { return font_.get(); }
    bool has(char32_t character) const;
    PairTable& pairs() { return pairs_ ? *pairs_ : make_pairs(); }

    /// Hinted vertically only, with the pen `shift` pixels to the right. Empty for a glyph that is blank, damaged or
    /// too large.
    GlyphRaster rasterize(std::uint32_t glyph, float pixels_per_em, float shift);

private:
    struct Outlines;

    Outlines& outlines();
    PairTable& make_pairs();

    std::uint64_t id_;
    /// Null unless the face owns its bytes.
    std::unique_ptr<const std::string> storage_;
    std::string_view bytes_;
    Owned<hb_font_t, hb_font_destroy> font_;
    float weight_ = 0;
    bool italic_ = false;
    float design_unit_ = 0;
    Metrics metrics_;
    std::unique_ptr<Outlines> outlines_;
    std::unique_ptr<PairTable> pairs_;
};

} // namespace stage
