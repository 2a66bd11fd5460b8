#include "gl/painter.hpp"

#include <utility>

namespace stage::view3d {
namespace {

constexpr GLint wanted_samples = 4;
constexpr float farthest_depth = 1;

} // namespace

void Painter::paint(const View& view, int width, int height, float aspect, bool is_rehearsal, Painting& painting) {
    const bool is_resized = width != painting.width || height != painting.height;
    if (std::exchange(painting.version, view.version()) == view.version() && !is_resized && !is_rehearsal) return;
    const DepthState state{gl_};
    if (is_resized) resize(painting, width, height);
    const Contents& contents = *view.contents;
    const Camera camera{view.settings.aim, contents, {aspect, 1}};
    const Lighting lighting{contents, camera};
    painting.status = lighting.status;
    draw_shadows(view, lighting, painting);

    gl_.BindFramebuffer(GL_FRAMEBUFFER, painting.sampled);
    if (gl_.CheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        painting.status = Error{"the GL driver cannot make a picture for a view3d of this size"};
        return;
    }
    gl_.Viewport(0, 0, width, height);
    gl_.ClearBufferfv(GL_COLOR, 0, Rgba{}.data());
    gl_.ClearBufferfv(GL_DEPTH, 0, &farthest_depth);
    const bool culls = view.settings.culling && !is_rehearsal;
    draw(view, {camera.view_projection(contents.sphere()), culls, false, camera.eye}, &lighting, painting.status);
    gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, painting.framebuffer);
    gl_.BlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    ++gl_.stats.pictures;
}

void Painter::resize(Painting& painting, int width, int height) const {
    painting.width = width;
    painting.height = height;
    painting.texture = gl_.new_texture(GL_TEXTURE_2D);
    gl_.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    painting.framebuffer = gl_.new_framebuffer();
    gl_.BindFramebuffer(GL_FRAMEBUFFER, painting.framebuffer);
    gl_.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, painting.texture, 0);

    painting.sampled = gl_.new_framebuffer();
    gl_.BindFramebuffer(GL_FRAMEBUFFER, painting.sampled);
    const GLint samples = std::min(wanted_samples, gl_.integer(GL_MAX_SAMPLES));
    const auto attach = [&](GLenum attachment, GLenum format) {
        Name renderbuffer{gl_.GenRenderbuffers, gl_.DeleteRenderbuffers};
        gl_.BindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
        gl_.RenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, width, height);
        gl_.FramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
        return renderbuffer;
    };
    painting.renderbuffers = {attach(GL_COLOR_ATTACHMENT0, GL_RGBA8),
                              attach(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24)};
}

void Painter::draw_shadows(const View& view, const Lighting& lighting, Painting& painting) {
    const std::size_t count = lighting.shadow_maps.size();
    const GLsizei side = count <= 2 ? 2048 : 1024;
    gl_.ActiveTexture(GL_TEXTURE0 + DepthState::shadow_unit);
    if (std::exchange(painting.shadow_maps, count) != count) {
        painting.shadows = count > 0 ? gl_.new_texture(GL_TEXTURE_2D_ARRAY) : Name{};
        if (count > 0) {
            gl_.TexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
            gl_.TexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_DEPTH_COMPONENT24, side, side, static_cast<GLsizei>(count), 0,
                           GL_DEPTH_COMPONENT, GL_FLOAT, nullptr);
        }
    }
    gl_.BindTexture(GL_TEXTURE_2D_ARRAY, painting.shadows);
    gl_.ActiveTexture(GL_TEXTURE0);

    Settings settings = view.settings;
    settings.aim = {};
    if (count == 0 ||
        (painting.shadowed_contents == view.contents->version() && painting.shadowed_settings == settings))
        return;
    painting.shadowed_contents = view.contents->version();
    painting.shadowed_settings = settings;

    const Name framebuffer = gl_.new_framebuffer();
    gl_.BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    gl_.DrawBuffer(GL_NONE);
    gl_.ReadBuffer(GL_NONE);
    gl_.Viewport(0, 0, side, side);
    for (GLint layer = 0; const Matrix& matrix : lighting.shadow_maps) {
        gl_.FramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, painting.shadows, 0, layer++);
        gl_.ClearBufferfv(GL_DEPTH, 0, &farthest_depth);
        draw(view, {matrix, settings.culling, true}, nullptr, painting.status);
        ++gl_.stats.shadow_maps;
    }
}

