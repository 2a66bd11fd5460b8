#pragma once

#include "inspector/stand_ins.hpp"
#include "inspector/theme.hpp"

#include <utility>

namespace stage::editor {

struct TextBox {
    std::string_view text = {};
    /// Shown faintly while the box is empty.
    std::string hint = {};
    ImU32 color = palette::text;
    /// Ctrl+Enter breaks a line, and the box grows with its lines.
    bool multiline = false;
    /// Whether any script is to be expected in it, as in what players read.
    bool prose = false;
};

struct Typed {
    /// The whole text, if it has just changed.
    std::optional<std::string> text;
    /// Whether it is again what it was when the typing began, as after Escape.
    bool is_original = false;
};

/// Text boxes that keep every character, and what is being typed in the active one whatever becomes of its value.
class TextBoxes {
public:
    /// Draws the text alone; the frame is the caller's.
    Typed draw(const char* id, const TextBox& box, float width);
    static float height_of(const TextBox& box);
    /// Gives the keyboard to the next box that is drawn in this frame.
    void focus_next() { focus_frame_ = ImGui::GetFrameCount(); }
    /// Whether the box that is being drawn is that one.
    bool take_focus() { return std::exchange(focus_frame_, -1) == ImGui::GetFrameCount(); }
    /// Passes a typed character to ImGui, in place of `ImGuiIO::AddInputCharacter`.
    void type(char32_t character);

private:
    StandIns stand_ins_;
    int focus_frame_ = -1;
    ImGuiID active_ = 0;
    std::string original_;
    std::string typed_;
};

} // namespace stage::editor
