#include "screen.hpp"

#include "inventory.hpp"
#include "must.hpp"

#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>
#define EGL_NO_X11
#include <EGL/egl.h>

#include <cstdlib>

namespace bench {
namespace {

/// Without the shaders that a driver keeps on disk, a first frame costs what a player's first does.
stage::HeadlessGl cold_context() {
    setenv("MESA_SHADER_CACHE_DISABLE", "true", 0);
    setenv("__GL_SHADER_DISK_CACHE", "0", 0);
    return must(stage::HeadlessGl::create());
}

} // namespace

Screen::Screen(Profile profile) : context_(cold_context()) {
    if (profile == Profile::compatibility) {
        compatible_ = eglCreateContext(eglGetCurrentDisplay(), nullptr, EGL_NO_CONTEXT, nullptr);
        if (!compatible_ || !eglMakeCurrent(eglGetCurrentDisplay(), EGL_NO_SURFACE, EGL_NO_SURFACE, compatible_))
            throw std::runtime_error{"EGL gave no context with the compatibility profile"};
    }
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

Screen::~Screen() {
    if (!compatible_) return;
    eglDestroyContext(eglGetCurrentDisplay(), compatible_);
    eglMakeCurrent(eglGetCurrentDisplay(), EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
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

bool Screen::is_software() const {
    return std::string_view{reinterpret_cast<const char*>(glGetString(GL_RENDERER))}.starts_with("llvmpipe");
}

Outcome Screen::race_frames(const Step& ours, const Step& theirs) const {
    const auto finished = [this](const Step& step) -> Contender {
        return {[this, &step](int frame) {
            step(frame);
            finish();
        }};
    };
    // A round has ten frames at least, and in software some take a fifth of a second.
    const bool is_slow = time_slow(finished(theirs), 3).median > 75'000;
    const std::vector<Timing> whole = race({finished(ours), finished(theirs)}, Clock::wall, is_slow ? 2 : 8);
    const Step wait = [this](int) { finish(); };
    const std::vector<Timing> cpu = race({{ours, wait}, {theirs, wait}}, Clock::thread_cpu, is_slow ? 1 : 2);
    return {.stage = whole[0], .peer = whole[1], .details = {{"with_driver", cpu[0], cpu[1]}}};
}

Outcome Screen::race_frames(const Step& ours, const Step& theirs, Target::Kind times) const {
    Outcome outcome = race_frames(ours, theirs);
    if (is_software()) return outcome;
    outcome.target = {times, 1};
    outcome.details.front().target = {times, 2};
    return outcome;
}

} // namespace bench
