#pragma once

#include <stage/gl_renderer.hpp>

namespace stage {

/// An OpenGL 3.3 core context with no window and no display, through EGL: for screenshots and tests.
class HeadlessGl {
public:
    /// Makes the context, current on this thread.
    static Result<HeadlessGl> create();
    HeadlessGl(HeadlessGl&&) noexcept;
    HeadlessGl& operator=(HeadlessGl&&) noexcept;
    ~HeadlessGl();

    /// For `GlRenderer`.
    static GlRenderer::Function get_proc_address(const char* name);

private:
    struct Context;
    explicit HeadlessGl(std::unique_ptr<Context> context);
    std::unique_ptr<Context> context_;
};

} // namespace stage
