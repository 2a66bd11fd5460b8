#include "gl/programs.hpp"

#include "base/rects.hpp"
#include "gl/extra_features.hpp"
#include "gl/shader_source.hpp"

namespace stage::gl {
namespace {

constexpr std::pair<Unit, const char*> sampler_names[] = {
    {image_unit, "u_images"}, {glyph_unit, "u_glyphs"},       {space_unit, "u_spaces"},
    {quad_unit, "u_frames"},  {clip_unit, "u_clips"},         {gradient_unit, "u_gradients"},
    {quad_unit, "u_quads"},   {picture_unit, "u_picture"},    {blurred_unit, "u_blurred"},
    {blurred_unit, "u_page"}, {instance_unit, "u_instances"},
};

std::string info_log(PFNGLGETSHADERINFOLOGPROC read, GLuint object) {
    std::array<char, 2048> log = {};
    read(object, log.size(), nullptr, log.data());
    return log.data();
}

/// Gives what the compiler said, if it refused.
std::string attach(const Device& gl, GLuint program, GLenum stage, const std::string& source) {
    const char* text = source.c_str();
    const GLuint shader = gl.CreateShader(stage);
    gl.ShaderSource(shader, 1, &text, nullptr);
    gl.CompileShader(shader);
    gl.AttachShader(program, shader);
    GLint compiled = GL_FALSE;
    gl.GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    std::string log = compiled ? "" : info_log(gl.GetShaderInfoLog, shader);
    gl.DeleteShader(shader);
    return log;
}

/// The features that a variant can be given without changing what it draws.
std::uint32_t harmless_features(Shader shader, std::uint32_t features) {
    using namespace feature;
    using namespace extra_feature;
    constexpr std::uint32_t of_quads =
        box | gradient | shadow | image | glyph | shaped_image | shaped_clip | arc | odd_corners | turned;
    if (shader == Shader::quad) return features & lensed ? of_quads | sway | mist | pictures : of_quads;
    if (shader == Shader::sprite) return shaped_clip | mist;
    return features & (fill | blur) ? shaped_box | shaped_clip | lensed : 0;
}

} // namespace

Programs::~Programs() {
    for (const auto& [key, program] : programs_) gl_.DeleteProgram(program.name);
}

std::uint32_t Programs::chosen(Shader shader, std::uint32_t features) const {
    if (choice == Choice::exact) return features;
    const std::uint32_t fullest = features | harmless_features(shader, features);
    std::uint32_t leanest = fullest;
    if (choice == Choice::fullest) return leanest;
    for (const auto& [key, program] : programs_) {
        const std::uint32_t has = std::get<std::uint32_t>(key);
        const bool serves = std::get<Shader>(key) == shader && (has & features) == features && (has & fullest) == has;
        if (serves && std::popcount(has) < std::popcount(leanest)) leanest = has;
    }
    return leanest;
}

Result<> Programs::use(Shader shader, std::uint32_t features, const String& glsl, const String& path) {
    features = chosen(shader, features);
    auto entry = programs_.find(std::tuple{shader, features, path.view()});
    const bool is_new = entry == programs_.end();
    if (is_new) entry = programs_.try_emplace({shader, features, path.str()}).first;
    Program& program = entry->second;
    if (is_new || program.glsl != glsl) {
        gl_.DeleteProgram(program.name);
        const auto linked = link(shader, features, glsl, path);
        program = {linked ? *linked : 0, glsl, linked.error(), {}};
    }
    if (program.name == 0) return program.error;
    gl_.UseProgram(program.name);
    used_ = &program;
    return {};
}

void Programs::set(const char* name, std::span<const Vec4> values) {
    if (!values.empty()) gl_.Uniform4fv(location(name), static_cast<GLsizei>(values.size()), values.front().data());
}

void Programs::set(const char* name, const Affine& value) {
    gl_.UniformMatrix3x2fv(location(name), 1, GL_FALSE, std::bit_cast<std::array<float, 6>>(value).data());
}

void Programs::set(const char* name, const PixelRect& value) {
    const Rect rect = to_rect(value);
    set(name, Vec4{rect.x, rect.y, rect.right(), rect.bottom()});
}

void Programs::cover(const PixelRect& viewport, const Vec4& corners) {
    set("u_corners", corners);
    gl_.Viewport(viewport.x, viewport.y, viewport.width, viewport.height);
    gl_.BindVertexArray(no_vertices_.name());
    gl_.DrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    ++gl_.stats.draw_calls;
}

GLint Programs::location(const char* name) {
    const auto [entry, is_new] = used_->locations.try_emplace(name);
    if (is_new) entry->second = gl_.GetUniformLocation(used_->name, name);
    return entry->second;
}

Result<GLuint> Programs::link(Shader shader, std::uint32_t features, const String& glsl, const String& path) {
    const bool is_games = (features & extra_feature::game_shader) != 0;
    const GLuint program = gl_.CreateProgram();
    std::string log;
    for (const GLenum stage : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER})
        log += attach(gl_, program, stage, source_of(shader, features, stage));
    if (is_games) log += attach(gl_, program, GL_FRAGMENT_SHADER, game_source(glsl.view()));
    gl_.LinkProgram(program);
    GLint linked = GL_FALSE;
    gl_.GetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        const std::string linker_log = info_log(gl_.GetProgramInfoLog, program);
        gl_.DeleteProgram(program);
        if (!is_games) return Error{"the GL driver refused a shader: " + log + linker_log};
        if (Error error = game_error(log, path.view()); !error.problems.empty()) return error;
        return Error{"a shader must define `vec4 effect(vec2 uv)`, and no `main`: " + linker_log, path.str()};
    }
    gl_.UseProgram(program);
    for (const auto& [unit, name] : sampler_names)
        gl_.Uniform1i(gl_.GetUniformLocation(program, name), static_cast<GLint>(unit));
    ++gl_.stats.shaders_compiled;
    return program;
}

} // namespace stage::gl
