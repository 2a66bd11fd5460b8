#pragma once

// An orthogonal map from the Tiled editor, as it was loaded. Lengths are in its pixels. Each `properties` is an object
// of the custom properties' values by name; `type` is what newer versions of Tiled call the class.

#include <stage/asset.hpp>
#include <stage/bitmap.hpp>
#include <stage/geometry.hpp>
#include <stage/json.hpp>
#include <stage/widgets/tile_camera.hpp>

#include <array>
#include <unordered_map>

namespace stage {

/// Of one map, over all its layers and tilesets.
namespace limits {
inline constexpr std::size_t map_cells = 1 << 26;
inline constexpr std::size_t map_tiles = 1 << 18;
inline constexpr std::size_t map_objects = 1 << 18;
inline constexpr std::size_t map_layers = 4096;
inline constexpr std::size_t map_tilesets = 1024;
} // namespace limits

/// A tile as it is placed in a map. The default is none.
struct PlacedTile {
    /// One more than its index in `TiledMap::tiles`.
    std::uint32_t number : 29 = 0;
    std::uint32_t flip_x : 1 = 0;
    std::uint32_t flip_y : 1 = 0;
    std::uint32_t flip_diagonal : 1 = 0;

    explicit operator bool() const { return number != 0; }
    Flips flips() const { return {flip_x != 0, flip_y != 0, flip_diagonal != 0}; }
};

struct TiledObject {
    enum class Shape : std::uint8_t { rectangle, ellipse, capsule, point, polygon, polyline, tile, text };
    struct Text {
        std::string text = {};
        float size = 16;
        Color color = rgb(0x000000);
        bool bold = false;
        bool italic = false;
        bool underlined = false;
        bool struck = false;
        bool wraps = false;
        TextAlign across = TextAlign::left;
        Align down = Align::flex_start;
    };

    int id = 0;
    std::string name = {};
    std::string type = {};
    Json properties = {};
    Shape shape = Shape::rectangle;
    /// In its layer. It turns about this, clockwise.
    Vec2 position = {};
    float rotation = 0;
    /// What it fills before it is turned; `position` is at its top left, unless it is a tile.
    Rect box = {};
    /// From `position`.
    std::vector<Vec2> points = {};
    PlacedTile tile = {};
    Text text = {};
    float opacity = 1;
    bool visible = true;
};

struct TiledTile {
    struct Frame {
        /// An index in `TiledMap::tiles`.
        std::size_t tile = 0;
        /// In microseconds from the start of the animation.
        std::int64_t end = 0;
    };

    /// An index in `TiledMap::tilesets`, and its id there.
    std::size_t tileset = 0;
    int id = 0;
    std::string type = {};
    Json properties = {};
    /// The name of a loaded image.
    String image = {};
    PixelRect part = {};
    std::vector<Frame> animation = {};
    /// From Tiled's collision editor.
    std::vector<TiledObject> shapes = {};
};

struct Tileset {
    std::string name = {};
    Json properties = {};
    /// Moves each tile as it is drawn.
    Vec2 offset = {};
    /// Where a tile object's position is, as shares of its size.
    Vec2 anchor = {0, 1};
    /// Whether tiles are drawn at the size of the map's cells, and whether a resized one keeps its proportions.
    bool fits_cells = false;
    bool keeps_aspect = false;
};

/// The cells of a layer. Only where there are tiles do they take room.
class TileGrid {
public:
    static constexpr int block_side = 16;

    PlacedTile at(TileIndex index) const;
    void set(TileIndex index, PlacedTile tile);

private:
    std::unordered_map<std::uint64_t, std::array<PlacedTile, std::size_t{block_side} * block_side>> blocks_;
};

struct TiledLayer {
    enum class Kind : std::uint8_t { tiles, objects, image, group };

    Kind kind = Kind::tiles;
    std::string name = {};
    std::string type = {};
    Json properties = {};
    /// The index of its group in `TiledMap::layers`.
    std::optional<std::size_t> group = {};
    /// Its own; it is also hidden when its group is.
    bool visible = true;
    Blend blend = Blend::normal;

    // These have the values of the groups around it worked in. The alpha of `tint` includes the opacity.
    Vec2 offset = {};
    Vec2 parallax = {1, 1};
    Color tint = rgb(0xffffff);

    TileGrid cells = {};
    /// Holds all of its tiles.
    TileRange extent = {};
    /// Bounds of what its tiles cover, from the top left of their cells.
    Rect tile_ink = {};

    /// Back to front.
    std::vector<TiledObject> objects = {};

    AssetSource::LoadedImage image = {};
    bool repeats_x = false;
    bool repeats_y = false;
};

struct TiledMap : Asset {
    /// In tiles. That of an infinite map holds its chunks, and may start left of 0 or above it.
    TileRange extent;
    Vec2 tile_size;
    Color background;
    std::string type;
    Json properties;
    /// The order in which the tiles of a layer are drawn.
    bool leftwards = false;
    bool upwards = false;
    /// With this at the center of the view, parallax moves no layer.
    Vec2 parallax_origin;

    /// Back to front, each group before what is in it.
    std::vector<TiledLayer> layers;
    std::vector<Tileset> tilesets;
    std::vector<TiledTile> tiles;
    /// Images that are not their files as they stand, such as those with a transparent color, by name.
    std::vector<std::pair<String, Bitmap>> made_images;

    /// `extent` in pixels, as a view's bounds.
    Area bounds() const;
    /// These give the first of that name, or null.
    const TiledLayer* layer(std::string_view name) const;
    const TiledObject* object(std::string_view name) const;
    const TiledTile* tile(PlacedTile placed) const { return placed ? &tiles[placed.number - 1] : nullptr; }
    /// Null for an empty cell, or where there is no such layer.
    const TiledTile* tile_at(std::string_view layer_name, TileIndex index) const;
    /// A custom property of an object or, failing that, of its tile.
    const Json& property(const TiledObject& of, std::string_view name) const;
};

} // namespace stage
