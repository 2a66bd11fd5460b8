#pragma once

#include <stage/headless_gl.hpp>

#include <glad/gl.h>

#include <cstdio>
#include <cstdlib>

inline void expect(bool holds, const char* what) {
    if (holds) return;
    std::fprintf(stderr, "expected: %s\n", what);
    std::exit(1);
}

/// A game's own framebuffer, made through its own glad, whose pointers have the usual global names.
class Screen {
public:
    static constexpr int size = 128;
    static constexpr stage::Color sky{0, 0, 255, 255};

    Screen() {
        expect(gl_ && gladLoadGL(stage::HeadlessGl::get_proc_address), "an OpenGL context");
        GLuint color = 0;
        GLuint framebuffer = 0;
        glGenRenderbuffers(1, &color);
        glBindRenderbuffer(GL_RENDERBUFFER, color);
        glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, size, size);
        glGenFramebuffers(1, &framebuffer);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, color);
        glClearColor(0, 0, 1, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    }

    stage::Color at(int x, int y) const {
        stage::Color pixel;
        glReadPixels(x, size - 1 - y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &pixel);
        return pixel;
    }

private:
    stage::Result<stage::HeadlessGl> gl_ = stage::HeadlessGl::create();
};
