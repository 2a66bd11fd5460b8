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
    bool empty() const { return left >= right || top >= bottom; }
    PixelRect rect() const { return {left, top, right - left, bottom - top}; }
    Window within(const Window& other) const;
    bool operator==(const Window&) const = default;
};

/// The pixels of the frame that a quad's ink touches once it is grown by `margin` and cut to its scissor.
Window pixels_under(const Frame& frame, const Quad& quad, float margin);

/// What to draw to mend a frame's damage: each quad that touches it, once for each damaged window that it touches.
class Repair {
public:
    struct Piece {
        Quad quad;
        Window window;
    };

    /// False if it is better to draw everything.
    bool plan(const Frame& frame);

    /// No two overlap, so one draw call can take the pieces of them all.
    std::span<const Window> windows() const { return windows_; }
    /// Back to front.
    std::span<const Piece> pieces() const { return pieces_; }
    /// The frame's batches, as runs of `pieces`.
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
    void add_pieces(const Quad& quad, const Window& bounds);

    std::vector<Window> windows_;
    Bands columns_;
    Bands rows_;
    std::vector<Piece> pieces_;
    std::vector<Batch> batches_;
};

} // namespace stage::gl
