#pragma once

#include "gl/frame_copy.hpp"
#include "gl/host_state.hpp"
#include "gl/programs.hpp"
#include "gl/repair.hpp"

namespace stage::gl {

/// Sets the scissor box, whose y is up, and turns the test on.
void scissor_to(const Device& gl, const Frame& frame, const Window& window);

/// Turns batches into draw calls. Each function is given the `State` that is in force, to return to after a command.
class BatchDrawer {
public:
    BatchDrawer(Device& gl, FrameCopy& copy)
        : gl_(gl), copy_(copy), programs_(gl), vertices_(gl), no_vertices_(gl), pieces_(gl) {}

    std::function<void(const GlCommand&)> on_command;

    /// The copy must hold the frame.
    Result<> draw_all(const Frame& frame, const State& state);
    Result<> draw_repair(const Frame& frame, const State& state, const Repair& repair);
    /// Lays a premultiplied texture over the viewport.
    Result<> composite(Texture2d& texture);

private:
    enum class Instances : std::uint8_t { quads, pieces };

    Result<> draw_batch(const Frame& frame, const Batch& batch, Instances instances);
    void point_at(Instances instances, std::uint32_t first);
    void run_command(const Frame& frame, const State& state, const Quad& quad, const Window& window);

    Device& gl_;
    FrameCopy& copy_;
    Programs programs_;
    VertexArray vertices_;
    VertexArray no_vertices_;
    Buffer pieces_;
};

} // namespace stage::gl
