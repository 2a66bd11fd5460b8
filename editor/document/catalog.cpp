#include "document/catalog.hpp"

#include "document/relocation.hpp"
#include "document/scene_rewrite.hpp"

#include <stage/limits.hpp>
#include <stage/theme.hpp>

#include <algorithm>
#include <ranges>
#include <unordered_map>
#include <utility>

namespace stage::editor {

const std::vector<Catalog::Source>& Catalog::sources() const {
    if (std::exchange(read_at_load_, document_.live().loads()) == document_.live().loads()) return sources_;
    sources_.clear();
    std::set<std::string> seen{document_.resolve(document_.file().name())};
    read_imports(document_.json(), seen);
    sources_.push_back({std::string{theme}, theme_of(document_.live().scene())});
    return sources_;
}

/// The importer's paths are already relative to the document.
void Catalog::read_imports(const Json& importer, std::set<std::string>& seen) const {
    const auto is_named_by_scene = [&](const std::string& path) {
        return std::ranges::count(document_.json()["import"].items(), path,
                                  [&](const Json& named) { return document_.resolve(named.string()); }) > 0;
    };
    for (const Json& named : std::views::reverse(importer["import"].items())) {
        const std::string path = document_.resolve(named.string());
        if (&importer != &document_.json() && is_named_by_scene(path)) continue;
        if (seen.size() > limits::imports || !seen.insert(path).second) continue;
        const Result<std::string> text = document_.read_file(named.string());
        Result<Json> scene = text ? Json::parse(*text) : text.error();
        if (!scene) continue;
        scene->erase("layers");
        Relocation{document_.stage(), document_.files(), path, document_.file().path()}.rewrite(*scene);
        sources_.push_back({std::string{named.string()}, *scene});
        read_imports(*scene, seen);
    }
}

std::vector<Catalog::Entry> Catalog::entries(std::string_view table) const {
    std::vector<Entry> all;
    std::unordered_map<std::string_view, std::size_t> places;
    const auto add = [&](const Json& scene, const std::string& source) {
        for (const Json::Member& member : scene[table].members()) {
            const auto [place, is_new] = places.try_emplace(member.key, all.size());
            if (is_new) all.push_back({member.key, &member.value, source, {}});
            if (!is_new && all[place->second].hides.empty()) all[place->second].hides = source;
        }
    };
    add(document_.json(), {});
    for (const Source& source : sources()) add(source.scene, source.name);
    return all;
}

std::optional<Catalog::Entry> Catalog::find(std::string_view table, std::string_view name) const {
    std::optional<Entry> found;
    if (const Json* own = document_.json()[table].find(name)) found = Entry{std::string{name}, own, {}, {}};
    for (const Source& source : sources()) {
        const Json* value = source.scene[table].find(name);
        if (value && found && found->hides.empty()) found->hides = source.name;
        if (value && !found) found = Entry{std::string{name}, value, source.name, {}};
    }
    return found;
}

Json Catalog::merged(std::string_view table) const {
    Json::Object members;
    for (const Entry& entry : entries(table)) members.push_back({entry.name, *entry.value});
    return members;
}

std::string Catalog::new_name(std::string_view table, std::string_view stem) const {
    return free_name(stem, [&](const std::string& name) {
        return find(table, name) || (table == "styles" && document_.stage().find_type(name));
    });
}

Json Catalog::expanded(Json value) const {
    int steps = 2 * limits::depth;
    expand(value, steps);
    return value;
}

void Catalog::expand(Json& value, int& steps) const {
    if (value.is_array()) {
        for (Json& item : value.array()) expand(item, steps);
    } else if (value.is_object()) {
        for (Json::Member& member : value.object()) expand(member.value, steps);
    } else if (value.string().starts_with('$') && --steps > 0) {
        if (const std::optional<Entry> token = find("tokens", value.string().substr(1))) {
            value = *token->value;
            expand(value, steps);
        }
    }
}

} // namespace stage::editor
