#include "canvas/board.hpp"

#include "canvas/canvas_drawing.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace stage::editor {
namespace {

// With a display's own density, these stay within the scales that a stage takes.
constexpr float least_zoom = 1.0F / 32;
constexpr float most_zoom = 16;
constexpr Vec2 default_size{1280, 720};

/// ImGui's units to one of the editor's.
float ui_scale() {
    return ImGui::GetFontSize() / 16;
}

int whole(float pixels) {
    return static_cast<int>(std::lround(pixels));
}

} // namespace

Vec2 Board::design_size() const {
    const Json& size = context_.document.json()["size"];
    const auto side = [&](std::size_t axis) {
        return static_cast<float>(std::min<double>(size[axis].number(), limits::image_side));
    };
    return side(0) >= 1 && side(1) >= 1 ? Vec2{side(0), side(1)} : default_size;
}

ImVec2 Board::shown_size() const {
    return to_imgui(size_ * (zoom_ * ui_scale()));
}

ImRect Board::box() const {
    const auto on_pixels = [](ImVec2 point) {
        return ImFloor(point * display_density() + ImVec2{0.5F, 0.5F}) / display_density();
    };
    const ImVec2 corner = on_pixels(area_.GetCenter() + pan_ - shown_size() / 2);
    return {corner, corner + ImMax(on_pixels(shown_size()), {1, 1})};
}

Affine Board::to_panel() const {
    const ImRect seen = box();
    const Vec2 pixels = context_.stage.viewport();
    return {seen.GetWidth() / pixels.x, 0, 0, seen.GetHeight() / pixels.y, seen.Min.x, seen.Min.y};
}

void Board::zoom_about(ImVec2 point, float zoom) {
    zoom = std::clamp(zoom, least_zoom, most_zoom);
    const ImVec2 anchor = point - area_.GetCenter();
    pan_ = anchor + (pan_ - anchor) * (zoom / zoom_);
    zoom_ = zoom;
    fitted_ = false;
}

void Board::pan(ImVec2 by) {
    pan_ += by;
    fitted_ = false;
}

void Board::frame(const Rect& pixels) {
    constexpr float closest = 4;
    const Rect seen = to_panel()(pixels);
    const ImVec2 ratio = (area_.GetSize() - px(160, 160)) / ImMax(to_imgui(seen.size()), {1, 1});
    pan(area_.GetCenter() - to_imgui(seen.center()));
    set_zoom(std::min(zoom_ * std::min(ratio.x, ratio.y), closest));
}

void Board::place(const ImRect& area, Vec2 size) {
    area_ = area;
    size_ = size;
    if (fitted_) {
        const ImVec2 ratio = (area_.GetSize() - px(56, 56)) / to_imgui(size_ * ui_scale());
        zoom_ = std::clamp(std::min(ratio.x, ratio.y), least_zoom, most_zoom);
        pan_ = {};
    }
    // Some of the scene stays in view.
    const ImVec2 reach = ImMax((area_.GetSize() + shown_size()) / 2 - px(40, 40), {});
    pan_ = ImClamp(pan_, reach * -1, reach);
    size_stage();
}

void Board::size_stage() {
    ImVec2 pixels = box().GetSize() * display_density();
    float scale = pixels.x / size_.x;
    if (context_.document.json()["scale_mode"].string() == "integer") {
        // Between whole steps such a scene would grow its layout area, so it is drawn at the next step and shrunk.
        // In a window that is itself between steps, only that window's own pixels give its layout.
        scale = size_ == design_size() ? std::ceil(scale) : 1;
        pixels = to_imgui(size_ * scale);
    }
    context_.stage.set_viewport(whole(pixels.x), whole(pixels.y), scale);
}

void Board::draw() {
    const ImRect seen = box();
    const Affine map = to_panel();
    const Vec2 pixels = context_.stage.viewport();
    const auto span = [](float start, float length, float step, float all) {
        const int count = std::min(whole(length / step) + 2, whole(all));
        return std::pair{std::clamp(whole(start / step) - 1, 0, whole(all) - count), count};
    };
    const auto [x, width] = span(area_.Min.x - seen.Min.x, area_.GetWidth(), map.a, pixels.x);
    const auto [y, height] = span(area_.Min.y - seen.Min.y, area_.GetHeight(), map.d, pixels.y);
    const Frame& frame = context_.stage.frame();
    const Result<unsigned> texture =
        context_.renderer.draw_to_texture(crop_.of(frame, {x, y, width, height}), rgb(0x000000));
    if (!texture) {
        draw_text(area_, texture.error().text(), palette::danger, 0.5F);
        return;
    }

    const Rect part =
        map(Rect{static_cast<float>(x), static_cast<float>(y), static_cast<float>(width), static_cast<float>(height)});
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddImage(imgui::texture(*texture), {part.x, part.y}, {part.right(), part.bottom()}, {0, 1}, {1, 0});
    list.AddRect(seen.Min - ImVec2{1, 1}, seen.Max + ImVec2{1, 1},
                 context_.view.playing ? palette::accent : palette::line);
}

} // namespace stage::editor
