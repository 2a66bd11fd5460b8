#pragma once

#include "gl/programs.hpp"

namespace stage::gl {

/// How what is drawn meets what is there.
enum class Mixing : std::uint8_t {
    replace,
    over,
    add, ///< Its color and no alpha.
    multiply_opaque,
    multiply, ///< Needs `extra_feature::two_outputs`.
};

void set_mixing(const Device& gl, Mixing mixing);

class Surface;

/// Some of a frame's pixels, and the part of a framebuffer that holds them.
struct Picture {
    GLuint framebuffer = 0;
    PixelRect area;
    /// Where the area's bottom left is in the framebuffer, whose y is up.
    int x = 0;
    int y = 0;
    /// That of the host counts as opaque.
    bool is_hosts = false;
    /// If it can be read as a texture.
    Surface* surface = nullptr;
    /// Every call is made, and no pixel is drawn.
    bool is_rehearsal = false;

    /// Where pixels of the frame are in the framebuffer.
    PixelRect place_of(const PixelRect& pixels) const {
        return {x + pixels.x - area.x, y + area.y + area.height - pixels.y - pixels.height, pixels.width,
                pixels.height};
    }
    /// The scissor box that keeps drawing to them.
    PixelRect scissor_of(const PixelRect& pixels) const {
        const PixelRect box = place_of(pixels);
        return is_rehearsal ? PixelRect{box.x, box.y, 0, 0} : box;
    }
    Mixing multiplying() const { return is_hosts ? Mixing::multiply_opaque : Mixing::multiply; }

    /// Makes it what is drawn on, as far as `window`.
    void aim(const Device& gl, const PixelRect& window) const;
    /// Runs the program in use at these pixels of it.
    void cover(const Device& gl, Programs& programs, const PixelRect& pixels) const;
    /// The same where it is aimed at already.
    void cover(Programs& programs, const PixelRect& pixels) const;
    /// Makes it the `u_picture` of the program in use.
    void show_to(Programs& programs) const;
};

/// A texture to draw on, which grows to what is asked of it. It is addressed in texels, so its size never changes what
/// is read from it.
class Surface {
public:
    explicit Surface(Device& gl) : gl_(gl), texture_(gl), framebuffer_(gl) {}

    /// Gives its bottom left corner to hold `area`. What it held may be lost.
    Result<Picture> hold(const PixelRect& area, GLint format);
    void bind(Unit unit);
    GLint format() const { return format_; }

private:
    Device& gl_;
    TextureName texture_;
    Framebuffer framebuffer_;
    GLint format_ = 0;
    int width_ = 0;
    int height_ = 0;
};

} // namespace stage::gl
