#include "document/starters.hpp"

#include "document/table_actions.hpp"

#include <algorithm>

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

const Json& all_starters() {
    static const Json all = *Json::parse(starters);
    return all;
}

/// Whether the children that the panel lays out reach past it, along `x` or `y`.
bool is_outgrown(Node panel, float Vec2::* along) {
    if (panel.get(prop::display) == Display::free || panel.get(prop::overflow) != Overflow::visible) return false;
    const float room = panel.rect().size().*along;
    for (Node child = panel.first_child(); child; child = child.next_sibling()) {
        const Rect box = child.rect();
        const float start = box.position().*along;
        const bool fits = start > -0.5F && start + box.size().*along < room + 0.5F;
        if (!fits && child.get(prop::position) == Position::relative) return true;
    }
    return false;
}

Result<> let_children_fit(Document& document, const NodePath& path) {
    for (const auto& [key, along] : {std::pair{"width", &Vec2::x}, std::pair{"height", &Vec2::y}}) {
        const Json& node = *find_node(document.json(), path);
        if (node.find("prefab") || type_of(node, false) != "panel" || node[key] != all_starters()["panel"][key])
            continue;
        const Node live = document.live().node(path);
        if (!live || !is_outgrown(live, along)) continue;
        if (Result<> erased = document.set(path, key, std::nullopt); !erased) return erased;
    }
    return {};
}

} // namespace

Json starter_node(std::string_view type) {
    const Json& all = all_starters();
    return all.find(type) ? all[type] : Json::Object{{"type", type}};
}

Result<> let_classes_show(Document& document, const NodePath& path, const Catalog& catalog) {
    const Json& node = *find_node(document.json(), path);
    if (path.size() < 2 || node.find("prefab")) return {};
    const std::vector<std::string> classes = classes_of(node);
    for (const auto& [key, value, offset] : all_starters()[type_of(node, false)].members()) {
        const auto replaces_it = [&, &property = key](const std::string& name) {
            const std::optional<Catalog::Entry> style = catalog.find("styles", name);
            return style && (style->value->find(property) || (property == "background" && style->value->find("image")));
        };
        if (node[key] != value || std::ranges::none_of(classes, replaces_it)) continue;
        if (Result<> erased = document.set(path, key, std::nullopt); !erased) return erased;
    }
    return {};
}

Result<> let_selection_fit(Document& document) {
    for (const Places& siblings : by_parent(document.selected_tops())) {
        for (NodePath path = siblings.parent; path.size() > 1; path.pop_back()) {
            if (Result<> fitted = let_children_fit(document, path); !fitted) return fitted;
        }
    }
    return {};
}

} // namespace stage::editor
