#include "world/light_tool.hpp"

#include "canvas/canvas_drawing.hpp"
#include "canvas/node_geometry.hpp"
#include "canvas/preview_camera.hpp"
#include "document/node_actions.hpp"
#include "document/starters.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace stage::editor {

bool ambient_hides_lights(const Document& document) {
    const Lighting lighting = World{document.live().scene()}.lighting();
    return !lighting.hdr && std::ranges::min(lighting.ambient) >= 1;
}

float LightTool::Ring::distance_to_pointer() const {
    return length(from_imgui(ImGui::GetMousePos() - center));
}

bool LightTool::Ring::is_under_pointer() const {
    // The marker in the middle moves the light.
    return std::abs(distance_to_pointer() - radius) <= px(6) && distance_to_pointer() > marker_radius();
}

View LightTool::view() const {
    return context_.shared<PreviewCamera>().view(document_);
}

std::optional<LightTool::Ring> LightTool::ring_of(const NodePath& path, const CanvasView& canvas) const {
    const Node node = document_.live().node(path);
    if (node.type() != "light" || !is_in_world(node) || !shows(view(), layer_of(node))) return std::nullopt;
    if (context_.view.is_locked(path) || context_.view.is_hidden(path)) return std::nullopt;
    // No scale of the node's changes its range.
    constexpr float span = 1000;
    const float scale =
        length(linear(canvas.to_panel)(view().to_screen(Point{span, 0}) - view().to_screen(Point{}))) / span;
    if (!(scale > 0)) return std::nullopt;
    // A ring that is too small to take hold of is drawn larger.
    const float radius = std::max(node.get(prop::range) * scale, marker_radius() + px(4));
    return Ring{canvas.on_panel(bounds_in(view(), node).center()), radius, scale};
}

NodePath LightTool::open_world_layer() const {
    const auto will_do = [&](const NodePath& path) {
        const Node layer = document_.live().node(path);
        return is_in_world(layer) && shows(view(), layer) && !context_.view.is_locked(path) &&
               !context_.view.is_hidden(path);
    };
    const NodePath& selection = document_.selection();
    if (!selection.empty() && will_do({selection.front()})) return {selection.front()};
    for (std::size_t index = document_.json()["layers"].items().size(); index-- > 0;) {
        if (will_do({index})) return {index};
    }
    return {};
}

Result<> LightTool::place(Vec2 pixel) {
    NodePath layer = open_world_layer();
    if (layer.empty()) {
        if (std::ranges::any_of(document_.live().scene().layers(), is_in_world))
            return Error{"every world layer is hidden, locked or not in this view"};
        if (Result<> added = add_world_layer(document_); !added) return added;
        layer = document_.selection();
        context_.view.solo.clear();
    }
    context_.shared<PreviewCamera>().apply(document_);
    const Vec2 point = inverted(to_pixels(view(), document_.live().node(layer)))(pixel);
    Json light = Json::Object{
        {"type", "light"}, {"id", "light"}, {"x", std::round(point.x) + 0.0}, {"y", std::round(point.y) + 0.0}};
    light.set("range", starter_node("light")["range"]);
    return insert_nodes(document_, end_of(document_.json(), layer), {light});
}

bool LightTool::press(const CanvasView& canvas) {
    grip_ = 0;
    held_.clear();
    if (context_.shared<Hand>() == Hand::light) {
        if (!context_.note(place(canvas.pointer()))) {
            document_.cancel_gesture();
            return true;
        }
        held_ = document_.selection();
        if (ambient_hides_lights(document_))
            context_.say("The ambient light is at its brightest, which hides the lights.");
        return true;
    }
    for (const NodePath& path :
         context_.shared<Hand>() == Hand::empty ? document_.selected() : std::span<const NodePath>{}) {
        const std::optional<Ring> ring = ring_of(path, canvas);
        if (!ring || !ring->is_under_pointer()) continue;
        held_ = path;
        grip_ = ring->distance_to_pointer() - ring->radius;
    }
    return !held_.empty();
}

void LightTool::drag(const CanvasView& canvas) {
    const std::optional<Ring> ring = ring_of(held_, canvas);
    if (!ring || !ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(4))) return;
    const float range = std::round((ring->distance_to_pointer() - grip_) / ring->scale);
    context_.note(document_.set(held_, "range", std::max(range, 1.0F)));
}

void LightTool::release(const CanvasView& /*canvas*/) {
    held_.clear();
    Hand& hand = context_.shared<Hand>();
    if (hand == Hand::light && !ImGui::GetIO().KeyShift) hand = Hand::empty;
}

void LightTool::draw(const CanvasView& canvas) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Hand hand = context_.shared<Hand>();
    const std::span selected{document_.selected()};
    for (const NodePath& path : selected.last(std::min(selected.size(), most_outlines))) {
        const std::optional<Ring> ring = ring_of(path, canvas);
        if (!ring) continue;
        const Node node = document_.live().node(path);
        const bool is_hot =
            path == held_ || (held_.empty() && hand == Hand::empty && canvas.hovered && ring->is_under_pointer());
        constexpr int sides = 96;
        list.AddCircle(ring->center, ring->radius, IM_COL32(0, 0, 0, 0x70), sides, px(3));
        list.AddCircle(ring->center, ring->radius, is_hot ? palette::text : palette::own, sides, px(1));
        const ImVec2 knob = ring->center + ImVec2{ring->radius, 0};
        list.AddCircleFilled(knob, px(5), palette::own);
        list.AddCircleFilled(knob, px(3), palette::text);
        if (!is_hot) continue;
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
        draw_tag(ImGui::GetMousePos() + px(0, 20), fmt::format("Range {:g}", node.get(prop::range)));
    }
    if (hand != Hand::light || !held_.empty() || !canvas.hovered) return;
    draw_text({ImGui::GetMousePos() - px(12, 12), ImGui::GetMousePos() + px(12, 12)}, icon::light_marker, palette::own,
              0.5F);
    draw_tag(ImGui::GetMousePos() + px(0, 24), "Click to place, or drag to its range");
}

} // namespace stage::editor
