// MapReader: tilesets and their tiles.

#include "tiled/map_reader.hpp"

#include <stage/limits.hpp>

#include <fmt/core.h>

#include <charconv>

namespace stage::widgets {
namespace {

/// The fourth flag of a global id turns hexagonal tiles, and means nothing here.
constexpr std::uint32_t id_bits = 0x0fff'ffff;

Vec2 anchor_of(const Fields& tileset) {
    const std::size_t choice =
        tileset.choice("objectalignment", {"unspecified", "topleft", "top", "topright", "left", "center", "right",
                                           "bottomleft", "bottom", "bottomright"});
    if (choice == 0) return {0, 1};
    const std::size_t row = (choice - 1) / 3;
    return {static_cast<float>((choice - 1) % 3) / 2, static_cast<float>(row) / 2};
}

/// Negative if it is none.
int id_in(std::string_view key) {
    int id = -1;
    std::from_chars(key.data(), key.data() + key.size(), id);
    return id;
}

/// Calls `visit` with each tile that a tileset describes, and its id.
template <class Visit>
void each_tile(const Fields& tileset, const Visit& visit) {
    // Before Tiled 1.2 they were an object, by id.
    for (const Json::Member& member : tileset["tiles"].members()) {
        const int id = id_in(member.key);
        id >= 0 ? visit(tileset.of(member.value), id) : tileset.fail("tiles", "the keys of tiles must be ids");
    }
    if (tileset["tiles"].is_object()) return;
    for (const Json& item : tileset.list("tiles")) {
        const Fields tile = tileset.of(item);
        visit(tile, tile.integer("id", {}, 0));
    }
}

} // namespace

void MapReader::read_tileset_entry(const Fields& entry) {
    TileIds& ids = tile_ids_[entry.integer("firstgid", {}, 1, id_bits)];
    // An empty tileset shares its first id with the next.
    ids.clear();
    if (!entry.has("source")) return read_tileset(entry, ids);
    TiledFile file{AssetSource::beside(entry.file().path, entry.text("source")), entry.file().errors};
    if (const Result<> read = file.read(source_, "tileset"); !read) return entry.fail("source", read.error().text());
    read_tileset({file, file.json}, ids);
}

void MapReader::read_tileset(const Fields& tileset, TileIds& ids) {
    map_.tilesets.push_back({
        .name = tileset.text("name"),
        .properties = tileset.properties(),
        .offset = tileset.has("tileoffset") ? tileset.of(tileset["tileoffset"]).pair("x", "y") : Vec2{},
        .anchor = anchor_of(tileset),
        .fits_cells = tileset.choice("tilerendersize", {"tile", "grid"}) == 1,
        .keeps_aspect = tileset.choice("fillmode", {"stretch", "preserve-aspect-fit"}) == 1,
    });
    if (tileset.has("image")) cut_sheet(tileset, ids);
    each_tile(tileset, [&](const Fields& tile, int id) { read_tile(tile, id, tileset, ids); });
    each_tile(tileset, [&](const Fields& tile, int id) { read_animation(tile, id, ids); });
    // Before Tiled 1.2 these were kept apart.
    for (const Json::Member& member : tileset["tileproperties"].members()) {
        if (const auto tile = ids.find(id_in(member.key)); tile != ids.end())
            map_.tiles[tile->second].properties = member.value;
    }
}

bool MapReader::has_room_for_tiles(const Fields& tileset, std::size_t count) const {
    if (map_.tiles.size() + count <= limits::map_tiles) return true;
    tileset.fail({}, fmt::format("the tilesets are over the limit of {} tiles", limits::map_tiles));
    return false;
}

/// As Tiled does, it goes by the image as it is now and not by the counts in the file.
void MapReader::cut_sheet(const Fields& tileset, TileIds& ids) {
    const int width = tileset.integer("tilewidth", {}, 1, limits::image_side);
    const int height = tileset.integer("tileheight", {}, 1, limits::image_side);
    const int margin = tileset.integer("margin", 0, 0, limits::image_side);
    const int spacing = tileset.integer("spacing", 0, 0, limits::image_side);
    const AssetSource::LoadedImage image = read_image(tileset, tileset.color("transparentcolor"));
    const int columns = std::max(image.width - margin + spacing, 0) / (width + spacing);
    const int rows = std::max(image.height - margin + spacing, 0) / (height + spacing);
    if (!tileset.is_sound() || !has_room_for_tiles(tileset, static_cast<std::size_t>(columns) * rows)) return;
    if (const int saved = tileset.integer("columns", 0, 0); saved != 0 && saved != columns) {
        return tileset.fail("columns", fmt::format("the tileset was saved with {} columns, but its image now has {}; "
                                                   "open it in Tiled and adjust the tiles",
                                                   saved, columns));
    }
    for (int id = 0; id < columns * rows; ++id) {
        ids[id] = map_.tiles.size();
        map_.tiles.push_back({.tileset = map_.tilesets.size() - 1,
                              .id = id,
                              .image = image.name,
                              .part = {margin + id % columns * (width + spacing),
                                       margin + id / columns * (height + spacing), width, height}});
    }
}

void MapReader::read_tile(const Fields& tile, int id, const Fields& tileset, TileIds& ids) {
    if (tile.has("image") && has_room_for_tiles(tileset, 1)) {
        const AssetSource::LoadedImage image = read_image(tile, std::nullopt);
        if (image.name.empty()) return;
        const int x = tile.integer("x", 0, 0, image.width - 1);
        const int y = tile.integer("y", 0, 0, image.height - 1);
        const PixelRect part{x, y, tile.integer("width", image.width - x, 1, image.width - x),
                             tile.integer("height", image.height - y, 1, image.height - y)};
        ids[id] = map_.tiles.size();
        map_.tiles.push_back({.tileset = map_.tilesets.size() - 1, .id = id, .image = image.name, .part = part});
    }
    // Tiled keeps what it knows of tiles that a smaller image has lost.
    const auto found = ids.find(id);
    if (found == ids.end()) return;
    TiledTile& read = map_.tiles[found->second];
    read.type = tile.type();
    read.properties = tile.properties();
    if (tile.has("objectgroup")) read.shapes = read_objects(tile.of(tile["objectgroup"]));
}

void MapReader::read_animation(const Fields& tile, int id, const TileIds& ids) {
    const auto animated = ids.find(id);
    if (animated == ids.end()) return;
    std::vector<TiledTile::Frame> frames;
    std::int64_t end = 0;
    for (const Json& item : tile.list("animation")) {
        const Fields frame = tile.of(item);
        const auto shown = ids.find(frame.integer("tileid", {}, 0));
        end += std::int64_t{1000} * frame.integer("duration", {}, 0);
        if (shown != ids.end()) {
            frames.push_back({shown->second, end});
        } else if (frame.is_sound()) {
            frame.fail("tileid", "the tileset has no such tile");
        }
    }
    map_.tiles[animated->second].animation = std::move(frames);
}

PlacedTile MapReader::placed(std::uint32_t gid, const Fields& owner, std::string_view key) const {
    const std::uint32_t id = gid & id_bits;
    if (id == 0) return {};
    if (auto tileset = tile_ids_.upper_bound(id); tileset != tile_ids_.begin()) {
        const auto& [first, ids] = *--tileset;
        if (const auto tile = ids.find(static_cast<int>(id - first)); tile != ids.end())
            return {static_cast<std::uint32_t>(tile->second + 1), gid >> 31, gid >> 30 & 1, gid >> 29 & 1};
    }
    // A tileset that failed has said so already.
    if (owner.is_sound()) owner.fail(key, fmt::format("no tileset has a tile with the global id {}", id));
    return {};
}

} // namespace stage::widgets
