// MapReader: layers, their cells and their objects.

#include "tiled/cell_data.hpp"
#include "tiled/map_reader.hpp"
#include "tiles/ranges.hpp"
#include "tiles/tile_paint.hpp"

#include <stage/rects.hpp>

#include <fmt/core.h>

namespace stage::widgets {
namespace {

using Kind = TiledLayer::Kind;
using Shape = TiledObject::Shape;

float opacity_of(const Fields& fields) {
    return static_cast<float>(fields.number("opacity", 1, 0, 1));
}

/// What all kinds of layer have.
TiledLayer plain_layer(const Fields& fields, const TiledLayer& group) {
    const Vec2 parallax = fields.pair("parallaxx", "parallaxy", 1);
    const auto held = [](float factor) { return std::clamp<float>(factor, -Fields::most, Fields::most); };
    const Color tint = faded(fields.color("tintcolor").value_or(rgb(0xffffff)), opacity_of(fields));
    return {.kind = static_cast<Kind>(fields.choice("type", {"tilelayer", "objectgroup", "imagelayer", "group"})),
            .name = fields.text("name"),
            .type = fields.text("class"),
            .properties = fields.properties(),
            .visible = fields.flag("visible", true),
            .blend = static_cast<Blend>(fields.choice("mode", {"normal", "add", "multiply"})),
            .offset = group.offset + fields.pair("offsetx", "offsety"),
            .parallax = {held(group.parallax.x * parallax.x), held(group.parallax.y * parallax.y)},
            .tint = multiplied(group.tint, tint)};
}

TiledObject::Text text_of(const Fields& text) {
    constexpr TextAlign across[] = {TextAlign::left, TextAlign::center, TextAlign::right};
    constexpr Align down[] = {Align::flex_start, Align::center, Align::flex_end};
    return {.text = text.text("text"),
            .size = static_cast<float>(text.number("pixelsize", 16, 1, 1000)),
            .color = text.color("color").value_or(rgb(0x000000)),
            .bold = text.flag("bold"),
            .italic = text.flag("italic"),
            .underlined = text.flag("underline"),
            .struck = text.flag("strikeout"),
            .wraps = text.flag("wrap"),
            .across = across[text.choice("halign", {"left", "center", "right"})],
            .down = down[text.choice("valign", {"top", "center", "bottom"})]};
}

Shape shape_of(const Fields& object) {
    if (object.has("text")) return Shape::text;
    if (object.has("polygon")) return Shape::polygon;
    if (object.has("polyline")) return Shape::polyline;
    if (object.flag("point")) return Shape::point;
    if (object.flag("capsule")) return Shape::capsule;
    return object.flag("ellipse") ? Shape::ellipse : Shape::rectangle;
}

} // namespace

void MapReader::read_layers(const Fields& parent, std::optional<std::size_t> group) {
    const TiledLayer ungrouped;
    for (const Json& item : parent.list("layers")) {
        const Fields fields = parent.of(item);
        if (map_.layers.size() == limits::map_layers)
            return fields.fail({}, fmt::format("over the limit of {} layers", limits::map_layers));
        TiledLayer& layer = map_.layers.emplace_back(plain_layer(fields, group ? map_.layers[*group] : ungrouped));
        layer.group = group;
        switch (layer.kind) {
        case Kind::tiles: read_cells(fields, layer); break;
        case Kind::objects:
            layer.objects = read_objects(fields);
            if (layer.parallax != Vec2{1, 1} && std::ranges::count(layer.objects, Shape::text, &TiledObject::shape) > 0)
                fields.unsupported({}, "a text object in a layer with parallax");
            break;
        case Kind::image:
            // This is how old versions moved one.
            if (!fields.has("offsetx")) layer.offset = layer.offset + fields.pair("x", "y");
            layer.repeats_x = fields.flag("repeatx");
            layer.repeats_y = fields.flag("repeaty");
            if (!fields.text("image").empty())
                layer.image = read_image(fields, fields.color("transparentcolor"), layer.repeats_x, layer.repeats_y);
            break;
        case Kind::group:
            if (layer.blend != Blend::normal) fields.unsupported("mode", "a blend mode on a group");
            read_layers(fields, map_.layers.size() - 1);
            break;
        }
    }
}

void MapReader::read_cells(const Fields& fields, TiledLayer& layer) {
    const auto range_of = [](const Fields& chunk) {
        return TileRange{chunk.integer("x", 0), chunk.integer("y", 0), chunk.integer("width", {}, 0),
                         chunk.integer("height", {}, 0)};
    };
    used_.clear();
    if (!fields.has("chunks")) return read_chunk(fields, fields, range_of(fields), layer);
    for (const Json& item : fields.list("chunks")) {
        const Fields chunk = fields.of(item);
        read_chunk(fields, chunk, range_of(chunk), layer);
    }
}

void MapReader::read_chunk(const Fields& fields, const Fields& chunk, const TileRange& range, TiledLayer& layer) {
    if (cells_ <= limits::map_cells) cells_ += aligned(range, TileGrid::block_side).count();
    if (cells_ > limits::map_cells)
        return chunk.fail({}, fmt::format("the layers are over the limit of {} cells", limits::map_cells));
    layer.extent = united(layer.extent, range);

    const Rect cell = rect_of({0, 0, 1, 1}, map_.tile_size);
    TileIndex index{range.x, range.y};
    for (const std::uint32_t gid : read_cell_data(fields, chunk, range.count())) {
        const auto [entry, is_new] = used_.try_emplace(gid);
        if (is_new) entry->second = placed(gid, chunk, "data");
        if (const PlacedTile tile = entry->second) {
            layer.cells.set(index, tile);
            if (is_new) layer.tile_ink = united(layer.tile_ink, stamp_in_cell(cell, map_, tile).ink());
        } else if (is_new && !chunk.is_sound()) {
            return;
        }
        if (++index.x == range.right()) index = {range.x, index.y + 1};
    }
}

std::vector<TiledObject> MapReader::read_objects(const Fields& layer) {
    std::vector<TiledObject> objects;
    for (const Json& item : layer.list("objects")) {
        if (++objects_ > limits::map_objects) {
            layer.fail("objects", fmt::format("over the limit of {} objects", limits::map_objects));
            break;
        }
        objects.push_back(read_object(layer.of(item)));
    }
    if (layer.choice("draworder", {"topdown", "index"}) == 0)
        std::ranges::stable_sort(objects, {}, [](const TiledObject& object) { return object.position.y; });
    return objects;
}

TiledObject MapReader::read_object(const Fields& fields) const {
    if (fields.has("template"))
        fields.unsupported("template", "an object template", R"(export the map with "Detach templates" on)");
    TiledObject object{.id = fields.integer("id", 0),
                       .name = fields.text("name"),
                       .type = fields.type(),
                       .properties = fields.properties(),
                       .shape = shape_of(fields),
                       .position = fields.pair("x", "y"),
                       .rotation = static_cast<float>(fields.number("rotation", 0)),
                       .opacity = opacity_of(fields),
                       .visible = fields.flag("visible", true)};
    for (const Json& point : fields.list(object.shape == Shape::polygon ? "polygon" : "polyline"))
        object.points.push_back(fields.of(point).pair("x", "y"));
    if (object.shape == Shape::text) object.text = text_of(fields.of(fields["text"]));

    Vec2 size = fields.pair("width", "height");
    Vec2 anchor;
    const std::optional<std::uint32_t> gid = gid_of(fields["gid"]);
    if (fields.has("gid") && !gid) fields.fail("gid", "gid is not a tile's id");
    object.tile = placed(gid.value_or(0), fields, "gid");
    if (const TiledTile* tile = map_.tile(object.tile)) {
        object.shape = Shape::tile;
        anchor = map_.tilesets[tile->tileset].anchor;
        if (size.x == 0) size.x = static_cast<float>(tile->part.width);
        if (size.y == 0) size.y = static_cast<float>(tile->part.height);
        if (size.x < 0 || size.y < 0) fields.unsupported({}, "a tile object of negative size", "flip it instead");
    }
    object.box = {object.position.x - anchor.x * size.x, object.position.y - anchor.y * size.y, size.x, size.y};
    return object;
}

} // namespace stage::widgets
