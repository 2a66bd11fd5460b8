#pragma once

#include "shell/context.hpp"

namespace stage::editor {

/// The modifier keys that are down in this frame.
Modifiers held_modifiers();
/// ImGui's.
Clipboard editor_clipboard();
/// What was typed in this frame, as UTF-8.
std::string typed_text(const Keys& keys);

/// A text box that Stage draws and edits, so that it shows every script, and emoji. It is an ImGui item.
/// It has a stage and a texture of its own, made when it is first drawn: keep one for each box that shows at once.
class StageTextBox {
public:
    struct Font {
        /// In ImGui's units; 0 is the size of the editor's own text.
        float size = 0;
        float weight = 400;
        TextAlign align = TextAlign::start;
    };

    explicit StageTextBox(Context& context);
    ~StageTextBox();
    StageTextBox(const StageTextBox&) = delete;
    StageTextBox& operator=(const StageTextBox&) = delete;

    /// As `TextBoxes::draw`: the frame is the caller's, and `box.text` is ignored while the designer types.
    /// Enter, Tab or a click elsewhere ends that, and Escape also gives the first text back.
    Typed draw(const char* id, const TextBox& box, float width);
    /// What `draw` would take. A box of many lines wraps, and grows with them.
    float height_of(const TextBox& box, float width);
    void set_font(Font font) { font_ = font; }
    /// Gives it the keyboard when it is next drawn, with all of its text selected.
    void focus() { wants_focus_ = true; }
    bool is_active() const { return id_ != 0 && id_ == ImGui::GetActiveID(); }

private:
    struct Parts;
    void activate();
    void send_pointer(const ImRect& box, bool hovered);
    /// Says whether the typing goes on.
    bool send_keys(bool multiline);

    Context& context_;
    std::unique_ptr<Parts> parts_;
    Font font_;
    ImGuiID id_ = 0;
    bool wants_focus_ = false;
    std::string original_;
};

} // namespace stage::editor
