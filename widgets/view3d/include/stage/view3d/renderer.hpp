#pragma once

#include <stage/gl_renderer.hpp>
#include <stage/view3d/vec3.hpp>

namespace stage {

/// Has a `GlRenderer` draw the 3D views of any stage, for as long as this lives. Make and destroy it with the
/// renderer's context current, and destroy it first.
class View3dRenderer {
public:
    /// Counts since the renderer was made.
    struct Stats {
        /// Times that a view was drawn again; one that has not changed is only laid down.
        std::uint64_t pictures = 0;
        std::uint64_t shadow_maps = 0;
        /// Of boxes, props and batches, in all passes.
        std::uint64_t draw_calls = 0;
        std::uint64_t meshes_uploaded = 0;
        std::uint64_t shaders_compiled = 0;
    };

    template <class Address>
    View3dRenderer(GlRenderer& renderer, Address (*load)(const char*))
        : View3dRenderer(renderer, GlRenderer::Loader{[load](const char* name) {
                             return reinterpret_cast<GlRenderer::Function>(load(name));
                         }}) {}
    View3dRenderer(GlRenderer& renderer, const GlRenderer::Loader& load);
    ~View3dRenderer();
    View3dRenderer(const View3dRenderer&) = delete;
    View3dRenderer& operator=(const View3dRenderer&) = delete;

    /// Draws all that is visible in a view through the game's own GL program and matrix, into the bound framebuffer
    /// and with the game's state. The matrix goes to the uniform `view_projection`. The attributes are, by location:
    /// 0 position, 1 normal, 2 uv, 3 the vertex's color, 4 the `mat4` that places it, and 8 the object's color.
    Result<> draw_into(Node view, unsigned program, const Mat4& view_projection);

    /// What is wrong with the views as they were last drawn, such as a shader that does not compile.
    Result<> status() const;
    Stats stats() const;

private:
    class Backend;
    GlRenderer& renderer_;
    std::unique_ptr<Backend> backend_;
};

} // namespace stage
