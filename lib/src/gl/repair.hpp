#pragma once

#include <stage/frame.hpp>

#include <algorithm>
#include <vector>

namespace stage::gl {

/// Whole pixels from `left` and `top` up to, and without, `right` and `bottom`.
struct Window {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    static Window of(const Frame& frame) { return {0, 0, frame.width, frame.height}; }
    static Window of(const PixelRect& rect) { return {rect.x, rect.y, rect.x + rect.width, rect.y + rect.height}; }
    bool empty() const { return left >= right || top >= bottom; }
    PixelRect rect() const { return {left, top, right - left, bottom - top}; }
    Window within(const Window& other) const {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }
    Window around(const Window& other) const {
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }
    bool operator==(const Window&) const = default;
};

/// An entry that is cut to a window, and then moved on its framebuffer.
struct Piece {
    DrawEntry entry;
    Window window;
    /// In pixels, with y down.
    std::array<int, 2> shift = {};
};

/// What to draw to mend a frame's damage: each quad that touches it, once for each damaged window that it touches.
class Repair {
public:
    /// False if it is better to draw everything.
    bool plan(const Frame& frame);

    /// No two overlap, so one draw call can take the pieces of them all.
    std::span<const Window> windows() const { return windows_; }
    /// Back to front.
    std::span<const Piece> pieces() const { return pieces_; }
    /// The frame's batches, as runs of pieces.
    std::span<const Batch> batches() const { return batches_; }

private:
    /// Along one axis, which windows touch each band of pixels. Bit `i` stands for every 64th window from `i`.
    class Bands {
    public:
        void reset(int pixels) { masks_.assign(pixels / band + 1, 0); }
        void add(std::size_t window, int from, int to);
        std::uint64_t touching(int from, int to) const;

    private:
        static constexpr int band = 32;
        std::vector<std::uint64_t> masks_;
    };

    void add_window(Window window);
    bool add_batch(const Frame& frame, Batch batch);
    void add_pieces(const DrawEntry& entry, const PixelRect& pixels);

    std::vector<Window> windows_;
    /// A quad that is wholly outside this touches no window.
    Rect reach_;
    Bands columns_;
    Bands rows_;
    std::vector<Piece> pieces_;
    std::vector<Batch> batches_;
};

} // namespace stage::gl
