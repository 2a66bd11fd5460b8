// LiveScene: loading, and where its problems are.

#include "document/live_scene.hpp"

#include <stage/skip_motion.hpp>

#include <algorithm>
#include <utility>

namespace stage::editor {
namespace {

/// Columns count characters.
std::size_t offset_of(std::string_view text, const Problem& problem) {
    std::size_t at = text.starts_with("\xef\xbb\xbf") ? 3 : 0;
    for (int line = 1; line < problem.line; ++line) at = text.find('\n', at) + 1;
    for (int column = 1; column < problem.column; ++column) {
        for (++at; at < text.size() && (text[at] & 0xc0) == 0x80;) ++at;
    }
    return at;
}

/// The innermost value that starts at or before `offset`.
Place place_at(const Json& scene, std::size_t offset) {
    Place place;
    for (const Json* value = &scene;;) {
        const auto item = std::ranges::upper_bound(value->items(), offset, {}, &Json::offset);
        const auto member = std::ranges::upper_bound(value->members(), offset, {}, &Json::Member::key_offset);
        if (member != value->members().begin()) {
            place.value.emplace_back(member[-1].key);
            value = &member[-1].value;
            continue;
        }
        if (item == value->items().begin()) return place;
        const auto index = static_cast<std::size_t>(item - value->items().begin() - 1);
        value = &item[-1];
        if (place.value == ValuePath{children_key(place.node)}) {
            place = {child_of(place.node, index), {}};
        } else {
            place.value.emplace_back(index);
        }
    }
}

} // namespace

void LiveScene::load(std::string_view text, const std::string& path) {
    static_cast<void>(stage_.data().set(games_data_));
    Result<Scene> loaded = problems_.empty() ? stage_.load_text(text, path) : Error{};
    is_strict_ = static_cast<bool>(loaded);
    if (!loaded) loaded = stage_.load_text(text, path, {.lenient = true});
    // The old scene goes last, so that the images that both use stay loaded.
    std::exchange(scene_, loaded ? *loaded : Scene{}).unload();
    index_ = NodeIndex{scene_};
    ++loads_;

    problems_ = loaded ? scene_.problems() : loaded.error().problems;
    places_.clear();
    const Result<Json> json = problems_.empty() ? Json{} : Json::parse(text);
    for (const Problem& problem : problems_) {
        const bool is_here = json && problem.file == path && problem.line > 0;
        places_.push_back(is_here ? place_at(*json, offset_of(text, problem)) : Place{});
    }
    finish_motion();
}

void LiveScene::unload() {
    if (!scene_) return;
    std::exchange(scene_, {}).unload();
    index_ = {};
    static_cast<void>(stage_.data().set(games_data_));
}

void LiveScene::forget_files() {
    unload();
    static_cast<void>(stage_.reload_changed());
}

void LiveScene::finish_motion() {
    skip_motion(scene_);
}

} // namespace stage::editor
