#include "gl/device.hpp"

#include "art/geometry.hpp"
#include "embedded/line_art_frag.hpp"
#include "embedded/line_art_glsl.hpp"
#include "embedded/line_art_vert.hpp"

#include <fmt/core.h>

#define STAGE_SPELLED(text) #text
#define STAGE_EXPANDED(text) STAGE_SPELLED(text)

namespace stage::vector {
namespace {

constexpr std::pair<std::uint32_t, const char*> macros[] = {
    {need::fills, "FILLS"}, {need::glow, "GLOW"},        {need::patterns, "PATTERNS"}, {need::graded, "GRADED"},
    {variant::cut, "CUT"},  {variant::shaded, "SHADED"}, {variant::swarm, "SWARM"}};

} // namespace

Device::Device(const GlRenderer::Loader& load) : GladGLContext{} {
    const auto call = [](void* loader, const char* name) { return (*static_cast<GlRenderer::Loader*>(loader))(name); };
    GlRenderer::Loader loader = load;
    if (!loader || gladLoadGLContextUserPtr(this, call, &loader) == 0 || !VERSION_3_3) {
        fail("line art needs an OpenGL 3.3 context that is current when its renderer is made");
        return;
    }
    GLint texels = 0;
    GetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &texels);
    max_texels = static_cast<std::size_t>(texels);
    GetIntegerv(GL_MAX_VIEWPORT_DIMS, max_viewport.data());
}

Device::~Device() {
    for (const auto& [features, program] : programs_) DeleteProgram(program.name);
    for (const GLuint name : vertex_arrays_) DeleteVertexArrays(1, &name);
    for (const GLuint name : textures_) DeleteTextures(1, &name);
    for (const GLuint name : buffers_) DeleteBuffers(1, &name);
}

GLuint Device::new_buffer() {
    GenBuffers(1, &buffers_.emplace_back());
    return buffers_.back();
}

GLuint Device::new_texture() {
    GenTextures(1, &textures_.emplace_back());
    return textures_.back();
}

GLuint Device::new_vertex_array() {
    GenVertexArrays(1, &vertex_arrays_.emplace_back());
    return vertex_arrays_.back();
}

void Device::fill(GLenum target, GLuint buffer, std::span<const std::byte> bytes, GLenum usage) {
    BindBuffer(target, buffer);
    BufferData(target, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), usage);
    ++stats.uploads;
    stats.uploaded_bytes += bytes.size();
}

void Device::fail(std::string message) {
    if (status) status = Error{std::move(message)};
}

Device::Program Device::link(std::uint32_t features) {
    std::string prelude = "#define LIGHT_FALLOFF(away, reach) " STAGE_EXPANDED(STAGE_LIGHT_FALLOFF(away, reach)) "\n";
    for (const auto& [bit, macro] : macros) {
        if (features & bit) prelude += fmt::format("#define {}\n", macro);
    }
    const GLuint program = CreateProgram();
    std::array<char, 2048> log = {};
    for (const GLenum stage : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
        const bool is_first = stage == GL_VERTEX_SHADER;
        const std::string source =
            fmt::format("#version 330 core\n#define VARYING {}\n{}{}#line 1\n{}", is_first ? "out" : "in", prelude,
                        embedded::line_art_glsl(), is_first ? embedded::line_art_vert() : embedded::line_art_frag());
        const char* text = source.c_str();
        const GLuint shader = CreateShader(stage);
        ShaderSource(shader, 1, &text, nullptr);
        CompileShader(shader);
        if (log[0] == 0) GetShaderInfoLog(shader, log.size(), nullptr, log.data());
        AttachShader(program, shader);
        DeleteShader(shader);
    }
    LinkProgram(program);
    GLint linked = GL_FALSE;
    GetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        if (log[0] == 0) GetProgramInfoLog(program, log.size(), nullptr, log.data());
        fail(fmt::format("the GL driver refused the shader for line art: {}", log.data()));
        DeleteProgram(program);
        return {};
    }
    ++stats.shaders_compiled;
    UseProgram(program);
    Uniform1i(GetUniformLocation(program, "u_art"), 0);
    Uniform1i(GetUniformLocation(program, "u_slots"), 1);
    return {program, GetUniformLocation(program, "u_viewport"), GetUniformLocation(program, "u_thin")};
}

std::uint32_t Device::leanest_with(std::uint32_t features) const {
    std::uint32_t leanest = features | variant::harmless;
    for (const auto& [has, program] : programs_) {
        const bool serves = (has & (features | variant::swarm)) == features;
        if (serves && std::popcount(has) < std::popcount(leanest)) leanest = has;
    }
    return leanest;
}

bool Device::use(std::uint32_t features, const Rect& viewport, bool is_thin) {
    const auto [entry, is_new] = programs_.try_emplace(features);
    if (is_new) entry->second = link(features);
    const Program& program = entry->second;
    if (program.name == 0) return false;
    UseProgram(program.name);
    Uniform4f(program.viewport, viewport.x, viewport.y, viewport.width, viewport.height);
    Uniform1i(program.thin, is_thin);
    return true;
}

} // namespace stage::vector
