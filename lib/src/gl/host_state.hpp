#pragma once

#include "gl/device.hpp"

namespace stage::gl {

/// All the state of a context that the renderer changes or that could spoil what it draws.
struct State {
    /// As many as every GL 3.3 has.
    static constexpr GLuint draw_buffers = 8;

    static State read(const Device& gl);
    /// What the renderer needs, to draw into a framebuffer of this size. None of its objects is bound.
    static State for_drawing(GLuint framebuffer, int width, int height);
    void apply(const Device& gl) const;

    /// A bit for each of the capabilities that host_state.cpp lists, all of which the renderer wants off.
    std::uint32_t enabled = 0;
    std::array<GLint, 10> pixel_store = {};
    GLint pack_buffer = 0;
    GLint unpack_buffer = 0;

    GLint program = 0;
    GLint vertex_array = 0;
    GLint array_buffer = 0;
    GLint active_texture = GL_TEXTURE0;
    std::array<GLint, unit_count> textures = {};
    std::array<GLint, unit_count> samplers = {};

    GLint draw_framebuffer = 0;
    GLint read_framebuffer = 0;
    std::array<GLint, 4> viewport = {};
    std::array<GLint, 4> scissor = {};
    std::array<GLint, 2> polygon_mode = {GL_FILL, GL_FILL};
    std::array<GLint, 2> clip_control = {GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE};
    std::array<std::array<GLboolean, 4>, draw_buffers> color_masks = {{{GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE}}};

    /// Of the first draw buffer. Each pair is for color and for alpha.
    bool blend = true;
    std::array<GLint, 2> blend_source = {GL_ONE, GL_ONE};
    std::array<GLint, 2> blend_destination = {GL_ONE_MINUS_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA};
    std::array<GLint, 2> blend_equation = {GL_FUNC_ADD, GL_FUNC_ADD};
};

/// Puts the host's state back when it goes.
class HostState {
public:
    explicit HostState(const Device& gl) : gl_(gl), state_(State::read(gl)) {}
    ~HostState() { state_.apply(gl_); }
    HostState(const HostState&) = delete;
    HostState& operator=(const HostState&) = delete;

    GLuint framebuffer() const { return state_.draw_framebuffer; }

private:
    const Device& gl_;
    State state_;
};

} // namespace stage::gl
