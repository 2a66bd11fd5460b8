#pragma once

#include <stage/view3d/renderer.hpp>

#include <glad/gl.h>

#include <map>

namespace stage::view3d {

/// The name of a GL object, which is deleted with the last copy of this.
class Name {
public:
    Name() = default;
    Name(PFNGLGENBUFFERSPROC generate, PFNGLDELETEBUFFERSPROC remove);
    Name(GLuint program, PFNGLDELETEPROGRAMPROC remove);

    operator GLuint() const { return name_ ? *name_ : 0; }

private:
    std::shared_ptr<const GLuint> name_;
};

/// What has been made for each of some shared things, for as long as that thing lives.
template <class T>
using MadeFor = std::map<std::weak_ptr<const void>, T, std::owner_less<>>;

template <class T>
void drop_unowned(MadeFor<T>& made) {
    std::erase_if(made, [](const auto& entry) { return entry.first.expired(); });
}

/// The functions of a GL context.
class Device : public GladGLContext {
public:
    explicit Device(const GlRenderer::Loader& load);

    /// False if the context is too old, or was not current.
    bool is_ready = false;
    View3dRenderer::Stats stats;

    GLint integer(GLenum name) const;
    Name new_buffer() const { return {GenBuffers, DeleteBuffers}; }
    Name new_framebuffer() const { return {GenFramebuffers, DeleteFramebuffers}; }
    Name new_vertex_array() const { return {GenVertexArrays, DeleteVertexArrays}; }
    /// It is left bound, with linear filters and clamped edges.
    Name new_texture(GLenum target) const;
    /// The error holds the driver's log.
    Result<Name> link(const std::string& vertex, const std::string& fragment);
};

/// Sets the state that views need and a `GlRenderer` knows nothing of, and puts the game's back when it goes.
/// So it does for the framebuffer, viewport and scissor test that the `GlRenderer` had set.
class DepthState {
public:
    /// The texture unit of the shadow maps.
    static constexpr GLuint shadow_unit = 1;

    explicit DepthState(const Device& gl);
    ~DepthState();
    DepthState(const DepthState&) = delete;
    DepthState& operator=(const DepthState&) = delete;

private:
    struct Values {
        std::array<bool, 3> enabled = {true, false, false};
        GLint function = GL_LEQUAL;
        GLint writes = GL_TRUE;
        GLint culled_face = GL_BACK;
        GLint front_face = GL_CCW;
        GLint renderbuffer = 0;
        GLint array_texture = 0;
        std::array<GLdouble, 2> range = {0, 1};
    };

    void apply(const Values& values) const;

    const Device& gl_;
    Values hosts_;
    GLint framebuffer_;
    std::array<GLint, 4> viewport_ = {};
};

} // namespace stage::view3d
