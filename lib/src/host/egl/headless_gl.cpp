#include <stage/headless_gl.hpp>

#if defined(_WIN32) || defined(__APPLE__)

namespace stage {

struct HeadlessGl::Context {};

Result<HeadlessGl> HeadlessGl::create() {
    return Error{"this system has no EGL, so it gives OpenGL only to a window; use the software renderer"};
}

GlRenderer::Function HeadlessGl::get_proc_address(const char* /*name*/) {
    return nullptr;
}

} // namespace stage

#else

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <dlfcn.h>
#include <fmt/core.h>

#include <vector>

namespace stage {
namespace {

constexpr const char* library_name = "libEGL.so.1";

/// Null without the library. That is opened only now, so that a program starts on a machine with no GL.
void* symbol(const char* name) {
    static void* const library = dlopen(library_name, RTLD_NOW);
    return library ? dlsym(library, name) : nullptr;
}

#define EGL(function) reinterpret_cast<decltype(&egl##function)>(symbol("egl" #function))

template <class Function>
Function extension(const char* name) {
    return reinterpret_cast<Function>(HeadlessGl::get_proc_address(name));
}

/// Each GPU, and then Mesa's surfaceless platform, which draws in software if it must.
std::vector<EGLDisplay> candidate_displays() {
    const auto query_devices = extension<PFNEGLQUERYDEVICESEXTPROC>("eglQueryDevicesEXT");
    const auto query_string = extension<PFNEGLQUERYDEVICESTRINGEXTPROC>("eglQueryDeviceStringEXT");
    std::array<EGLDeviceEXT, 16> devices = {};
    EGLint count = 0;
    if (query_devices && query_string) query_devices(devices.size(), devices.data(), &count);

    std::vector<EGLDisplay> displays;
    for (EGLDeviceEXT device : std::span{devices}.first(count)) {
        const char* extensions = query_string(device, EGL_EXTENSIONS);
        if (extensions && std::string_view{extensions}.find("EGL_MESA_device_software") == std::string_view::npos)
            displays.push_back(EGL(GetPlatformDisplay)(EGL_PLATFORM_DEVICE_EXT, device, nullptr));
    }
    displays.push_back(EGL(GetPlatformDisplay)(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr));
    return displays;
}

} // namespace

// The display is never terminated: the whole process shares it, and EGL does not count its users.
struct HeadlessGl::Context {
    EGLDisplay display = EGL_NO_DISPLAY;
    EGLContext context = EGL_NO_CONTEXT;

    Context() = default;
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;
    ~Context() {
        if (context == EGL_NO_CONTEXT) return;
        if (EGL(GetCurrentContext)() == context)
            EGL(MakeCurrent)(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        EGL(DestroyContext)(display, context);
    }

    bool open(EGLDisplay on) {
        // clang-format off
        constexpr EGLint attributes[] = {
            EGL_CONTEXT_MAJOR_VERSION, 3,
            EGL_CONTEXT_MINOR_VERSION, 3,
            EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
            EGL_NONE};
        // clang-format on
        display = on;
        if (!EGL(Initialize)(display, nullptr, nullptr) || !EGL(BindAPI)(EGL_OPENGL_API)) return false;
        context = EGL(CreateContext)(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes);
        return context != EGL_NO_CONTEXT && EGL(MakeCurrent)(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context);
    }
};

Result<HeadlessGl> HeadlessGl::create() {
    if (!EGL(GetPlatformDisplay))
        return Error{fmt::format("no {} of EGL 1.5 was found; it needs a GPU driver or Mesa", library_name)};
    EGLint error = EGL_SUCCESS;
    for (EGLDisplay display : candidate_displays()) {
        auto context = std::make_unique<Context>();
        if (context->open(display)) return HeadlessGl{std::move(context)};
        error = EGL(GetError)();
    }
    return Error{fmt::format("EGL gave no OpenGL 3.3 context (error {:#x}); it needs a GPU driver or Mesa", error)};
}

GlRenderer::Function HeadlessGl::get_proc_address(const char* name) {
    const auto find = EGL(GetProcAddress);
    return find ? find(name) : nullptr;
}

} // namespace stage

#endif

namespace stage {

HeadlessGl::HeadlessGl(std::unique_ptr<Context> context) : context_(std::move(context)) {}
HeadlessGl::HeadlessGl(HeadlessGl&&) noexcept = default;
HeadlessGl& HeadlessGl::operator=(HeadlessGl&&) noexcept = default;
HeadlessGl::~HeadlessGl() = default;

} // namespace stage
