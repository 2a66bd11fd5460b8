#include "inspector/theme.hpp"

namespace stage::editor {
namespace {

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

} // namespace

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

ThemeScope::ThemeScope() {
    ImGuiStyle style = make_style(ImGui::GetFontSize() / 16);
    imgui::keep_font_sizes(old_, style);
    ImGui::GetStyle() = style;
}

} // namespace stage::editor
