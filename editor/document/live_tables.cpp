// LiveScene: following the edits to tables that a designer makes by dragging or typing.

#include "document/live_scene.hpp"
#include "document/property_named.hpp"

#include <stage/format.hpp>
#include <stage/property_json.hpp>
#include <stage/world.hpp>

#include <algorithm>

namespace stage::editor {
namespace {

bool reads_token(const Json& json, std::string_view token) {
    const auto reads = [&](const Json& inner) { return reads_token(inner, token); };
    return json.string() == token || std::ranges::any_of(json.items(), reads) ||
           std::ranges::any_of(json.members(), reads, &Json::Member::value);
}

/// False for what only a load can read: a fault, a variant, or a path, which is relative to the file.
bool add_entries(const Stage& stage, const Json& block, State state, Style& style) {
    constexpr State states[] = {State::focused, State::checked, State::over, State::down, State::disabled};
    const auto add_state = [&](const Json::Member& member) {
        const State* named = std::ranges::find(states, member.key, [](State each) { return name_of(each); });
        return named != std::end(states) && add_entries(stage, member.value, *named, style);
    };
    const auto add = [&](const Json::Member& member) {
        if (member.key == "states" && state == State::always)
            return member.value.is_object() && std::ranges::all_of(member.value.members(), add_state);
        const PropertyInfo* property = property_named(stage, member.key);
        std::optional<Value> value = property ? from_json(*property, member.value) : std::nullopt;
        if (!value || property->domain.is_path()) return false;
        style.entries.push_back({{property->name}, state, *std::move(value)});
        return true;
    };
    return block.is_object() && std::ranges::all_of(block.members(), add);
}

} // namespace

bool LiveScene::follow_table(const Json& document, const SetValue& set, const SetValue& inverse) {
    const std::string& table = set.path[0].key;
    if (is_strict_ && table == "lighting" && !document.find("import")) return follow_lighting(document.find(table));
    if (!is_strict_ || set.path.size() < 2) return false;
    const std::string& name = set.path[1].key;
    const Json* entry = document[table].find(name);
    if (!entry) return false;
    if (table == "styles") return follow_style(name, *entry);
    if (table == "sequences") return set.path.back().key == "fps" && inverse.value && scene_.set_sequence(name, *entry);
    if (table == "tokens") return set.path.size() == 2 && inverse.value && follow_token(document, name, *inverse.value);
    // Imports and the game may add to the same entry of the data.
    const bool is_own_data = table == "data" && !document.find("import") && !games_data_.find(name);
    return is_own_data && !name.empty() && name.find_first_of(".[]") == std::string::npos &&
           stage_.data().set(name, *entry);
}

bool LiveScene::follow_token(const Json& document, const std::string& name, const Json& old) {
    const Json& value = document["tokens"][name];
    const auto is_color = [&](const Json& json) {
        return json.string().starts_with('#') && from_json(*property_named(stage_, "tint"), json);
    };
    // One color is as good as another. A number may be out of range, which the scene checks in nodes and styles alone.
    const auto reads_it = [&](const Json::Member& table) {
        return table.key != "layers" && table.key != "styles" && reads_token(table.value, '$' + name);
    };
    const bool is_safe = (is_color(old) && is_color(value)) ||
                         (old.is_number() && value.is_number() && std::ranges::none_of(document.members(), reads_it));
    return is_safe && scene_.set_token(name, value);
}

bool LiveScene::follow_lighting(const Json* json) {
    // Only a load reads it, but a scene with nothing else loads at once.
    Json alone = Json::Object{{"stage", format_version}};
    if (json) alone.set("lighting", *json);
    const Result<Scene> scene = stage_.load_text(alone.compact());
    if (!scene) return false;
    const Lighting lighting = World{*scene}.lighting();
    scene->unload();
    return static_cast<bool>(World{scene_}.set_lighting(lighting));
}

bool LiveScene::follow_style(const std::string& name, const Json& json) {
    Style style;
    return add_entries(stage_, json, State::always, style) && scene_.set_style(name, style);
}

} // namespace stage::editor
