#include "document/prefab_parts.hpp"

#include "document/scene_rewrite.hpp"
#include "document/table_actions.hpp"
#include "inspector/property_kinds.hpp"

#include <stage/limits.hpp>

#include <algorithm>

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

std::string redirected(std::string_view id, std::string_view from, std::string_view to) {
    const bool is_named = id.starts_with(from) && (id.size() == from.size() || id[from.size()] == '/');
    return is_named ? std::string{to}.append(id.substr(from.size())) : std::string{id};
}

/// The length of the quoted string that `text` starts with.
std::size_t quoted_length(std::string_view text) {
    std::size_t end = 1;
    while (end < text.size() && text[end] != text[0]) end += text[end] == '\\' ? 2 : 1;
    return std::min(end + 1, text.size());
}

} // namespace

std::vector<InnerNode> inner_nodes(const Json& prefabs, std::string_view name) {
    InnerLister lister{prefabs};
    if (const Json* top = prefabs[name].find("node")) lister.add(*top, "", 0);
    return std::move(lister.nodes);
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

void redirect_references(Json& top, std::string_view from, std::string_view to) {
    visit_tree(top, [&](Json& node) {
        if (!node.is_object()) return;
        for (auto& [key, value, offset] : node.object()) {
            if (names_node(key) && value.is_string()) value = redirected(value.string(), from, to);
        }
    });
}

void redirect_in_scene(Json& scene, std::string_view from, std::string_view to) {
    for (std::size_t i = 0; i < scene["layers"].items().size(); ++i) redirect_references(node_in(scene, {i}), from, to);
    visit_tracks(scene, [&](Json& track) {
        if (track["target"].is_string()) track.set("target", redirected(track["target"].string(), from, to));
    });
}

void visit_bindings(Json& top, const std::function<void(Json&, Json::Member&)>& visit) {
    const auto visit_node = [&](Json& node) {
        if (!node["bind"].is_object()) return;
        for (Json::Member& binding : node.find("bind")->object()) {
            if (binding.value.is_string()) visit(node, binding);
        }
    };
    visit_tree(top, [&](Json& node) {
        visit_node(node);
        visit_entries(node, "overrides", visit_node);
    });
}

std::string replace_params(std::string_view source, bool is_template,
                           const std::function<std::string(std::string_view)>& replacement) {
    constexpr std::string_view scope = "params.";
    const auto is_in_path = [](char byte) { return is_in_name(byte) || byte == '.'; };
    std::string result;
    bool is_code = !is_template;
    while (!source.empty()) {
        std::size_t length = 1;
        if (!is_code) {
            length = source.starts_with("{{") ? 2 : 1;
            is_code = source[0] == '{' && length == 1;
        } else if (source[0] == '\'' || source[0] == '"') {
            length = quoted_length(source);
        } else if (is_in_path(source[0])) {
            length = std::ranges::find_if_not(source, is_in_path) - source.begin();
        } else {
            is_code = !is_template || source[0] != '}';
        }
        const std::string_view piece = source.substr(0, length);
        result += piece.starts_with(scope) ? replacement(piece.substr(scope.size())) : std::string{piece};
        source.remove_prefix(length);
    }
    return result;
}

bool is_template_key(const Stage& stage, std::string_view key) {
    return std::ranges::any_of(stage.type_names(), [&](const std::string& type) {
        return std::ranges::any_of(stage.properties_of(type), [&](const PropertyInfo* property) {
            return property->name == key && property->domain.use == StringUse::text;
        });
    });
}

} // namespace stage::editor
