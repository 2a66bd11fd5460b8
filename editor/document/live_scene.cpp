// LiveScene: loading all of it or its tables, and where its problems are.

#include "document/live_scene.hpp"

#include <stage/replace_tables.hpp>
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

void LiveScene::load(const Json& document, const std::string& path, const std::function<std::string()>& text) {
    static_cast<void>(stage_.data().set(games_data_));
    // Writing the text and parsing it take as long as the rest, and only problems need it.
    Result<Scene> loaded = problems_.empty() ? stage_.load_text(R"({"stage": 1})", path) : Error{};
    if (loaded && !loaded->replace(document)) (*std::exchange(loaded, Error{})).unload();
    const std::string written = loaded ? "" : text();
    if (!loaded) loaded = stage_.load_text(written, path, {.lenient = true});
    // The old scene goes last, so that the images that both use stay loaded.
    std::exchange(scene_, loaded ? *loaded : Scene{}).unload();
    index_ = NodeIndex{scene_};
    ++loads_;

    problems_ = loaded ? scene_.problems() : loaded.error().problems;
    places_.clear();
    const Result<Json> json = problems_.empty() ? Json{} : Json::parse(written);
    for (const Problem& problem : problems_) {
        const bool is_here = json && problem.file == path && problem.line > 0;
        places_.push_back(is_here ? place_at(*json, offset_of(written, problem)) : Place{});
    }
    start();
}

bool LiveScene::load_tables(const Json& document) {
    if (!scene_ || !problems_.empty() || !replace_tables(scene_, document)) return false;
    start();
    return true;
}

void LiveScene::start() {
    ++table_loads_;
    autoplays_ = std::ranges::any_of(scene_.timeline_names(), [&](auto& name) { return scene_.is_playing(name); });
    finish_motion();
}

Lag LiveScene::follow(const Json& document, const Patch& patch, const Patch& inverse) {
    if (std::holds_alternative<SetFile>(patch)) return follow_file();
    if (edits_tables(patch)) return follow_table(document, std::get<SetValue>(patch));
    return follow_nodes(document, patch, inverse) ? Lag::none : Lag::all;
}

Lag LiveScene::follow_file() {
    if (stage_.reload_changed()) return Lag::tables;
    forget_files();
    return Lag::all;
}

Lag LiveScene::follow_table(const Json& document, const SetValue& set) {
    const std::string& table = set.path[0].key;
    if (table == "prefabs" || table == "import" || (table == "timelines" && autoplays_)) return Lag::all;
    if (table != "data") return Lag::tables;
    // Imports and the game may add to the same entry of the data.
    const std::string name = set.path.size() > 1 ? set.path[1].key : "";
    const Json* entry = document["data"].find(name);
    const bool is_own = entry && !document.find("import") && !games_data_.find(name);
    if (is_own && !name.empty() && name.find_first_of(".[]") == name.npos && stage_.data().set(name, *entry))
        return Lag::none;
    // Reading the tables adds to the data, and takes nothing away.
    static_cast<void>(stage_.data().set(games_data_));
    return Lag::tables;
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
