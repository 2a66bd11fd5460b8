#include "document/scene_rewrite.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace stage::editor {
namespace {

Result<> replace_node(Document& document, const NodePath& path, const Json& node) {
    if (Result<> inserted = document.insert(path, node); !inserted) return inserted;
    return document.remove(child_of(parent_of(path), path.back() + 1));
}

Result<> assign_node(Document& document, const NodePath& path, const Json& wanted) {
    const std::string_view inside = children_key(path);
    const Json& present = *find_node(document.json(), path);
    const bool is_other_shape = present[inside].items().size() != wanted[inside].items().size() ||
                                present["prefab"].is_null() != wanted["prefab"].is_null();
    if (is_other_shape && !path.empty()) return replace_node(document, path, wanted);

    std::vector<std::string> gone;
    for (const Json::Member& member : present.members()) {
        if (!wanted.find(member.key) && member.key != inside) gone.push_back(member.key);
    }
    for (const std::string& key : gone) {
        if (Result<> erased = document.set_value(path, {key}, std::nullopt); !erased) return erased;
    }
    for (const Json::Member& member : wanted.members()) {
        if (member.key == inside) continue;
        if (Result<> set = document.set_value(path, {member.key}, member.value); !set) return set;
    }
    for (std::size_t i = 0; i < wanted[inside].items().size(); ++i) {
        const Json& child = wanted[inside][i];
        if (child == (*find_node(document.json(), path))[inside][i]) continue;
        if (Result<> assigned = assign_node(document, child_of(path, i), child); !assigned) return assigned;
    }
    return {};
}

void visit_items(Json& owner, std::string_view key, const JsonVisitor& visit) {
    if (owner[key].is_array()) std::ranges::for_each(owner.find(key)->array(), visit);
}

} // namespace

Result<> edit_strictly(Document& document, const std::function<Result<>()>& edits) {
    const std::vector<Problem> before = document.live().problems();
    if (Result<> done = document.transact(edits); !done) return done;
    const std::vector<Problem>& after = document.live().problems();
    if (after.size() <= before.size()) return {};
    const auto added = std::ranges::find_if(after, [&](const Problem& problem) {
        return std::ranges::count(before, problem.message, &Problem::message) == 0;
    });
    Error refusal{added == after.end() ? after.back().message : added->message};
    document.cancel_gesture();
    return refusal;
}

Result<> set_strictly(Document& document, const ValuePath& path, std::optional<Json> value) {
    return edit_strictly(document, [&] { return document.set_value({}, path, std::move(value)); });
}

Result<> assign_scene(Document& document, const Json& scene) {
    return document.transact([&] {
        const std::vector<NodePath> selected = document.selected();
        Result<> done = assign_node(document, {}, scene);
        document.select_all(selected);
        return done;
    });
}

Result<> rewrite_scene(Document& document, const std::function<Result<>(Json&)>& change) {
    document.end_gesture();
    Json scene = document.json();
    Result<> done = change(scene);
    if (done) done = edit_strictly(document, [&] { return assign_scene(document, scene); });
    document.end_gesture();
    return done;
}

Json& member_of(Json& object, std::string_view key) {
    Json* found = object.find(key);
    return found ? *found : object.set(key, {});
}

void erase_entry(Json& owner, std::string_view table, std::string_view name) {
    if (!owner[table].find(name)) return;
    owner.find(table)->erase(name);
    if (owner[table].members().empty()) owner.erase(table);
}

void rename_member(Json& object, std::string_view from, std::string to) {
    if (object.find(from)) std::ranges::find(object.object(), from, &Json::Member::key)->key = std::move(to);
}

void visit_entries(Json& owner, std::string_view key, const JsonVisitor& visit) {
    if (owner[key].is_object()) std::ranges::for_each(owner.find(key)->object(), visit, &Json::Member::value);
}

void visit_tree(Json& node, const JsonVisitor& visit) {
    visit(node);
    visit_items(node, "children", [&](Json& child) { visit_tree(child, visit); });
}

void visit_nodes(Json& scene, const JsonVisitor& visit) {
    visit_items(scene, "layers", [&](Json& layer) { visit_tree(layer, visit); });
    visit_entries(scene, "prefabs", [&](Json& prefab) {
        if (Json* node = prefab.find("node")) visit_tree(*node, visit);
    });
}

void visit_nodes_and_overrides(Json& scene, const JsonVisitor& visit) {
    visit_nodes(scene, [&](Json& node) {
        visit(node);
        visit_entries(node, "overrides", visit);
    });
}

std::string free_name(std::string_view stem, const std::function<bool(const std::string&)>& is_taken) {
    std::string name{stem};
    for (int number = 2; is_taken(name); ++number) name = fmt::format("{}_{}", stem, number);
    return name;
}

std::string replace_name(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (std::size_t at = 0; !from.empty() && (at = text.find(from)) != std::string_view::npos;) {
        const std::size_t end = at + from.size();
        const bool runs_on = end < text.size() && is_in_name(from.back()) && is_in_name(text[end]);
        result.append(text.substr(0, at)).append(runs_on ? from : to);
        text.remove_prefix(end);
    }
    return result.append(text);
}

bool is_in_name(char byte) {
    const int letter = byte | 0x20;
    return (byte >= '0' && byte <= '9') || (letter >= 'a' && letter <= 'z') || byte == '_' || (byte & 0x80) != 0;
}

} // namespace stage::editor
