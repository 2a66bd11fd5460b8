#include "gl/programs.hpp"

#include "embedded/common_glsl.hpp"
#include "embedded/composite_frag.hpp"
#include "embedded/composite_vert.hpp"
#include "embedded/quad_frag.hpp"
#include "embedded/quad_vert.hpp"
#include "gl/extra_features.hpp"
#include "gl/table.hpp"

#include <fmt/core.h>

namespace stage::gl {
namespace {

constexpr std::pair<std::uint32_t, const char*> feature_macros[] = {
    {feature::box, "BOX"},
    {feature::gradient, "GRADIENT"},
    {feature::shadow, "SHADOW"},
    {feature::image | feature::shaped_image, "IMAGE"},
    {feature::glyph, "GLYPH"},
    {feature::arc, "ARC"},
    {feature::shaped_image, "SHAPED_IMAGE"},
    {feature::shaped_clip, "SHAPED_CLIP"},
    {extra_feature::odd_corners, "ODD_CORNERS"},
    {extra_feature::turned, "TURNED"},
};

constexpr std::pair<Unit, const char*> sampler_names[] = {
    {image_unit, "u_images"}, {glyph_unit, "u_glyphs"},       {space_unit, "u_spaces"},
    {clip_unit, "u_clips"},   {gradient_unit, "u_gradients"},
};

std::string quad_prelude(std::uint32_t features) {
    std::string text = fmt::format("#define TABLE_WIDTH {}\n#define GRADIENT_TEXELS {}\n#define SNAP_BIAS {}\n",
                                   Table::width, sizeof(GradientRow) / table_texels.bytes, Space::snap_bias);
    for (const auto& [bits, macro] : feature_macros)
        if (features & bits) text += fmt::format("#define {}\n", macro);
    return text.append(embedded::common_glsl());
}

std::string info_log(PFNGLGETSHADERINFOLOGPROC read, GLuint object) {
    std::array<char, 2048> log = {};
    read(object, log.size(), nullptr, log.data());
    return log.data();
}

/// Gives what the compiler said.
std::string attach(const Device& gl, GLuint program, GLenum stage, std::string_view prelude, std::string_view body) {
    const std::string source = fmt::format("#version 330 core\n#define VARYING {}\n{}#line 1\n{}",
                                           stage == GL_VERTEX_SHADER ? "out" : "in", prelude, body);
    const char* text = source.c_str();
    const GLuint shader = gl.CreateShader(stage);
    gl.ShaderSource(shader, 1, &text, nullptr);
    gl.CompileShader(shader);
    gl.AttachShader(program, shader);
    std::string log = info_log(gl.GetShaderInfoLog, shader);
    gl.DeleteShader(shader);
    return log;
}

} // namespace

Programs::~Programs() {
    for (const auto& [features, variant] : variants_) gl_.DeleteProgram(variant.program);
    if (composite_ != 0) gl_.DeleteProgram(composite_);
}

Result<> Programs::use_quads(std::uint32_t features, const Frame& frame, bool windowed) {
    Variant& variant = variants_[features];
    if (variant.program == 0) {
        const auto program = link(quad_prelude(features), embedded::quad_vert(), embedded::quad_frag());
        if (!program) return program.error();
        variant = {*program, gl_.GetUniformLocation(*program, "u_frame_size"),
                   gl_.GetUniformLocation(*program, "u_windowed")};
    }
    gl_.UseProgram(variant.program);
    gl_.Uniform2f(variant.frame_size, static_cast<float>(frame.width), static_cast<float>(frame.height));
    gl_.Uniform1i(variant.windowed, windowed);
    return {};
}

Result<> Programs::use_composite() {
    if (composite_ == 0) {
        const auto program = link("", embedded::composite_vert(), embedded::composite_frag());
        if (!program) return program.error();
        composite_ = *program;
    }
    gl_.UseProgram(composite_);
    return {};
}

Result<GLuint> Programs::link(const std::string& prelude, std::string_view vertex, std::string_view fragment) {
    const GLuint program = gl_.CreateProgram();
    std::string log = attach(gl_, program, GL_VERTEX_SHADER, prelude, vertex);
    log += attach(gl_, program, GL_FRAGMENT_SHADER, prelude, fragment);
    gl_.LinkProgram(program);
    GLint linked = GL_FALSE;
    gl_.GetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        log += info_log(gl_.GetProgramInfoLog, program);
        gl_.DeleteProgram(program);
        return Error{"the GL driver refused a shader: " + log};
    }
    gl_.UseProgram(program);
    for (const auto& [unit, name] : sampler_names)
        gl_.Uniform1i(gl_.GetUniformLocation(program, name), static_cast<GLint>(unit));
    ++gl_.stats.shaders_compiled;
    return program;
}

} // namespace stage::gl
