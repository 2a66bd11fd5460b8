#include "gl/host_state.hpp"

#include <algorithm>

namespace stage::gl {
namespace {

constexpr GLenum alpha_test = 0x0BC0;
constexpr GLenum polygon_stipple = 0x0B42;

/// The last two exist only in a compatibility profile, which is what GLFW and SDL give unless asked.
constexpr std::array<GLenum, 24> all_capabilities{GL_CULL_FACE,
                                                  GL_DEPTH_TEST,
                                                  GL_STENCIL_TEST,
                                                  GL_SCISSOR_TEST,
                                                  GL_FRAMEBUFFER_SRGB,
                                                  GL_COLOR_LOGIC_OP,
                                                  GL_RASTERIZER_DISCARD,
                                                  GL_PRIMITIVE_RESTART,
                                                  GL_POLYGON_SMOOTH,
                                                  GL_DITHER,
                                                  GL_SAMPLE_ALPHA_TO_COVERAGE,
                                                  GL_SAMPLE_ALPHA_TO_ONE,
                                                  GL_SAMPLE_COVERAGE,
                                                  GL_SAMPLE_MASK,
                                                  GL_CLIP_DISTANCE0,
                                                  GL_CLIP_DISTANCE1,
                                                  GL_CLIP_DISTANCE2,
                                                  GL_CLIP_DISTANCE3,
                                                  GL_CLIP_DISTANCE4,
                                                  GL_CLIP_DISTANCE5,
                                                  GL_CLIP_DISTANCE6,
                                                  GL_CLIP_DISTANCE7,
                                                  alpha_test,
                                                  polygon_stipple};

std::span<const GLenum> capabilities(const Device& gl) {
    return std::span{all_capabilities}.first(all_capabilities.size() - (gl.compatibility_profile ? 0 : 2));
}

/// The renderer wants the two alignments at 1, and the rest at 0.
constexpr std::array<GLenum, std::tuple_size_v<decltype(State::pixel_store)>> pixel_store_names{
    GL_UNPACK_ALIGNMENT, GL_PACK_ALIGNMENT,     GL_UNPACK_ROW_LENGTH, GL_PACK_ROW_LENGTH,   GL_UNPACK_SKIP_ROWS,
    GL_PACK_SKIP_ROWS,   GL_UNPACK_SKIP_PIXELS, GL_PACK_SKIP_PIXELS,  GL_UNPACK_SWAP_BYTES, GL_PACK_SWAP_BYTES};

/// The kind of texture that the renderer binds to a unit, and the name that tells which is bound.
constexpr std::pair<GLenum, GLenum> target_of(GLuint unit) {
    if (unit < quad_unit) return {GL_TEXTURE_2D, GL_TEXTURE_BINDING_2D};
    if (unit == quad_unit) return {GL_TEXTURE_BUFFER, GL_TEXTURE_BINDING_BUFFER};
    return {GL_TEXTURE_RECTANGLE, GL_TEXTURE_BINDING_RECTANGLE};
}

void read_bindings(const Device& gl, State& state) {
    gl.GetIntegerv(GL_PIXEL_PACK_BUFFER_BINDING, &state.pack_buffer);
    gl.GetIntegerv(GL_PIXEL_UNPACK_BUFFER_BINDING, &state.unpack_buffer);
    gl.GetIntegerv(GL_CURRENT_PROGRAM, &state.program);
    gl.GetIntegerv(GL_VERTEX_ARRAY_BINDING, &state.vertex_array);
    gl.GetIntegerv(GL_ARRAY_BUFFER_BINDING, &state.array_buffer);
    gl.GetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &state.draw_framebuffer);
    gl.GetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &state.read_framebuffer);
    gl.GetIntegerv(GL_ACTIVE_TEXTURE, &state.active_texture);
    for (GLuint unit = 0; unit < unit_count; ++unit) {
        gl.ActiveTexture(GL_TEXTURE0 + unit);
        gl.GetIntegerv(target_of(unit).second, &state.textures[unit]);
        gl.GetIntegerv(GL_SAMPLER_BINDING, &state.samplers[unit]);
    }
    gl.ActiveTexture(state.active_texture);
}

void apply_bindings(const Device& gl, const State& state) {
    gl.BindBuffer(GL_PIXEL_PACK_BUFFER, state.pack_buffer);
    gl.BindBuffer(GL_PIXEL_UNPACK_BUFFER, state.unpack_buffer);
    // A program that the host deleted while it was in use is gone once another has been used.
    gl.UseProgram(gl.IsProgram(state.program) ? state.program : 0);
    gl.BindVertexArray(state.vertex_array);
    gl.BindBuffer(GL_ARRAY_BUFFER, state.array_buffer);
    gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, state.draw_framebuffer);
    gl.BindFramebuffer(GL_READ_FRAMEBUFFER, state.read_framebuffer);
    for (GLuint unit = 0; unit < unit_count; ++unit) {
        gl.ActiveTexture(GL_TEXTURE0 + unit);
        gl.BindTexture(target_of(unit).first, state.textures[unit]);
        gl.BindSampler(unit, state.samplers[unit]);
    }
    gl.ActiveTexture(state.active_texture);
}

