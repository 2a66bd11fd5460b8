#pragma once

#include <stage/gl_renderer.hpp>

#include <glad/gl.h>

#include <map>

namespace stage::vector {

/// What a variant of the shader has, beside the bits of `need`.
namespace variant {
/// Pieces that reach outside their scissor.
inline constexpr std::uint32_t cut = 16;
inline constexpr std::uint32_t shaded = 32;
inline constexpr std::uint32_t swarm = 64;
} // namespace variant

/// The functions of a GL context, and the objects made in it, which go when this does.
class Device : public GladGLContext {
public:
    explicit Device(const GlRenderer::Loader& load);
    ~Device();
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    /// The first thing that went wrong.
    Result<> status;
    GlStats stats;
    std::size_t max_texels = 0;

    GLuint new_buffer();
    GLuint new_texture();
    GLuint new_vertex_array();
    /// Replaces all that a buffer holds.
    void fill(GLenum target, GLuint buffer, std::span<const std::byte> bytes, GLenum usage);
    /// Puts a variant in use, compiling it the first time; false if the driver refuses it.
    bool use(std::uint32_t features, Vec2 frame_size, Vec2 to_pixels);
    void fail(std::string message);

private:
    struct Program {
        GLuint name = 0;
        GLint frame_size = -1;
        GLint to_pixels = -1;
    };

    Program link(std::uint32_t features);

    std::map<std::uint32_t, Program> programs_;
    std::vector<GLuint> buffers_;
    std::vector<GLuint> textures_;
    std::vector<GLuint> vertex_arrays_;
};

} // namespace stage::vector
