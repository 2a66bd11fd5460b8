#include "world/texture.hpp"

#include "canvas/canvas_drawing.hpp"

#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>

// The editor links no GL library.
#define STAGE_GL(function) reinterpret_cast<decltype(&(function))>(context_.gl_loader(#function))

namespace stage::editor {

Texture::~Texture() {
    if (name_ != 0) STAGE_GL(glDeleteTextures)(1, &name_);
}

void Texture::set(const Bitmap& bitmap) {
    size_ = {static_cast<float>(bitmap.width), static_cast<float>(bitmap.height)};
    if (bitmap.pixels.empty()) return;
    if (name_ == 0) STAGE_GL(glGenTextures)(1, &name_);
    STAGE_GL(glBindTexture)(GL_TEXTURE_2D, name_);
    STAGE_GL(glTexImage2D)(GL_TEXTURE_2D, 0, GL_RGBA8, bitmap.width, bitmap.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                           bitmap.pixels.data());
    STAGE_GL(glGenerateMipmap)(GL_TEXTURE_2D);
    STAGE_GL(glTexParameteri)(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    STAGE_GL(glTexParameteri)(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        STAGE_GL(glTexParameteri)(GL_TEXTURE_2D, axis, GL_CLAMP_TO_EDGE);
}

ImRect Texture::fitted(const ImRect& room) const {
    const ImVec2 pixels = ImMax(size_, {1, 1});
    const ImVec2 size = ImFloor(pixels * ImMin(room.GetWidth() / pixels.x, room.GetHeight() / pixels.y));
    const ImVec2 corner = ImFloor(room.GetCenter() - size / 2);
    return {corner, corner + ImMax(size, {1, 1})};
}

void Texture::draw(const ImRect& box) const {
    if (size_.x == 0) return;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(box.Min, box.Max, palette::popup);
    const float step = px(8);
    for (int row = 0; static_cast<float>(row) * step < box.GetHeight(); ++row) {
        for (int column = row % 2; static_cast<float>(column) * step < box.GetWidth(); column += 2) {
            const ImVec2 corner = box.Min + ImVec2{static_cast<float>(column), static_cast<float>(row)} * step;
            list.AddRectFilled(corner, ImMin(corner + ImVec2{step, step}, box.Max), palette::line);
        }
    }
    list.AddImage(imgui::texture(name_), box.Min, box.Max);
}

void Texture::draw(const Affine& map) const {
    if (size_.x == 0) return;
    const auto at = [&](float x, float y) { return to_imgui(map(Vec2{x, y})); };
    ImGui::GetWindowDrawList()->AddImageQuad(imgui::texture(name_), at(0, 0), at(1, 0), at(1, 1), at(0, 1));
}

} // namespace stage::editor
