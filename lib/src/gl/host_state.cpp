#include "gl/host_state.hpp"

namespace stage::gl {
namespace {

constexpr GLenum alpha_test = 0x0BC0;
constexpr GLenum polygon_stipple = 0x0B42;

/// The last two exist only in a compatibility profile, which is what GLFW and SDL give unless asked.
constexpr std::array<GLenum, 23> all_capabilities{
    GL_CULL_FACE,           GL_DEPTH_TEST,        GL_STENCIL_TEST,   GL_FRAMEBUFFER_SRGB, GL_COLOR_LOGIC_OP,
    GL_RASTERIZER_DISCARD,  GL_PRIMITIVE_RESTART, GL_POLYGON_SMOOTH, GL_DITHER,           GL_SAMPLE_ALPHA_TO_COVERAGE,
    GL_SAMPLE_ALPHA_TO_ONE, GL_SAMPLE_COVERAGE,   GL_SAMPLE_MASK,    GL_CLIP_DISTANCE0,   GL_CLIP_DISTANCE1,
    GL_CLIP_DISTANCE2,      GL_CLIP_DISTANCE3,    GL_CLIP_DISTANCE4, GL_CLIP_DISTANCE5,   GL_CLIP_DISTANCE6,
    GL_CLIP_DISTANCE7,      alpha_test,           polygon_stipple};

std::span<const GLenum> capabilities(const Device& gl) {
    return std::span{all_capabilities}.first(all_capabilities.size() - (gl.compatibility_profile ? 0 : 2));
}

constexpr GLenum pixel_store_names[][2] = {{GL_UNPACK_ALIGNMENT, GL_PACK_ALIGNMENT},
                                           {GL_UNPACK_SKIP_ROWS, GL_PACK_SKIP_ROWS},
                                           {GL_UNPACK_SKIP_PIXELS, GL_PACK_SKIP_PIXELS},
                                           {GL_UNPACK_SWAP_BYTES, GL_PACK_SWAP_BYTES}};
constexpr GLenum pixel_buffer_targets[] = {GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_PACK_BUFFER};
constexpr GLenum pixel_buffer_bindings[] = {GL_PIXEL_UNPACK_BUFFER_BINDING, GL_PIXEL_PACK_BUFFER_BINDING};

constexpr Settings own_settings;

/// The kind of texture that the renderer binds to a unit, and the name that tells which is bound.
constexpr std::pair<GLenum, GLenum> target_of(GLuint unit) {
    if (unit < quad_unit) return {GL_TEXTURE_2D, GL_TEXTURE_BINDING_2D};
    if (unit < picture_unit) return {GL_TEXTURE_BUFFER, GL_TEXTURE_BINDING_BUFFER};
    return {GL_TEXTURE_RECTANGLE, GL_TEXTURE_BINDING_RECTANGLE};
}

} // namespace

Settings Settings::read(const Device& gl, Reach reach) {
    Settings settings;
    const auto names = capabilities(gl);
    for (std::size_t i = 0; i < names.size(); ++i)
        if (gl.IsEnabled(names[i])) settings.enabled |= 1U << i;
    for (int way = 0; way < (reach == Reach::all ? 2 : 1); ++way) {
        gl.GetIntegerv(pixel_buffer_bindings[way], &settings.pixel_buffers[way]);
        for (std::size_t i = 0; i < settings.pixel_store.size(); ++i)
            gl.GetIntegerv(pixel_store_names[i][way], &settings.pixel_store[i][way]);
    }
    if (reach == Reach::all) gl.GetIntegerv(GL_PACK_ROW_LENGTH, &settings.pack_row_length);
    gl.GetIntegerv(GL_POLYGON_MODE, settings.polygon_mode.data());
    if (gl.ARB_clip_control) {
        gl.GetIntegerv(GL_CLIP_ORIGIN, &settings.clip_control[0]);
        gl.GetIntegerv(GL_CLIP_DEPTH_MODE, &settings.clip_control[1]);
    }
    for (GLuint buffer = 0; buffer < draw_buffers; ++buffer)
        gl.GetBooleani_v(GL_COLOR_WRITEMASK, buffer, settings.color_masks[buffer].data());
    gl.GetIntegerv(GL_BLEND_EQUATION_RGB, &settings.blend_equation[0]);
    gl.GetIntegerv(GL_BLEND_EQUATION_ALPHA, &settings.blend_equation[1]);
    return settings;
}

void Settings::apply(const Device& gl, const Settings* in_force) const {
    const Settings& old = in_force ? *in_force : *this;
    const auto is_due = [in_force](const auto& value, const auto& old_value) {
        return !in_force || value != old_value;
    };
    const auto names = capabilities(gl);
    for (std::size_t i = 0; i < names.size(); ++i)
        if (is_due(enabled >> i & 1, old.enabled >> i & 1)) (enabled >> i & 1 ? gl.Enable : gl.Disable)(names[i]);
    for (std::size_t way = 0; way < pixel_buffers.size(); ++way) {
        if (is_due(pixel_buffers[way], old.pixel_buffers[way]))
            gl.BindBuffer(pixel_buffer_targets[way], pixel_buffers[way]);
        for (std::size_t i = 0; i < pixel_store.size(); ++i) {
            if (is_due(pixel_store[i][way], old.pixel_store[i][way]))
                gl.PixelStorei(pixel_store_names[i][way], pixel_store[i][way]);
        }
    }
    if (is_due(pack_row_length, old.pack_row_length)) gl.PixelStorei(GL_PACK_ROW_LENGTH, pack_row_length);
    if (is_due(polygon_mode, old.polygon_mode)) {
        gl.PolygonMode(GL_FRONT_AND_BACK, polygon_mode[0]);
        if (gl.compatibility_profile) gl.PolygonMode(GL_BACK, polygon_mode[1]);
    }
    if (gl.ARB_clip_control && is_due(clip_control, old.clip_control)) std::apply(gl.ClipControl, clip_control);
    for (GLuint buffer = 0; buffer < draw_buffers; ++buffer) {
        const auto [red, green, blue, alpha] = color_masks[buffer];
        if (is_due(color_masks[buffer], old.color_masks[buffer])) gl.ColorMaski(buffer, red, green, blue, alpha);
    }
    if (!is_due(blend_equation, old.blend_equation)) return;
    if (gl.ARB_draw_buffers_blend)
        gl.BlendEquationSeparateiARB(0, blend_equation[0], blend_equation[1]);
    else
        gl.BlendEquationSeparate(blend_equation[0], blend_equation[1]);
}

Bindings Bindings::read(const Device& gl, Reach reach) {
    Bindings bindings{.units = reach == Reach::all ? unit_count : picture_unit};
    gl.GetIntegerv(GL_CURRENT_PROGRAM, &bindings.program);
    gl.GetIntegerv(GL_VERTEX_ARRAY_BINDING, &bindings.vertex_array);
    gl.GetIntegerv(GL_ARRAY_BUFFER_BINDING, &bindings.array_buffer);
    gl.GetIntegerv(GL_UNPACK_ROW_LENGTH, &bindings.unpack_row_length);
    gl.GetIntegerv(GL_ACTIVE_TEXTURE, &bindings.active_texture);
    for (GLuint unit = 0; unit < bindings.units; ++unit) {
        gl.ActiveTexture(GL_TEXTURE0 + unit);
        gl.GetIntegerv(target_of(unit).second, &bindings.textures[unit]);
        gl.GetIntegerv(GL_SAMPLER_BINDING, &bindings.samplers[unit]);
    }
    gl.GetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &bindings.draw_framebuffer);
    gl.GetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &bindings.read_framebuffer);
    gl.GetIntegerv(GL_VIEWPORT, bindings.viewport.data());
    bindings.scissor_test = gl.IsEnabled(GL_SCISSOR_TEST);
    gl.GetIntegerv(GL_SCISSOR_BOX, bindings.scissor.data());
    bindings.blend = gl.IsEnabledi(GL_BLEND, 0);
    gl.GetIntegerv(GL_BLEND_SRC_RGB, &bindings.blend_source[0]);
    gl.GetIntegerv(GL_BLEND_SRC_ALPHA, &bindings.blend_source[1]);
    gl.GetIntegerv(GL_BLEND_DST_RGB, &bindings.blend_destination[0]);
    gl.GetIntegerv(GL_BLEND_DST_ALPHA, &bindings.blend_destination[1]);
    return bindings;
}

