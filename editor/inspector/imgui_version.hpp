#pragma once

// Includes Dear ImGui, and holds the calls that differ between its versions from 1.86 to 1.92.

#define IMGUI_DEFINE_MATH_OPERATORS
#include <imgui.h>
#include <imgui_internal.h>

#include <stage/input.hpp>

#include <array>
#include <cstdint>

namespace stage::editor::imgui {

// A C-style cast, as the type is a pointer in one version and an integer in the other.
inline ImTextureID texture(unsigned gl_name) {
    return (ImTextureID) static_cast<std::intptr_t>(gl_name);
}

/// The keys that ImGui's own widgets read.
inline constexpr std::pair<Key, ImGuiKey> keys[] = {{Key::tab, ImGuiKey_Tab},
                                                    {Key::left, ImGuiKey_LeftArrow},
                                                    {Key::right, ImGuiKey_RightArrow},
                                                    {Key::up, ImGuiKey_UpArrow},
                                                    {Key::down, ImGuiKey_DownArrow},
                                                    {Key::page_up, ImGuiKey_PageUp},
                                                    {Key::page_down, ImGuiKey_PageDown},
                                                    {Key::home, ImGuiKey_Home},
                                                    {Key::end, ImGuiKey_End},
                                                    {Key::del, ImGuiKey_Delete},
                                                    {Key::backspace, ImGuiKey_Backspace},
                                                    {Key{' '}, ImGuiKey_Space},
                                                    {Key::enter, ImGuiKey_Enter},
                                                    {Key::escape, ImGuiKey_Escape},
                                                    {Key{'a'}, ImGuiKey_A},
                                                    {Key{'c'}, ImGuiKey_C},
                                                    {Key{'v'}, ImGuiKey_V},
                                                    {Key{'x'}, ImGuiKey_X},
                                                    {Key{'y'}, ImGuiKey_Y},
                                                    {Key{'z'}, ImGuiKey_Z}};

#if IMGUI_VERSION_NUM < 18900

/// Call once, before `set_key`.
inline void map_keys() {
    for (const auto& [ours, theirs] : keys) ImGui::GetIO().KeyMap[theirs] = theirs;
}

inline void set_key(Key key, bool down) {
    for (const auto& [ours, theirs] : keys) {
        if (ours == key) ImGui::GetIO().KeysDown[theirs] = down;
    }
}

/// Repeats what the platform backend may not have heard. This version's backends ask for it in each frame.
inline void repeat_pointer(ImVec2 /*position*/, int /*button*/ = -1, bool /*down*/ = false) {}

inline bool is_escape_pressed() {
    return ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Escape), false);
}

inline bool is_space_down() {
    return ImGui::IsKeyDown(ImGui::GetKeyIndex(ImGuiKey_Space));
}

inline bool is_enter_pressed() {
    return ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Enter), false);
}

/// Call between the backend's new frame and ImGui's.
inline void set_input(ImVec2 mouse, std::array<bool, 3> buttons, Modifiers modifiers) {
    ImGuiIO& io = ImGui::GetIO();
    io.MousePos = mouse;
    for (std::size_t i = 0; i < buttons.size(); ++i) io.MouseDown[i] = buttons[i];
    io.KeyCtrl = modifiers.ctrl;
    io.KeyShift = modifiers.shift;
    io.KeyAlt = modifiers.alt;
    io.KeySuper = modifiers.super;
}

#else

inline void map_keys() {}

inline void set_key(Key key, bool down) {
    for (const auto& [ours, theirs] : keys) {
        if (ours == key) ImGui::GetIO().AddKeyEvent(theirs, down);
    }
}

inline void repeat_pointer(ImVec2 position, int button = -1, bool down = false) {
    ImGui::GetIO().AddMousePosEvent(position.x, position.y);
    if (button >= 0) ImGui::GetIO().AddMouseButtonEvent(button, down);
}

inline bool is_escape_pressed() {
    return ImGui::IsKeyPressed(ImGuiKey_Escape, false);
}

inline bool is_space_down() {
    return ImGui::IsKeyDown(ImGuiKey_Space);
}

inline bool is_enter_pressed() {
    return ImGui::IsKeyPressed(ImGuiKey_Enter, false);
}

inline void set_input(ImVec2 mouse, std::array<bool, 3> buttons, Modifiers modifiers) {
    ImGuiIO& io = ImGui::GetIO();
    io.ConfigInputTrickleEventQueue = false;
    io.AddMousePosEvent(mouse.x, mouse.y);
    for (int i = 0; i < 3; ++i) io.AddMouseButtonEvent(i, buttons[i]);
    io.AddKeyEvent(ImGuiMod_Ctrl, modifiers.ctrl);
    io.AddKeyEvent(ImGuiMod_Shift, modifiers.shift);
    io.AddKeyEvent(ImGuiMod_Alt, modifiers.alt);
    io.AddKeyEvent(ImGuiMod_Super, modifiers.super);
}

#endif

#if IMGUI_VERSION_NUM < 19000

inline void begin_padded_child(const char* id, ImVec2 size, ImGuiWindowFlags flags) {
    ImGui::BeginChild(id, size, false, flags | ImGuiWindowFlags_AlwaysUseWindowPadding);
}

#else

inline void begin_padded_child(const char* id, ImVec2 size, ImGuiWindowFlags flags) {
    ImGui::BeginChild(id, size, ImGuiChildFlags_AlwaysUseWindowPadding, flags);
}

#endif

#if IMGUI_VERSION_NUM < 19110

using ClipboardOwner = void*;
struct Clipboard {
    const char* (*&get)(ClipboardOwner) = ImGui::GetIO().GetClipboardTextFn;
    void (*&set)(ClipboardOwner, const char*) = ImGui::GetIO().SetClipboardTextFn;
    void*& user = ImGui::GetIO().ClipboardUserData;

    ClipboardOwner owner() const { return user; }
};

#else

using ClipboardOwner = ImGuiContext*;
struct Clipboard {
    const char* (*&get)(ClipboardOwner) = ImGui::GetPlatformIO().Platform_GetClipboardTextFn;
    void (*&set)(ClipboardOwner, const char*) = ImGui::GetPlatformIO().Platform_SetClipboardTextFn;
    void*& user = ImGui::GetPlatformIO().Platform_ClipboardUserData;

    ClipboardOwner owner() const { return ImGui::GetCurrentContext(); }
};

#endif

#if IMGUI_VERSION_NUM < 19200

/// Whether the renderer's font texture must be made again after the fonts change.
inline constexpr bool has_static_fonts = true;

inline void push_font(ImFont* font) {
    ImGui::PushFont(font);
}

/// Of the current font.
inline bool has_glyph(ImWchar character) {
    return ImGui::GetFont()->FindGlyphNoFallback(character) != nullptr;
}

inline void keep_font_sizes(const ImGuiStyle& /*from*/, ImGuiStyle& /*to*/) {}

#else

inline constexpr bool has_static_fonts = false;

inline void push_font(ImFont* font) {
    ImGui::PushFont(font, 0);
}

inline bool has_glyph(ImWchar character) {
    return ImGui::GetFont()->IsGlyphInFont(character);
}

inline void keep_font_sizes(const ImGuiStyle& from, ImGuiStyle& to) {
    to.FontSizeBase = from.FontSizeBase;
    to.FontScaleMain = from.FontScaleMain;
    to.FontScaleDpi = from.FontScaleDpi;
}

#endif

} // namespace stage::editor::imgui
