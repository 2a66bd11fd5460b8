#pragma once

#include "tiled/fields.hpp"

#include <stage/widgets/tiled_map.hpp>

#include <map>

namespace stage::widgets {

/// The `AssetLoader` of the property `map`.
Result<std::shared_ptr<const Asset>> load_tiled_map(const std::string& path, AssetSource& source);

/// Fills in a map from its files. What is wrong goes to their list of errors, and the map is then of no use.
class MapReader {
public:
    MapReader(TiledMap& map, AssetSource& source) : map_(map), source_(source) {}

    void read(const Fields& map);

private:
    /// A tileset's tiles, as indices in `TiledMap::tiles`, by their ids.
    using TileIds = std::unordered_map<int, std::size_t>;

    /// Loads the member `image`. One that repeats is first made large enough to take few quads.
    AssetSource::LoadedImage read_image(const Fields& owner, std::optional<Color> transparent, bool repeats_x = false,
                                        bool repeats_y = false);

    void read_tileset_entry(const Fields& entry);
    void read_tileset(const Fields& tileset, TileIds& ids);
    void cut_sheet(const Fields& tileset, TileIds& ids);
    void read_tile(const Fields& tile, int id, const Fields& tileset, TileIds& ids);
    void read_animation(const Fields& tile, int id, const TileIds& ids);
    bool has_room_for_tiles(const Fields& tileset, std::size_t count) const;
    /// `key` of `owner` is where an id that no tileset has is reported.
    PlacedTile placed(std::uint32_t gid, const Fields& owner, std::string_view key) const;

    void read_layers(const Fields& parent, std::optional<std::size_t> group);
    void read_cells(const Fields& fields, TiledLayer& layer);
    void read_chunk(const Fields& fields, const Fields& chunk, const TileRange& range, TiledLayer& layer);
    std::vector<TiledObject> read_objects(const Fields& layer);
    TiledObject read_object(const Fields& fields) const;

    TiledMap& map_;
    AssetSource& source_;
    /// By the first global id of each tileset.
    std::map<std::uint32_t, TileIds> tile_ids_;
    std::size_t cells_ = 0;
    std::size_t objects_ = 0;
    std::size_t made_pixels_ = 0;
    /// The global ids that the layer at hand has used.
    std::unordered_map<std::uint32_t, PlacedTile> used_;
};

} // namespace stage::widgets
