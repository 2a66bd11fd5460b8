#pragma once

#include "gl/picture.hpp"

namespace stage::gl {

/// A blurred picture, which may be smaller than the sharp one.
struct Blurred {
    Surface* surface = nullptr;
    /// Takes a point on screen to its place there.
    Affine from_screen;

    /// Makes it the `u_blurred` of the program in use.
    void show_to(Programs& programs) const;
};

/// A Gaussian blur, clamped at the edge, whose cost does not grow with its radius: the picture is halved until the
/// deviation is a few texels.
class Blur {
public:
    Blur(Device& gl, Programs& programs)
        : gl_(gl), programs_(programs), surfaces_{Surface{gl}, Surface{gl}, Surface{gl}, Surface{gl}} {}

    /// `sharp` lies in the corner of a surface. What this gives is good until the next call.
    Result<Blurred> run(const Picture& sharp, float deviation);

private:
    /// Draws a picture of this size from `from`, in a surface that does not hold that.
    Result<Picture> pass(const Picture& from, GLint format, int width, int height, Vec2 to_center,
                         std::span<const Vec4> taps);

    Device& gl_;
    Programs& programs_;
    /// Two of half floats, then two of bytes.
    std::array<Surface, 4> surfaces_;
};

} // namespace stage::gl
