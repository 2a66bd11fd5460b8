// Adding, duplicating, deleting and reordering nodes.

#include "document/node_actions.hpp"

#include "document/node_names.hpp"
#include "document/starters.hpp"
#include "inspector/file_list.hpp"
#include "inspector/property_kinds.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <utility>

namespace stage::editor {
namespace {

constexpr const char* sample_items = "sample_items";

NodePath after(NodePath path) {
    if (!path.empty()) ++path.back();
    return path;
}

/// Gives the scene what a node from the palette or the assets needs of it.
Result<> provide_for(Document& document, Json& node) {
    if (node["bind"]["items"].string() == sample_items && !document.value({}, {"data", sample_items}))
        return document.set_value({}, {"data", sample_items}, Json::Array{"First", "Second", "Third"});
    if (!node.find("font")) return {};
    const Result<Json> font = adopt_font(document, node["font"]);
    if (!font) return font.error();
    node.set("font", *font);
    return {};
}

Result<> put_nodes(Document& document, const NodePath& place, Json::Array nodes) {
    const Json* parent = place.empty() ? nullptr : find_node(document.json(), parent_of(place));
    if (parent && is_list(*parent) && (*parent)["children"].items().size() + nodes.size() > 1) return list_is_full();
    make_ids_unique(document.json(), place, nodes);
    for (Json& node : nodes) {
        if (Result<> provided = provide_for(document, node); !provided) return provided;
    }
    const Places places{place, nodes.size()};
    return document.insert_all(places, std::move(nodes));
}

/// Of nodes in the document's order. The ids of those in one template, or in none, are numbered together.
std::map<NodePath, Json> copies_of(const Json& scene, std::span<const NodePath> paths) {
    std::map<NodePath, std::vector<NodePath>> by_list;
    for (const NodePath& path : paths) by_list[list_around(scene, path)].push_back(path);
    std::map<NodePath, Json> copies;
    for (const auto& [list, originals] : by_list) {
        Json::Array nodes;
        for (const NodePath& path : originals) nodes.push_back(*find_node(scene, path));
        make_ids_unique(scene, originals.front(), nodes);
        for (std::size_t i = 0; i < nodes.size(); ++i)
            copies.emplace_hint(copies.end(), originals[i], std::move(nodes[i]));
    }
    return copies;
}

/// Where siblings are once each has changed places with the one before (-1) or after (1) it, if that is not of them.
std::vector<std::size_t> stepped(std::vector<std::size_t> indices, std::size_t siblings, int direction) {
    for (std::size_t i = 0; i < indices.size(); ++i) {
        const std::size_t room = direction < 0 ? indices[i] - i : siblings - indices[i] - (indices.size() - i);
        if (room > 0) indices[i] += direction;
    }
    return indices;
}

Result<> in_transaction(Document& document, const std::function<Result<>()>& edits) {
    return as_one_step(document, [&] { return document.transact(edits); });
}

/// For edits that select what they add.
Result<> add_and_fit(Document& document, const std::function<Result<>()>& edits) {
    const Result<> added = document.transact(edits);
    return added ? let_selection_fit(document) : added;
}

Result<> add_as_one_step(Document& document, const std::function<Result<>()>& edits) {
    return as_one_step(document, [&] { return add_and_fit(document, edits); });
}

} // namespace

Result<> as_one_step(Document& document, const std::function<Result<>()>& edits) {
    document.end_gesture();
    Result<> done = edits();
    done ? document.end_gesture() : document.cancel_gesture();
    return done;
}

NodePath end_of(const Json& scene, const NodePath& parent) {
    return child_of(parent, (*find_node(scene, parent))[children_key(parent)].items().size());
}

bool holds_nodes(const Json& scene, const NodePath& path) {
    const Json& node = *find_node(scene, path);
    if (is_list(node)) return node["children"].items().empty();
    const std::string_view type = type_of(node, false);
    return path.size() == 1 || node.find("children") ||
           (!node.find("prefab") && (type == "panel" || type == "scroll_view" || type == "view3d"));
}

Result<Json> adopt_font(Document& document, const Json& font) {
    const Json& fonts = document.json()["fonts"];
    if (kind_by_name(font.string()) != FileKind::font || fonts.find(font.string())) return font;
    for (const Json::Member& entry : fonts.members()) {
        if (entry.value == font || std::ranges::count(entry.value.items(), font) > 0) return Json{entry.key};
    }
    if (const Result<std::string> read = document.read_file(font.string()); !read) return read.error();
    std::string name = std::filesystem::path{font.string()}.stem().string();
    while (fonts.find(name)) name += "_2";
    const Result<> added = document.set_value({}, {"fonts", name}, font);
    return added ? Result<Json>{name} : added.error();
}

Result<> import_scene(Document& document, std::string_view path) {
    const std::span present = document.json()["import"].items();
    const auto is_same = [&](const Json& other) { return document.resolve(other.string()) == document.resolve(path); };
    if (is_same(document.file().name()) || std::ranges::any_of(present, is_same)) return {};
    return document.set_value({}, {"import", present.size()}, path);
}

Result<> insert_nodes(Document& document, const NodePath& place, Json::Array nodes) {
    return add_and_fit(document, [&] { return put_nodes(document, place, std::move(nodes)); });
}

Result<> add_nodes(Document& document, Json::Array nodes, bool are_layers) {
    const Json& scene = document.json();
    return add_as_one_step(document, [&]() -> Result<> {
        if (are_layers) return put_nodes(document, end_of(scene, {}), std::move(nodes));
        if (scene["layers"].items().empty()) {
            if (Result<> added = document.insert({0}, starter_node("layer")); !added) return added;
        }
        NodePath near = document.selection();
        if (near.empty()) near = {scene["layers"].items().size() - 1};
        // A template has no siblings.
        const bool inside = holds_nodes(scene, near) || is_list(*find_node(scene, parent_of(near)));
        const auto is_3d = [](const Json& node) { return is_3d_member(node["type"].string()); };
        const bool is_in_view = type_of(*find_node(scene, inside ? near : parent_of(near)), false) == "view3d";
        if (!is_in_view && !nodes.empty() && std::ranges::all_of(nodes, is_3d)) {
            Json view = starter_node("view3d");
            view.set("children", std::exchange(nodes, {}));
            nodes.push_back(std::move(view));
        }
        return put_nodes(document, inside ? end_of(scene, near) : after(near), std::move(nodes));
    });
}

Result<> add_node(Document& document, std::string_view type) {
    return add_nodes(document, {starter_node(type)}, type == "layer");
}

Result<> duplicate_selection(Document& document) {
    const std::vector<NodePath> tops = document.selected_tops();
    if (tops.empty()) return nothing_selected();
    const std::vector<Places> families = by_parent(tops);
    for (const Places& originals : families) {
        if (is_list(*find_node(document.json(), originals.parent))) return list_is_full();
    }
    std::map<NodePath, Json> copies = copies_of(document.json(), tops);
    return add_as_one_step(document, [&]() -> Result<> {
        std::set<NodePath> made;
        for (const Places& originals : families) {
            // Siblings alone go after the last of them, and otherwise each after its original.
            Places places = families.size() > 1 ? originals : Places{after(tops.back()), tops.size()};
            Json::Array nodes;
            for (std::size_t i = 0; i < originals.size(); ++i) {
                nodes.push_back(std::move(copies.at(originals[i])));
                if (families.size() > 1) places.indices[i] += i + 1;
            }
            if (Result<> inserted = document.insert_all(places, std::move(nodes)); !inserted) return inserted;
            follow(made, InsertNodes{places, {}});
            made.insert(document.selected().begin(), document.selected().end());
        }
        document.select_all({made.begin(), made.end()});
        return {};
    });
}

Result<> delete_selection(Document& document) {
    const std::vector<NodePath> tops = document.selected_tops();
    if (tops.empty()) return nothing_selected();
    return in_transaction(document, [&]() -> Result<> {
        for (const Places& siblings : by_parent(tops)) {
            if (Result<> removed = document.remove_all(siblings); !removed) return removed;
        }
        return {};
    });
}

Result<> reorder_selection(Document& document, int direction) {
    const std::vector<NodePath> tops = document.selected_tops();
    if (tops.empty()) return nothing_selected();
    return in_transaction(document, [&]() -> Result<> {
        std::set<NodePath> moved;
        for (const Places& from : by_parent(tops)) {
            const Places to{from.parent, stepped(from.indices, end_of(document.json(), from.parent).back(), direction)};
            document.reorder(from, to.indices);
            follow(moved, MoveNodes{from, to});
            moved.insert(document.selected().begin(), document.selected().end());
        }
        document.select_all({moved.begin(), moved.end()});
        return {};
    });
}

} // namespace stage::editor
