#include "controls/controls.hpp"
#include "tiled/map_reader.hpp"
#include "tiles/game_cells.hpp"
#include "tiles/map_layer.hpp"
#include "tiles/map_parts.hpp"
#include "tiles/tiles.hpp"

namespace stage {
namespace widgets {
namespace {

class TileMapBehavior final : public Behavior {
public:
    /// Null for a node of another type.
    static TileMapBehavior* of(Node node) {
        return node.type() == "tilemap" ? static_cast<TileMapBehavior*>(node.behavior()) : nullptr;
    }

    void changed(Node node) override {
        parts_.update(node);
        const Lattice lattice = lattice_of(node);
        if (std::exchange(lattice_, lattice) != lattice) node.remeasure();
        limit_size(node, size());
    }

    Vec2 measure(Node /*node*/, float /*max_width*/) override { return size(); }

    bool see(Node node, std::span<const Rect> shown) override { return cells.see(node, shown, lattice_); }

    void paint(Node node, Canvas& canvas) override {
        const std::shared_ptr<const TiledMap>& map = parts_.map();
        if (!map) return cells.paint(node, lattice_, canvas);
        if (parts_.has_back() && node.get(prop::map_background))
            canvas.box(rect_of(map->extent, map->tile_size), {.fill = map->background});
    }

    static Lattice lattice_of(Node node) {
        if (const auto map = TileMap{node}.map()) return {map->tile_size, map->extent};
        const auto count = [&](Property<float> property) { return static_cast<int>(node.get(property)); };
        return {{node.get(prop::tile_width), node.get(prop::tile_height)},
                extent_of(count(prop::map_columns), count(prop::map_rows))};
    }

    GameCells cells;

private:
    /// As far as the map reaches right and down; 0 along an axis with no end.
    Vec2 size() const {
        const auto side = [](int end, float cell) {
            return end == farthest_tile ? 0 : std::clamp(static_cast<float>(end) * cell, 0.0F, limits::number);
        };
        return {side(lattice_.extent.right(), lattice_.cell_size.x),
                side(lattice_.extent.bottom(), lattice_.cell_size.y)};
    }

    MapParts parts_;
    Lattice lattice_;
};

} // namespace

NodeType tilemap_type() {
    const Domain side{.min = 0.001F, .max = limits::image_side};
    const Domain count{.min = 0, .max = 1 << 24};
    return {.name = "tilemap",
            .help = "Tiles from a Tiled map or from the game's callback. Only those in view cost anything.",
            .follows_views = true,
            .properties =
                {{"map", String{}, "An orthogonal Tiled JSON map.", {.use = StringUse::file, .load = load_tiled_map}},
                 {"map_layers",
                  String{},
                  "An array of the names of the map's layers and groups to show; all that are visible by default.",
                  {.use = StringUse::json, .load = read_layer_names}},
                 {"map_background", true, "Whether the map's background color is drawn, under its first layer."},
                 {"map_parallax", true, "Whether the map's layers move by their own parallax, in a world layer."},
                 {"tile_width", 32.0F, "Of a cell from the game's callback.", side},
                 {"tile_height", 32.0F, "Of a cell from the game's callback.", side},
                 {"map_columns", 0.0F, "The width of the callback's world; 0 is no end, either way.", count},
                 {"map_rows", 0.0F, "Its height.", count}},
            .defaults =
                Style{}.set(prop::display, Display::free).set(prop::flex_shrink, 0).set(prop::filter, Filter::nearest),
            .make_behavior = make<TileMapBehavior>};
}

NodeType map_layer_type() {
    return {.name = MapLayer::type,
            .help = "A part that a tilemap makes for each layer of its map.",
            .follows_views = true,
            .make_behavior = make<MapLayer>};
}

Result<> add_tiles(Stage& ui) {
    for (const auto describe : {tilemap_type, map_layer_type, sprites_type}) {
        if (Result<> added = ui.add_type(describe()); !added) return added;
    }
    return {};
}

} // namespace widgets

using widgets::TileMapBehavior;

Result<> TileMap::set_cells(CellSource cell_at) const {
    TileMapBehavior* behavior = TileMapBehavior::of(node_);
    if (!behavior) return Error{"the node is not a tilemap"};
    behavior->cells.set_source(std::move(cell_at));
    node_.repaint();
    return {};
}

void TileMap::refresh() const {
    refresh(widgets::all_tiles);
}

void TileMap::refresh(const TileRange& range) const {
    TileMapBehavior* behavior = TileMapBehavior::of(node_);
    if (behavior && behavior->cells.forget(range)) node_.repaint();
}

std::shared_ptr<const TiledMap> TileMap::map() const {
    return TileMapBehavior::of(node_) ? std::static_pointer_cast<const TiledMap>(node_.asset(prop::map)) : nullptr;
}

TileIndex TileMap::tile_at(Point in_layer) const {
    const std::optional<Affine> to_node = node_.to_layer().inverse();
    if (!to_node || !TileMapBehavior::of(node_)) return {};
    const Vec2 cell = TileMapBehavior::lattice_of(node_).cell_size;
    // In doubles, as the point is.
    return TileIndex::holding({(to_node->a * in_layer.x + to_node->c * in_layer.y + to_node->tx) / cell.x,
                               (to_node->b * in_layer.x + to_node->d * in_layer.y + to_node->ty) / cell.y});
}

} // namespace stage