void Bindings::apply(const Device& gl) const {
    // A program that the host deleted while it was in use is gone once another has been used.
    gl.UseProgram(program != 0 && gl.IsProgram(program) ? program : 0);
    gl.BindVertexArray(vertex_array);
    gl.BindBuffer(GL_ARRAY_BUFFER, array_buffer);
    gl.PixelStorei(GL_UNPACK_ROW_LENGTH, unpack_row_length);
    for (GLuint unit = 0; unit < units; ++unit) {
        gl.ActiveTexture(GL_TEXTURE0 + unit);
        gl.BindTexture(target_of(unit).first, textures[unit]);
        gl.BindSampler(unit, samplers[unit]);
    }
    gl.ActiveTexture(active_texture);
    gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, draw_framebuffer);
    gl.BindFramebuffer(GL_READ_FRAMEBUFFER, read_framebuffer);
    std::apply(gl.Viewport, viewport);
    (scissor_test ? gl.Enable : gl.Disable)(GL_SCISSOR_TEST);
    std::apply(gl.Scissor, scissor);
    (blend ? gl.Enablei : gl.Disablei)(GL_BLEND, 0);
    gl.blend_by(blend_source[0], blend_destination[0], blend_source[1], blend_destination[1]);
}

void Bindings::unbind_samplers(const Device& gl) const {
    for (GLuint unit = 0; unit < units; ++unit)
        if (samplers[unit] != 0) gl.BindSampler(unit, 0);
}

HostState::HostState(const Device& gl, Reach reach)
    : gl_(gl), settings_(Settings::read(gl, reach)), bindings_(Bindings::read(gl, reach)) {
    own_settings.apply(gl, &settings_);
    bindings_.unbind_samplers(gl);
}

HostState::~HostState() {
    settings_.apply(gl_, &own_settings);
    bindings_.apply(gl_);
}

} // namespace stage::gl
