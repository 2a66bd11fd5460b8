#include "canvas/canvas_panel.hpp"

#include "canvas/canvas_drawing.hpp"
#include "canvas/preview_camera.hpp"
#include "canvas/tools.hpp"
#include "inspector/icons.hpp"
#include "shell/docks.hpp"

#include <fmt/core.h>

#include <cmath>
#include <utility>

namespace stage::editor {
namespace {

constexpr float zoom_per_notch = 1.2F;
constexpr float long_nudge = 10;

/// Drags the world by so many pixels, and zooms it about one.
void steer(CanvasState& state, Vec2 pixel, Vec2 by, double factor) {
    const Document& document = state.context.document;
    auto& camera = state.context.shared<PreviewCamera>();
    const View view = camera.view(document);
    const PreviewCamera::Aim aim = camera.aim(document);
    if (view.rect().empty()) return;
    const Point anchor = view.to_world(pixel);
    camera.scrub(document, {aim.focus, aim.zoom * factor});
    const Point zoomed = view.to_world(pixel + by);
    camera.scrub(document, {aim.focus + anchor - zoomed, aim.zoom * factor});
}

std::optional<Vec2> direction_of(Key key) {
    if (key == Key::left || key == Key::right) return Vec2{key == Key::left ? -1.0F : 1.0F, 0};
    if (key == Key::up || key == Key::down) return Vec2{0, key == Key::up ? -1.0F : 1.0F};
    return std::nullopt;
}

} // namespace

CanvasPanel::CanvasPanel(Context& context, PlayPanel& play)
    : Panel("Canvas", icon::image, Dock::center), context_(context), document_(context.document), play_(play),
      board_(context), state_(context) {}

void CanvasPanel::draw_status() {
    context_.commands.draw_button("Zoom out");
    ImGui::SameLine(0, 0);
    if (icon_button(fmt::format("{:.0f}%", board_.zoom() * 100).c_str(), "Actual size", palette::muted, px(52)))
        board_.set_zoom(1);
    for (const char* command : {"Zoom in", "Fit to the panel"}) {
        ImGui::SameLine(0, 0);
        context_.commands.draw_button(command);
    }
}

void CanvasPanel::navigate() {
    const ImGuiIO& io = ImGui::GetIO();
    const bool playing = context_.view.playing;
    const bool steers = !playing && state_.has_world() && (state_.mode == CanvasMode::camera || io.KeyAlt);
    const bool hand_is_out = !playing && (imgui::is_space_down() || state_.mode == CanvasMode::camera);
    const bool pans = ImGui::IsItemActive() && (hand_is_out || io.MouseDown[ImGuiMouseButton_Middle] ||
                                                (!playing && ImGui::IsMouseDragging(ImGuiMouseButton_Right, px(4))));
    const float notches = ImGui::IsItemHovered() && (!playing || io.KeyCtrl) ? io.MouseWheel : 0;
    const ImVec2 by = pans ? io.MouseDelta : ImVec2{};
    if (pans || (hand_is_out && ImGui::IsItemHovered())) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);

    const Affine to_pixels = inverted(board_.to_panel());
    const Vec2 pixel = to_pixels(from_imgui(io.MousePos));
    if (ImGui::IsItemActivated() || (steers && notches != 0))
        context_.shared<PreviewCamera>().choose_view(state_.view_at(pixel).index());
    if (notches == 0 && by.x == 0 && by.y == 0) return;
    const float factor = std::pow(zoom_per_notch, notches);
    if (steers && !imgui::is_space_down()) return steer(state_, pixel, linear(to_pixels)(from_imgui(by)), factor);
    board_.pan(by);
    board_.zoom_about(io.MousePos, board_.zoom() * factor);
}

void CanvasPanel::drive_tools(const CanvasView& canvas) {
    // Something else has changed the document, such as its file being read again.
    if (held_ && document_.revision() != revision_) std::exchange(held_, nullptr)->cancel();
    if (!held_ && canvas.hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        document_.end_gesture();
        for (auto tool = context_.tools().rbegin(); tool != context_.tools().rend() && !held_; ++tool) {
            if ((*tool)->press(canvas)) held_ = tool->get();
        }
    }
    if (!held_) return;
    // An undo in the middle of a drag would pull its nodes from under it.
    context_.take_keyboard();
    if (context_.keys.pressed && context_.keys.pressed->key == Key::escape) {
        std::exchange(held_, nullptr)->cancel();
        document_.cancel_gesture();
    } else if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        held_->drag(canvas);
    } else {
        std::exchange(held_, nullptr)->release(canvas);
        document_.end_gesture();
    }
}

