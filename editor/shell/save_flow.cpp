#include "shell/save_flow.hpp"

#include <fmt/core.h>

#include <utility>

namespace stage::editor {
namespace {

/// A row of buttons on the right, of which Enter presses the last. Gives the text of the one pressed.
std::string_view choose(std::initializer_list<const char*> choices) {
    const float width = px(100);
    const float gap = px(8);
    ImGui::Dummy(px(0, 10));
    const float all = static_cast<float>(choices.size()) * (width + gap) - gap;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - all);
    std::string_view chosen;
    for (const char* const& choice : choices) {
        const bool is_default = &choice == choices.end() - 1;
        ImGui::PushStyleColor(ImGuiCol_Button, is_default ? palette::accent_fill : palette::hover);
        ImGui::PushStyleColor(ImGuiCol_ButtonHovered, is_default ? palette::accent : palette::press);
        if (ImGui::Button(choice, {width, px(30)}) || (is_default && imgui::is_enter_pressed())) chosen = choice;
        ImGui::PopStyleColor(2);
        if (!is_default) ImGui::SameLine(0, gap);
    }
    return chosen;
}

} // namespace

void SaveFlow::save() {
    if (document_.file().path().empty()) return save_as();
    save_to(document_.file());
}

void SaveFlow::save_as() {
    typed_path_ = document_.file().path().empty() ? "scene.json" : document_.file().path();
    wants_focus_ = true;
    question_ = Question::path;
}

void SaveFlow::close() {
    closed_ = !document_.modified();
    question_ = closed_ ? Question::none : Question::unsaved;
}

void SaveFlow::cancel() {
    question_ = Question::none;
    closes_when_saved_ = false;
}

void SaveFlow::save_to(SceneFile target) {
    target_ = std::move(target);
    if (!target_.has_unseen_contents()) return write();
    question_ = Question::overwrite;
}

void SaveFlow::write() {
    const Result<> saved = document_.save(target_);
    failure_ = saved.error().text();
    question_ = saved ? Question::none : Question::failed;
    has_saved_ |= static_cast<bool>(saved);
    closed_ = saved && closes_when_saved_;
}

void SaveFlow::draw_message(std::string_view title, std::string_view text) const {
    heading(kit_, title);
    wrapped_text(text, palette::muted);
}

void SaveFlow::ask_path() {
    draw_message("Save the scene as", "Images, fonts and imports are looked for from the file's folder.");
    ImGui::Spacing();
    if (std::exchange(wants_focus_, false)) kit_.text_boxes.focus_next();
    if (Typed typed = text_field(kit_, {typed_path_, "A path"}, ImGui::GetContentRegionAvail().x); typed.text)
        typed_path_ = *std::move(typed.text);
    const std::string_view chosen = choose({"Cancel", "Save"});
    if (chosen == "Cancel") cancel();
    if (chosen != "Save" || typed_path_.empty()) return;
    save_to(typed_path_ == document_.file().path() ? document_.file() : SceneFile{files_, typed_path_});
}

void SaveFlow::ask_overwrite() {
    const bool is_own = target_.path() == document_.file().path();
    draw_message(fmt::format("{} {}", target_.name(), is_own ? "has changed on disk" : "already exists"),
                 "Overwriting it loses what is in it now. Saving under another name keeps both.");
    const std::string_view chosen = choose({"Overwrite", "Cancel", "Save as…"});
    if (chosen == "Overwrite") write();
    if (chosen == "Cancel") cancel();
    if (chosen == "Save as…") save_as();
}

void SaveFlow::tell_failure() {
    draw_message("The scene was not saved", "The file is as it was, and your changes are still here.");
    wrapped_text(failure_, palette::danger);
    const std::string_view chosen = choose({"Save as…", "OK"});
    if (chosen == "Save as…") save_as();
    if (chosen == "OK") cancel();
}

void SaveFlow::ask_unsaved() {
    draw_message(fmt::format("Save the changes to {}?", document_.file().name()), "They are lost if you discard them.");
    const std::string_view chosen = choose({"Discard", "Cancel", "Save"});
    closed_ = chosen == "Discard";
    closes_when_saved_ = chosen == "Save";
    if (chosen == "Cancel") cancel();
    if (chosen == "Save") save();
}

void SaveFlow::draw() {
    if (is_asking() && !ImGui::IsPopupOpen("question")) ImGui::OpenPopup("question");
    ImGui::SetNextWindowPos(ImGui::GetIO().DisplaySize * ImVec2{0.5F, 0.4F}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize(px(460, 0));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(20, 18));
    const bool open =
        ImGui::BeginPopupModal("question", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!open) return;
    // The editor sleeps between events, so it cannot fade the backdrop in.
    ImGui::GetCurrentContext()->DimBgRatio = 1;
    switch (question_) {
    case Question::none: break;
    case Question::path: ask_path(); break;
    case Question::overwrite: ask_overwrite(); break;
    case Question::failed: tell_failure(); break;
    case Question::unsaved: ask_unsaved(); break;
    }
    if (!is_asking()) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

} // namespace stage::editor
