#include "embedded/editor_font_icons.hpp"
#include "embedded/editor_font_regular.hpp"
#include "embedded/editor_font_strong.hpp"
#include "inspector/icons.hpp"
#include "inspector/theme.hpp"

#if IMGUI_VERSION_NUM < 19200
#include <imgui_freetype.h>
#endif

#include <cmath>

namespace stage::editor {
namespace {

#if IMGUI_VERSION_NUM < 19200

/// Call before adding fonts for a display with `density` pixels to a unit. Gives the factor for their sizes.
float prepare_fonts(float density) {
    ImGuiIO& io = ImGui::GetIO();
    io.Fonts->FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
    io.Fonts->FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
    io.FontGlobalScale = 1 / density;
    return density;
}

/// For a font that icons are merged into.
ImFontConfig text_font_config() {
    return {};
}

#else

float prepare_fonts(float /*density*/) {
    return 1;
}

ImFontConfig text_font_config() {
    // Inter has private characters of its own where the icons are.
    static constexpr ImWchar private_use[] = {0xe000, 0xf8ff, 0};
    ImFontConfig config;
    config.GlyphExcludeRanges = private_use;
    return config;
}

#endif

/// Latin, Greek, Cyrillic, punctuation, currency, arrows and the box that stands for the rest.
constexpr ImWchar text_ranges[] = {0x20,   0x52f,  0x1e00, 0x1eff, 0x2010, 0x2027, 0x2030,
                                   0x2193, 0x2212, 0x2212, 0x25a0, 0x25cf, 0};

ImFont* add_font(std::string_view bytes, float size, const ImWchar* ranges, ImFontConfig config = {}) {
    config.FontDataOwnedByAtlas = false;
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()),
                                                      size, &config, ranges);
}

} // namespace

void Theme::install(float scale, float density) {
    ImGui::GetStyle() = make_style(scale);
    ImGui::GetIO().Fonts->Clear();
    const float size = std::round(16 * scale * prepare_fonts(density));

    ImFontGlyphRangesBuilder used;
    used.AddText(icon::all);
    icon_ranges_.clear();
    used.BuildRanges(&icon_ranges_);
    ImFontConfig merged;
    merged.MergeMode = true;
    merged.GlyphOffset.y = std::round(size * 3 / 16);

    add_font(embedded::editor_font_regular(), size, text_ranges, text_font_config())->FallbackChar = u'□';
    add_font(embedded::editor_font_icons(), size, icon_ranges_.Data, merged);
    strong_ = add_font(embedded::editor_font_strong(), size, text_ranges);
}

} // namespace stage::editor
