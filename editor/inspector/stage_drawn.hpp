#pragma once

#include "inspector/text_boxes.hpp"

#include <stage/json.hpp>

namespace stage::editor {

/// What ImGui cannot draw, and Stage can where there is a renderer: every script, and pictures of nodes.
class StageDrawn {
public:
    virtual ~StageDrawn() = default;

    /// As `TextBoxes::draw`.
    virtual Typed draw_box(const char* id, const TextBox& box, float width, bool takes_focus) = 0;
    /// Whether that item is one of its boxes, and is being typed in.
    virtual bool is_typing_in(ImGuiID item) const = 0;
    /// One line at the left of `box`, cut short with an ellipsis. Gives its width.
    virtual float draw_line(const ImRect& box, std::string_view text, ImU32 color) = 0;
    /// A node as the scene would show it, made to fit. False while there is no picture of it.
    virtual bool draw_node(const ImRect& box, const Json& node) = 0;
};

} // namespace stage::editor
