#include "document/prefab_parts.hpp"

#include "document/scene_rewrite.hpp"
#include "document/table_actions.hpp"
#include "inspector/property_kinds.hpp"

#include <stage/limits.hpp>

#include <algorithm>
#include <utility>

namespace stage::editor {
namespace {

/// A cycle of prefabs never ends, and a few that each use the next twice are millions of nodes.
constexpr std::size_t most_inner_nodes = 10'000;

class InnerLister {
public:
    explicit InnerLister(const Json& prefabs) : prefabs_(prefabs) {}

    std::vector<InnerNode> nodes;

    /// `prefix` goes before its id; with none, it cannot be named.
    void add(const Json& node, const std::optional<std::string>& prefix, int depth) {
        if (nodes.size() >= most_inner_nodes) return;
        const std::string_view id = node["id"].string();
        nodes.push_back({prefix && !id.empty() ? *prefix + std::string{id} : "", &node, depth});
        // A prefab that is itself an instance has that one's inner ids as its own.
        const std::string& own = nodes.back().id;
        const auto inner = depth == 0 ? prefix : own.empty() ? std::nullopt : std::optional{own + '/'};
        const Json* top = &node;
        for (int level = 0; level < limits::depth && depth < limits::depth; ++level) {
            top = prefabs_[(*top)["prefab"].string()].find("node");
            if (!top) break;
            add_children(*top, inner, depth);
        }
        add_children(node, prefix, depth);
    }

private:
    void add_children(const Json& node, const std::optional<std::string>& prefix, int depth) {
        if (node["type"].string() == "list") return;
        for (const Json& child : node["children"].items()) add(child, prefix, depth + 1);
    }

    const Json& prefabs_;
};

Json* find_by_id(Json& top, std::string_view id) {
    Json* found = nullptr;
    visit_tree(top, [&](Json& node) { found = !found && node["id"].string() == id ? &node : found; });
    return found;
}

/// Takes from a node, and its states, the values that `stronger` would hide.
void erase_hidden(Json& node, const Json& stronger) {
    const Json states = node["states"];
    for (const Json::Member& member : stronger.members()) {
        for (const Json::Member& state : states.members()) {
            if (node.find("states")) erase_entry(*node.find("states"), state.key, member.key);
        }
    }
    if (node["states"].members().empty()) node.erase("states");
}

void merge(Json& under, const Json& over, int levels) {
    for (const auto& [key, value, offset] : over.members()) {
        if (levels > 1) merge(member_of(under, key), value, levels - 1);
        if (levels == 1) under.set(key, value);
    }
}

} // namespace

std::vector<InnerNode> inner_nodes(const Json& prefabs, std::string_view name) {
    InnerLister lister{prefabs};
    if (const Json* top = prefabs[name].find("node")) lister.add(*top, "", 0);
    return std::move(lister.nodes);
}

std::set<std::string, std::less<>> prefabs_with(const Catalog& catalog, const std::function<bool(const Json&)>& test) {
    std::set<std::string, std::less<>> names;
    const std::function<bool(const Json&)> has_one = [&](const Json& node) {
        return test(node) || names.contains(node["prefab"].string()) ||
               std::ranges::any_of(node["children"].items(), std::cref(has_one));
    };
    const std::vector<Catalog::Entry> prefabs = catalog.entries("prefabs");
    for (std::size_t known = SIZE_MAX; std::exchange(known, names.size()) != names.size();) {
        for (const Catalog::Entry& prefab : prefabs) {
            if (!names.contains(prefab.name) && has_one((*prefab.value)["node"])) names.insert(prefab.name);
        }
    }
    return names;
}

Json* home_of(Json& top, std::string_view id) {
    if (Json* node = find_by_id(top, id)) return node;
    const std::size_t slash = id.find('/');
    Json* instance = slash == std::string_view::npos ? nullptr : find_by_id(top, id.substr(0, slash));
    if (instance && instance->find("prefab"))
        return &member_of(member_of(*instance, "overrides"), id.substr(slash + 1));
    return top.find("prefab") ? &member_of(member_of(top, "overrides"), id) : nullptr;
}

void lay_over(Json& under, const Json& over, const Catalog& catalog) {
    under.object();
    std::vector<std::string> classes = classes_of(under);
    for (const std::string& name : classes_of(over)) {
        std::erase(classes, name);
        classes.push_back(name);
        // An instance's class outranks the prefab's values, but not a node's own.
        const std::optional<Catalog::Entry> style = catalog.find("styles", name);
        if (!style) continue;
        erase_hidden(under, *style->value);
        for (const Json::Member& member : style->value->members()) {
            if (member.key != "states") under.erase(member.key);
        }
    }
    set_classes(under, classes);
    erase_hidden(under, over);
    for (const auto& [key, value, offset] : over.members()) {
        if (key == "states" || key == "bind") {
            if (!value.members().empty()) merge(member_of(under, key), value, key == "bind" ? 1 : 2);
        } else if (key != "class") {
            under.set(key, value);
        }
    }
}

Json own_values_of(const Json& instance) {
    Json values = instance;
    for (const char* key : {"prefab", "params", "overrides", "children", "slot"}) values.erase(key);
    for (const Json::Member& binding : instance["bind"].members()) {
        if (binding.key.starts_with("params.")) erase_entry(values, "bind", binding.key);
    }
    return values;
}

bool stays_with_instance(std::string_view key) {
    constexpr std::string_view keys[] = {"id",    "x",      "y",        "position",    "left",     "top",
                                         "right", "bottom", "grid_row", "grid_column", "autofocus"};
    return std::ranges::count(keys, key) > 0 || names_action(key) || names_node(key);
}

} // namespace stage::editor
