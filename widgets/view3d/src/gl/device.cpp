#include "gl/device.hpp"

namespace stage::view3d {
namespace {

constexpr std::array<GLenum, 3> capabilities{GL_MULTISAMPLE, GL_DEPTH_CLAMP, GL_POLYGON_OFFSET_FILL};

} // namespace

Name::Name(PFNGLGENBUFFERSPROC generate, PFNGLDELETEBUFFERSPROC remove) {
    GLuint name = 0;
    generate(1, &name);
    name_.reset(new GLuint{name}, [remove](const GLuint* held) {
        remove(1, held);
        delete held;
    });
}

Name::Name(GLuint program, PFNGLDELETEPROGRAMPROC remove)
    : name_(new GLuint{program}, [remove](const GLuint* held) {
          remove(*held);
          delete held;
      }) {}

Device::Device(const GlRenderer::Loader& load) : GladGLContext{} {
    const auto call = [](void* loader, const char* name) { return (*static_cast<GlRenderer::Loader*>(loader))(name); };
    GlRenderer::Loader loader = load;
    is_ready = loader && gladLoadGLContextUserPtr(this, call, &loader) != 0 && VERSION_3_3;
}

GLint Device::integer(GLenum name) const {
    GLint value = 0;
    GetIntegerv(name, &value);
    return value;
}

Name Device::new_texture(GLenum target) const {
    Name texture{GenTextures, DeleteTextures};
    BindTexture(target, texture);
    TexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    TexParameteri(target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    TexParameteri(target, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

Result<Name> Device::link(const std::string& vertex, const std::string& fragment) {
    Name program{CreateProgram(), DeleteProgram};
    std::array<char, 2048> log = {};
    for (const GLenum stage : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
        const std::array texts{"#version 330 core\n", (stage == GL_VERTEX_SHADER ? vertex : fragment).c_str()};
        const GLuint shader = CreateShader(stage);
        ShaderSource(shader, texts.size(), texts.data(), nullptr);
        CompileShader(shader);
        GLint compiled = GL_FALSE;
        GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
        if (!compiled) GetShaderInfoLog(shader, log.size(), nullptr, log.data());
        AttachShader(program, shader);
        DeleteShader(shader);
        if (!compiled) return Error{log.data()};
    }
    LinkProgram(program);
    ++stats.shaders_compiled;
    GLint linked = GL_FALSE;
    GetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked) return program;
    GetProgramInfoLog(program, log.size(), nullptr, log.data());
    return Error{log.data()};
}

DepthState::DepthState(const Device& gl) : gl_(gl), framebuffer_(gl.integer(GL_DRAW_FRAMEBUFFER_BINDING)) {
    gl.GetIntegerv(GL_VIEWPORT, viewport_.data());
    for (std::size_t i = 0; i < capabilities.size(); ++i) hosts_.enabled[i] = gl.IsEnabled(capabilities[i]);
    hosts_.function = gl.integer(GL_DEPTH_FUNC);
    hosts_.writes = gl.integer(GL_DEPTH_WRITEMASK);
    hosts_.culled_face = gl.integer(GL_CULL_FACE_MODE);
    hosts_.front_face = gl.integer(GL_FRONT_FACE);
    hosts_.renderbuffer = gl.integer(GL_RENDERBUFFER_BINDING);
    gl.ActiveTexture(GL_TEXTURE0 + shadow_unit);
    hosts_.array_texture = gl.integer(GL_TEXTURE_BINDING_2D_ARRAY);
    gl.GetDoublev(GL_DEPTH_RANGE, hosts_.range.data());
    apply({});
    gl.Enable(GL_DEPTH_TEST);
    gl.Disable(GL_SCISSOR_TEST);
}

DepthState::~DepthState() {
    apply(hosts_);
    gl_.Disable(GL_DEPTH_TEST);
    gl_.Disable(GL_CULL_FACE);
    gl_.Enable(GL_SCISSOR_TEST);
    gl_.Enablei(GL_BLEND, 0);
    gl_.BindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    std::apply(gl_.Viewport, viewport_);
}

void DepthState::apply(const Values& values) const {
    for (std::size_t i = 0; i < capabilities.size(); ++i)
        (values.enabled[i] ? gl_.Enable : gl_.Disable)(capabilities[i]);
    gl_.DepthFunc(values.function);
    gl_.DepthMask(values.writes);
    gl_.CullFace(values.culled_face);
    gl_.FrontFace(values.front_face);
    gl_.BindRenderbuffer(GL_RENDERBUFFER, values.renderbuffer);
    gl_.ActiveTexture(GL_TEXTURE0 + shadow_unit);
    gl_.BindTexture(GL_TEXTURE_2D_ARRAY, values.array_texture);
    gl_.ActiveTexture(GL_TEXTURE0);
    std::apply(gl_.DepthRange, values.range);
}

} // namespace stage::view3d
