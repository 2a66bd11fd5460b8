#include "host/glfw/key_tap.hpp"

#include <utility>

#ifdef STAGE_GLFW_X11

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <X11/Xlib.h>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" {
// From glfw3native.h, which would need the headers of XRandR as well.
Display* glfwGetX11Display();
Window glfwGetX11Window(GLFWwindow*);

// How an input method joins XFilterEvent. Xlib exports these, but does not install their header.
using XFilter = Bool (*)(Display*, Window, XEvent*, XPointer);
void _XRegisterFilterByType(Display*, Window, int first_type, int last_type, XFilter, XPointer);
void _XUnregisterFilter(Display*, Window, XFilter, XPointer);
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

namespace stage::glfw {
namespace {

bool runs_on_x11() {
#ifdef GLFW_PLATFORM_X11
    return glfwGetPlatform() == GLFW_PLATFORM_X11;
#else
    return true;
#endif
}

int mods_of(unsigned state) {
    return (state & ShiftMask ? GLFW_MOD_SHIFT : 0) | (state & ControlMask ? GLFW_MOD_CONTROL : 0) |
           (state & Mod1Mask ? GLFW_MOD_ALT : 0) | (state & Mod4Mask ? GLFW_MOD_SUPER : 0) |
           (state & LockMask ? GLFW_MOD_CAPS_LOCK : 0) | (state & Mod2Mask ? GLFW_MOD_NUM_LOCK : 0);
}

Bool filter(Display* display, Window window, XEvent* event, XPointer data);

void attach(KeyTap& tap) {
    if (!runs_on_x11()) return;
    _XRegisterFilterByType(glfwGetX11Display(), glfwGetX11Window(tap.window), KeyPress, KeyPress, filter,
                           reinterpret_cast<XPointer>(&tap));
}

void detach(KeyTap& tap) {
    if (!runs_on_x11()) return;
    _XUnregisterFilter(glfwGetX11Display(), glfwGetX11Window(tap.window), filter, reinterpret_cast<XPointer>(&tap));
}

/// Xlib asks only a window's newest filter, so this one steps aside to ask the input method's.
Bool filter(Display* /*display*/, Window window, XEvent* event, XPointer data) {
    KeyTap& tap = *reinterpret_cast<KeyTap*>(data);
    TappedKey key{static_cast<int>(event->xkey.keycode), mods_of(event->xkey.state),
                  static_cast<std::uint32_t>(event->xkey.time)};
    if (!glfwGetInputMode(tap.window, GLFW_LOCK_KEY_MODS)) key.mods &= ~(GLFW_MOD_CAPS_LOCK | GLFW_MOD_NUM_LOCK);
    detach(tap);
    key.filtered = XFilterEvent(event, window);
    attach(tap);
    std::function{tap.hear}(key);
    return key.filtered;
}

} // namespace
} // namespace stage::glfw

#else

namespace stage::glfw {
namespace {

void attach(KeyTap& /*tap*/) {}
void detach(KeyTap& /*tap*/) {}

} // namespace
} // namespace stage::glfw

#endif

namespace stage::glfw {

KeyTap::KeyTap(GLFWwindow* tapped, std::function<void(const TappedKey&)> listener)
    : window(tapped), hear(std::move(listener)) {
    attach(*this);
}

KeyTap::~KeyTap() {
    detach(*this);
}

void KeyTap::step_in_front() {
    detach(*this);
    attach(*this);
}

} // namespace stage::glfw