void Painter::set_shared(GLuint program, const Settings& settings, const Pass& pass, const Lighting* lighting) const {
    const auto place = [&](const char* name) { return gl_.GetUniformLocation(program, name); };
    gl_.UseProgram(program);
    gl_.UniformMatrix4fv(place("view_projection"), 1, GL_FALSE, pass.view_projection.cells.data());
    gl_.Uniform4fv(place("shader_values"), 1, settings.shader_values.data());
    if (!lighting) return;
    gl_.Uniform3f(place("eye"), pass.eye->x, pass.eye->y, pass.eye->z);
    gl_.Uniform3fv(place("u_ambient"), 1, to_linear(settings.ambient).data());
    if (lighting->places.empty()) return;
    const auto lights = static_cast<GLsizei>(lighting->places.size());
    gl_.Uniform4fv(place("u_places"), lights, lighting->places[0].data());
    gl_.Uniform4fv(place("u_levels"), lights, lighting->levels[0].data());
    if (lighting->shadow_maps.empty()) return;
    gl_.Uniform1i(place("u_shadows"), DepthState::shadow_unit);
    gl_.UniformMatrix4fv(place("u_shadow_maps"), static_cast<GLsizei>(lighting->shadow_maps.size()), GL_FALSE,
                         lighting->shadow_maps[0].cells.data());
}

void Painter::draw(const View& view, const Pass& pass, const Lighting* lighting, Result<>& status) {
    plan_.make(*view.contents, pass);
    uploads_.load(plan_);
    const auto holds = [&](const auto& result) {
        if (!result) status = result.error();
        return static_cast<bool>(result);
    };
    GLuint in_use = 0;
    for (const Plan::Call& call : plan_.calls) {
        const Material& material = *call.material;
        const bool needs_picture = material.picture && (lighting || material.alpha != Alpha::ignored);
        const Programs::Variant variant{.lights = lighting ? lighting->places.size() : 0,
                                        .shadow_maps = lighting ? lighting->shadow_maps.size() : 0,
                                        .textured = needs_picture && holds(uploads_.bind_picture(material)),
                                        .alpha = material.alpha,
                                        .depth_only = !lighting};
        // What a game's shader cannot draw is drawn without it.
        const auto& wanted = programs_.get(variant, view.settings.shader);
        const auto& program = holds(wanted) ? wanted : programs_.get(variant, nullptr);
        if (!holds(program)) continue;
        if (std::exchange(in_use, program->name) != program->name) set_shared(in_use, view.settings, pass, lighting);

        // Where it blends, only what is clear is cut, so that it leaves no depth.
        const float cutoff = material.alpha == Alpha::blends && lighting ? 0.5F / 255 : material.cutoff;
        gl_.Uniform4f(program->finish, material.shininess, material.specular, material.emission, cutoff);
        gl_.Uniform3f(program->glow, material.glow.x, material.glow.y, material.glow.z);
        gl_.Uniform1f(program->texture_size, material.texture_size);
        (material.two_sided ? gl_.Disable : gl_.Enable)(GL_CULL_FACE);
        (call.blends || view.settings.shader ? gl_.Enablei : gl_.Disablei)(GL_BLEND, 0);
        // A translucent thing must not hide another that is inside it or crosses it.
        gl_.DepthMask(!call.blends);
        uploads_.draw(call);
    }
    gl_.DepthMask(GL_TRUE);
}

void Painter::draw_bare(const Contents& contents, const Pass& pass) {
    plan_.make(contents, pass);
    uploads_.load(plan_);
    for (const Plan::Call& call : plan_.calls) uploads_.draw(call);
}

void Painter::drop_unused() {
    programs_.drop_unused();
    uploads_.drop_unused();
}

} // namespace stage::view3d
