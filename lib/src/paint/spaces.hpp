#pragma once

#include "base/rects.hpp"
#include "paint/changed_ranges.hpp"
#include "paint/damage.hpp"
#include "tree/shape.hpp"

namespace stage {

/// The transform and clip tables. A row and the clip that it may add share an index. Row 0 is the screen.
class Spaces {
public:
    using Row = std::uint32_t;
    static constexpr Row screen = 0;

    /// What a write did to all that is drawn in the row.
    struct Change {
        bool moved = false;
        /// Whether its raster scale is another.
        bool rescaled = false;
    };

    explicit Spaces(Damage& damage) : damage_(damage) {}

    std::span<const Space> rows() const { return rows_; }
    std::span<const Clip> clips() const { return clips_; }
    /// Pixels to a unit for rasterising glyphs and choosing the size of images. It is exact at a layer's own scale,
    /// and goes in steps under a transform, so that a tween rasterises a few times rather than on every frame.
    float raster_scale(Row row) const { return facts_[row].raster_scale; }

    void set_screen(int width, int height);
    Row add();
    void remove(Row row);
    /// Removed rows are held back until the quads that name them have been written over, which this says.
    void reuse_removed();
    /// What a layer lies in.
    Space ground(LayerSpace space) const;
    /// A row inside `space`. `layer_scale` is pixels to one of its layer's units, and `tint` is premultiplied.
    Change set_transform(Row row, Space space, const Affine& to_parent, const std::array<float, 4>& tint,
                         float layer_scale);
    /// A row whose (0, 0) is at `offset` in its parent, and which keeps what is inside `shape`. What is drawn in it
    /// is then moved back by `scroll`.
    Change set_clip(Row row, Row parent, Vec2 offset, const RoundedRect& shape, Vec2 scroll);
    /// Says that a quad is drawn there, so that moving the row damages it.
    void add_ink(Row row, const Rect& ink) {
        if (!encloses(facts_[row].ink, ink)) facts_[row].ink = united(facts_[row].ink, ink);
    }

    /// What was written; whoever reads it clears it.
    ChangedRanges written;
    /// Whether a row with quads gained or lost its chain of clips, which batches must know.
    bool chains_changed = false;

private:
    struct Facts {
        Rect ink;
        float raster_scale = 0;
    };

    Change write(Row row, const Space& space, float raster_scale);
    bool write_clip(Row row, const Clip& clip);

    Damage& damage_;
    std::vector<Space> rows_{1};
    std::vector<Facts> facts_{1};
    std::vector<Clip> clips_;
    std::vector<Row> free_;
    std::vector<Row> removed_;
};

} // namespace stage
