#include "assets/face.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_MULTIPLE_MASTERS_H
#include FT_OUTLINE_H
#include <hb-ot.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace stage {
namespace {

/// The low bits of an id tell the variants of a face apart.
constexpr int variant_bits = 10;
/// Weights along an axis go in these steps, so that a tween makes a bounded number of faces.
constexpr float weight_step = 10;
constexpr float least_bold = 600;

/// FreeType counts in 64ths of a pixel.
FT_Pos to_26_6(float pixels) {
    return std::lround(pixels * 64);
}

std::optional<hb_ot_var_axis_info_t> weight_axis(hb_font_t* font) {
    hb_ot_var_axis_info_t axis{};
    if (!hb_ot_var_find_axis_info(hb_font_get_face(font), HB_OT_TAG_VAR_AXIS_WEIGHT, &axis)) return std::nullopt;
    return axis;
}

Raster copy_raster(const FT_GlyphSlotRec& slot) {
    const FT_Bitmap& bitmap = slot.bitmap;
    const bool colored = bitmap.pixel_mode == FT_PIXEL_MODE_BGRA;
    if (bitmap.width == 0 || (!colored && bitmap.pixel_mode != FT_PIXEL_MODE_GRAY)) return {};
    if (std::max(bitmap.width, bitmap.rows) >= Face::max_raster_side) return {};
    Raster raster{slot.bitmap_left, -slot.bitmap_top, static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows),
                  colored ? 4 : 1};
    for (int y = 0; y < raster.height; ++y) {
        std::copy_n(bitmap.buffer + std::ptrdiff_t{y} * bitmap.pitch, raster.width * raster.channels, raster.at(0, y));
        for (int x = 0; colored && x < raster.width; ++x) std::swap(raster.at(x, y)[0], raster.at(x, y)[2]);
    }
    return raster;
}

} // namespace

struct Face::Outlines {
    Owned<FT_LibraryRec_, FT_Done_FreeType> library;
    /// The library's; null if the file cannot be read.
    FT_Face face = nullptr;
    float pixels_per_em = 0;
    /// Of the largest strike, in a font of colour bitmaps; otherwise 0.
    float bitmap_size = 0;
};

Face::Face(std::uint64_t number, hb_blob_t* bytes, unsigned index)
    : id_(number << variant_bits), bytes_(hb_blob_reference(bytes)) {
    const Owned<hb_face_t, hb_face_destroy> face{hb_face_create(bytes, index)};
    font_.reset(hb_font_create(face.get()));
    italic_ = hb_style_get_value(font_.get(), HB_STYLE_TAG_ITALIC) != 0;
    colored_ = hb_ot_color_has_png(face.get()) || hb_ot_color_has_layers(face.get());
    design_unit_ = 1 / static_cast<float>(hb_face_get_upem(face.get()));
    read_metrics();
}

Face::~Face() = default;

void Face::read_metrics() {
    weight_ = hb_style_get_value(font_.get(), HB_STYLE_TAG_WEIGHT);
    hb_font_extents_t extents{};
    hb_font_get_extents_for_direction(font_.get(), HB_DIRECTION_LTR, &extents);
    const auto ems = [&](hb_position_t units) { return static_cast<float>(units) * design_unit_; };
    metrics_ = {ems(extents.ascender), ems(-extents.descender), ems(std::max(extents.line_gap, 0))};
}

Result<> Face::check() {
    const FT_FaceRec* face = outlines().face;
    if (!face || hb_face_get_glyph_count(hb_font_get_face(font_.get())) == 0) {
        return Error{"this is not a TrueType or OpenType font, or it is damaged"};
    }
    if (!FT_IS_SCALABLE(face) && outlines_->bitmap_size == 0) return Error{"the font has no outlines"};
    return {};
}

std::string Face::family_name() const {
    for (const auto id : {HB_OT_NAME_ID_TYPOGRAPHIC_FAMILY, HB_OT_NAME_ID_FONT_FAMILY}) {
        std::array<char, 128> name{};
        unsigned size = name.size();
        hb_ot_name_get_utf8(hb_font_get_face(font_.get()), id, HB_LANGUAGE_INVALID, &size, name.data());
        if (size > 0) return {name.data(), size};
    }
    return {};
}

float Face::weight_near(float wanted) const {
    const auto axis = weight_axis(font_.get());
    return axis ? std::clamp(wanted, axis->min_value, axis->max_value) : weight_;
}

Face& Face::styled(float weight, bool italic) {
    const auto steps = static_cast<unsigned>(std::lround(std::clamp(weight, weight_step, 1000.0F) / weight_step));
    const float reached = weight_near(static_cast<float>(steps) * weight_step);
    const bool thickens = !colored_ && weight >= least_bold && reached < least_bold;
    const bool slants = !colored_ && italic && !italic_;
    const unsigned key = (reached == weight_ ? 0 : steps << 2) | (thickens ? 2 : 0) | (slants ? 1 : 0);
    if (key == 0) return *this;
    std::unique_ptr<Face>& variant = variants_[key];
    if (variant) return *variant;
    variant = std::make_unique<Face>(0, bytes_.get(), hb_face_get_index(hb_font_get_face(font_.get())));
    variant->id_ = id_ | key;
    variant->thickened_ = thickens;
    variant->slanted_ = slants;
    if (reached != weight_) {
        const hb_variation_t setting{HB_OT_TAG_VAR_AXIS_WEIGHT, reached};
        hb_font_set_variations(variant->font_.get(), &setting, 1);
        variant->read_metrics();
    }
    return *variant;
}

