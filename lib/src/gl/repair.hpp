#pragma once

#include <stage/frame.hpp>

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
    Window within(const Window& other) const;
    Window around(const Window& other) const;
    bool operator==(const Window&) const = default;
};

/// What to draw to mend a frame's damage: each quad that touches it, once for each damaged window that it touches.
class Repair {
public:
    /// False if it is better to draw everything.
    bool plan(const Frame& frame);

    /// No two overlap, so one draw call can take the pieces of them all.
    std::span<const Window> windows() const { return windows_; }
    /// The pieces, back to front: each a `Quad` or, where there are lists, a `DrawEntry`, and then a `Window`.
    std::span<const std::byte> bytes() const;
    /// The frame's batches, as runs of pieces.
    std::span<const Batch> batches() const { return batches_; }

private:
    template <class Instance>
    struct Piece {
        Instance instance;
        Window window;
    };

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
    template <class Instance>
    void add_pieces(std::vector<Piece<Instance>>& pieces, const Instance& instance, const PixelRect& pixels);

    std::vector<Window> windows_;
    /// A quad that is wholly outside this touches no window.
    Rect reach_;
    Bands columns_;
    Bands rows_;
    std::vector<Piece<Quad>> quads_;
    std::vector<Piece<DrawEntry>> entries_;
    std::vector<Batch> batches_;
};

} // namespace stage::gl
