#pragma once

#include <stage/frame.hpp>

namespace stage {

/// The parts of the picture that differ from the last frame.
class Damage {
public:
    void set_screen(int width, int height);
    /// Once true, nothing more need be worked out in this frame.
    bool is_total() const { return total_; }
    void add_all();
    void add_pixels(const Rect& pixels);
    /// `ink` is in the units of `space`.
    void add(const Rect& ink, const Space& space);

    std::span<const PixelRect> rects() const { return rects_; }
    void clear();

private:
    /// Past this many rectangles, drawing everything is the cheaper.
    static constexpr std::size_t max_rects = 128;

    PixelRect screen_;
    std::vector<PixelRect> rects_;
    bool total_ = false;
};

inline Rect scissor_of(const Space& space) {
    const auto [left, top, right, bottom] = space.scissor;
    return {left, top, right - left, bottom - top};
}

} // namespace stage
