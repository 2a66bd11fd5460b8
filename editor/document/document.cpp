// Document: the history.

#include "document/document.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace stage::editor {
namespace {

/// Whether a gesture's inverses already restore the value that `inverse` would put back.
bool is_restored(std::span<const Patch> inverses, const SetValue& inverse) {
    for (const Patch& patch : std::views::reverse(inverses)) {
        const auto* earlier = std::get_if<SetValue>(&patch);
        if (!earlier) return false;
        if (earlier->node != inverse.node) continue;
        // Indices may have shifted.
        if (earlier->path.back().index && (earlier->inserts || !earlier->value)) return false;
        const auto [theirs, ours] = std::ranges::mismatch(earlier->path, inverse.path);
        if (theirs == earlier->path.end()) return true;
        if (ours == inverse.path.end()) return false;
    }
    return false;
}

} // namespace

Subscription Document::listen(std::function<void(const Patch&)> listener) {
    std::erase_if(listeners_, [](const auto& held) { return held.expired(); });
    auto held = std::make_shared<std::function<void(const Patch&)>>(std::move(listener));
    listeners_.push_back(held);
    return held;
}

Patch Document::apply(const Patch& patch) {
    const auto* file = std::get_if<SetFile>(&patch);
    Patch inverse = file ? SetFile{file->path, drafts_->exchange(file->path, file->bytes)} : apply_patch(json_, patch);
    ++revision_;
    if (file) live_.forget_files();
    live_is_stale_ = live_is_stale_ || stand_in_ || file || !live_.follow(json_, patch, inverse);
    if (moves_nodes(patch)) {
        for (NodePath& path : selected_) path = path_after(path, patch).value_or(NodePath{});
        std::erase(selected_, NodePath{});
    }
    for (const auto& held : listeners_) {
        if (const auto listener = held.lock()) (*listener)(patch);
    }
    return inverse;
}

void Document::reload() {
    if (stand_in_) return stand_in_->reload();
    live_is_stale_ = false;
    live_.load(text(), file_.path());
}

void Document::settle() {
    if (open_transactions_ > 0 || stand_in_) return;
    live_is_stale_ ? reload() : live_.finish_motion();
}

void Document::record(const Patch& patch) {
    if (gesture_.patches.empty()) gesture_.selection = selected_;
    gesture_.patches.push_back(apply(patch));
}

void Document::record_value(SetValue set) {
    std::vector<Patch>& inverses = gesture_.patches;
    const auto* first = inverses.empty() ? nullptr : std::get_if<SetValue>(&inverses.back());
    if (!first || first->node != set.node || first->path != set.path || set.path.back().index) {
        // A new key reads better before the nodes inside, which may run on for pages.
        const std::span members = find_node(json_, set.node)->members();
        if (set.path.size() == 1)
            set.position = std::ranges::find(members, children_key(set.node), &Json::Member::key) - members.begin();
        record(set);
        const auto& inverse = std::get<SetValue>(inverses.back());
        if (set.value && inverse.value && is_restored({inverses.begin(), inverses.end() - 1}, inverse))
            inverses.pop_back();
        return;
    }
    // The first inverse serves the whole run, and a key that is emptied and typed again keeps its place.
    set.position = first->position;
    apply(set);
    const bool is_back = set.value && first->value ? set.value->compact() == first->value->compact()
                                                   : set.value.has_value() == first->value.has_value();
    if (is_back) inverses.pop_back();
}

Result<> Document::transact(const std::function<Result<>()>& edits) {
    Step before = std::exchange(gesture_, {});
    ++open_transactions_;
    Result<> done = edits();
    if (!done) cancel_gesture();
    --open_transactions_;
    if (before.patches.empty()) before.selection = std::move(gesture_.selection);
    std::ranges::move(gesture_.patches, std::back_inserter(before.patches));
    gesture_ = std::move(before);
    settle();
    return done;
}

void Document::end_gesture() {
    if (gesture_.patches.empty() || open_transactions_ > 0) return;
    gesture_.selection_here = selected_;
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
    if (step.source) back.source = std::exchange(source_, step.source);
    selected_ = step.selection;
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
