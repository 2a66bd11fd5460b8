#include "software/clip_chain.hpp"

#include <limits>

namespace stage::software {

void ClipChain::set(const Frame& frame, const Batch& batch, const Space& space) {
    links_.clear();
    for (auto row = static_cast<int>(space.clip); row >= 0; row = static_cast<int>(frame.clips[row].next)) {
        const Clip clip = batch.lens < 0 ? frame.clips[row] : frame.lenses[batch.lens].seen(frame.clips[row]);
        const std::optional<Affine> to_screen = clip.from_screen.inverse();
        add(to_screen ? clip.size : Vec2{}, clip.radii, to_screen.value_or(Affine{}));
    }
}

void ClipChain::add(Vec2 size, const Radii& radii, const Affine& to_screen) {
    const auto it = Footprint::of({0, 0, size.x, size.y}, to_screen);
    const auto box = RoundedBox::of_clip(it, radii);
    links_.push_back({it, box, box.solid_cores()});
}

Run ClipChain::free_run(int y) const {
    Run run{floored(-std::numeric_limits<float>::max()), floored(std::numeric_limits<float>::max())};
    for (const Link& link : links_) run = run.within(link.cores.run(link.it, y));
    return run;
}

bool ClipChain::leaves_whole(const PixelRect& rect) const {
    // Clips are convex.
    const auto is_free = [&](int y) { return free_run(y).within(columns_of(rect)).size() == rect.width; };
    return is_free(rect.y) && is_free(rect.y + rect.height - 1);
}

float ClipChain::coverage(int x, int y) const {
    float share = 1;
    for (const Link& link : links_) {
        share *= link.box.coverage(link.it.at(x, y));
        if (share == 0) break;
    }
    return share;
}

void ClipChain::cut(Run columns, int y, std::span<Rgba> colors) const {
    const Run free = free_run(y).splitting(columns);
    for (const Run side : {Run{columns.from, free.from}, Run{free.to, columns.to}})
        for (int x = side.from; x < side.to; ++x) colors[x - columns.from] *= coverage(x, y);
}

} // namespace stage::software
