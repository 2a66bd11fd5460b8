#include "canvas/stage_text_box.hpp"

#include <stage/field.hpp>

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

namespace stage::editor {
namespace {

// The field has no height of its own but a fixed number of lines, so an unseen label of the same text gives it one.
constexpr std::string_view box_scene = R"({"stage": 1, "layers": [{"id": "box", "align_items": "start", "children": [
    {"type": "label", "id": "ruler", "visible": false, "width": "100%", "text_wrap": "anywhere"},
    {"type": "field", "id": "field", "position": "absolute", "left": 0, "top": 0, "width": "100%", "height": "100%",
     "background": "#00000000", "border_width": 0, "radius": 0, "outline_width": 0, "transition": 0,
     "caret_color": "#e8eaf0", "selection_color": "#4a8cff70", "placeholder_color": "#767d8d"}]}]})";

constexpr float most_lines = 8;
/// ImGui sizes a font by its line, and Stage by its em.
constexpr float em_of_line = 0.83F;

Color color_of(ImU32 color) {
    const auto byte = [color](int shift) { return static_cast<std::uint8_t>(color >> shift); };
    return {byte(IM_COL32_R_SHIFT), byte(IM_COL32_G_SHIFT), byte(IM_COL32_B_SHIFT), byte(IM_COL32_A_SHIFT)};
}

/// Enough of a text to fill the box, in whole characters.
std::string start_of(std::string_view text) {
    std::size_t size = std::min<std::size_t>(text.size(), 4000);
    while (size < text.size() && (text[size] & 0xc0) == 0x80) ++size;
    return std::string{text.substr(0, size)};
}

} // namespace

Modifiers held_modifiers() {
    const ImGuiIO& io = ImGui::GetIO();
    return {io.KeyShift, io.KeyCtrl, io.KeyAlt, io.KeySuper};
}

Clipboard editor_clipboard() {
    return {[] {
                const char* text = ImGui::GetClipboardText();
                return std::string{text ? text : ""};
            },
            [](const std::string& text) { ImGui::SetClipboardText(text.c_str()); }};
}

std::string typed_text(const Keys& keys) {
    const char32_t code = keys.typed;
    if (code < 0x80) return std::string(code == 0 ? 0 : 1, static_cast<char>(code));
    const int tail = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    std::string text(1, static_cast<char>(0xff80U >> tail | code >> (6 * tail)));
    for (int i = tail - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> (6 * i) & 0x3f));
    return text;
}

struct StageTextBox::Parts {
    explicit Parts(const GlRenderer::Loader& loader) : renderer(loader) { stage.set_clipboard(editor_clipboard()); }

    Stage stage;
    GlRenderer renderer;
    Scene scene = *stage.load_text(box_scene);
    Node box = scene.find("box");
    Node ruler = scene.find("ruler");
    Node field = scene.find("field");
    double time = 0;
};

StageTextBox::StageTextBox(Context& context) : context_(context) {}
StageTextBox::~StageTextBox() = default;

float StageTextBox::height_of(const TextBox& box, float width) {
    if (!parts_) parts_ = std::make_unique<Parts>(context_.gl_loader);
    Parts& parts = *parts_;
    const float size = font_.size > 0 ? font_.size : ImGui::GetFontSize() * em_of_line;
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    std::ignore = parts.box.set(prop::font_size, size);
    std::ignore = parts.box.set(prop::font_weight, font_.weight);
    std::ignore = parts.box.set(prop::line_height, 1 / em_of_line);
    std::ignore = parts.field.set(prop::text_align, font_.align);
    std::ignore = parts.field.set(prop::color, color_of(box.color));
    std::ignore = parts.field.set(prop::placeholder, String{box.hint});
    std::ignore = parts.field.set(prop::multiline, box.multiline);
    for (const Node node : {parts.ruler, parts.field})
        std::ignore = node.set(prop::padding, Edges{padding.y, padding.x});
    if (!is_active() && parts.field.text() != box.text) {
        std::ignore = parts.field.set_text(box.text);
        Field{parts.field}.set_caret(0);
    }

    std::ignore = parts.ruler.set(prop::width, width);
    std::ignore = parts.ruler.set(prop::flex_shrink, 0);
    std::ignore = parts.ruler.set(prop::max_lines, box.multiline ? most_lines : 1);
    // A last line that is empty still has the caret.
    std::ignore = parts.ruler.set_text(start_of(parts.field.text()) + "\u200b");
    return std::max(std::ceil(parts.ruler.rect().height - 0.01F), ImGui::GetFrameHeight());
}

