#pragma once

#include <stage/gl_renderer.hpp>

namespace stage {

/// Has a `GlRenderer` draw the line art of any stage, for as long as this lives. Make and destroy it with the
/// renderer's context current, and destroy it first.
class VectorRenderer {
public:
    template <class Address>
    VectorRenderer(GlRenderer& renderer, Address (*load)(const char*))
        : VectorRenderer(renderer, GlRenderer::Loader{[load](const char* name) {
                             return reinterpret_cast<GlRenderer::Function>(load(name));
                         }}) {}
    VectorRenderer(GlRenderer& renderer, const GlRenderer::Loader& load);
    ~VectorRenderer();
    VectorRenderer(const VectorRenderer&) = delete;
    VectorRenderer& operator=(const VectorRenderer&) = delete;

    /// Why some art was not drawn, if any was not.
    Result<> status() const;
    /// `quads_uploaded` counts segments and pieces of fills.
    GlStats stats() const;

private:
    class Backend;
    GlRenderer& renderer_;
    std::unique_ptr<Backend> backend_;
};

} // namespace stage
