#pragma once

#include "gl/frame_drawer.hpp"

namespace stage::gl {

/// A texture that keeps a frame's picture, so that the next frame need only mend its damage.
/// Its functions change GL's state; the caller keeps the host's.
class Target {
public:
    explicit Target(Device& gl) : gl_(gl), texture_(gl), framebuffer_(gl) {}

    bool shows(const Frame& frame, Color backdrop) const { return shown_.is(frame) && backdrop == backdrop_; }
    /// The next update draws everything.
    void invalidate() { shown_.clear(); }
    /// The drawer must have loaded the frame, and the renderer's settings must be in force.
    Result<> update(const Frame& frame, Color backdrop, FrameDrawer& drawer);

    Texture2d& texture() { return texture_; }
    Bitmap read();

private:
    Result<> resize(int width, int height);
    void clear() const;

    Device& gl_;
    Texture2d texture_;
    Framebuffer framebuffer_;
    FrameMark shown_;
    Color backdrop_;
    Repair repair_;
};

} // namespace stage::gl