void StageTextBox::activate() {
    ImGuiWindow* window = ImGui::GetCurrentWindow();
    ImGui::SetActiveID(id_, window);
    ImGui::FocusWindow(window);
    original_ = parts_->field.text();
    parts_->field.focus();
}

void StageTextBox::send_pointer(const ImRect& box, bool hovered) {
    Stage& stage = parts_->stage;
    const ImVec2 at = (ImGui::GetMousePos() - box.Min) * display_density();
    const bool presses = hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    // Time passes only for double clicks and for scrolling by a drag: a blinking caret would keep the editor awake.
    if (presses || (stage.captured() && !hovered))
        stage.update(ImGui::GetTime() - std::exchange(parts_->time, ImGui::GetTime()));
    if (ImGui::IsMousePosValid()) stage.pointer_move({at.x, at.y});
    if (presses) stage.pointer_down({at.x, at.y}, mouse, Button::primary, held_modifiers());
    if (ImGui::IsMouseReleased(ImGuiMouseButton_Left)) stage.pointer_up({at.x, at.y});
}

bool StageTextBox::send_keys(bool multiline) {
    Stage& stage = parts_->stage;
    const Keys& keys = context_.keys;
    if (keys.typed != 0) stage.text_input(typed_text(keys));
    if (keys.released) stage.key_up(keys.released->key, keys.released->modifiers);
    if (!keys.pressed) return true;

    const auto [key, modifiers] = *keys.pressed;
    const bool is_command = modifiers.ctrl || modifiers.super;
    const bool breaks_line = key == Key::enter && multiline && (is_command || modifiers.shift);
    const bool ends = !breaks_line && (key == Key::enter || key == Key::escape || key == Key::tab);
    // With nothing of its own to undo, it leaves that to the document; and Ctrl+S still saves.
    if (is_command && key == Key{'z'} && !modifiers.shift && !Field{parts_->field}.can_undo()) return true;
    const bool taken = ends || stage.key_down(key, breaks_line ? Modifiers{} : modifiers);
    if (taken || !is_command) context_.take_keyboard();
    if (key == Key::escape) std::ignore = parts_->field.set_text(original_);
    return !ends;
}

Typed StageTextBox::draw(const char* id, const TextBox& box, float width) {
    id_ = ImGui::GetID(id);
    const ImVec2 corner = ImFloor(ImGui::GetCursorScreenPos());
    const ImRect frame{corner, corner + ImVec2{std::max(std::floor(width), 1.0F), height_of(box, width)}};
    ImGui::ItemSize(frame.GetSize());
    if (!ImGui::ItemAdd(frame, id_)) return {};
    Parts& parts = *parts_;
    const ImVec2 pixels = frame.GetSize() * display_density();
    parts.stage.set_viewport(static_cast<int>(pixels.x), static_cast<int>(pixels.y), display_density());

    const bool hovered = ImGui::IsItemHovered();
    const bool clicked = ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    if (hovered) {
        ImGui::SetHoveredID(id_);
        ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
    }
    const std::string before = parts.field.text();
    if (std::exchange(wants_focus_, false)) {
        // The key or click that asked for it is not for the text.
        activate();
        Field{parts.field}.select_all();
    } else if (is_active() || (hovered && clicked)) {
        if (!is_active()) activate();
        send_pointer(frame, hovered);
        if (!send_keys(box.multiline) || (clicked && !hovered)) ImGui::ClearActiveID();
    }
    if (is_active()) {
        ImGui::GetCurrentContext()->ActiveIdAllowOverlap = !ImGui::IsMouseDown(ImGuiMouseButton_Left);
        ImGui::GetCurrentContext()->WantTextInputNextFrame = 1;
        if (parts.stage.captured()) context_.request_frame();
    } else {
        parts.stage.cancel_input();
        parts.stage.clear_focus();
    }

    // The texture is premultiplied and ImGui's blending is not, so it is drawn on what the box lies on.
    const Color backdrop = color_of(ImAlphaBlendColors(palette::panel, palette::field));
    if (const Result<unsigned> texture = parts.renderer.draw_to_texture(parts.stage.frame(), backdrop)) {
        ImGui::GetWindowDrawList()->AddImageRounded(imgui::texture(*texture), frame.Min, frame.Max, {0, 1}, {1, 0},
                                                    IM_COL32_WHITE, px(5));
    }
    if (is_active()) ImGui::GetWindowDrawList()->AddRect(frame.Min, frame.Max, palette::accent, px(5), 0, px(1));
    const std::string after = parts.field.text();
    return after == before ? Typed{} : Typed{after, after == original_};
}

} // namespace stage::editor
