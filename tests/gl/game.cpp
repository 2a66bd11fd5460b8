#include "gl/game.hpp"

namespace stage::test {
namespace {

constexpr GLenum switches[] = {
    GL_DEPTH_TEST,       GL_STENCIL_TEST,      GL_SCISSOR_TEST,       GL_CULL_FACE,
    GL_FRAMEBUFFER_SRGB, GL_COLOR_LOGIC_OP,    GL_RASTERIZER_DISCARD, GL_SAMPLE_ALPHA_TO_COVERAGE,
    GL_POLYGON_SMOOTH,   GL_PRIMITIVE_RESTART, GL_CLIP_DISTANCE1,     GL_CLIP_DISTANCE5};

} // namespace

void Game::spoil_state() const {
    for (const GLenum name : switches) gl.Enable(name);
    gl.Disable(GL_BLEND);
    gl.DepthFunc(GL_NEVER);
    gl.StencilFunc(GL_NEVER, 0, 0);
    gl.CullFace(GL_FRONT_AND_BACK);
    gl.LogicOp(GL_INVERT);
    gl.Scissor(1, 2, 3, 4);
    gl.Viewport(5, 6, 7, 8);
    gl.ColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_FALSE);
    gl.PolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    gl.BlendFuncSeparate(GL_ZERO, GL_DST_COLOR, GL_SRC_ALPHA, GL_ZERO);
    gl.BlendEquationSeparate(GL_MIN, GL_FUNC_SUBTRACT);
    gl.ClipControl(GL_UPPER_LEFT, GL_ZERO_TO_ONE);
    for (const GLenum name : {GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS, GL_UNPACK_SWAP_BYTES, GL_PACK_SKIP_PIXELS})
        gl.PixelStorei(name, 1);

    GLuint name = 0;
    gl.GenVertexArrays(1, &name);
    gl.BindVertexArray(name);
    for (const GLenum target : {GL_ARRAY_BUFFER, GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_PACK_BUFFER}) {
        gl.GenBuffers(1, &name);
        gl.BindBuffer(target, name);
    }
    for (GLuint unit = 0; unit < 9; ++unit) {
        gl.ActiveTexture(GL_TEXTURE0 + unit);
        for (const GLenum target : {GL_TEXTURE_2D, GL_TEXTURE_BUFFER, GL_TEXTURE_RECTANGLE}) {
            gl.GenTextures(1, &name);
            gl.BindTexture(target, name);
        }
        gl.GenSamplers(1, &name);
        gl.BindSampler(unit, name);
    }
}

std::vector<GLint> Game::state() const {
    std::vector<GLint> values;
    const auto note = [&](GLenum name) {
        values.resize(values.size() + 4);
        gl.GetIntegerv(name, &values[values.size() - 4]);
    };
    for (const GLenum name : switches) note(name);
    for (const GLenum name : {GL_BLEND,
                              GL_DITHER,
                              GL_CLIP_DISTANCE0,
                              GL_SCISSOR_BOX,
                              GL_VIEWPORT,
                              GL_COLOR_WRITEMASK,
                              GL_COLOR_CLEAR_VALUE,
                              GL_POLYGON_MODE,
                              GL_BLEND_SRC_RGB,
                              GL_BLEND_DST_RGB,
                              GL_BLEND_SRC_ALPHA,
                              GL_BLEND_DST_ALPHA,
                              GL_BLEND_EQUATION_RGB,
                              GL_BLEND_EQUATION_ALPHA,
                              GL_CLIP_ORIGIN,
                              GL_UNPACK_ALIGNMENT,
                              GL_UNPACK_ROW_LENGTH,
                              GL_UNPACK_SKIP_ROWS,
                              GL_UNPACK_SWAP_BYTES,
                              GL_PACK_SKIP_PIXELS,
                              GL_CURRENT_PROGRAM,
                              GL_VERTEX_ARRAY_BINDING,
                              GL_ARRAY_BUFFER_BINDING,
                              GL_PIXEL_UNPACK_BUFFER_BINDING,
                              GL_PIXEL_PACK_BUFFER_BINDING,
                              GL_DRAW_FRAMEBUFFER_BINDING,
                              GL_READ_FRAMEBUFFER_BINDING,
                              GL_READ_BUFFER,
                              GL_ACTIVE_TEXTURE})
        note(name);
    const GLint active = values[values.size() - 4];
    for (GLuint unit = 0; unit < 9; ++unit) {
        gl.ActiveTexture(GL_TEXTURE0 + unit);
        note(GL_TEXTURE_BINDING_2D);
        note(GL_TEXTURE_BINDING_BUFFER);
        note(GL_TEXTURE_BINDING_RECTANGLE);
        note(GL_SAMPLER_BINDING);
    }
    gl.ActiveTexture(active);
    return values;
}

} // namespace stage::test
