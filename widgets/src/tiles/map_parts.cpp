#include "tiles/map_parts.hpp"

#include "tiles/map_layer.hpp"

#include <stage/messages.hpp>
#include <stage/stage.hpp>

#include <utility>

namespace stage::widgets {
namespace {

struct LayerNames : Asset {
    std::vector<std::string> names;
};

/// With no names, all that are visible. A layer that is named is shown even if the map hides it.
bool is_shown(const TiledMap& map, const TiledLayer& layer, std::span<const std::string> names) {
    if (std::ranges::count(names, layer.name) > 0) return true;
    return layer.visible && (layer.group ? is_shown(map, map.layers[*layer.group], names) : names.empty());
}

std::string markup_of(const TiledObject::Text& text) {
    std::string markup = std::string{text.underlined ? "[u]" : ""} + (text.struck ? "[s]" : "");
    for (const char letter : text.text) markup.append(letter == '[' ? 2 : 1, letter);
    return markup;
}

void show_text(Node label, const TiledLayer& layer, const TiledObject& object) {
    const TiledObject::Text& text = object.text;
    label.set_pose(layer.offset + object.position, object.rotation);
    label.set(prop::width, object.box.width);
    label.set(prop::height, object.box.height);
    label.set(prop::color, multiplied(text.color, faded(layer.tint, object.opacity)));
    label.set(prop::font_size, text.size);
    label.set(prop::font_weight, text.bold ? 700 : 400);
    label.set(prop::font_style, text.italic ? FontStyle::italic : FontStyle::normal);
    label.set(prop::text_wrap, text.wraps ? TextWrap::anywhere : TextWrap::nowrap);
    label.set(prop::text_align, text.across);
    label.set(prop::align_items, text.down);
    label.set(prop::rich, true);
    label.set_text(markup_of(text));
}

} // namespace

Result<std::shared_ptr<const Asset>> read_layer_names(const std::string& json, AssetSource& /*source*/) {
    const Result<Json> parsed = Json::parse(json, prop::map_layers.name);
    if (!parsed) return parsed.error();
    if (!parsed->is_array() || !std::ranges::all_of(parsed->items(), &Json::is_string))
        return Error{"map_layers cannot be " + shown(*parsed) + ": expected an array of names"};
    auto layers = std::make_shared<LayerNames>();
    for (const Json& name : parsed->items()) layers->names.emplace_back(name.string());
    return std::shared_ptr<const Asset>{std::move(layers)};
}

void MapParts::update(Node node) {
    const Wanted wanted{std::static_pointer_cast<const TiledMap>(node.asset(prop::map)), node.get(prop::map_layers),
                        node.get(prop::map_parallax)};
    const Wanted old = std::exchange(wanted_, wanted);
    if (wanted.map && wanted.map != old.map) {
        for (const auto& [name, bitmap] : wanted.map->made_images) node.stage()->add_image(name.view(), bitmap);
    }
    if (wanted != old) rebuild(node);
    const Filter filter = node.get(prop::filter);
    for (const Node part : parts_) part.set(prop::filter, filter);
}

void MapParts::rebuild(Node node) {
    for (const Node part : std::exchange(parts_, {})) part.remove();
    node.repaint();
    has_back_ = true;
    if (!wanted_.map) return;
    const TiledMap& map = *wanted_.map;
    const auto chosen = std::static_pointer_cast<const LayerNames>(node.asset(prop::map_layers));
    const auto names = chosen ? std::span{chosen->names} : std::span<const std::string>{};
    is_animated_ = std::ranges::any_of(map.tiles, [](const TiledTile& tile) { return tile.animation.size() > 1; });
    above_ = node.first_child();
    bool is_back = true;
    for (const TiledLayer& layer : map.layers) {
        if (layer.kind == TiledLayer::Kind::group) continue;
        const bool shows = is_shown(map, layer, names);
        if (is_shown(map, layer, {}) && std::exchange(is_back, false)) has_back_ = shows;
        if (shows) add_layer(node, layer);
    }
}

void MapParts::add_layer(Node node, const TiledLayer& layer) {
    if (layer.kind != TiledLayer::Kind::objects) {
        if (!layer.tile_ink.empty() || !layer.image.name.empty()) add_painter(node, layer);
        return;
    }
    const auto is_text = [](const TiledObject& object) {
        return object.shape == TiledObject::Shape::text && object.visible;
    };
    for (auto first = layer.objects.begin();;) {
        const auto text = std::find_if(first, layer.objects.end(), is_text);
        if (std::any_of(first, text, [](const TiledObject& object) { return static_cast<bool>(object.tile); }))
            add_painter(node, layer, {first, text});
        if (text == layer.objects.end()) return;
        show_text(add_part(node, "label", layer), layer, *text);
        first = text + 1;
    }
}

void MapParts::add_painter(Node node, const TiledLayer& layer, std::span<const TiledObject> objects) {
    const Node part = add_part(node, MapLayer::type, layer);
    if (!part) return;
    static_cast<MapLayer*>(part.behavior())->show(wanted_.map, layer, objects, wanted_.has_parallax);
    if (is_animated_) part.wake();
}

Node MapParts::add_part(Node node, std::string_view type, const TiledLayer& layer) {
    const Node part = parts_.emplace_back(node.add_part(type, {}, above_));
    part.set(prop::pointer, Pointer::none);
    part.set(prop::blend, layer.blend);
    return part;
}

} // namespace stage::widgets
