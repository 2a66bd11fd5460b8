#include "canvas/canvas_panel.hpp"

#include "inspector/icons.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace stage::editor {
namespace {

// With a display's own density, these stay within the scales that a stage takes.
constexpr float least_zoom = 1.0F / 32;
constexpr float most_zoom = 16;
constexpr float zoom_per_notch = 1.2F;
constexpr Vec2 default_size{1280, 720};

ImVec2 to_imgui(Vec2 point) {
    return {point.x, point.y};
}

/// The display's pixels to one of ImGui's units.
float density() {
    return ImGui::GetIO().DisplayFramebufferScale.x;
}

/// ImGui's units to one of the editor's.
float ui_scale() {
    return ImGui::GetFontSize() / 16;
}

int whole(float pixels) {
    return static_cast<int>(std::lround(pixels));
}

/// `corner` is the middle of its top.
void draw_tag(ImVec2 corner, const std::string& text) {
    const ImVec2 size{text_width(text) + px(12), px(20)};
    corner.x -= size.x / 2;
    const ImRect box{ImFloor(corner), ImFloor(corner) + size};
    draw_frame(box, palette::accent_fill);
    draw_text(box, text, IM_COL32_WHITE, 0.5F);
}

} // namespace

CanvasPanel::CanvasPanel(Context& context)
    : Panel("Canvas", icon::image, Dock::center), context_(context), stage_(context.stage), document_(context.document),
      renderer_(context.renderer) {
    constexpr float step = 1.25F;
    context.commands.add({"View", "Zoom in", icon::add, {"Ctrl+="}, [this] { set_zoom(zoom_ * step); }});
    context.commands.add({"View", "Zoom out", icon::remove, {"Ctrl+-"}, [this] { set_zoom(zoom_ / step); }});
    context.commands.add({"View", "Fit to the panel", icon::fit, {"Ctrl+0"}, [this] { fit(); }});
    context.commands.add({"View", "Actual size", nullptr, {"Ctrl+1"}, [this] { set_zoom(1); }});
}

void CanvasPanel::draw_status() {
    context_.commands.draw_button("Zoom out");
    ImGui::SameLine(0, 0);
    if (icon_button(fmt::format("{:.0f}%", zoom_ * 100).c_str(), "Actual size", palette::muted, px(52))) set_zoom(1);
    for (const char* command : {"Zoom in", "Fit to the panel"}) {
        ImGui::SameLine(0, 0);
        context_.commands.draw_button(command);
    }
}

Vec2 CanvasPanel::design_size() const {
    const Json& size = document_.json()["size"];
    const auto side = [&](std::size_t axis) {
        return static_cast<float>(std::min<double>(size[axis].number(), limits::image_side));
    };
    return side(0) >= 1 && side(1) >= 1 ? Vec2{side(0), side(1)} : default_size;
}

ImVec2 CanvasPanel::shown_size() const {
    return to_imgui(design_size() * (zoom_ * ui_scale()));
}

ImRect CanvasPanel::board() const {
    const auto on_pixels = [](ImVec2 point) { return ImFloor(point * density() + ImVec2{0.5F, 0.5F}) / density(); };
    const ImVec2 corner = on_pixels(area_.GetCenter() + pan_ - shown_size() / 2);
    return {corner, corner + ImMax(on_pixels(shown_size()), {1, 1})};
}

Affine CanvasPanel::to_panel() const {
    const ImRect box = board();
    return {box.GetWidth() / stage_.viewport().x, 0, 0, box.GetHeight() / stage_.viewport().y, box.Min.x, box.Min.y};
}

void CanvasPanel::zoom_about(ImVec2 point, float zoom) {
    zoom = std::clamp(zoom, least_zoom, most_zoom);
    const ImVec2 anchor = point - area_.GetCenter();
    pan_ = anchor + (pan_ - anchor) * (zoom / zoom_);
    zoom_ = zoom;
    fitted_ = false;
}

void CanvasPanel::navigate() {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemHovered() && io.MouseWheel != 0)
        zoom_about(io.MousePos, zoom_ * std::pow(zoom_per_notch, io.MouseWheel));
    const bool is_hand = imgui::is_space_down() || (ImGui::IsItemActive() && !io.MouseDown[ImGuiMouseButton_Left]);
    if (is_hand && ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (is_hand && ImGui::IsItemActive()) {
        pan_ += io.MouseDelta;
        fitted_ = false;
    }
    if (fitted_) {
        const ImVec2 ratio = (area_.GetSize() - px(56, 80)) / to_imgui(design_size() * ui_scale());
        zoom_ = std::clamp(std::min(ratio.x, ratio.y), least_zoom, most_zoom);
        pan_ = {};
    }
    // Some of the scene stays in view.
    const ImVec2 reach = ImMax((area_.GetSize() + shown_size()) / 2 - px(40, 40), {});
    pan_ = ImClamp(pan_, reach * -1, reach);
}

