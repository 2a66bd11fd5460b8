#include <stage/gl_renderer.hpp>

#include "gl/host_state.hpp"
#include "gl/target.hpp"

namespace stage {
namespace {

/// Whether it blurs or multiplies what was there before it, which a picture laid over that cannot do.
bool reads_host(const Frame& frame) {
    int depth = 0;
    for (const Batch& batch : frame.batches) {
        if (batch.step == Step::open) ++depth;
        if (batch.step == Step::close) --depth;
        const bool multiplies = batch.step == Step::close ? frame.effects[batch.effect].blend == Blend::multiply
                                                          : (batch.features & feature::multiply) != 0;
        if (depth == 0 && (multiplies || batch.step == Step::blur)) return true;
    }
    return false;
}

} // namespace

// Making and destroying these binds nothing, so only the calls that draw have the host's state to keep.
class GlRenderer::Backend {
public:
    explicit Backend(const Loader& load) : device(load), drawer(device), target(device) {}

    /// Uploads the frame, and runs `draw` on the host's picture, with a drawing state in force.
    template <class Draw>
    Result<> with_frame(const Frame& frame, const Draw& draw) {
        if (!device.usable) return Error{"the renderer needs an OpenGL 3.3 context that is current when it is made"};
        const gl::HostState host{device};
        gl::State::for_drawing(host.framebuffer(), frame.width, frame.height).apply(device);
        if (auto loaded = drawer.load(frame); !loaded) return loaded;
        return draw(gl::Picture{
            .framebuffer = host.framebuffer(), .area = {0, 0, frame.width, frame.height}, .is_hosts = true});
    }

    gl::Device device;
    gl::FrameDrawer drawer;
    gl::Target target;
};

GlRenderer::GlRenderer(const Loader& load) : backend_(std::make_unique<Backend>(load)) {}

GlRenderer::~GlRenderer() = default;

Result<> GlRenderer::draw(const Frame& frame) {
    return backend_->with_frame(frame, [&](const gl::Picture& host) { return backend_->drawer.draw(frame, host); });
}

Result<unsigned> GlRenderer::draw_to_texture(const Frame& frame, Color backdrop) {
    gl::Target& target = backend_->target;
    if (!target.shows(frame, backdrop)) {
        const auto update = [&](const gl::Picture&) { return target.update(frame, backdrop, backend_->drawer); };
        if (auto drawn = backend_->with_frame(frame, update); !drawn) return drawn.error();
    }
    return target.texture().name();
}

Result<> GlRenderer::draw_cached(const Frame& frame) {
    // Drawn directly, what fails does not take the rest with it.
    if (reads_host(frame) || !draw_to_texture(frame)) return draw(frame);
    return backend_->with_frame(
        frame, [&](const gl::Picture& host) { return backend_->drawer.composite(backend_->target.texture(), host); });
}

unsigned GlRenderer::texture() const {
    gl::Texture2d& texture = backend_->target.texture();
    return texture.width() == 0 ? 0 : texture.name();
}

Bitmap GlRenderer::read_texture() {
    if (!backend_->device.usable) return {};
    const gl::HostState host{backend_->device};
    return backend_->target.read();
}

void GlRenderer::on_command(std::function<void(const GlCommand&)> hook) {
    backend_->drawer.commands.on_command = std::move(hook);
    backend_->target.invalidate();
}

void GlRenderer::on_pipeline(std::uint16_t pipeline, std::function<void(std::span<const GlCommand>)> hook) {
    auto& hooks = backend_->drawer.commands.on_pipeline;
    hooks.erase(pipeline);
    if (hook) hooks.emplace(pipeline, std::move(hook));
    backend_->target.invalidate();
}

GlStats GlRenderer::stats() const {
    return backend_->device.stats;
}

} // namespace stage
