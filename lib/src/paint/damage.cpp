#include "paint/damage.hpp"

#include "base/rects.hpp"

namespace stage {
namespace {

std::int64_t area(const PixelRect& rect) {
    return std::int64_t{rect.width} * rect.height;
}

} // namespace

void Damage::set_screen(int width, int height) {
    screen_ = {0, 0, width, height};
    rects_.reserve(max_rects);
    add_all();
}

void Damage::add_all() {
    rects_.assign(1, screen_);
    total_ = true;
}

void Damage::add(const Rect& ink, const Space& space) {
    if (total_ || ink.empty()) return;
    if (space.world != 0) return add_all();
    add_pixels(intersection(scissor_of(space), space.to_screen(ink).grown(Quad::pixel_margin)));
}

void Damage::add_pixels(const Rect& pixels) {
    if (total_ || pixels.empty()) return;
    // Scissors lie on the screen, so these are not negative and truncation rounds down.
    const auto up = [](float edge) {
        return static_cast<int>(edge) + (static_cast<float>(static_cast<int>(edge)) < edge ? 1 : 0);
    };
    const auto left = static_cast<int>(pixels.x);
    const auto top = static_cast<int>(pixels.y);
    PixelRect rect{left, top, std::min(up(pixels.right()), screen_.width) - left,
                   std::min(up(pixels.bottom()), screen_.height) - top};

    // A node's old and new places, and a node and its children, come one after the other and mostly overlap.
    while (!rects_.empty()) {
        const PixelRect both = united(rects_.back(), rect);
        if (area(both) > area(rects_.back()) + area(rect)) break;
        rect = both;
        rects_.pop_back();
    }
    if (rects_.size() == max_rects || rect == screen_) return add_all();
    rects_.push_back(rect);
}

void Damage::clear() {
    rects_.clear();
    total_ = false;
}

} // namespace stage