void CanvasPanel::draw_picture() {
    const ImRect box = board();
    const Vec2 design = design_size();
    float scale = box.GetWidth() * density() / design.x;
    ImVec2 pixels = box.GetSize() * density();
    if (document_.json()["scale_mode"].string() == "integer") {
        // Between whole steps such a scene would grow its layout area, so it is drawn at the next step and shrunk.
        scale = std::ceil(scale);
        pixels = to_imgui(design * scale);
    }
    stage_.set_viewport(whole(pixels.x), whole(pixels.y), scale);

    const Affine place = to_panel();
    const auto span = [](float start, float length, float step, float all) {
        const int count = std::min(whole(length / step) + 2, whole(all));
        return std::pair{std::clamp(whole(start / step) - 1, 0, whole(all) - count), count};
    };
    const auto [x, width] = span(area_.Min.x - box.Min.x, area_.GetWidth(), place.a, pixels.x);
    const auto [y, height] = span(area_.Min.y - box.Min.y, area_.GetHeight(), place.d, pixels.y);
    const Result<unsigned> texture =
        renderer_.draw_to_texture(crop_.of(stage_.frame(), {x, y, width, height}), rgb(0x000000));
    if (!texture) return draw_text(area_, texture.error().text(), palette::danger, 0.5F);

    const Rect part = place(
        Rect{static_cast<float>(x), static_cast<float>(y), static_cast<float>(width), static_cast<float>(height)});
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddImage(imgui::texture(*texture), {part.x, part.y}, {part.right(), part.bottom()}, {0, 1}, {1, 0});
    list.AddRect(box.Min - ImVec2{1, 1}, box.Max + ImVec2{1, 1}, palette::line);
    const ImRect caption{box.Min - px(0, 26), {box.Max.x, box.Min.y}};
    draw_text(caption, fmt::format("{} × {}", design.x, design.y), palette::faint);
}

void CanvasPanel::draw_outline(Node node, float thickness) const {
    const Vec2 size = node.rect().size();
    const Affine place = to_panel() * node.to_screen();
    std::array<ImVec2, 4> corners = {to_imgui(place(Vec2{})), to_imgui(place(Vec2{size.x, 0})), to_imgui(place(size)),
                                     to_imgui(place(Vec2{0, size.y}))};
    // A line of odd width is sharp in the middle of a pixel.
    const float offset = std::fmod(thickness, 2.0F) / 2;
    for (ImVec2& corner : corners) corner = {std::round(corner.x) + offset, std::round(corner.y) + offset};
    ImGui::GetWindowDrawList()->AddQuad(corners[0], corners[1], corners[2], corners[3], palette::accent, thickness);
}

void CanvasPanel::draw_selection() const {
    const Node node = document_.live().node(document_.selection());
    if (!node) return;
    draw_outline(node, px(2));
    const Rect box = to_panel()(node.bounds());
    const auto tenths = [](float length) { return std::round(length * 10) / 10; };
    draw_tag({box.center().x, box.bottom() + px(7)},
             fmt::format("{} × {}", tenths(node.rect().width), tenths(node.rect().height)));
}

bool CanvasPanel::drive_tools(const CanvasView& view) {
    if (!held_ && view.hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        for (auto tool = context_.tools().rbegin(); tool != context_.tools().rend() && !held_; ++tool) {
            if ((*tool)->press(view)) held_ = tool->get();
        }
    }
    if (!held_) return false;
    if (context_.keys.pressed == KeyChord{Key::escape}) {
        std::exchange(held_, nullptr)->cancel();
        document_.cancel_gesture();
    } else if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        held_->drag(view);
    } else {
        std::exchange(held_, nullptr)->release(view);
        document_.end_gesture();
    }
    return true;
}

void CanvasPanel::draw() {
    ImGui::InvisibleButton("canvas", ImMax(ImGui::GetContentRegionAvail(), {1, 1}),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    area_ = item_box();
    navigate();
    const bool hovered = ImGui::IsItemHovered() && !imgui::is_space_down();
    const bool is_taken = drive_tools({area_, to_panel(), hovered});
    draw_picture();

    Node pointed = document_.live().node(context_.view.hovered);
    if (hovered && !is_taken) {
        const ImVec2 mouse = ImGui::GetMousePos();
        const Vec2 in_picture = to_panel().inverse().value_or(Affine{})(Vec2{mouse.x, mouse.y});
        pointed = board().Contains(mouse) ? stage_.pick_any(in_picture) : Node{};
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) document_.select(document_.live().path_of(pointed));
    }
    if (pointed) draw_outline(pointed, px(1));
    draw_selection();
    for (const std::unique_ptr<CanvasTool>& tool : context_.tools()) tool->draw({area_, to_panel(), hovered});
}

} // namespace stage::editor