void read_blending(const Device& gl, State& state) {
    state.blend = gl.IsEnabledi(GL_BLEND, 0);
    gl.GetIntegerv(GL_BLEND_SRC_RGB, &state.blend_source[0]);
    gl.GetIntegerv(GL_BLEND_SRC_ALPHA, &state.blend_source[1]);
    gl.GetIntegerv(GL_BLEND_DST_RGB, &state.blend_destination[0]);
    gl.GetIntegerv(GL_BLEND_DST_ALPHA, &state.blend_destination[1]);
    gl.GetIntegerv(GL_BLEND_EQUATION_RGB, &state.blend_equation[0]);
    gl.GetIntegerv(GL_BLEND_EQUATION_ALPHA, &state.blend_equation[1]);
    for (GLuint buffer = 0; buffer < State::draw_buffers; ++buffer)
        gl.GetBooleani_v(GL_COLOR_WRITEMASK, buffer, state.color_masks[buffer].data());
}

void apply_blending(const Device& gl, const State& state) {
    (state.blend ? gl.Enablei : gl.Disablei)(GL_BLEND, 0);
    const auto& source = state.blend_source;
    const auto& destination = state.blend_destination;
    gl.blend_by(source[0], destination[0], source[1], destination[1]);
    if (gl.ARB_draw_buffers_blend)
        gl.BlendEquationSeparateiARB(0, state.blend_equation[0], state.blend_equation[1]);
    else
        gl.BlendEquationSeparate(state.blend_equation[0], state.blend_equation[1]);
    for (GLuint buffer = 0; buffer < State::draw_buffers; ++buffer) {
        const auto [red, green, blue, alpha] = state.color_masks[buffer];
        gl.ColorMaski(buffer, red, green, blue, alpha);
    }
}

void read_rasterizer(const Device& gl, State& state) {
    gl.GetIntegerv(GL_VIEWPORT, state.viewport.data());
    gl.GetIntegerv(GL_SCISSOR_BOX, state.scissor.data());
    gl.GetIntegerv(GL_POLYGON_MODE, state.polygon_mode.data());
    if (gl.ARB_clip_control) {
        gl.GetIntegerv(GL_CLIP_ORIGIN, &state.clip_control[0]);
        gl.GetIntegerv(GL_CLIP_DEPTH_MODE, &state.clip_control[1]);
    }
}

void apply_rasterizer(const Device& gl, const State& state) {
    std::apply(gl.Viewport, state.viewport);
    std::apply(gl.Scissor, state.scissor);
    gl.PolygonMode(GL_FRONT_AND_BACK, state.polygon_mode[0]);
    if (gl.compatibility_profile) gl.PolygonMode(GL_BACK, state.polygon_mode[1]);
    if (gl.ARB_clip_control) std::apply(gl.ClipControl, state.clip_control);
}

} // namespace

State State::read(const Device& gl) {
    State state;
    const auto names = capabilities(gl);
    for (std::size_t i = 0; i < names.size(); ++i)
        if (gl.IsEnabled(names[i])) state.enabled |= 1U << i;
    for (std::size_t i = 0; i < pixel_store_names.size(); ++i)
        gl.GetIntegerv(pixel_store_names[i], &state.pixel_store[i]);
    read_bindings(gl, state);
    read_blending(gl, state);
    read_rasterizer(gl, state);
    return state;
}

State State::for_drawing(GLuint framebuffer, int width, int height) {
    State state;
    state.pixel_store = {1, 1};
    state.draw_framebuffer = state.read_framebuffer = static_cast<GLint>(framebuffer);
    state.viewport = state.scissor = {0, 0, std::max(width, 0), std::max(height, 0)};
    return state;
}

void State::apply(const Device& gl) const {
    const auto names = capabilities(gl);
    for (std::size_t i = 0; i < names.size(); ++i) (enabled >> i & 1 ? gl.Enable : gl.Disable)(names[i]);
    for (std::size_t i = 0; i < pixel_store_names.size(); ++i) gl.PixelStorei(pixel_store_names[i], pixel_store[i]);
    apply_bindings(gl, *this);
    apply_blending(gl, *this);
    apply_rasterizer(gl, *this);
}

} // namespace stage::gl
