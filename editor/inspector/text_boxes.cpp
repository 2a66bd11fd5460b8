#include "inspector/text_boxes.hpp"

#include <algorithm>
#include <utility>

namespace stage::editor {
namespace {

/// While it lives, what is pasted gets stand-ins and what is copied loses them.
class ClipboardFilter {
public:
    explicit ClipboardFilter(StandIns& stand_ins) : stand_ins_(stand_ins) {
        clipboard_.user = this;
        clipboard_.get = [](imgui::ClipboardOwner) { return self().get(); };
        clipboard_.set = [](imgui::ClipboardOwner, const char* text) { self().set(text); };
    }
    ~ClipboardFilter() {
        clipboard_.user = user_;
        clipboard_.get = get_;
        clipboard_.set = set_;
    }
    ClipboardFilter(const ClipboardFilter&) = delete;
    ClipboardFilter& operator=(const ClipboardFilter&) = delete;

private:
    static ClipboardFilter& self() { return *static_cast<ClipboardFilter*>(imgui::Clipboard{}.user); }

    const char* get() {
        clipboard_.user = user_;
        const char* text = get_(clipboard_.owner());
        clipboard_.user = this;
        pasted_ = stand_ins_.hide(text ? text : "").value_or("");
        return pasted_.c_str();
    }

    void set(const char* text) {
        clipboard_.user = user_;
        set_(clipboard_.owner(), stand_ins_.restore(text).c_str());
        clipboard_.user = this;
    }

    StandIns& stand_ins_;
    imgui::Clipboard clipboard_;
    void* user_ = clipboard_.user;
    const char* (*get_)(imgui::ClipboardOwner) = clipboard_.get;
    void (*set_)(imgui::ClipboardOwner, const char*) = clipboard_.set;
    std::string pasted_;
};

/// Lets ImGui type into a string. Its own wrapper for that is an extra, which a game's copy may lack.
int resize_string(ImGuiInputTextCallbackData* box) {
    std::string& text = *static_cast<std::string*>(box->UserData);
    text.resize(box->BufTextLen);
    box->Buf = text.data();
    return 0;
}

} // namespace

float TextBoxes::height_of(const TextBox& box) {
    const auto breaks = box.multiline ? std::min<std::ptrdiff_t>(std::ranges::count(box.text, '\n'), 7) : 0;
    return ImGui::GetFrameHeight() + static_cast<float>(breaks) * ImGui::GetTextLineHeight();
}

Typed TextBoxes::draw(const char* id, const TextBox& box, float width) {
    const ImGuiID key = ImGui::GetID(id);
    const bool was_active = key == active_ && key == ImGui::GetActiveID();
    if (active_ != ImGui::GetActiveID() || active_ == 0) stand_ins_.clear();
    const std::optional<std::string> hidden = was_active ? typed_ : stand_ins_.hide(box.text);
    std::string text = hidden ? *hidden : std::string{box.text};

    // Undo is the document's, not the box's.
    const ImGuiInputTextFlags flags = ImGuiInputTextFlags_NoUndoRedo | ImGuiInputTextFlags_CallbackResize |
                                      (hidden ? 0 : ImGuiInputTextFlags_ReadOnly);
    const ClipboardFilter filter{stand_ins_};
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::PushStyleColor(ImGuiCol_Text, box.color);
    ImGui::PushStyleColor(ImGuiCol_FrameBg, palette::none);
    if (take_focus()) ImGui::SetKeyboardFocusHere();
    if (box.multiline) {
        ImGui::InputTextMultiline(id, text.data(), text.capacity() + 1, {width, height_of(box)},
                                  flags | ImGuiInputTextFlags_CtrlEnterForNewLine, resize_string, &text);
    } else {
        ImGui::SetNextItemWidth(width);
        ImGui::InputText(id, text.data(), text.capacity() + 1, flags | ImGuiInputTextFlags_AutoSelectAll, resize_string,
                         &text);
    }
    if (text.empty()) {
        ImGui::PushStyleColor(ImGuiCol_Text, palette::faint);
        ImGui::RenderTextClipped(corner + ImGui::GetStyle().FramePadding, corner + ImVec2{width, height_of(box)},
                                 box.hint.c_str(), nullptr, nullptr);
        ImGui::PopStyleColor();
    }
    ImGui::PopStyleColor(2);

    if (!hidden || (!was_active && key != ImGui::GetActiveID())) return {};
    if (!was_active) original_ = *hidden;
    active_ = key;
    typed_ = text;
    return text == *hidden ? Typed{} : Typed{stand_ins_.restore(text), text == original_};
}

void TextBoxes::type(char32_t character) {
    if (const auto hidden = stand_ins_.hide(character)) ImGui::GetIO().AddInputCharacter(*hidden);
}

} // namespace stage::editor
