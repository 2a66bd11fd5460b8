#include "gl/repair.hpp"

#include <algorithm>

namespace stage::gl {

Window Window::within(const Window& other) const {
    return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
            std::min(bottom, other.bottom)};
}

Window pixels_under(const Frame& frame, const Quad& quad, float margin) {
    const Space& space = frame.spaces[quad.space()];
    const Rect ink = space.to_screen(quad.ink()).grown(margin);
    // In this order, the limits also replace what is not a number.
    const float left = std::max({0.0F, space.scissor[0], ink.x});
    const float top = std::max({0.0F, space.scissor[1], ink.y});
    const float right = std::min({static_cast<float>(frame.width), space.scissor[2], ink.right()});
    const float bottom = std::min({static_cast<float>(frame.height), space.scissor[3], ink.bottom()});
    if (left >= right || top >= bottom) return {};
    const auto ceiling = [](float value) {
        return static_cast<int>(value) + (static_cast<float>(static_cast<int>(value)) < value);
    };
    return {static_cast<int>(left), static_cast<int>(top), ceiling(right), ceiling(bottom)};
}

void Repair::Bands::add(std::size_t window, int from, int to) {
    for (int i = from / band; i <= (to - 1) / band; ++i) masks_[i] |= std::uint64_t{1} << window % 64;
}

std::uint64_t Repair::Bands::touching(int from, int to) const {
    std::uint64_t mask = 0;
    for (int i = from / band; i <= (to - 1) / band; ++i) mask |= masks_[i];
    return mask;
}

bool Repair::plan(const Frame& frame) {
    windows_.clear();
    pieces_.clear();
    batches_.clear();
    for (const PixelRect& rect : frame.damage)
        add_window(Window{rect.x, rect.y, rect.x + rect.width, rect.y + rect.height}.within(Window::of(frame)));
    if (windows_.empty()) return true;
    if (windows_.front() == Window::of(frame)) return false;

    columns_.reset(frame.width);
    rows_.reset(frame.height);
    for (std::size_t i = 0; i < windows_.size(); ++i) {
        columns_.add(i, windows_[i].left, windows_[i].right);
        rows_.add(i, windows_[i].top, windows_[i].bottom);
    }

    // Many large quads under many windows would multiply. The allowance is for the backgrounds of a small scene.
    const std::size_t most_pieces = 2 * frame.quads.size() + 32 * windows_.size();
    for (Batch batch : frame.batches) {
        const auto quads = frame.quads.subspan(batch.first, batch.count);
        batch.first = static_cast<std::uint32_t>(pieces_.size());
        for (const Quad& quad : quads) {
            if (quad.kind() != QuadKind::empty) add_pieces(quad, pixels_under(frame, quad, Quad::pixel_margin));
            if (pieces_.size() > most_pieces) return false;
        }
        batch.count = static_cast<std::uint32_t>(pieces_.size()) - batch.first;
        batches_.push_back(batch);
    }
    return true;
}

void Repair::add_window(Window window) {
    if (window.empty()) return;
    const auto overlaps = [&window](const Window& other) { return !window.within(other).empty(); };
    for (auto other = std::ranges::find_if(windows_, overlaps); other != windows_.end();
         other = std::ranges::find_if(windows_, overlaps)) {
        window = {std::min(window.left, other->left), std::min(window.top, other->top),
                  std::max(window.right, other->right), std::max(window.bottom, other->bottom)};
        windows_.erase(other);
    }
    windows_.push_back(window);
}

void Repair::add_pieces(const Quad& quad, const Window& bounds) {
    if (bounds.empty()) return;
    std::uint64_t near = rows_.touching(bounds.top, bounds.bottom) & columns_.touching(bounds.left, bounds.right);
    for (; near != 0; near &= near - 1)
        for (std::size_t i = std::countr_zero(near); i < windows_.size(); i += 64)
            if (!bounds.within(windows_[i]).empty()) pieces_.push_back({quad, windows_[i]});
}

} // namespace stage::gl
