#pragma once

// Where the batches of a frame fall on screen. Every renderer takes it from here, so that they agree.

#include <stage/frame.hpp>

#include <algorithm>
#include <vector>

namespace stage {

/// The pixels that are in both. With none, it has no width or no height.
constexpr PixelRect common_pixels(const PixelRect& a, const PixelRect& b) {
    const int left = std::max(a.x, b.x);
    const int top = std::max(a.y, b.y);
    return {left, top, std::max(std::min(a.x + a.width, b.x + b.width) - left, 0),
            std::max(std::min(a.y + a.height, b.y + b.height) - top, 0)};
}

/// What a batch draws at `index`, which counts as its `first` does. Without a list, that is the quad as it is.
inline DrawEntry entry_at(const Frame& frame, const Batch& batch, std::uint32_t index) {
    return batch.list < 0 ? DrawEntry{index} : frame.lists[batch.list].entries[index];
}

/// A row as it is on screen: through the batch's lens, if it has one.
inline Space seen_by(const Frame& frame, const Batch& batch, std::uint32_t row, const Sway& sway = {}) {
    return batch.lens < 0 ? frame.spaces[row] : frame.lenses[batch.lens].seen(frame.spaces[row], sway);
}

/// The pixels that a rectangle on screen touches, inside a left, top, right and bottom that are not negative.
inline PixelRect pixels_within(const std::array<float, 4>& limits, const Rect& shown) {
    // In this order, the limits also replace what is not a number.
    const float left = std::max(limits[0], shown.x);
    const float top = std::max(limits[1], shown.y);
    const float right = std::min(limits[2], shown.right());
    const float bottom = std::min(limits[3], shown.bottom());
    if (left >= right || top >= bottom) return {};
    const auto ceiling = [](float value) {
        return static_cast<int>(value) + (static_cast<float>(static_cast<int>(value)) < value);
    };
    const auto x = static_cast<int>(left);
    const auto y = static_cast<int>(top);
    return {x, y, ceiling(right) - x, ceiling(bottom) - y};
}

/// Those limits for a row: its scissor, as far as the frame goes.
inline std::array<float, 4> limits_of(const Frame& frame, const Space& seen) {
    return {std::max(0.0F, seen.scissor[0]), std::max(0.0F, seen.scissor[1]),
            std::min(static_cast<float>(frame.width), seen.scissor[2]),
            std::min(static_cast<float>(frame.height), seen.scissor[3])};
}

/// The pixels of the frame that `ink` touches, once it is on screen, grown by `margin` and cut to the scissor.
inline PixelRect pixels_under(const Frame& frame, const Space& seen, const Rect& ink, float margin) {
    return pixels_within(limits_of(frame, seen), seen.to_screen(ink).grown(margin));
}

/// An upright transform, nudged so that a box of this size has its edges where its quad's are.
Affine snapped_box(const Affine& to_screen, Vec2 size);

/// Takes (0, 0) to the size of an effect's `box` or `mask_box` onto the screen. It is snapped where a quad would be,
/// and its edges are otherwise smoothed as a `Clip`'s are.
Affine box_to_screen(const Space& seen, const Rect& box);

struct StepBounds {
    /// All that a step reads and writes. An `open` and its `close` have the same: their picture, which is no larger
    /// than what is drawn on it, its mask and the picture under it. One with a shader or `Post` is its box.
    PixelRect pixels;
    /// Of an `open`: the index of its `close`.
    std::size_t close = 0;
    /// Of an `open`: what is drawn outside this is lost; and, until it is closed, the `open` that it is in.
    PixelRect room = {};
    StepBounds* outer = nullptr;
};

/// One for each batch. Those of batches that draw say nothing.
void find_step_bounds(const Frame& frame, std::vector<StepBounds>& bounds);

} // namespace stage
