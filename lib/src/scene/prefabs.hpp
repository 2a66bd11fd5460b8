#pragma once

#include "data/blueprint.hpp"
#include "scene/report.hpp"

#include <unordered_set>

namespace stage {

struct Prefab {
    /// As it was written, to be saved.
    Json source;
    std::string file;
    bool imported = false;

    std::shared_ptr<const Json> params;
    /// No entries if it could not be read.
    Blueprint blueprint;
    /// The entry that takes an instance's children, and its depth below the top.
    std::uint32_t slot = 0;
    int slot_depth = 0;
    /// These view `params` and the blueprint's ids.
    std::unordered_set<std::string_view> param_names = {};
    std::unordered_map<std::string_view, std::uint32_t> entry_by_id = {};
    /// The longest chain of prefabs, each using the next, that starts with this one.
    int nesting = 1;
};

using Prefabs = Table<std::shared_ptr<const Prefab>>;

/// A prefab that has yet to be read.
struct PrefabSource {
    const Document* document = nullptr;
    const Json* json = nullptr;
    bool imported = false;
};

/// Reads prefabs into `prefabs`, each after those that it uses. Cycles, and prefabs that would expand past the limits,
/// are found by counting before anything is expanded.
void read_prefabs(const Table<PrefabSource>& sources, const NodeTypes& types, Recipes& recipes, Sheet& sheet,
                  Prefabs& prefabs, Report& report);

/// How many nodes this would make, held to one more than the limit.
std::size_t count_nodes(const Json& node, const Prefabs& prefabs);

} // namespace stage
