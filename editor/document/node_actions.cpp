// Adding, duplicating, deleting and reordering nodes.

#include "document/node_actions.hpp"

#include "document/node_names.hpp"
#include "inspector/file_list.hpp"
#include "inspector/property_kinds.hpp"

#include <algorithm>
#include <filesystem>
#include <ranges>
#include <utility>

namespace stage::editor {
namespace {

constexpr std::string_view starters = R"({
    "layer": {},
    "panel": {"width": 160, "height": 96, "background": "#303a52"},
    "row": {"gap": 8, "align_items": "center", "min_width": 48, "min_height": 32},
    "column": {"flex_direction": "column", "gap": 8, "min_width": 48, "min_height": 32},
    "grid": {"display": "grid", "grid_template_columns": "1fr 1fr", "gap": 8, "min_width": 96, "min_height": 48},
    "label": {"type": "label", "text": "Label"},
    "button": {"type": "button", "text": "Button"},
    "image": {"type": "image", "width": 96, "height": 96},
    "field": {"type": "field", "width": 200, "placeholder": "Type here"},
    "checkbox": {"type": "checkbox", "text": "Checkbox"},
    "toggle": {"type": "toggle", "text": "Toggle"},
    "radio": {"type": "radio", "text": "Radio"},
    "radio_group": {"type": "radio_group", "value": 0,
                    "children": [{"type": "radio", "text": "First"}, {"type": "radio", "text": "Second"}]},
    "slider": {"type": "slider", "width": 200, "value": 0.5},
    "progress": {"type": "progress", "width": 200, "value": 0.5},
    "stepper": {"type": "stepper", "options": ["Low", "Medium", "High"]},
    "dropdown": {"type": "dropdown", "options": ["First", "Second", "Third"]},
    "tabs": {"type": "tabs", "options": ["First", "Second"],
             "children": [{"children": [{"type": "label", "text": "First page"}]},
                          {"children": [{"type": "label", "text": "Second page"}]}]},
    "scroll_view": {"type": "scroll_view", "width": 240, "height": 160, "background": "$well"},
    "list": {"type": "list", "width": 240, "height": 160, "background": "$well", "bind": {"items": "sample_items"},
             "children": [{"type": "label", "padding": [6, 10], "bind": {"text": "{item}"}}]},
    "menu": {"type": "menu", "id": "menu",
             "children": [{"type": "label", "text": "First"}, {"type": "label", "text": "Second"}]},
    "dialog": {"type": "dialog", "id": "dialog", "open": true, "children": [{"class": "card", "children": [
        {"type": "label", "class": "heading", "text": "Dialog"}, {"type": "button", "text": "Close", "closes": true}]}]},
    "view3d": {"type": "view3d", "width": 320, "height": 240, "children": [{"type": "box3d", "color": "#ffb454"}]},
    "box3d": {"type": "box3d", "center": [0, 1, 0], "half": [0.25, 0.25, 0.25], "color": "#6ea8ff"},
    "batch3d": {"type": "batch3d", "model_scale": 0.3, "copies": [[-3, -1, 3], [0, -1, 3], [3, -1, 3]]},
    "light3d": {"type": "light3d", "toward": [-0.4, -0.8, -0.5], "shadows": true},
    "key_binding": {"type": "key_binding", "binding": "space"},
    "shape": {"type": "shape", "points": [[48, 0], [96, 84], [48, 62], [0, 84]], "stroke": "#7fe8ff", "glow": 0.8},
    "emitter": {"type": "emitter", "rate": 30, "colors": "rainbow", "glow": 0.6},
    "light": {"type": "light", "range": 200}
})";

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

Result<> put_nodes(Document& document, NodePath place, Json::Array nodes) {
    const Json* parent = place.empty() ? nullptr : find_node(document.json(), parent_of(place));
    if (parent && is_list(*parent) && (*parent)["children"].items().size() + nodes.size() > 1) return list_is_full();
    make_ids_unique(document.json(), place, nodes);
    std::vector<NodePath> made;
    for (Json& node : nodes) {
        if (Result<> provided = provide_for(document, node); !provided) return provided;
        if (Result<> inserted = document.insert(place, std::move(node)); !inserted) return inserted;
        made.push_back(std::exchange(place, after(place)));
    }
    document.select_all(std::move(made));
    return {};
}

Result<> in_transaction(Document& document, const std::function<Result<>()>& edits) {
    return as_one_step(document, [&] { return document.transact(edits); });
}

} // namespace

Result<> as_one_step(Document& document, const std::function<Result<>()>& edits) {
    document.end_gesture();
    Result<> done = edits();
    done ? document.end_gesture() : document.cancel_gesture();
    return done;
}

Json starter_node(std::string_view type) {
    const Json all = *Json::parse(starters);
    return all.find(type) ? all[type] : Json::Object{{"type", type}};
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
    return document.transact([&] { return put_nodes(document, place, std::move(nodes)); });
}

Result<> add_nodes(Document& document, Json::Array nodes, bool are_layers) {
    const Json& scene = document.json();
    return in_transaction(document, [&]() -> Result<> {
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
    const Json& scene = document.json();
    Json::Array copies;
    for (const NodePath& path : tops) {
        if (is_list(*find_node(scene, parent_of(path)))) return list_is_full();
        copies.push_back(*find_node(scene, path));
    }
    return in_transaction(document, [&]() -> Result<> {
        const auto is_sibling = [&](const NodePath& path) { return parent_of(path) == parent_of(tops.front()); };
        if (std::ranges::all_of(tops, is_sibling)) return put_nodes(document, after(tops.back()), std::move(copies));
        // From the last, so that the paths before it hold.
        std::set<NodePath> made;
        for (std::size_t i = tops.size(); i-- > 0;) {
            if (Result<> put = put_nodes(document, after(tops[i]), {copies[i]}); !put) return put;
            follow(made, InsertNode{after(tops[i]), {}});
            made.insert(after(tops[i]));
        }
        document.select_all({made.begin(), made.end()});
        return {};
    });
}

Result<> delete_selection(Document& document) {
    const std::vector<NodePath> tops = document.selected_tops();
    if (tops.empty()) return nothing_selected();
    return in_transaction(document, [&]() -> Result<> {
        for (const NodePath& path : std::views::reverse(tops)) {
            if (Result<> removed = document.remove(path); !removed) return removed;
        }
        return {};
    });
}

Result<> reorder_selection(Document& document, int direction) {
    std::vector<NodePath> tops = document.selected_tops();
    if (tops.empty()) return nothing_selected();
    // The deepest first, as a swap changes the paths of all inside the two.
    if (direction > 0) std::ranges::reverse(tops);
    std::ranges::stable_sort(tops, std::greater{}, &NodePath::size);
    return in_transaction(document, [&]() -> Result<> {
        std::set<NodePath> selected{tops.begin(), tops.end()};
        for (const NodePath& from : tops) {
            const NodePath sibling = child_of(parent_of(from), from.back() + direction);
            if (!find_node(document.json(), sibling) || selected.contains(sibling)) continue;
            if (Result<> moved = document.move(from, direction < 0 ? sibling : after(sibling)); !moved) return moved;
            if (from.size() < tops.front().size()) {
                follow(selected, MoveNode{from, sibling});
            } else {
                selected.erase(from);
                selected.insert(sibling);
            }
        }
        document.select_all({selected.begin(), selected.end()});
        return {};
    });
}

} // namespace stage::editor
