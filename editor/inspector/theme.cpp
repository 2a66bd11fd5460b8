#include "inspector/theme.hpp"

#include "embedded/editor_font_icons.hpp"
#include "embedded/editor_font_regular.hpp"
#include "embedded/editor_font_strong.hpp"
#include "inspector/icons.hpp"

#include <cmath>

namespace stage::editor {
namespace {

/// Latin, Greek, Cyrillic, punctuation, currency, arrows and the box that stands for the rest.
constexpr ImWchar text_ranges[] = {0x20,   0x52f,  0x1e00, 0x1eff, 0x2010, 0x2027, 0x2030,
                                   0x2193, 0x2212, 0x2212, 0x25a0, 0x25cf, 0};

ImFont* add_font(std::string_view bytes, float size, const ImWchar* ranges, ImFontConfig config = {}) {
    config.FontDataOwnedByAtlas = false;
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()),
                                                      size, &config, ranges);
}

void set_colors(ImGuiStyle& style) {
    const auto set = [&](ImU32 color, std::initializer_list<ImGuiCol> uses) {
        for (const ImGuiCol use : uses) style.Colors[use] = ImGui::ColorConvertU32ToFloat4(color);
    };
    set(palette::none, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_MenuBarBg, ImGuiCol_BorderShadow});
    set(palette::panel, {ImGuiCol_WindowBg});
    set(palette::desk, {ImGuiCol_TitleBg, ImGuiCol_TitleBgActive, ImGuiCol_TitleBgCollapsed});
    set(palette::popup, {ImGuiCol_PopupBg});
    set(palette::text, {ImGuiCol_Text});
    set(palette::faint, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
    set(palette::line, {ImGuiCol_Separator});
    set(palette::field, {ImGuiCol_FrameBg, ImGuiCol_Button});
    set(palette::hover, {ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_Header,
                         ImGuiCol_ScrollbarGrab, ImGuiCol_Border});
    set(palette::press,
        {ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrabHovered});
    set(palette::accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_DragDropTarget});
    set(IM_COL32(0x4a, 0x8c, 0xff, 0x70), {ImGuiCol_TextSelectedBg});
    set(IM_COL32(0, 0, 0, 0x90), {ImGuiCol_ModalWindowDimBg});
}

ImGuiStyle make_style(float scale) {
    ImGuiStyle style;
    set_colors(style);
    style.WindowPadding = {10, 10};
    style.FramePadding = {7, 5};
    style.ItemSpacing = {4, 4};
    style.ItemInnerSpacing = {4, 4};
    style.ScrollbarSize = 10;
    style.GrabMinSize = 24;
    style.FrameRounding = style.GrabRounding = 5;
    style.PopupRounding = style.WindowRounding = 7;
    style.DisabledAlpha = 0.4F;
    style.ScaleAllSizes(scale);
    return style;
}

} // namespace

ThemeScope::ThemeScope() {
    ImGuiStyle style = make_style(ImGui::GetFontSize() / 16);
    imgui::keep_font_sizes(old_, style);
    ImGui::GetStyle() = style;
}

void Theme::install(float scale, float density) {
    ImGui::GetStyle() = make_style(scale);
    ImGui::GetIO().Fonts->Clear();
    const float size = std::round(16 * scale * imgui::prepare_fonts(density));

    ImFontGlyphRangesBuilder used;
    used.AddText(icon::all);
    icon_ranges_.clear();
    used.BuildRanges(&icon_ranges_);
    ImFontConfig merged;
    merged.MergeMode = true;
    merged.GlyphOffset.y = std::round(size * 3 / 16);

    add_font(embedded::editor_font_regular(), size, text_ranges, imgui::text_font_config())->FallbackChar = u'□';
    add_font(embedded::editor_font_icons(), size, icon_ranges_.Data, merged);
    strong_ = add_font(embedded::editor_font_strong(), size, text_ranges);
}

} // namespace stage::editor
