#include <stage/gl_renderer.hpp>

#include "gl/host_state.hpp"
#include "gl/rehearsal.hpp"
#include "gl/target.hpp"

#include <algorithm>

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

gl::Reach reach_of(const Frame& frame) {
    const auto calls_hook = [](const Batch& batch) { return (batch.features & feature::command) != 0; };
    const bool is_plain = frame.lists.empty() && frame.effects.empty() && frame.light_fields.empty() &&
                          std::ranges::none_of(frame.batches, calls_hook);
    return is_plain ? gl::Reach::plain : gl::Reach::all;
}

} // namespace

// Making and destroying these binds nothing, so only the calls that draw have the host's state to keep.
class GlRenderer::Backend {
public:
    explicit Backend(const Loader& load) : device(load), drawer(device), target(device) {}

    /// Runs `work` on the host's framebuffer, with the renderer's settings in force.
    template <class Work>
    Result<> with_context(gl::Reach reach, const Work& work) {
        if (!device.usable) return Error{"the renderer needs an OpenGL 3.3 context that is current when it is made"};
        const gl::HostState host{device, reach};
        return work(host.framebuffer());
    }

    /// Uploads the frame, and runs `draw` on the host's picture.
    template <class Draw>
    Result<> with_frame(const Frame& frame, const Draw& draw) {
        return with_context(reach_of(frame), [&](GLuint framebuffer) {
            if (auto loaded = drawer.load(frame); !loaded) return loaded;
            return draw(
                gl::Picture{.framebuffer = framebuffer, .area = {0, 0, frame.width, frame.height}, .is_hosts = true});
        });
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
    gl::FrameDrawer& drawer = backend_->drawer;
    gl::Target& target = backend_->target;
    return backend_->with_frame(frame, [&](const gl::Picture& host) {
        // Drawn directly, what fails does not take the rest with it.
        if (reads_host(frame) || !(target.shows(frame, {}) || target.update(frame, {}, drawer)))
            return drawer.draw(frame, host);
        return drawer.composite(target.texture(), host);
    });
}

Result<> GlRenderer::prepare() {
    return backend_->with_context(gl::Reach::all, [&](GLuint framebuffer) {
        return gl::Rehearsal{backend_->device, backend_->drawer, framebuffer}.of_samples();
    });
}

Result<> GlRenderer::prepare(const Frame& frame) {
    return backend_->with_context(gl::Reach::all, [&](GLuint framebuffer) {
        return gl::Rehearsal{backend_->device, backend_->drawer, framebuffer}.of(frame);
    });
}

unsigned GlRenderer::texture() const {
    gl::Texture2d& texture = backend_->target.texture();
    return texture.width() == 0 ? 0 : texture.name();
}

Bitmap GlRenderer::read_texture() {
    if (!backend_->device.usable) return {};
    const gl::HostState host{backend_->device, gl::Reach::all};
    return backend_->target.read();
}

void GlRenderer::on_command(std::function<void(const GlCommand&)> hook) {
    backend_->drawer.commands.on_command = std::move(hook);
    backend_->target.invalidate();
}

void GlRenderer::on_pipeline(std::uint16_t pipeline, std::function<void(std::span<const GlCommand>)> hook,
                             std::function<void()> rehearse) {
    auto& pipelines = backend_->drawer.commands.pipelines;
    pipelines.erase(pipeline);
    if (hook) pipelines[pipeline] = {std::move(hook), std::move(rehearse)};
    backend_->target.invalidate();
}

GlStats GlRenderer::stats() const {
    return backend_->device.stats;
}

} // namespace stage
