#pragma once

#include "gl/screen.hpp"

#include <glad/gl.h>

namespace stage::test {

/// A game with a framebuffer and a GL loader of its own. Its framebuffer could decode sRGB, and has depth and stencil.
struct Game : Screen {
    GladGLContext gl{};
    GLuint framebuffer = 0;

    explicit Game(int samples = 0) {
        REQUIRE(gladLoadGLContext(&gl, HeadlessGl::get_proc_address) != 0);
        gl.GenFramebuffers(1, &framebuffer);
        gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        attach(GL_COLOR_ATTACHMENT0, GL_SRGB8_ALPHA8, samples);
        attach(GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8, samples);
        clear();
    }
    void attach(GLenum point, GLenum format, int samples) const {
        GLuint buffer = 0;
        gl.GenRenderbuffers(1, &buffer);
        gl.BindRenderbuffer(GL_RENDERBUFFER, buffer);
        gl.RenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, 100, 100);
        gl.FramebufferRenderbuffer(GL_FRAMEBUFFER, point, GL_RENDERBUFFER, buffer);
    }
    void clear(float level = 0) const {
        gl.ClearColor(level, level, level, 1);
        gl.Clear(GL_COLOR_BUFFER_BIT);
    }
    /// Moves its pixels to a new framebuffer of one sample.
    void resolve() {
        gl.BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
        gl.GenFramebuffers(1, &framebuffer);
        gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
        attach(GL_COLOR_ATTACHMENT0, GL_SRGB8_ALPHA8, 0);
        gl.BlitFramebuffer(0, 0, 100, 100, 0, 0, 100, 100, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    }
    Bitmap read() const {
        Bitmap bitmap = solid_bitmap(100, 100, {});
        gl.BindBuffer(GL_PIXEL_PACK_BUFFER, 0);
        gl.PixelStorei(GL_PACK_SKIP_PIXELS, 0);
        for (std::size_t y = 0; y < 100; ++y)
            gl.ReadPixels(0, 99 - static_cast<int>(y), 100, 1, GL_RGBA, GL_UNSIGNED_BYTE, &bitmap.pixels[y * 100]);
        return bitmap;
    }

    void spoil_state() const;
    std::vector<GLint> state() const;
};

} // namespace stage::test
