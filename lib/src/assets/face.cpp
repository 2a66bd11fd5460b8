#include "assets/face.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

#include <cmath>
#include <utility>

namespace stage {
namespace {

/// FreeType counts in 64ths of a pixel.
FT_Pos to_26_6(float pixels) {
    return std::lround(pixels * 64);
}

} // namespace

struct Face::Outlines {
    Owned<FT_LibraryRec_, FT_Done_FreeType> library;
    /// The library's; null if the file cannot be read.
    FT_Face face = nullptr;
    float pixels_per_em = 0;
};

Face::Face(std::uint64_t id, std::string_view bytes) : id_(id), bytes_(bytes) {
    const Owned<hb_blob_t, hb_blob_destroy> blob{
        hb_blob_create(bytes.data(), bytes.size(), HB_MEMORY_MODE_READONLY, nullptr, nullptr)};
    const Owned<hb_face_t, hb_face_destroy> face{hb_face_create(blob.get(), 0)};
    font_.reset(hb_font_create(face.get()));
    weight_ = hb_style_get_value(font_.get(), HB_STYLE_TAG_WEIGHT);
    italic_ = hb_style_get_value(font_.get(), HB_STYLE_TAG_ITALIC) != 0;
    design_unit_ = 1 / static_cast<float>(hb_face_get_upem(face.get()));
    hb_font_extents_t extents{};
    hb_font_get_extents_for_direction(font_.get(), HB_DIRECTION_LTR, &extents);
    const auto ems = [&](hb_position_t units) { return static_cast<float>(units) * design_unit_; };
    metrics_ = {ems(extents.ascender), ems(-extents.descender), ems(std::max(extents.line_gap, 0))};
}

Face::~Face() = default;

Result<std::shared_ptr<Face>> Face::open(std::uint64_t id, std::string bytes) {
    auto storage = std::make_unique<const std::string>(std::move(bytes));
    auto face = std::make_shared<Face>(id, *storage);
    face->storage_ = std::move(storage);
    const FT_FaceRec* outlines = face->outlines().face;
    if (!outlines || hb_face_get_glyph_count(hb_font_get_face(face->font_.get())) == 0) {
        return Error{"this is not a TrueType or OpenType font, or it is damaged"};
    }
    if (!FT_IS_SCALABLE(outlines)) return Error{"the font has no outlines"};
    return face;
}

bool Face::has(char32_t character) const {
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(font_.get(), character, &glyph);
}

PairTable& Face::make_pairs() {
    pairs_ = std::make_unique<PairTable>(font_.get());
    return *pairs_;
}

Face::Outlines& Face::outlines() {
    if (outlines_) return *outlines_;
    outlines_ = std::make_unique<Outlines>();
    FT_Library library = nullptr;
    FT_Init_FreeType(&library);
    outlines_->library.reset(library);
    FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes_.data()), static_cast<FT_Long>(bytes_.size()), 0,
                       &outlines_->face);
    return *outlines_;
}

GlyphRaster Face::rasterize(std::uint32_t glyph, float pixels_per_em, float shift) {
    FT_Face face = outlines().face;
    if (std::exchange(outlines_->pixels_per_em, pixels_per_em) != pixels_per_em) {
        FT_Set_Char_Size(face, 0, to_26_6(pixels_per_em), 0, 0);
    }
    if (FT_Load_Glyph(face, glyph, FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP) != 0) return {};
    FT_GlyphSlot slot = face->glyph;
    // Loading works out the size of the raster without making it.
    if (std::max(slot->bitmap.width, slot->bitmap.rows) >= max_raster_side) return {};
    FT_Outline_Translate(&slot->outline, to_26_6(shift), 0);
    if (FT_Render_Glyph(slot, FT_RENDER_MODE_LIGHT) != 0) return {};
    const FT_Bitmap& bitmap = slot->bitmap;
    return {.left = slot->bitmap_left,
            .top = -slot->bitmap_top,
            .width = static_cast<int>(bitmap.width),
            .height = static_cast<int>(bitmap.rows),
            .rows = bitmap.buffer,
            .stride = bitmap.pitch};
}

} // namespace stage
