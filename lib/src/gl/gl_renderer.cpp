#include <stage/gl_renderer.hpp>

#include "gl/target.hpp"

namespace stage {

// Making and destroying these binds nothing, so only the calls that draw have the host's state to keep.
class GlRenderer::Backend {
public:
    explicit Backend(const Loader& load) : device(load), copy(device), drawer(device, copy), target(device) {}

    /// Uploads the frame, and runs `draw` with the state for drawing over the host's framebuffer.
    template <class Draw>
    Result<> with_frame(const Frame& frame, const Draw& draw) {
        if (!device.usable) return Error{"the renderer needs an OpenGL 3.3 context that is current when it is made"};
        const gl::HostState host{device};
        const auto state = gl::State::for_drawing(host.framebuffer(), frame.width, frame.height);
        state.apply(device);
        if (auto copied = copy.update(frame); !copied) return copied;
        return draw(state);
    }

    gl::Device device;
    gl::FrameCopy copy;
    gl::BatchDrawer drawer;
    gl::Target target;
};

GlRenderer::GlRenderer(const Loader& load) : backend_(std::make_unique<Backend>(load)) {}

GlRenderer::~GlRenderer() = default;

Result<> GlRenderer::draw(const Frame& frame) {
    return backend_->with_frame(frame, [&](const gl::State& state) { return backend_->drawer.draw_all(frame, state); });
}

Result<unsigned> GlRenderer::draw_to_texture(const Frame& frame, Color backdrop) {
    gl::Target& target = backend_->target;
    if (!target.shows(frame, backdrop)) {
        const auto update = [&](const gl::State&) { return target.update(frame, backdrop, backend_->drawer); };
        if (auto drawn = backend_->with_frame(frame, update); !drawn) return drawn.error();
    }
    return target.texture().name();
}

Result<> GlRenderer::draw_cached(const Frame& frame) {
    if (auto drawn = draw_to_texture(frame); !drawn) return drawn.error();
    return backend_->with_frame(
        frame, [&](const gl::State&) { return backend_->drawer.composite(backend_->target.texture()); });
}

Bitmap GlRenderer::read_texture() {
    if (!backend_->device.usable) return {};
    const gl::HostState host{backend_->device};
    return backend_->target.read();
}

void GlRenderer::on_command(std::function<void(const GlCommand&)> hook) {
    backend_->drawer.on_command = std::move(hook);
    backend_->target.invalidate();
}

GlStats GlRenderer::stats() const {
    return backend_->device.stats;
}

} // namespace stage
