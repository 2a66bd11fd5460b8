#include "canvas/canvas_drawing.hpp"

#include "inspector/icons.hpp"

#include <algorithm>
#include <cmath>

namespace stage::editor {
namespace {

constexpr ImU32 margin_color = IM_COL32(0xff, 0xa6, 0x4d, 0x30);
constexpr ImU32 padding_color = IM_COL32(0x5f, 0xd3, 0x8d, 0x22);
constexpr ImU32 gap_color = IM_COL32(0xc4, 0x8a, 0xff, 0x2c);

std::array<ImVec2, 4> corners_of(const Affine& map, const Rect& box) {
    return {to_imgui(map(box.position())), to_imgui(map(Vec2{box.right(), box.y})),
            to_imgui(map(Vec2{box.right(), box.bottom()})), to_imgui(map(Vec2{box.x, box.bottom()}))};
}

/// A line of odd width is sharp in the middle of a pixel.
ImVec2 sharp(ImVec2 point, float thickness) {
    const float offset = std::fmod(thickness, 2.0F) / 2;
    return {std::round(point.x) + offset, std::round(point.y) + offset};
}

void draw_ring(const Affine& map, const Rect& outer, const Rect& inner, ImU32 color) {
    draw_fill(map, {outer.x, outer.y, outer.width, inner.y - outer.y}, color);
    draw_fill(map, {outer.x, inner.bottom(), outer.width, outer.bottom() - inner.bottom()}, color);
    draw_fill(map, {outer.x, inner.y, inner.x - outer.x, inner.height}, color);
    draw_fill(map, {inner.right(), inner.y, outer.right() - inner.right(), inner.height}, color);
}

/// Shades the gap in the middle of the room between two neighbors, if they are apart along `axis`.
bool draw_gap(const Affine& map, const Rect& a, const Rect& b, std::size_t axis, float gap, const Rect& across) {
    const auto along = axes[axis];
    const float from = std::min((a.position() + a.size()).*along, (b.position() + b.size()).*along);
    const float to = std::max(a.position().*along, b.position().*along);
    if (to - from < gap - 0.1F) return false;
    const float start = (from + to - gap) / 2;
    draw_fill(map, axis == 0 ? Rect{start, across.y, gap, across.height} : Rect{across.x, start, across.width, gap},
              gap_color);
    return true;
}

void draw_gaps(const Affine& map, Node node) {
    const Gap gap = node.get(prop::gap);
    const Display display = node.get(prop::display);
    if (gap == Gap{} || display == Display::free) return;
    const Rect content = content_box(node);
    const std::array gaps{gap.column.of(content.width), gap.row.of(content.height)};
    const std::size_t main = main_axis(node);
    const bool wraps = display == Display::grid || node.get(prop::flex_wrap) != FlexWrap::nowrap;

    std::optional<Rect> last;
    Rect line;
    int budget = 300;
    for (Node child = node.first_child(); child && budget > 0; child = child.next_sibling(), --budget) {
        const Rect box = child.rect();
        if (placing_of(child) != Placing::flow || child.get(prop::display) == Display::none) continue;
        const bool breaks = !last || (wraps && draw_gap(map, line, box, 1 - main, gaps[1 - main], content));
        if (!breaks) draw_gap(map, *last, box, main, gaps[main], around(*last, box));
        line = breaks ? box : around(line, box);
        last = box;
    }
}

} // namespace

bool is_near(ImVec2 point, float radius) {
    return ImLengthSqr(ImGui::GetMousePos() - point) <= radius * radius;
}

float marker_radius() {
    return px(11);
}

void draw_line(const Affine& map, Vec2 from, Vec2 to, ImU32 color, float thickness) {
    const std::array points{sharp(to_imgui(map(from)), thickness), sharp(to_imgui(map(to)), thickness)};
    ImGui::GetWindowDrawList()->AddPolyline(points.data(), 2, color, 0, thickness);
}

void draw_outline(const Affine& map, const Rect& box, ImU32 color, float thickness) {
    std::array corners = corners_of(map, box);
    for (ImVec2& corner : corners) corner = map.upright() ? sharp(corner, thickness) : corner;
    ImGui::GetWindowDrawList()->AddQuad(corners[0], corners[1], corners[2], corners[3], color, thickness);
}

void draw_fill(const Affine& map, const Rect& box, ImU32 color) {
    if (box.empty()) return;
    // Soft edges would show as seams between neighbors.
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const std::array corners = corners_of(map, box);
    const ImVec2 white = ImGui::GetFontTexUvWhitePixel();
    list.PrimReserve(6, 4);
    list.PrimQuadUV(corners[0], corners[1], corners[2], corners[3], white, white, white, white, color);
}

void draw_outline(const CanvasView& canvas, View view, Node node, float thickness) {
    if (!node || node.get(prop::display) == Display::none) return;
    const Affine map = canvas.to_panel * to_pixels(view, node);
    const Rect box = box_of(node.rect().size());
    if (box.width > 0 || box.height > 0) draw_outline(map, box, palette::accent, thickness);
    if (box.empty() && node.parent()) {
        ImGui::GetWindowDrawList()->AddCircle(to_imgui(map(box.center())), marker_radius(), palette::accent, 0,
                                              thickness);
    }
}

void draw_marker(ImVec2 center, Node node) {
    const bool is_light = node.type() == "light";
    const Color color = node.get(prop::color);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCircleFilled(center, marker_radius(), IM_COL32(0x13, 0x14, 0x18, 0xb8));
    list.AddCircle(center, marker_radius(), IM_COL32(0xff, 0xff, 0xff, 0x40));
    draw_text({center - px(12, 12), center + px(12, 12)}, is_light ? icon::light_marker : icon::empty_marker,
              is_light ? IM_COL32(color.r, color.g, color.b, 0xff) : palette::muted, 0.5F);
}

void draw_guides(const Affine& map, std::span<const Snapper::Guide> guides) {
    for (const auto& [from, to] : guides) draw_line(map, from, to, palette::guide, px(1));
}

void draw_tag(ImVec2 top, const std::string& text) {
    const ImVec2 size{std::ceil(text_width(text)) + px(12), px(20)};
    const ImVec2 window = ImGui::GetWindowPos();
    const ImVec2 corner =
        ImFloor(ImMax(ImMin(top - ImVec2{size.x / 2, 0}, window + ImGui::GetWindowSize() - size), window));
    draw_frame({corner, corner + size}, palette::accent_fill);
    draw_text({corner, corner + size}, text, IM_COL32_WHITE, 0.5F);
}

void draw_spacing(const Affine& map, Node node) {
    draw_ring(map, margin_box(node), box_of(node.rect().size()), margin_color);
    draw_ring(map, padding_box(node), content_box(node), padding_color);
    draw_gaps(map, node);
}

void draw_grid(const Affine& map, float step, const ImRect& area) {
    const float unit = std::min(length({map.a, map.b}), length({map.c, map.d}));
    if (!(unit > 0) || area.IsInverted()) return;
    while (step * unit < px(8)) step *= 2;
    const Rect seen = inverted(map)(spanning(from_imgui(area.Min), from_imgui(area.Max)));
    constexpr ImU32 color = IM_COL32(0x90, 0x98, 0xb0, 0x22);
    constexpr float most_lines = 1000;
    const Vec2 first{std::ceil(seen.x / step) * step, std::ceil(seen.y / step) * step};
    ImGui::PushClipRect(area.Min, area.Max, true);
    for (int i = 0; i <= static_cast<int>(std::min(std::max(seen.width, seen.height) / step, most_lines)); ++i) {
        const Vec2 at = first + Vec2{step, step} * static_cast<float>(i);
        draw_line(map, {at.x, seen.y}, {at.x, seen.bottom()}, color, 1);
        draw_line(map, {seen.x, at.y}, {seen.right(), at.y}, color, 1);
    }
    ImGui::PopClipRect();
}

} // namespace stage::editor
