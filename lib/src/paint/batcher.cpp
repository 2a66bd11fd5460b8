#include "paint/batcher.hpp"

#include <algorithm>
#include <utility>

namespace stage {

void Batcher::widen(Batch& batch, std::span<const Quad> quads, std::span<const Space> spaces) {
    OpenBatch widened{batch};
    for (std::size_t i = 0; i < quads.size(); ++i) {
        const Quad& quad = quads[i];
        if (!widened.take(quad, spaces)) return invalidate();
        if (quad.kind() != QuadKind::glyph) continue;
        // The rest of a label needs nothing more.
        while (i + 1 < quads.size() && quads[i + 1].tag == quad.tag && quads[i + 1].resource == quad.resource) ++i;
    }
    batch = widened.batch;
}

void Batcher::admit(std::span<const Quad> quads, Range written, std::span<const Space> spaces) {
    stale_ |= batches_.empty();
    if (stale_) return;
    batches_.back().count = static_cast<std::uint32_t>(quads.size()) - batches_.back().first;
    auto batch = std::ranges::upper_bound(batches_, written.first, {}, &Batch::first) - 1;
    for (std::uint32_t i = written.first, end = i + written.count; i < end && !stale_; ++batch) {
        // Whatever was written over one of these may have been all that the batch had.
        if (batch->features & (feature::command | feature::sprites)) return invalidate();
        const std::uint32_t stop = std::min(end, batch->first + batch->count);
        if (batches_.size() > 1) widen(*batch, quads.subspan(i, stop - i), spaces);
        i = stop;
    }
}

void Batcher::finish(std::span<const Quad> quads, std::span<const Space> spaces) {
    if (!std::exchange(stale_, false)) return;
    batches_.clear();
    OpenBatch open;
    for (std::uint32_t i = 0; i < quads.size(); ++i) {
        if (!open.take(quads[i], spaces)) {
            batches_.push_back(std::exchange(open, {{.first = i}}).batch);
            open.take(quads[i], spaces);
        }
        ++open.batch.count;
    }
    if (open.batch.features != 0) batches_.push_back(open.batch);
}

} // namespace stage
