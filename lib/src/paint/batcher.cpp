#include "paint/batcher.hpp"

#include <algorithm>
#include <utility>

namespace stage {
namespace {

bool bind(int& slot, int texture) {
    if (slot < 0) slot = texture;
    return slot == texture;
}

/// Widens the batch to draw the quad too, if it can. A command is never taken: it needs a batch of its own.
[[gnu::always_inline]] inline bool take(Batch& batch, const Quad& quad, std::span<const Space> spaces) {
    if (quad.kind() == QuadKind::empty) return true;
    if (batch.features & feature::command) return false;
    std::uint32_t needs = spaces[quad.space()].clip < 0 ? 0 : feature::shaped_clip;
    switch (quad.kind()) {
    case QuadKind::box: needs |= feature::box; break;
    case QuadKind::gradient: needs |= feature::box | feature::gradient; break;
    case QuadKind::shadow: needs |= feature::shadow; break;
    case QuadKind::arc: needs |= feature::arc; break;
    case QuadKind::image: {
        if (!bind(batch.image_texture, quad.resource)) return false;
        const bool plain = quad.radii == std::array<Half, 4>{} && quad.as<ImageDetail>().texel_size == 0;
        needs |= plain ? feature::image : feature::image | feature::shaped_image;
        break;
    }
    case QuadKind::glyph:
        if (!bind(batch.glyph_texture, quad.resource)) return false;
        needs |= feature::glyph;
        break;
    default: return false;
    }
    batch.features |= needs;
    return true;
}

} // namespace

void Batcher::admit(std::span<const Quad> quads, Range written, std::span<const Space> spaces) {
    stale_ |= batches_.empty();
    if (stale_) return;
    batches_.back().count = static_cast<std::uint32_t>(quads.size()) - batches_.back().first;
    auto batch = std::ranges::upper_bound(batches_, written.first, {}, &Batch::first) - 1;
    for (std::uint32_t i = written.first, end = i + written.count; i < end; ++batch) {
        // Whatever was written over a command may have been the command.
        if (batch->features & feature::command) return invalidate();
        Batch widened = *batch;
        for (const std::uint32_t stop = std::min(end, batch->first + batch->count); i < stop; ++i) {
            const Quad& quad = quads[i];
            if (!take(widened, quad, spaces)) return invalidate();
            if (quad.kind() != QuadKind::glyph) continue;
            // The rest of a label needs nothing more.
            while (i + 1 < stop && quads[i + 1].tag == quad.tag && quads[i + 1].resource == quad.resource) ++i;
        }
        *batch = widened;
    }
}

void Batcher::finish(std::span<const Quad> quads, std::span<const Space> spaces) {
    if (!std::exchange(stale_, false)) return;
    batches_.assign(1, {});
    for (std::uint32_t i = 0; i < quads.size(); ++i) {
        if (!take(batches_.back(), quads[i], spaces)) {
            if (batches_.back().features != 0) batches_.push_back({.first = i});
            if (!take(batches_.back(), quads[i], spaces)) batches_.back().features = feature::command;
        }
        ++batches_.back().count;
    }
    if (batches_.back().features == 0) batches_.clear();
}

} // namespace stage
