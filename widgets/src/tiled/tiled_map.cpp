#include "tiles/ranges.hpp"

#include <stage/widgets/tiled_map.hpp>

namespace stage {
namespace {

constexpr std::uint32_t side = TileGrid::block_side;

// Unsigned, a negative index rounds down too.
std::uint64_t block_of(TileIndex index) {
    return std::uint64_t{static_cast<std::uint32_t>(index.y) / side} << 32 | static_cast<std::uint32_t>(index.x) / side;
}

std::size_t place_in_block(TileIndex index) {
    return static_cast<std::uint32_t>(index.y) % side * side + static_cast<std::uint32_t>(index.x) % side;
}

} // namespace

PlacedTile TileGrid::at(TileIndex index) const {
    const auto block = blocks_.find(block_of(index));
    return block == blocks_.end() ? PlacedTile{} : block->second[place_in_block(index)];
}

void TileGrid::set(TileIndex index, PlacedTile tile) {
    blocks_[block_of(index)][place_in_block(index)] = tile;
}

Area TiledMap::bounds() const {
    return widgets::area_of(extent, tile_size);
}

const TiledLayer* TiledMap::layer(std::string_view name) const {
    const auto found = std::ranges::find(layers, name, &TiledLayer::name);
    return found == layers.end() ? nullptr : &*found;
}

const TiledObject* TiledMap::object(std::string_view name) const {
    for (const TiledLayer& each : layers) {
        const auto found = std::ranges::find(each.objects, name, &TiledObject::name);
        if (found != each.objects.end()) return &*found;
    }
    return nullptr;
}

const TiledTile* TiledMap::tile_at(std::string_view layer_name, TileIndex index) const {
    const TiledLayer* found = layer(layer_name);
    return found ? tile(found->cells.at(index)) : nullptr;
}

const Json& TiledMap::property(const TiledObject& of, std::string_view name) const {
    const TiledTile* its_tile = tile(of.tile);
    return (its_tile && !of.properties.find(name) ? its_tile->properties : of.properties)[name];
}

} // namespace stage
