#pragma once

#include "base/frame_mark.hpp"
#include <stage/gl_renderer.hpp>

#include <glad/gl.h>

#include <string_view>
#include <utility>

namespace stage::gl {

/// The texture units that the shaders read.
enum Unit : GLuint {
    image_unit,
    glyph_unit,
    space_unit,
    clip_unit,
    gradient_unit,
    quad_unit,
    instance_unit,
    picture_unit,
    blurred_unit,
    unit_count,
};

/// The functions of one GL context, what it can do, and the count of what was asked of it.
/// Nothing in the renderer calls `GetError`: the flag is the host's.
struct Device : GladGLContext {
    /// Is not `usable` unless an OpenGL 3.3 context is current.
    explicit Device(const GlRenderer::Loader& load);

    bool usable = false;
    bool compatibility_profile = false;
    int max_texture_side = 0;
    int max_buffer_texels = 0;
    std::array<GLint, 2> max_viewport = {};
    GlStats stats;

    /// An error that names `what` if a texture cannot be so large.
    Result<> check_size(std::string_view what, std::size_t width, std::size_t height) const;
    /// Sets the blend function of the first draw buffer.
    void blend_by(GLenum source, GLenum destination, GLenum source_alpha, GLenum destination_alpha) const;
    void count_upload(std::size_t bytes) {
        ++stats.uploads;
        stats.uploaded_bytes += bytes;
    }
};

/// Owns the name of a GL object, which is made when it is first used.
template <auto generate, auto destroy>
class Object {
public:
    explicit Object(const Device& gl) : gl_(&gl) {}
    Object(Object&& other) noexcept : gl_(other.gl_), name_(std::exchange(other.name_, 0)) {}
    ~Object() { reset(); }

    GLuint name() {
        if (name_ == 0) (gl_->*generate)(1, &name_);
        return name_;
    }
    void reset() {
        if (name_ != 0) (gl_->*destroy)(1, &name_);
        name_ = 0;
    }

private:
    const Device* gl_;
    GLuint name_ = 0;
};

using Buffer = Object<&Device::GenBuffers, &Device::DeleteBuffers>;
using Framebuffer = Object<&Device::GenFramebuffers, &Device::DeleteFramebuffers>;
using Sampler = Object<&Device::GenSamplers, &Device::DeleteSamplers>;
using TextureName = Object<&Device::GenTextures, &Device::DeleteTextures>;
using VertexArray = Object<&Device::GenVertexArrays, &Device::DeleteVertexArrays>;

struct TexelFormat {
    GLint internal;
    GLenum channels;
    GLenum type;
    int bytes;
    GLint filter;
    GLint min_filter;
};

inline constexpr TexelFormat picture_texels{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, 4, GL_LINEAR, GL_LINEAR};
// A shader picks the filter of a page by the level of detail that it asks for.
inline constexpr TexelFormat color_texels{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, 4, GL_LINEAR, GL_NEAREST};
inline constexpr TexelFormat coverage_texels{GL_R8, GL_RED, GL_UNSIGNED_BYTE, 1, GL_LINEAR, GL_NEAREST};
inline constexpr TexelFormat table_texels{GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT, 16, GL_NEAREST, GL_NEAREST};

/// A texture of one level. Every call leaves it bound to one of the renderer's own units.
class Texture2d {
public:
    explicit Texture2d(Device& gl) : gl_(gl), object_(gl) {}

    bool is(const TexelFormat& format, int width, int height) const {
        return format_ == &format && width_ == width && height_ == height;
    }
    int width() const { return width_; }
    int height() const { return height_; }
    GLuint name() { return object_.name(); }

    /// Its texels are then undefined.
    void allocate(const TexelFormat& format, int width, int height);
    /// The same, but for those that it has already in that format. It unbinds the framebuffers.
    void resize(const TexelFormat& format, int width, int height);
    void release();
    /// `texels` points at the area's first, and its rows are `row_length` texels apart.
    void write(const PixelRect& area, const void* texels, int row_length);
    void bind(Unit unit);

private:
    Device& gl_;
    TextureName object_;
    const TexelFormat* format_ = nullptr;
    int width_ = 0;
    int height_ = 0;
};

/// A buffer that a vertex stage reads as a texture. That spares the driver an instance for each four vertices.
class Store {
public:
    /// Its texels are two or four 32-bit words.
    Store(Device& gl, int words) : gl_(&gl), buffer_(gl), texture_(gl), words_(words) {}

    std::size_t capacity() const { return capacity_; }
    /// These two give it new storage, so that no draw need be waited for.
    void allocate(std::size_t bytes);
    void replace(std::span<const std::byte> bytes);
    void write(std::size_t offset, std::span<const std::byte> bytes);
    /// An error that names `what` if the GPU cannot read all of it.
    Result<> bind(Unit unit, std::string_view what);

private:
    void give(std::size_t bytes, GLenum usage);
    std::size_t texel() const { return words_ * sizeof(GLuint); }

    Device* gl_;
    Buffer buffer_;
    TextureName texture_;
    int words_;
    std::size_t capacity_ = 0;
    /// That which the buffer had when the texture was laid over it.
    std::size_t texture_capacity_ = 0;
};

} // namespace stage::gl