bool Face::has(char32_t character) const {
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(font_.get(), character, &glyph);
}

PairTable& Face::make_pairs() {
    pairs_ = std::make_unique<PairTable>(font_.get());
    return *pairs_;
}

bool Face::has_latin_rules_for(hb_language_t language) const {
    hb_face_t* face = hb_font_get_face(font_.get());
    hb_tag_t latin = 0;
    unsigned script_count = 1;
    std::array<hb_tag_t, HB_OT_MAX_TAGS_PER_LANGUAGE> tags{};
    unsigned count = tags.size();
    hb_ot_tags_from_script_and_language(HB_SCRIPT_LATIN, language, &script_count, &latin, &count, tags.data());
    return std::ranges::any_of(std::array{HB_OT_TAG_GSUB, HB_OT_TAG_GPOS}, [&](hb_tag_t table) {
        unsigned script = 0;
        unsigned found = 0;
        hb_ot_layout_table_select_script(face, table, 1, &latin, &script, nullptr);
        return hb_ot_layout_script_select_language(face, table, script, count, tags.data(), &found) != 0;
    });
}

Face::Outlines& Face::outlines() {
    if (outlines_) return *outlines_;
    Outlines& made = *(outlines_ = std::make_unique<Outlines>());
    FT_Library library = nullptr;
    FT_Init_FreeType(&library);
    made.library.reset(library);
    unsigned size = 0;
    const auto* bytes = reinterpret_cast<const FT_Byte*>(hb_blob_get_data(bytes_.get(), &size));
    const unsigned index = hb_face_get_index(hb_font_get_face(font_.get()));
    if (FT_New_Memory_Face(library, bytes, size, index, &made.face) != 0) return made;

    unsigned axes = 0;
    const int* places = hb_font_get_var_coords_normalized(font_.get(), &axes);
    std::vector<FT_Fixed> coordinates(places, places + axes);
    for (FT_Fixed& coordinate : coordinates) coordinate *= 4; // From 14 bits of fraction to 16.
    if (axes > 0) FT_Set_Var_Blend_Coordinates(made.face, axes, coordinates.data());

    if (colored_ && FT_HAS_FIXED_SIZES(made.face)) {
        const std::span strikes{made.face->available_sizes, static_cast<std::size_t>(made.face->num_fixed_sizes)};
        const auto largest = std::ranges::max_element(strikes, {}, &FT_Bitmap_Size::y_ppem);
        FT_Select_Size(made.face, static_cast<int>(largest - strikes.begin()));
        made.bitmap_size = static_cast<float>(largest->y_ppem) / 64;
    }
    return made;
}

float Face::largest_size() {
    return colored_ && outlines().bitmap_size > 0 ? outlines_->bitmap_size : INFINITY;
}

Raster Face::rasterize(std::uint32_t glyph, float pixels_per_em, float shift) {
    FT_Face face = outlines().face;
    if (const float size = outlines_->bitmap_size; size > 0) {
        if (FT_Load_Glyph(face, glyph, FT_LOAD_COLOR | FT_LOAD_RENDER) != 0) return {};
        return resampled(copy_raster(*face->glyph), pixels_per_em / size);
    }
    if (std::exchange(outlines_->pixels_per_em, pixels_per_em) != pixels_per_em) {
        FT_Set_Char_Size(face, 0, to_26_6(pixels_per_em), 0, 0);
    }
    const FT_Int32 manner = colored_ ? FT_LOAD_COLOR | FT_LOAD_NO_HINTING : FT_LOAD_TARGET_LIGHT;
    if (FT_Load_Glyph(face, glyph, manner | FT_LOAD_NO_BITMAP) != 0) return {};
    FT_GlyphSlot slot = face->glyph;
    // Loading works out the size of the raster without making it.
    if (std::max(slot->bitmap.width, slot->bitmap.rows) >= max_raster_side) return {};
    if (thickened_) {
        // Mostly sideways, which keeps hinted heights; and about the middle, as the advance stays.
        const FT_Pos extra = to_26_6(pixels_per_em / 24);
        FT_Outline_EmboldenXY(&slot->outline, extra, extra / 2);
        FT_Outline_Translate(&slot->outline, -extra / 2, -extra / 4);
    }
    if (slanted_) {
        const FT_Matrix quarter_shear{0x10000, 0x4000, 0, 0x10000};
        FT_Outline_Transform(&slot->outline, &quarter_shear);
    }
    FT_Outline_Translate(&slot->outline, to_26_6(shift), 0);
    return FT_Render_Glyph(slot, FT_RENDER_MODE_LIGHT) == 0 ? copy_raster(*slot) : Raster{};
}

} // namespace stage
