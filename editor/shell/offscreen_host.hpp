#pragma once

#include "shell/context.hpp"

namespace stage::editor {

/// Runs ImGui with no window, for tests and benchmarks. An OpenGL context must be current.
class OffscreenHost {
public:
    OffscreenHost(Kit& kit, GlRenderer::Loader gl_loader, ImVec2 size, float scale = 1);
    ~OffscreenHost();
    OffscreenHost(const OffscreenHost&) = delete;
    OffscreenHost& operator=(const OffscreenHost&) = delete;

    // What the next frame sees.
    ImVec2 mouse{-FLT_MAX, -FLT_MAX};
    std::array<bool, 3> buttons = {};
    Modifiers modifiers;

    /// One frame of a sixtieth of a second, which is laid out but not rasterized.
    void frame(const Keys& keys, const std::function<void()>& draw);
    /// The last frame.
    Bitmap screenshot() const;

private:
    Kit& kit_;
    GlRenderer::Loader gl_loader_;
};

} // namespace stage::editor
