#include "world/texture.hpp"

#include "canvas/canvas_drawing.hpp"
#include "shell/gl_texture.hpp"

namespace stage::editor {

Texture::~Texture() {
    delete_texture(context_.gl_loader, name_);
}

void Texture::set(const Bitmap& bitmap) {
    size_ = {static_cast<float>(bitmap.width), static_cast<float>(bitmap.height)};
    if (!bitmap.pixels.empty()) name_ = upload_texture(context_.gl_loader, name_, bitmap, Magnify::as_squares);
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
