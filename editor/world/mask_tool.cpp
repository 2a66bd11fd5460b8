#include "world/mask_tool.hpp"

#include "canvas/canvas_drawing.hpp"
#include "canvas/node_geometry.hpp"
#include "canvas/preview_camera.hpp"

#include <fmt/core.h>

#include <utility>

namespace stage::editor {
namespace {

constexpr Color hole_color = rgba(0xe0185aa0);
/// A larger mask is too slow to hand to the stage at each step, so only its overlay follows a stroke.
constexpr std::size_t most_live_pixels = 1 << 19;

bool paints(Hand hand) {
    return hand == Hand::brush || hand == Hand::eraser;
}

} // namespace

Node MaskTool::node() const {
    const Node selected = document_.live().node(document_.selection());
    return selected.rect().empty() ? Node{} : selected;
}

const Result<Coverage>& MaskTool::coverage() {
    // Every change to a mask or its file reads the tables again.
    const std::pair present{name, document_.live().table_loads()};
    if (std::exchange(read_as_, present) != present) {
        coverage_ = read_mask(document_, name);
        upload(coverage_ ? *coverage_ : Coverage{});
    }
    return coverage_;
}

void MaskTool::upload(const Coverage& mask) {
    overlay_.set(mask.tinted(hole_color, false));
    preview_.set(mask.tinted(rgb(0xffffff)));
}

Affine MaskTool::square_to_pixels() const {
    const Node shown = node();
    // A hit mask is mirrored with its sprite.
    const bool is_mirrored = shown.sequence_state().value_or(SequenceState{}).mirrored &&
                             shown.get(prop::hit_mask).view() == name && shown.get(prop::mask).view() != name;
    return to_pixels(context_.shared<PreviewCamera>().view(document_), shown) * Affine::scaling(shown.rect().size()) *
           (is_mirrored ? Affine{-1, 0, 0, 1, 1, 0} : Affine{});
}

Vec2 MaskTool::pointer_in(const Coverage& mask, const CanvasView& canvas) const {
    const Vec2 share = inverted(square_to_pixels())(canvas.pointer());
    return {share.x * static_cast<float>(mask.width), share.y * static_cast<float>(mask.height)};
}

bool MaskTool::press(const CanvasView& canvas) {
    const Hand hand = context_.shared<Hand>();
    if (!paints(hand) || !node() || !coverage()) return hand == Hand::probe;
    const Coverage& mask = *coverage_;
    const Vec2 box = node().rect().size();
    const Vec2 density{static_cast<float>(mask.width) / box.x, static_cast<float>(mask.height) / box.y};
    stroke_.emplace(mask, density * static_cast<float>(size / 2), static_cast<float>(hardness),
                    hand == Hand::brush ? 255 : 0);
    last_ = pointer_in(mask, canvas);
    drag(canvas);
    return true;
}

void MaskTool::drag(const CanvasView& canvas) {
    if (!stroke_) return;
    const Coverage& mask = stroke_->coverage();
    const Vec2 point = pointer_in(mask, canvas);
    if (!stroke_->line(std::exchange(last_, point), point)) return;
    upload(mask);
    if (mask.bytes.size() <= most_live_pixels) document_.live().scene().set_mask(name, mask.width, mask.bytes);
}

void MaskTool::release(const CanvasView& canvas) {
    drag(canvas);
    if (stroke_ && stroke_->has_changed() && !context_.note(write_mask(document_, name, stroke_->coverage()))) cancel();
    stroke_.reset();
}

void MaskTool::cancel() {
    if (std::exchange(stroke_, std::nullopt)) document_.reload_tables();
}

void MaskTool::draw(const CanvasView& canvas) {
    if (!panel_.is_shown()) return;
    const Hand hand = context_.shared<Hand>();
    const bool has_mask = !name.empty() && node() && coverage();
    const bool is_used = node().get(prop::mask).view() == name || node().get(prop::hit_mask).view() == name;
    if (has_mask && shows_holes && (is_used || paints(hand))) overlay_.draw(canvas.to_panel * square_to_pixels());
    if (!canvas.hovered && !stroke_) return;
    if (has_mask && paints(hand)) draw_brush(canvas);
    if (hand == Hand::probe) draw_probe(canvas);
}

void MaskTool::draw_brush(const CanvasView& canvas) const {
    constexpr int sides = 48;
    const Affine to_panel =
        linear(canvas.to_panel * to_pixels(context_.shared<PreviewCamera>().view(document_), node()));
    const auto outline = [&](double radius, ImU32 color, float thickness) {
        std::array<ImVec2, sides> points;
        for (int i = 0; i < sides; ++i) {
            const Affine turn = Affine::rotation(360.0F * static_cast<float>(i) / sides);
            points[i] = ImGui::GetMousePos() + to_imgui(to_panel(turn(Vec2{static_cast<float>(radius), 0})));
        }
        ImGui::GetWindowDrawList()->AddPolyline(points.data(), sides, color, ImDrawFlags_Closed, thickness);
    };
    outline(size / 2, IM_COL32(0, 0, 0, 0x90), px(3));
    outline(size / 2, palette::text, px(1));
    outline(size / 2 * hardness, IM_COL32(0xff, 0xff, 0xff, 0x60), px(1));
    ImGui::SetMouseCursor(ImGuiMouseCursor_Arrow);
}

void MaskTool::draw_probe(const CanvasView& canvas) {
    const Node picked = context_.stage.pick(canvas.pointer());
    const NodePath path = document_.live().path_of(picked);
    const bool is_hit = picked && is_within(path, document_.selection());
    const std::string_view called = picked.id().empty() ? picked.type() : picked.id();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCircleFilled(ImGui::GetMousePos(), px(7), palette::desk);
    list.AddCircleFilled(ImGui::GetMousePos(), px(5), is_hit ? palette::bound : palette::danger);
    draw_tag(ImGui::GetMousePos() + px(0, 22), is_hit   ? fmt::format("Picks {}", called)
                                               : picked ? fmt::format("Goes to {}", called)
                                                        : "Goes through to the game");
}

} // namespace stage::editor
