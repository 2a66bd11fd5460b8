#include "document/node_search.hpp"

#include "document/node_names.hpp"
#include "document/prefab_parts.hpp"
#include "inspector/value_text.hpp"

#include <algorithm>

namespace stage::editor {
namespace {

/// `test` is also told whether the node is a layer.
template <class Test>
void find_inside(const Json& node, NodePath& path, const Test& test, std::vector<NodePath>& found) {
    const std::span children = node[children_key(path)].items();
    for (path.push_back(0); path.back() < children.size(); ++path.back()) {
        if (test(children[path.back()], path.size() == 1)) found.push_back(path);
        find_inside(children[path.back()], path, test, found);
    }
    path.pop_back();
}

/// Of a node or an override, its type aside.
bool says(const Json& node, std::string_view words) {
    const auto has_words = [&](const Json& value) { return mentions(value.string(), words); };
    const auto overrides = [&](const Json& values) { return says(values, words); };
    return std::ranges::any_of(node.members(), [&](const Json::Member& member) {
        const std::string_view key = member.key;
        if (key == "bind") return std::ranges::any_of(member.value.members(), has_words, &Json::Member::value);
        if (key == "overrides") return std::ranges::any_of(member.value.members(), overrides, &Json::Member::value);
        return (key == "id" || key == "class" || key == "text") &&
               has_words(member.value.is_object() ? member.value["string"] : member.value);
    });
}

} // namespace

std::vector<NodePath> find_nodes(const Json& scene, const std::function<bool(const Json&)>& test) {
    std::vector<NodePath> found;
    NodePath path;
    const auto passes = [&](const Json& node, bool /*is_layer*/) { return test(node); };
    find_inside(scene, path, passes, found);
    return found;
}

std::vector<NodePath> search_nodes(const Json& scene, const Catalog& catalog, std::string_view words) {
    const auto matches = [&](const Json& node, bool is_layer = false) {
        return mentions(type_of(node, is_layer), words) || says(node, words);
    };
    const auto prefabs = prefabs_with(catalog, matches);
    const auto passes = [&](const Json& node, bool is_layer) {
        return matches(node, is_layer) || (!prefabs.empty() && prefabs.contains(node["prefab"].string()));
    };
    std::vector<NodePath> found;
    NodePath path;
    find_inside(scene, path, passes, found);
    return found;
}

} // namespace stage::editor
