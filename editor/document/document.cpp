// Document: opening, saving and the history.

#include "document/document.hpp"

#include <ranges>
#include <utility>

namespace stage::editor {
namespace {

constexpr std::string_view new_scene = R"({"stage": 1, "layers": [
    {"id": "main", "flex_direction": "column", "align_items": "center", "justify_content": "center", "gap": 12}]})";

} // namespace

Result<std::unique_ptr<Document>> Document::open(Stage& stage, SceneFile file) {
    const Result<std::string> text = file.exists() ? file.read() : std::string{new_scene};
    if (!text) return text.error();
    Result<Json> json = parse_scene(*text, file.path());
    if (!json) return json.error();
    std::unique_ptr<Document> document{new Document{stage, std::move(file), *std::move(json)}};
    document->live_.load(*text, document->file_.path());
    return document;
}

Result<> Document::save(SceneFile file) {
    end_gesture();
    if (Result<> written = file.write(text()); !written) return written;
    // Paths are read from the new folder, and problems have new line numbers.
    live_is_stale_ = file.path() != file_.path() || !live_.problems().empty();
    file_ = std::move(file);
    saved_version_ = version_;
    settle();
    return {};
}

void Document::select(NodePath path) {
    end_gesture();
    selection_ = find_node(json_, path) ? std::move(path) : NodePath{};
}

Patch Document::apply(const Patch& patch) {
    Patch inverse = apply_patch(json_, patch);
    live_is_stale_ = live_is_stale_ || !live_.follow(json_, patch, inverse);
    if (on_patch) on_patch(patch);
    return inverse;
}

void Document::settle() {
    if (std::exchange(live_is_stale_, false)) live_.load(text(), file_.path());
}

void Document::record(const Patch& patch) {
    if (gesture_.patches.empty()) gesture_.selection = selection_;
    gesture_.patches.push_back(apply(patch));
}

void Document::record_key(SetKey set) {
    const auto* first = gesture_.patches.empty() ? nullptr : std::get_if<SetKey>(&gesture_.patches.back());
    if (!first || first->node != set.node || first->key != set.key) return record(set);
    // The first inverse serves the whole run, and a key that is emptied and typed again keeps its place.
    set.position = first->position;
    apply(set);
    const bool is_back = set.value && first->value ? set.value->compact() == first->value->compact()
                                                   : set.value.has_value() == first->value.has_value();
    if (is_back) gesture_.patches.pop_back();
}

void Document::end_gesture() {
    if (gesture_.patches.empty()) return;
    gesture_.selection_here = selection_;
    gesture_.version = std::exchange(version_, ++versions_made_);
    undo_.push_back(std::exchange(gesture_, {}));
    redo_.clear();
}

void Document::cancel_gesture() {
    if (gesture_.patches.empty()) return;
    gesture_.version = version_;
    take(std::exchange(gesture_, {}));
}

Document::Step Document::take(const Step& step) {
    Step back{{}, step.selection_here, step.selection, std::exchange(version_, step.version)};
    for (const Patch& patch : std::views::reverse(step.patches)) back.patches.push_back(apply(patch));
    selection_ = step.selection;
    settle();
    return back;
}

void Document::undo() {
    end_gesture();
    if (undo_.empty()) return;
    redo_.push_back(take(undo_.back()));
    undo_.pop_back();
}

void Document::redo() {
    end_gesture();
    if (redo_.empty()) return;
    undo_.push_back(take(redo_.back()));
    redo_.pop_back();
}

} // namespace stage::editor
