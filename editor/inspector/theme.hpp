#pragma once

#include "inspector/imgui_version.hpp"

namespace stage::editor {

namespace palette {
inline constexpr ImU32 none = 0;
inline constexpr ImU32 desk = IM_COL32(0x13, 0x14, 0x18, 0xff);
inline constexpr ImU32 panel = IM_COL32(0x1e, 0x20, 0x26, 0xff);
inline constexpr ImU32 popup = IM_COL32(0x26, 0x29, 0x31, 0xff);
inline constexpr ImU32 field = IM_COL32(0xff, 0xff, 0xff, 0x0e);
inline constexpr ImU32 hover = IM_COL32(0xff, 0xff, 0xff, 0x18);
inline constexpr ImU32 press = IM_COL32(0xff, 0xff, 0xff, 0x28);
inline constexpr ImU32 line = IM_COL32(0x30, 0x33, 0x3d, 0xff);
inline constexpr ImU32 text = IM_COL32(0xe8, 0xea, 0xf0, 0xff);
inline constexpr ImU32 muted = IM_COL32(0xa0, 0xa6, 0xb4, 0xff);
inline constexpr ImU32 faint = IM_COL32(0x76, 0x7d, 0x8d, 0xff);
/// Selection and focus.
inline constexpr ImU32 accent = IM_COL32(0x5b, 0x9d, 0xff, 0xff);
inline constexpr ImU32 accent_fill = IM_COL32(0x2f, 0x6f, 0xe0, 0xff);
inline constexpr ImU32 selected = IM_COL32(0x4a, 0x8c, 0xff, 0x40);
/// A node's own values, and what is unsaved.
inline constexpr ImU32 own = IM_COL32(0xff, 0xb4, 0x54, 0xff);
inline constexpr ImU32 token = IM_COL32(0xc4, 0xa7, 0xff, 0xff);
/// Bindings.
inline constexpr ImU32 bound = IM_COL32(0x5f, 0xd7, 0xb0, 0xff);
inline constexpr ImU32 danger = IM_COL32(0xff, 0x80, 0x80, 0xff);
} // namespace palette

/// A length at the present scale. All sizes follow the font's, so they are right in a game's own ImGui too.
inline float px(float length) {
    return IM_ROUND(length * ImGui::GetFontSize() / 16);
}

inline ImVec2 px(float x, float y) {
    return {px(x), px(y)};
}

/// The display's pixels to one of ImGui's units.
inline float display_density() {
    return ImGui::GetIO().DisplayFramebufferScale.x;
}

/// The editor's colors and spacing.
ImGuiStyle make_style(float scale);

/// Gives ImGui the editor's colors and spacing for as long as it lives, inside a frame that is not the editor's.
class ThemeScope {
public:
    ThemeScope();
    ~ThemeScope() { ImGui::GetStyle() = old_; }
    ThemeScope(const ThemeScope&) = delete;
    ThemeScope& operator=(const ThemeScope&) = delete;

private:
    ImGuiStyle old_ = ImGui::GetStyle();
};

/// The editor's fonts and style. It must outlive the use of those fonts.
class Theme {
public:
    /// Replaces the context's fonts and style, between frames. One of the editor's units is `scale` of ImGui's, and
    /// each of those is `density` pixels. It is in Stage::editor_fonts, so that a game's inspector carries no fonts.
    void install(float scale, float density);
    /// Null, which ImGui takes as the default font, until `install`.
    ImFont* strong() const { return strong_; }

private:
    ImVector<ImWchar> icon_ranges_;
    ImFont* strong_ = nullptr;
};

} // namespace stage::editor
