// Document: the history.

#include "document/document.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace stage::editor {

Subscription Document::listen(std::function<void(const Patch&)> listener) {
    std::erase_if(listeners_, [](const auto& held) { return held.expired(); });
    auto held = std::make_shared<std::function<void(const Patch&)>>(std::move(listener));
    listeners_.push_back(held);
    return held;
}

Patch Document::apply(const Patch& patch) {
    const auto* file = std::get_if<SetFile>(&patch);
    // A node may name what the tables have just been given.
    if (lag_ == Lag::tables && !file && !edits_tables(patch)) catch_up();
    await_text();
    Patch inverse = file ? SetFile{file->path, drafts_->exchange(file->path, file->bytes)} : apply_patch(json_, patch);
    ++revision_;
    if (stand_in_) lag_ = Lag::all;
    if (file && lag_ == Lag::all) live_.forget_files();
    if (lag_ != Lag::all) lag_ = std::max(lag_, live_.follow(json_, patch, inverse));
    if (moves_nodes(patch)) {
        for (NodePath& path : selected_) path = path_after(std::move(path), patch).value_or(NodePath{});
        std::erase(selected_, NodePath{});
    }
    for (const auto& held : listeners_) {
        if (const auto listener = held.lock()) (*listener)(patch);
    }
    return inverse;
}

void Document::reload() {
    if (stand_in_) return stand_in_->reload();
    lag_ = Lag::none;
    live_.load(json_, file_.path(), [this] { return text(); });
}

void Document::reload_tables() {
    lag_ = std::max(lag_, Lag::tables);
    settle();
}

void Document::catch_up() {
    if (lag_ == Lag::tables) lag_ = live_.load_tables(json_) ? Lag::none : Lag::all;
}

void Document::settle() {
    if (open_transactions_ > 0 || stand_in_) return;
    catch_up();
    lag_ == Lag::all ? reload() : live_.finish_motion();
}

void Document::record(const Patch& patch) {
    if (inverses_.empty()) gesture_.selection = selected_;
    Patch inverse = apply(patch);
    const auto* set = std::get_if<SetValue>(&patch);
    const bool replaces = set && set->value && std::get<SetValue>(inverse).value;
    inverses_.add(std::move(inverse), replaces);
}

void Document::record_value(SetValue set) {
    const SetValue* first = inverses_.last_value();
    if (!first || first->node != set.node || first->path != set.path || set.path.back().index) {
        // A new key reads better before the nodes inside, which may run on for pages.
        const std::span members = find_node(json_, set.node)->members();
        if (set.path.size() == 1)
            set.position = std::ranges::find(members, children_key(set.node), &Json::Member::key) - members.begin();
        return record(std::move(set));
    }
    // The first inverse serves the whole run, and a key that is emptied and typed again keeps its place.
    set.position = first->position;
    apply(set);
    const bool is_back = set.value && first->value ? set.value->compact() == first->value->compact()
                                                   : set.value.has_value() == first->value.has_value();
    if (is_back) inverses_.drop_last();
}

Result<> Document::transact(const std::function<Result<>()>& edits) {
    Inverses earlier = std::exchange(inverses_, {});
    Step before = std::exchange(gesture_, {});
    ++open_transactions_;
    Result<> done = edits();
    if (!done) cancel_gesture();
    --open_transactions_;
    if (!earlier.empty()) gesture_ = std::move(before);
    earlier.add(std::move(inverses_));
    inverses_ = std::move(earlier);
    settle();
    return done;
}

void Document::end_gesture() {
    if (inverses_.empty() || open_transactions_ > 0) return;
    gesture_.patches = inverses_.release();
    gesture_.selection_here = selected_;
    gesture_.version = std::exchange(version_, ++versions_made_);
    undo_.push_back(std::exchange(gesture_, {}));
    redo_.clear();
}

void Document::cancel_gesture() {
    if (inverses_.empty()) return;
    gesture_.patches = inverses_.release();
    gesture_.version = version_;
    take(std::exchange(gesture_, {}));
}

Document::Step Document::take(const Step& step) {
    Step back{{}, step.selection_here, step.selection, std::exchange(version_, step.version)};
    selected_.clear();
    back.patches.reserve(step.patches.size());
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