void CanvasPanel::take_keys() {
    // A key that is held down makes one undo step.
    if (context_.keys.released && std::exchange(is_nudging_, false)) document_.end_gesture();
    if (!context_.keys.pressed || !ImGui::IsWindowFocused() || ImGui::IsAnyItemActive()) return;
    const auto [key, modifiers] = *context_.keys.pressed;
    const NodePath selection = document_.selection();
    if (selection.empty() || modifiers.ctrl || modifiers.alt || modifiers.super) return;
    if (const std::optional<Vec2> way = direction_of(key)) {
        const float step = state_.snapping.to_grid ? state_.snapping.grid_step : 1;
        context_.note(nudge(state_, *way * (modifiers.shift ? step * long_nudge : step)));
        is_nudging_ = true;
    } else if ((key == Key::enter || key == Key::f2) && !modifiers.shift && has_text(document_, selection)) {
        context_.commands.choose("Edit text");
    } else if (key == Key::enter && !modifiers.shift) {
        if (find_node(document_.json(), child_of(selection, 0))) document_.select(child_of(selection, 0));
    } else {
        return;
    }
    context_.take_keyboard();
}

void CanvasPanel::draw_grid_and_bounds(const CanvasView& canvas) const {
    ImRect seen = board_.box();
    seen.ClipWith(canvas.area);
    const LiveScene& live = document_.live();
    const View view = state_.view();
    if (state_.snapping.to_grid) {
        // It is the grid of the selection's parent.
        const Node selected = live.node(document_.selection());
        const Node space = selected.parent() ? selected.parent() : selected ? selected : live.node({0});
        if (space) draw_grid(canvas.to_panel * to_pixels(view, space), state_.snapping.grid_step, seen);
    }
    const Json& bounds = document_.json()["views"][view.index()]["bounds"];
    if (bounds.items().size() != 4 || !context_.shared<PreviewCamera>().is_scrubbed()) return;
    const Point corner{bounds[0].number(), bounds[1].number()};
    const Rect box = canvas.to_panel(view.rect());
    ImGui::PushClipRect({box.x, box.y}, {box.right(), box.bottom()}, true);
    draw_outline(
        canvas.to_panel,
        spanning(view.to_screen(corner), view.to_screen(corner + Point{bounds[2].number(), bounds[3].number()})),
        palette::token, px(1));
    ImGui::PopClipRect();
}

void CanvasPanel::draw_scene() {
    const bool playing = context_.view.playing;
    if (std::exchange(state_.wants_focus, false) || (playing && !was_playing_)) ImGui::SetWindowFocus();
    was_playing_ = playing;
    ImGui::InvisibleButton("canvas", ImMax(ImGui::GetContentRegionAvail(), {1, 1}),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    const ImRect area = item_box();
    const bool hovered =
        ImGui::IsItemHovered() && (playing || (!imgui::is_space_down() && state_.mode != CanvasMode::camera));
    // A drag counts on the picture staying where it is.
    if (!held_) navigate();
    context_.stage.set_scale(state_.preview.scale);
    board_.place(area, state_.preview.size.value_or(board_.design_size()));
    const CanvasView canvas{area, board_.to_panel(), hovered};

    const auto prepare = [&] {
        if (!playing) context_.shared<PreviewCamera>().apply(document_);
        veil_.apply(document_, context_.view);
    };
    prepare();
    if (playing) {
        state_.typing_in.clear();
        play_.send_input(canvas);
    } else {
        drive_tools(canvas);
        take_keys();
    }
    // An edit may have loaded the scene anew.
    prepare();
    board_.draw();
    if (playing) return;
    draw_grid_and_bounds(canvas);
    for (const std::unique_ptr<CanvasTool>& tool : context_.tools()) tool->draw(canvas);
    revision_ = document_.revision();
}

void CanvasPanel::draw() {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 bar{std::max(ImGui::GetContentRegionAvail().x, 1.0F), ImGui::GetFrameHeight() + px(10)};
    {
        const Pane pane{"toolbar", bar, px(6, 5), palette::panel, no_scrolling};
        draw_toolbar(state_, board_.design_size());
        // The keys stay with the scene.
        state_.wants_focus |= ImGui::IsWindowFocused() && !ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown() &&
                              !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    }
    ImGui::GetWindowDrawList()->AddRectFilled(corner + ImVec2{0, bar.y}, corner + bar + px(0, 1), palette::line);
    ImGui::SetCursorScreenPos(corner + ImVec2{0, bar.y + px(1)});
    const Pane pane{"scene", {}, {}, palette::none, no_scrolling};
    draw_scene();
}

} // namespace stage::editor
