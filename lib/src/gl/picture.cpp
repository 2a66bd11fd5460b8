#include "gl/picture.hpp"

#include "base/rects.hpp"

namespace stage::gl {

void set_mixing(const Device& gl, Mixing mixing) {
    (mixing == Mixing::replace ? gl.Disablei : gl.Enablei)(GL_BLEND, 0);
    constexpr GLenum rest = GL_ONE_MINUS_SRC_ALPHA;
    switch (mixing) {
    case Mixing::replace: break;
    case Mixing::over: return gl.blend_by(GL_ONE, rest, GL_ONE, rest);
    case Mixing::add: return gl.blend_by(GL_ONE, GL_ONE, GL_ZERO, GL_ONE);
    case Mixing::multiply_opaque: return gl.blend_by(GL_DST_COLOR, rest, GL_ONE, rest);
    case Mixing::multiply: return gl.blend_by(GL_ONE_MINUS_DST_ALPHA, GL_SRC1_COLOR, GL_ONE, rest);
    }
}

void Picture::aim(const Device& gl, const PixelRect& window) const {
    const PixelRect box = scissor_of(window);
    gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    gl.Enable(GL_SCISSOR_TEST);
    gl.Scissor(box.x, box.y, box.width, box.height);
}

void Picture::cover(const Device& gl, Programs& programs, const PixelRect& pixels) const {
    aim(gl, area);
    cover(programs, pixels);
}

void Picture::cover(Programs& programs, const PixelRect& pixels) const {
    const Rect rect = to_rect(pixels);
    programs.cover(place_of(pixels), {rect.x, rect.bottom(), rect.right(), rect.y});
}

void Picture::show_to(Programs& programs) const {
    const Rect origin = to_rect(place_of({}));
    surface->bind(picture_unit);
    programs.set("u_picture_origin", origin.position());
}

Result<Picture> Surface::hold(const PixelRect& area, GLint format) {
    if (format != format_ || area.width > width_ || area.height > height_) {
        if (auto fits = gl_.check_size("an effect", area.width, area.height); !fits) return fits.error();
        // In steps, so that a group which grows is not given a new texture in every frame. No side is a power of two,
        // for which llvmpipe would compile each shader that reads it again.
        constexpr int step = 96;
        const auto grown = [this](int side, int needed) {
            return std::clamp((needed + step - 1) / step * step, side, gl_.max_texture_side);
        };
        width_ = grown(width_, area.width);
        height_ = grown(height_, area.height);
        bind(picture_unit);
        gl_.TexImage2D(GL_TEXTURE_RECTANGLE, 0, format, width_, height_, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
        gl_.BindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
        gl_.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_RECTANGLE, texture_.name(), 0);
        format_ = gl_.CheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE ? format : 0;
        if (format_ == 0) return Error{"the GL driver could not make a texture to draw an effect on"};
        // A filter also reads texels to which it gives no weight, so none may be other than a number.
        gl_.Disable(GL_SCISSOR_TEST);
        gl_.ClearBufferfv(GL_COLOR, 0, Vec4{}.data());
    }
    return Picture{.framebuffer = framebuffer_.name(), .area = area, .surface = this};
}

void Surface::bind(Unit unit) {
    gl_.ActiveTexture(GL_TEXTURE0 + unit);
    gl_.BindTexture(GL_TEXTURE_RECTANGLE, texture_.name());
}

} // namespace stage::gl
