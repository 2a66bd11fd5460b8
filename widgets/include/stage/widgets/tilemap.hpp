#pragma once

#include <stage/node.hpp>
#include <stage/widgets/tiled_map.hpp>

namespace stage {

namespace prop {
/// A Tiled JSON file.
inline constexpr Property<String> map{"map"};
/// The text of a JSON array of names.
inline constexpr Property<String> map_layers{"map_layers"};
inline constexpr Property<bool> map_background{"map_background"};
inline constexpr Property<bool> map_parallax{"map_parallax"};
/// These are for cells from a callback.
inline constexpr Property<float> tile_width{"tile_width"};
inline constexpr Property<float> tile_height{"tile_height"};
inline constexpr Property<float> map_columns{"map_columns"};
inline constexpr Property<float> map_rows{"map_rows"};
} // namespace prop

/// A handle to a `tilemap` node. With any other node it reads as empty and refuses writes.
class TileMap {
public:
    explicit TileMap(Node node) : node_(node) {}

    /// What it shows while it has no `map`. It is asked once for a tile, as that comes into any view, from inside
    /// `Stage::frame`, where it must not change the stage.
    Result<> set_cells(CellSource cell_at) const;
    /// Has all cells, or these, asked for again if they are in view.
    void refresh() const;
    void refresh(const TileRange& range) const;

    /// Null while it has no `map`. A hot reload makes another.
    std::shared_ptr<const TiledMap> map() const;
    /// The cell that holds a point of the node's layer, such as `View::to_world` gives.
    TileIndex tile_at(Point in_layer) const;

private:
    Node node_;
};

} // namespace stage
