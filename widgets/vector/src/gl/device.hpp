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
/// All but `swarm` can be given to a variant without changing what it draws.
inline constexpr std::uint32_t harmless = swarm - 1;
} // namespace variant

/// llvmpipe compiles a shader again if the size of a buffer that it reads is a power of two, or its second byte is 0.
constexpr std::size_t padded_texels(std::size_t texels) {
    return texels | 0x30;
}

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
    std::array<GLint, 2> max_viewport = {};

    GLuint new_buffer();
    GLuint new_texture();
    GLuint new_vertex_array();
    /// Replaces all that a buffer holds.
    void fill(GLenum target, GLuint buffer, std::span<const std::byte> bytes, GLenum usage);
    /// The features of the leanest variant at hand that has these or, with none, of the fullest.
    std::uint32_t leanest_with(std::uint32_t features) const;
    /// Puts a variant in use, compiling it the first time; false if the driver refuses it. `viewport` is the
    /// pixels that GL's spans.
    bool use(std::uint32_t features, const Rect& viewport, bool is_thin);
    void fail(std::string message);

private:
    struct Program {
        GLuint name = 0;
        GLint viewport = -1;
        GLint thin = -1;
    };

    Program link(std::uint32_t features);

    std::map<std::uint32_t, Program> programs_;
    std::vector<GLuint> buffers_;
    std::vector<GLuint> textures_;
    std::vector<GLuint> vertex_arrays_;
};

} // namespace stage::vector
