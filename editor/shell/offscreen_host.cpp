#include "shell/offscreen_host.hpp"

#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>
#include <imgui_impl_opengl3.h>

namespace stage::editor {

OffscreenHost::OffscreenHost(Kit& kit, GlRenderer::Loader gl_loader, ImVec2 size, float scale)
    : kit_(kit), gl_loader_(std::move(gl_loader)) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.DisplaySize = size;
    imgui::map_keys();
    kit.theme.install(scale, 1);
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

OffscreenHost::~OffscreenHost() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

void OffscreenHost::frame(const Keys& keys, const std::function<void()>& draw) {
    ImGui::GetIO().DeltaTime = 1.0F / 60;
    if (keys.pressed) imgui::set_key(keys.pressed->key, true);
    if (keys.released) imgui::set_key(keys.released->key, false);
    if (keys.typed != 0) kit_.text_boxes.type(keys.typed);
    ImGui_ImplOpenGL3_NewFrame();
    imgui::set_input(mouse, buttons, modifiers);
    ImGui::NewFrame();
    draw();
    ImGui::Render();
}

// The editor links no GL library.
#define STAGE_GL(function) reinterpret_cast<decltype(&(function))>(gl_loader_(#function))

Bitmap OffscreenHost::screenshot() const {
    Bitmap shot;
    shot.width = static_cast<int>(ImGui::GetIO().DisplaySize.x);
    shot.height = static_cast<int>(ImGui::GetIO().DisplaySize.y);
    shot.pixels.resize(static_cast<std::size_t>(shot.width) * shot.height);
    GLuint framebuffer = 0;
    GLuint pixels = 0;
    STAGE_GL(glGenFramebuffers)(1, &framebuffer);
    STAGE_GL(glGenRenderbuffers)(1, &pixels);
    STAGE_GL(glBindFramebuffer)(GL_FRAMEBUFFER, framebuffer);
    STAGE_GL(glBindRenderbuffer)(GL_RENDERBUFFER, pixels);
    STAGE_GL(glRenderbufferStorage)(GL_RENDERBUFFER, GL_RGB8, shot.width, shot.height);
    STAGE_GL(glFramebufferRenderbuffer)(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, pixels);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    for (int y = 0; y < shot.height; ++y) {
        Color* row = &shot.pixels[static_cast<std::size_t>(y) * shot.width];
        STAGE_GL(glReadPixels)(0, shot.height - 1 - y, shot.width, 1, GL_RGBA, GL_UNSIGNED_BYTE, row);
    }
    STAGE_GL(glDeleteFramebuffers)(1, &framebuffer);
    STAGE_GL(glDeleteRenderbuffers)(1, &pixels);
    return shot;
}

} // namespace stage::editor
