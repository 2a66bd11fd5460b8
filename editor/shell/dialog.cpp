#include "shell/dialog.hpp"

#include <algorithm>
#include <utility>

namespace stage::editor {

void Dialogs::draw(Kit& kit, std::optional<KeyChord> pressed) {
    if (!dialog_) return;
    // The key that opened it is not its own.
    if (std::exchange(is_new_, false)) {
        pressed.reset();
        ImGui::OpenPopup("dialog");
    }
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const bool is_light = dialog_->is_light();
    ImGui::SetNextWindowPos(display * ImVec2{0.5F, is_light ? 0.1F : 0.46F}, ImGuiCond_Always,
                            {0.5F, is_light ? 0 : 0.5F});
    ImGui::SetNextWindowSize({std::min(px(dialog_->width()), display.x), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, is_light ? px(8, 8) : px(20, 18));
    const bool is_shown =
        ImGui::BeginPopupModal("dialog", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!is_shown) return ImGui::OpenPopup("dialog");
    // The editor sleeps between events, so it cannot fade the backdrop in.
    ImGui::GetCurrentContext()->DimBgRatio = is_light ? 0.4F : 1;

    const std::function<void()> action = dialog_->draw(kit, pressed);
    const bool is_clicked_away = is_light && ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
                                 !ImGui::GetCurrentWindow()->Rect().Contains(ImGui::GetMousePos());
    if (action || is_clicked_away || pressed == KeyChord{Key::escape}) {
        ImGui::ClearActiveID();
        ImGui::CloseCurrentPopup();
        dialog_.reset();
    }
    ImGui::EndPopup();
    if (action) action();
}

std::optional<std::size_t> choose(std::span<const std::string> labels, std::optional<KeyChord> pressed) {
    const auto width_of = [](const std::string& label) { return std::max(px(96), text_width(label) + px(28)); };
    const float gap = px(8);
    float all = -gap;
    for (const std::string& label : labels) all += width_of(label) + gap;
    ImGui::Dummy(px(0, 10));
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - all);
    std::optional<std::size_t> chosen;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const bool is_default = i + 1 == labels.size();
        ImGui::PushStyleColor(ImGuiCol_Button, is_default ? palette::accent_fill : palette::hover);
        ImGui::PushStyleColor(ImGuiCol_ButtonHovered, is_default ? palette::accent : palette::press);
        const bool is_clicked = ImGui::Button(labels[i].c_str(), {width_of(labels[i]), px(30)});
        // Alt and the first letter press any of them.
        const auto letter = static_cast<Key>(std::tolower(static_cast<unsigned char>(labels[i][0])));
        if (is_clicked || pressed == KeyChord{letter, {.alt = true}} || (is_default && pressed == KeyChord{Key::enter}))
            chosen = i;
        ImGui::PopStyleColor(2);
        if (!is_default) ImGui::SameLine(0, gap);
    }
    return chosen;
}

float list_row_height() {
    return px(28);
}

bool list_row(const char* icon, std::string_view text, std::string_view aside, bool selected) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{});
    ImGui::InvisibleButton("row", {std::max(ImGui::GetContentRegionAvail().x, 1.0F), list_row_height()});
    ImGui::PopStyleVar();
    const ImRect box = item_box();
    draw_frame(box, selected ? palette::selected : ImGui::IsItemHovered() ? palette::field : palette::none);
    draw_text({box.Min + px(8, 0), box.Max}, icon ? icon : "", selected ? palette::accent : palette::muted);
    ImRect words{box.Min + px(32, 0), box.Max - px(10, 0)};
    draw_text(words, text, palette::text);
    words.Min.x += text_width(text) + px(16);
    draw_text(words, aside, selected ? palette::muted : palette::faint, 1);
    return ImGui::IsItemClicked();
}

bool walk_rows(std::optional<KeyChord> pressed, int& row, std::size_t count) {
    const Key key = pressed ? pressed->key : Key::unknown;
    const int step = key == Key::down        ? 1
                     : key == Key::up        ? -1
                     : key == Key::page_down ? 10
                     : key == Key::page_up   ? -10
                                             : 0;
    if (step == 0 || count == 0) return false;
    row = std::clamp(row + step, 0, static_cast<int>(count) - 1);
    const float top = static_cast<float>(row) * list_row_height();
    const float room = ImGui::GetWindowHeight() - 2 * ImGui::GetCurrentWindow()->WindowPadding.y;
    ImGui::SetScrollY(std::min(std::max(ImGui::GetScrollY(), top + list_row_height() - room), top));
    return true;
}

std::function<void()> Question::draw(Kit& kit, std::optional<KeyChord> pressed) {
    heading(kit, title_);
    wrapped_text(text_, palette::muted);
    if (!failure_.empty()) wrapped_text(failure_, palette::danger);
    std::vector<std::string> labels;
    labels.reserve(choices_.size());
    for (const Choice& choice : choices_) labels.push_back(choice.label);
    const std::optional<std::size_t> chosen = choose(labels, pressed);
    return chosen ? choices_[*chosen].action : nullptr;
}

} // namespace stage::editor
