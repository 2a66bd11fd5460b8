#pragma once

#include "tiles/coverage.hpp"
#include "tiles/tile_paint.hpp"

namespace stage::widgets {

/// The part of a `tilemap` that draws one layer of its map, or a run of that layer's objects.
class MapLayer final : public Behavior {
public:
    static constexpr const char* type = "map_layer";

    void show(std::shared_ptr<const TiledMap> map, const TiledLayer& layer, std::span<const TiledObject> objects,
              bool has_parallax);

    bool see(Node node, std::span<const Rect> shown) override;
    void paint(Node node, Canvas& canvas) override;
    bool tick(Node node, double seconds) override;

private:
    static constexpr std::int64_t never = INT64_MAX;

    Lattice lattice() const;
    /// The frame that a tile shows now. It notes when that will change.
    const TiledTile& frame_of(PlacedTile tile);
    void draw(Stamp stamp, Color tint, Canvas& canvas) const;
    void paint_cell(const Block& block, Canvas& canvas);
    void paint_cells(Canvas& canvas);
    void paint_objects(Canvas& canvas);
    void paint_image(Canvas& canvas);

    std::shared_ptr<const TiledMap> map_;
    const TiledLayer* layer_ = nullptr;
    std::span<const TiledObject> objects_;
    bool has_parallax_ = false;

    Coverage coverage_;
    /// Of the layer's (0, 0), in the node.
    Vec2 origin_;
    /// In microseconds.
    double time_ = 0;
    /// When a tile that is painted next changes its frame.
    std::int64_t next_change_ = never;
};

} // namespace stage::widgets
