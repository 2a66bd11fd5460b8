#include "tiles/map_layer.hpp"

#include <stage/viewing.hpp>

#include <cmath>
#include <utility>

namespace stage::widgets {
namespace {

using Kind = TiledLayer::Kind;

/// Objects are culled by squares of this side.
constexpr float object_cell = 128;

Vec2 size_of(const AssetSource::LoadedImage& image) {
    return {static_cast<float>(image.width), static_cast<float>(image.height)};
}

} // namespace

void MapLayer::show(std::shared_ptr<const TiledMap> map, const TiledLayer& layer, std::span<const TiledObject> objects,
                    bool has_parallax) {
    map_ = std::move(map);
    layer_ = &layer;
    objects_ = objects;
    has_parallax_ = has_parallax && layer.parallax != Vec2{1, 1};
}

Lattice MapLayer::lattice() const {
    if (layer_->kind == Kind::tiles) return {map_->tile_size, layer_->extent, layer_->tile_ink, true};
    if (layer_->kind == Kind::objects) return {{object_cell, object_cell}, all_tiles, {}, true};
    return {size_of(layer_->image), extent_of(layer_->repeats_x ? 0 : 1, layer_->repeats_y ? 0 : 1), {}, true};
}

bool MapLayer::see(Node node, std::span<const Rect> shown) {
    if (!layer_) return false;
    Vec2 origin = layer_->offset;
    if (has_parallax_ && !shown.empty() && is_in_world(node)) {
        const Vec2 away = shown.front().center() - map_->parallax_origin;
        origin = origin + Vec2{(1 - layer_->parallax.x) * away.x, (1 - layer_->parallax.y) * away.y};
    }
    const bool has_moved = std::exchange(origin_, origin) != origin;
    return coverage_.follow(node, shown, lattice(), origin) || has_moved;
}

bool MapLayer::tick(Node node, double seconds) {
    constexpr double most_time = 1e18;
    time_ = std::min(time_ + seconds * 1e6, most_time);
    if (std::llround(time_) >= next_change_) node.repaint();
    return true;
}

const TiledTile& MapLayer::frame_of(PlacedTile tile) {
    const TiledTile& own = *map_->tile(tile);
    if (own.animation.empty()) return own;
    const std::int64_t length = own.animation.back().end;
    if (length == 0) return map_->tiles[own.animation.front().tile];
    const std::int64_t now = std::llround(time_);
    const auto frame = std::ranges::upper_bound(own.animation, now % length, {}, &TiledTile::Frame::end);
    next_change_ = std::min(next_change_, now - now % length + frame->end);
    return map_->tiles[frame->tile];
}

void MapLayer::draw(Stamp stamp, Color tint, Canvas& canvas) const {
    stamp.rect = stamp.rect.moved(origin_);
    stamp.paint.tint = tint;
    stamp.draw(canvas);
}

void MapLayer::paint(Node /*node*/, Canvas& canvas) {
    next_change_ = never;
    if (!layer_) return;
    switch (layer_->kind) {
    case Kind::tiles: return paint_cells(canvas);
    case Kind::objects: return paint_objects(canvas);
    case Kind::image: return paint_image(canvas);
    case Kind::group: return;
    }
}

void MapLayer::paint_cell(const Block& block, Canvas& canvas) {
    const PlacedTile tile = layer_->cells.at(block.sample());
    if (!tile) return;
    const TiledTile& frame = frame_of(tile);
    const Rect rect = rect_of(block.range, map_->tile_size);
    if (block.is_cell()) return draw(stamp_in_cell(rect, *map_, tile, &frame), layer_->tint, canvas);
    // One texel, as more of them in so few pixels would make stripes.
    const PixelRect middle{frame.part.x + frame.part.width / 2, frame.part.y + frame.part.height / 2, 1, 1};
    draw({rect, {frame.image.view(), middle}}, layer_->tint, canvas);
}

void MapLayer::paint_cells(Canvas& canvas) {
    std::span<const Block> rest = coverage_.blocks();
    while (!rest.empty()) {
        const int y = (map_->upwards ? rest.back() : rest.front()).range.y;
        const auto row_of = [](const Block& block) { return block.range.y; };
        const std::span<const Block> row{std::ranges::lower_bound(rest, y, {}, row_of),
                                         std::ranges::upper_bound(rest, y, {}, row_of)};
        for (std::size_t i = 0; i < row.size(); ++i) paint_cell(row[map_->leftwards ? row.size() - 1 - i : i], canvas);
        rest = map_->upwards ? rest.first(rest.size() - row.size()) : rest.subspan(row.size());
    }
}

void MapLayer::paint_objects(Canvas& canvas) {
    for (const TiledObject& object : objects_) {
        if (!object.tile || !object.visible) continue;
        const auto stamp_of = [&](const TiledTile& tile) {
            return stamp_in(object.box, *map_, tile, object.tile.flips()).turn(object.rotation, object.position);
        };
        if (coverage_.touches(stamp_of(*map_->tile(object.tile)).ink()))
            draw(stamp_of(frame_of(object.tile)), faded(layer_->tint, object.opacity), canvas);
    }
}

void MapLayer::paint_image(Canvas& canvas) {
    for (const Block& block : coverage_.blocks())
        draw({rect_of(block.range, size_of(layer_->image)), {layer_->image.name.view()}}, layer_->tint, canvas);
}

} // namespace stage::widgets
