#pragma once

// All the state of a context that the renderer changes or that could spoil what it draws.

#include "gl/device.hpp"

namespace stage::gl {

/// How much of that a call touches, and so has to ask about.
enum class Reach : std::uint8_t {
    /// It reads no pixels back, calls no hook, and binds nothing from `picture_unit` on.
    plain,
    all,
};

/// What stays the same for as long as the renderer draws. It starts as the renderer wants it, which is how most games
/// leave it, so that little need be set.
struct Settings {
    /// As many as every GL 3.3 has.
    static constexpr GLuint draw_buffers = 8;

    static Settings read(const Device& gl, Reach reach);
    /// Sets what differs from those in force or, if they are not known, everything.
    void apply(const Device& gl, const Settings* in_force = nullptr) const;

    /// A bit for each of the capabilities that host_state.cpp lists.
    std::uint32_t enabled = 0;
    /// Each pair is for unpacking and for packing; host_state.cpp lists the parameters.
    std::array<GLint, 2> pixel_buffers = {};
    std::array<std::array<GLint, 2>, 4> pixel_store = {{{1, 1}}};
    GLint pack_row_length = 0;
    std::array<GLint, 2> polygon_mode = {GL_FILL, GL_FILL};
    std::array<GLint, 2> clip_control = {GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE};
    std::array<std::array<GLboolean, 4>, draw_buffers> color_masks = {{{GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE}}};
    /// Of the first draw buffer, for color and for alpha.
    std::array<GLint, 2> blend_equation = {GL_FUNC_ADD, GL_FUNC_ADD};
};

/// What the renderer sets anew for each thing that it does. It starts with none of the renderer's objects bound.
struct Bindings {
    static Bindings read(const Device& gl, Reach reach);
    void apply(const Device& gl) const;
    /// Takes the samplers off, if these are the bindings in force.
    void unbind_samplers(const Device& gl) const;

    GLint program = 0;
    GLint vertex_array = 0;
    GLint array_buffer = 0;
    GLint unpack_row_length = 0;
    GLint active_texture = GL_TEXTURE0;
    /// Those that the two arrays speak for.
    GLuint units = unit_count;
    std::array<GLint, unit_count> textures = {};
    std::array<GLint, unit_count> samplers = {};

    GLint draw_framebuffer = 0;
    GLint read_framebuffer = 0;
    std::array<GLint, 4> viewport = {};
    bool scissor_test = false;
    std::array<GLint, 4> scissor = {};

    /// Of the first draw buffer. Each pair is for color and for alpha.
    bool blend = true;
    std::array<GLint, 2> blend_source = {GL_ONE, GL_ONE};
    std::array<GLint, 2> blend_destination = {GL_ONE_MINUS_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA};
};

/// Puts the renderer's settings in force, and the host's state back when it goes.
class HostState {
public:
    HostState(const Device& gl, Reach reach);
    ~HostState();
    HostState(const HostState&) = delete;
    HostState& operator=(const HostState&) = delete;

    GLuint framebuffer() const { return bindings_.draw_framebuffer; }

private:
    const Device& gl_;
    Settings settings_;
    Bindings bindings_;
};

} // namespace stage::gl
