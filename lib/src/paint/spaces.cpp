#include "paint/spaces.hpp"

#include "base/column.hpp"
#include "base/rects.hpp"
#include "base/scale_steps.hpp"
#include "paint/step_bounds.hpp"

#include <cmath>

namespace stage {
namespace {

/// `layer_scale` is pixels to one of the layer's units.
float raster_scale_of(const Space& space, float layer_scale) {
    const Affine& m = space.to_screen;
    const float scale = std::max(std::hypot(m.a, m.b), std::hypot(m.c, m.d));
    return layer_scale * scale_step(space.world != 0 ? scale : scale / layer_scale);
}

} // namespace

void Spaces::set_screen(int width, int height) {
    write(screen, {.to_screen = {}, .scissor = {0, 0, static_cast<float>(width), static_cast<float>(height)}}, 1);
}

Spaces::Row Spaces::add() {
    const Row row = take_index(free_, rows_.size());
    grow_to(rows_, row + 1);
    grow_to(facts_, row + 1);
    return row;
}

void Spaces::remove(Row row) {
    facts_[row] = {};
    removed_.push_back(row);
}

void Spaces::reuse_removed() {
    free_.insert(free_.end(), removed_.begin(), removed_.end());
    removed_.clear();
}

Spaces::Change Spaces::write(Row row, const Space& space, float raster_scale) {
    Facts& facts = facts_[row];
    const bool rescaled = std::exchange(facts.raster_scale, raster_scale) != raster_scale;
    if (rows_[row] == space) return {false, rescaled};
    chains_changed |= !facts.ink.empty() && (rows_[row].clip < 0) != (space.clip < 0);
    // What moves in the world keeps no record of its ink.
    if (rows_[row].world != space.world && !facts.ink.empty()) facts.ink = everywhere;
    damage_.add(facts.ink, rows_[row]);
    damage_.add(facts.ink, space);
    rows_[row] = space;
    written.add({row, 1});
    return {true, rescaled};
}

bool Spaces::write_clip(Row row, const Clip& clip) {
    // A renderer sees the table's new rows only if they are among those written.
    const auto known = static_cast<Row>(clips_.size());
    if (row >= known) written.add({known, row + 1 - known});
    grow_to(clips_, row + 1);
    if (clips_[row] == clip) return false;
    clips_[row] = clip;
    written.add({row, 1});
    return true;
}

Space Spaces::ground(LayerSpace space) const {
    if (space == LayerSpace::screen) return rows_[screen];
    return {
        .to_screen = {}, .world = 1, .scissor = {everywhere.x, everywhere.y, everywhere.right(), everywhere.bottom()}};
}

Spaces::Change Spaces::set_transform(Row row, Space space, const Affine& to_parent, const std::array<float, 4>& tint,
                                     float layer_scale) {
    space.to_screen = space.to_screen * to_parent;
    for (std::size_t i = 0; i < tint.size(); ++i) space.tint[i] *= tint[i];
    return write(row, space, raster_scale_of(space, layer_scale));
}

Spaces::Change Spaces::set_clip(Row row, Row parent, Vec2 offset, const RoundedRect& shape, Vec2 scroll) {
    Space space = rows_[parent];
    space.to_screen = space.to_screen * Affine::translation(offset);
    const bool upright = space.to_screen.upright();
    const Vec2 size = shape.rect.size();
    Affine box = space.to_screen * Affine::translation(shape.rect.position());
    // In the world it is the lens that knows where pixels are.
    const bool in_pixels = space.world == 0;
    if (upright && in_pixels && !shape.rect.empty()) box = snapped_box(box, size);

    // A turned edge is smoothed, and so reaches into the next pixel.
    const Rect bounds = box(Rect{0, 0, size.x, size.y}).grown(upright ? 0 : 1.5F);
    const Rect whole_pixels = rect_between(std::round(bounds.x), std::round(bounds.y), std::round(bounds.right()),
                                           std::round(bounds.bottom()));
    const Rect kept = intersection(scissor_of(space), in_pixels ? whole_pixels : bounds);
    const std::optional<Affine> from_screen = box.inverse();
    const bool keeps_any = from_screen && !shape.rect.empty() && !kept.empty();
    space.scissor = keeps_any ? std::array{kept.x, kept.y, kept.right(), kept.bottom()} : std::array<float, 4>{};

    if (keeps_any && (!upright || shape.is_rounded())) {
        // Rows inside this one name its clip and need not change with it, so their pixels are damaged here.
        if (write_clip(row, {*from_screen, size, shape.radii, space.clip}))
            in_pixels ? damage_.add_pixels(kept) : damage_.add_all();
        space.clip = static_cast<float>(row);
    }
    space.to_screen = space.to_screen * Affine::translation(Vec2{} - scroll);
    return write(row, space, facts_[parent].raster_scale);
}

} // namespace stage
