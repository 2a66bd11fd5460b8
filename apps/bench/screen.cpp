#include "screen.hpp"

#include "inventory.hpp"
#include "must.hpp"

#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>

namespace bench {

Screen::Screen() : context_(must(stage::HeadlessGl::create())) {
    GLuint color = 0;
    glGenRenderbuffers(1, &color);
    glBindRenderbuffer(GL_RENDERBUFFER, color);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, screen_width, screen_height);
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, color);
    glViewport(0, 0, screen_width, screen_height);
    glClearColor(0, 0, 0, 1);
}

void Screen::clear() const {
    glClear(GL_COLOR_BUFFER_BIT);
}

void Screen::finish() const {
    glFinish();
}

stage::Bitmap Screen::read() const {
    stage::Bitmap bitmap{screen_width, screen_height,
                         std::vector<stage::Color>(std::size_t{screen_width} * screen_height)};
    for (int y = 0; y < screen_height; ++y) {
        glReadPixels(0, screen_height - 1 - y, screen_width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                     &bitmap.pixels[y * screen_width]);
    }
    return bitmap;
}

} // namespace bench
