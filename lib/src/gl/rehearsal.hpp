#pragma once

#include "gl/frame_drawer.hpp"

namespace stage::gl {

/// Draws frames through an empty scissor box. Linking a program is not enough: drivers finish compiling it at its first
/// draw call, and again for another kind of framebuffer or of vertex.
class Rehearsal {
public:
    /// The renderer's settings must be in force for as long as it is used.
    Rehearsal(Device& gl, FrameDrawer& drawer, GLuint hosts_framebuffer);

    Result<> of(const Frame& frame);
    /// Of a little of everything that is common, and of each pipeline.
    Result<> of_samples();

private:
    /// Calls `draw` with a picture such as the renderer's own texture, and with the host's if that can be drawn on.
    template <class Draw>
    Result<> on_each_picture(const PixelRect& area, const Draw& draw);

    Device& gl_;
    FrameDrawer& drawer_;
    std::optional<GLuint> hosts_framebuffer_;
    Surface scratch_;
};

} // namespace stage::gl
