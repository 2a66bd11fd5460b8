#include "canvas/canvas_drawing.hpp"
#include "canvas/tools.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace stage::editor {
namespace {

constexpr float degrees_a_radian = 180 / std::numbers::pi_v<float>;
constexpr float turn_step = 15;
/// A handle is the way that it pulls along each axis. The edges have one too, which is not drawn.
constexpr Vec2 corners[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};

Vec2 times(Vec2 a, Vec2 b) {
    return {a.x * b.x, a.y * b.y};
}

float angle_of(Vec2 offset) {
    return std::atan2(offset.y, offset.x) * degrees_a_radian;
}

float handedness(const Affine& map) {
    return map.a * map.d < map.b * map.c ? -1 : 1;
}

/// The box that has the handles: a node's own, or an upright one around several.
struct Box {
    Affine to_pixels;
    Vec2 size;
    /// What it turns about.
    Vec2 pivot;

    Vec2 point_of(Vec2 handle) const { return times(handle + Vec2{1, 1}, size) / 2; }
};

std::optional<Box> box_around(std::span<const Placement> nodes) {
    if (nodes.empty()) return std::nullopt;
    const Placement& first = nodes.front();
    if (nodes.size() == 1) return Box{first.to_pixels(), first.size(), first.origin()};
    Rect all = first.bounds();
    for (const Placement& node : nodes) all = around(all, node.bounds());
    const float unit = std::max(length({first.parent_to_pixels().a, first.parent_to_pixels().b}), 1e-6F);
    return Box{Affine::translation(all.position()) * Affine::scaling({unit, unit}), all.size() / unit,
               all.size() / unit / 2};
}

ImGuiMouseCursor cursor_along(Vec2 direction) {
    constexpr ImGuiMouseCursor cursors[] = {ImGuiMouseCursor_ResizeEW, ImGuiMouseCursor_ResizeNWSE,
                                            ImGuiMouseCursor_ResizeNS, ImGuiMouseCursor_ResizeNESW};
    return cursors[(std::lround(angle_of(direction) / 45) + 4) % 4];
}

void draw_origin(ImVec2 at, bool is_active) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float arm = px(is_active ? 10 : 6);
    for (const auto& [color, width] : {std::pair{IM_COL32(0, 0, 0, 0x90), px(3)}, {palette::own, px(1)}}) {
        list.AddCircle(ImFloor(at) + ImVec2{0.5F, 0.5F}, arm / 2, color, 0, width);
        for (const ImVec2 reach : {ImVec2{arm, 0}, ImVec2{0, arm}})
            list.AddLine(ImFloor(at) - reach, ImFloor(at) + reach, color, width);
    }
}

class HandleTool final : public CanvasTool {
public:
    HandleTool(Context& context, CanvasState& state) : context_(context), state_(state) {}

    bool press(const CanvasView& canvas) override {
        nodes_ = state_.placements();
        const std::optional<Box> box = box_around(nodes_);
        grip_ = box ? grip_under(canvas, *box) : std::nullopt;
        if (!grip_) return false;
        box_ = *box;
        from_ = canvas.pointer();
        has_dragged_ = grip_->kind == Kind::origin;
        return true;
    }

    void drag(const CanvasView& canvas) override {
        has_dragged_ |= canvas.pointer() != from_;
        if (!has_dragged_) return;
        if (grip_->kind == Kind::resize) resize(canvas);
        if (grip_->kind == Kind::turn) turn(canvas);
        if (grip_->kind == Kind::origin) place_origin(canvas);
    }

    void release(const CanvasView& /*canvas*/) override { cancel(); }

    void cancel() override {
        grip_.reset();
        snapper_.reset();
        guides_.clear();
    }

    void draw(const CanvasView& canvas) override {
        // With more, the editor would crawl; they can still be moved.
        constexpr std::size_t most_nodes = 1000;
        if (state_.is_moving || !state_.typing_in.empty() || context_.document.selected().size() > most_nodes) return;
        const std::vector<Placement> nodes = state_.placements();
        const std::optional<Box> box = box_around(nodes);
        if (!box) return;
        const Affine map = canvas.to_panel * box->to_pixels;
        const bool has_area = box->size.x > 0 || box->size.y > 0;
        const bool is_turning = grip_ && grip_->kind == Kind::turn;
        if (grip_) draw_guides(canvas.to_panel * nodes_.front().parent_to_pixels(), guides_);
        if (has_area && state_.mode == CanvasMode::select && !(is_turning && nodes.size() > 1)) draw_handles(map, *box);
        const bool origin_matters = nodes.front().rotation() != 0 || nodes.front().placing() == Placing::free;
        const bool shows_origin =
            state_.mode == CanvasMode::origin || is_turning || (origin_matters && box->pivot != Vec2{});
        if (has_area && nodes.size() == 1 && shows_origin)
            draw_origin(to_imgui(map(box->pivot)), state_.mode == CanvasMode::origin);

        const auto tenths = [](float length) { return tidy(std::round(length * 10) / 10); };
        const Rect seen = map(box_of(box->size));
        if (has_area && canvas.area.Overlaps({seen.x, seen.y, seen.right(), seen.bottom()})) {
            draw_tag({seen.center().x, seen.bottom() + px(10)},
                     is_turning ? fmt::format("{}°", tenths(nodes.front().rotation()))
                                : fmt::format("{} × {}", tenths(box->size.x), tenths(box->size.y)));
        }
        const bool points = canvas.hovered && !ImGui::IsAnyMouseDown();
        if (const std::optional<Grip> grip = points ? grip_under(canvas, *box) : grip_) {
            ImGui::SetMouseCursor(grip->kind == Kind::resize ? cursor_along(linear(map)(grip->handle))
                                                             : ImGuiMouseCursor{ImGuiMouseCursor_Hand});
        }
    }

private:
    enum class Kind : std::uint8_t { resize, turn, origin };
    struct Grip {
        Kind kind;
        Vec2 handle = {};
    };

    static ImVec2 knob_of(const Affine& map, const Box& box) {
        const Vec2 up = linear(map)(Vec2{0, -1});
        return to_imgui(map(box.point_of({0, -1})) + up * (px(20) / std::max(length(up), 1e-6F)));
    }

    static void draw_handles(const Affine& map, const Box& box) {
        ImDrawList& list = *ImGui::GetWindowDrawList();
        draw_outline(map, box_of(box.size), palette::accent, px(1));
        const ImVec2 knob = knob_of(map, box);
        draw_line({}, map(box.point_of({0, -1})), from_imgui(knob), palette::accent, px(1));
        list.AddCircleFilled(ImFloor(knob + ImVec2{0.5F, 0.5F}) + ImVec2{0.5F, 0.5F}, px(5), palette::accent);
        list.AddCircleFilled(ImFloor(knob + ImVec2{0.5F, 0.5F}) + ImVec2{0.5F, 0.5F}, px(5) - px(1), IM_COL32_WHITE);
        for (const Vec2 handle : corners) {
            const ImVec2 at = ImFloor(to_imgui(map(box.point_of(handle))) + ImVec2{0.5F, 0.5F});
            list.AddRectFilled(at - px(4, 4), at + px(5, 5), palette::accent, px(2));
            list.AddRectFilled(at - px(3, 3), at + px(4, 4), IM_COL32_WHITE, px(1));
        }
    }

    std::optional<Grip> grip_under(const CanvasView& canvas, const Box& box) const {
        if (box.size.x <= 0 && box.size.y <= 0) return std::nullopt;
        if (state_.mode == CanvasMode::origin)
            return context_.document.selected().size() == 1 ? std::optional{Grip{Kind::origin}} : std::nullopt;
        const Affine map = canvas.to_panel * box.to_pixels;
        if (is_near(knob_of(map, box), px(7))) return Grip{Kind::turn};
        // From the middle, along the box's own axes, in the panel's units.
        const Vec2 scale{length({map.a, map.b}), length({map.c, map.d})};
        const Vec2 at = times(inverted(map)(from_imgui(ImGui::GetMousePos())) - box.size / 2, scale);
        const Vec2 half = times(box.size / 2, scale);
        Vec2 handle;
        for (const auto along : axes) {
            const float outside = std::abs(at.*along) - half.*along;
            if (outside > px(6)) return std::nullopt;
            // A small node keeps its inside for being moved by.
            if (outside > -std::min(px(4), half.*along / 4)) handle.*along = at.*along < 0 ? -1 : 1;
        }
        return handle == Vec2{} ? std::nullopt : std::optional{Grip{Kind::resize, handle}};
    }

    /// How far the handle is dragged in the box's units, and along which axes it snaps.
    std::pair<Vec2, Snapper::Pull> handle_offset(const CanvasView& canvas) {
        const Vec2 by = linear(inverted(box_.to_pixels))(canvas.pointer() - from_);
        const Affine to_parent = inverted(nodes_.front().parent_to_pixels()) * box_.to_pixels;
        guides_.clear();
        // A flow moves the siblings as the node grows.
        if (ImGui::GetIO().KeyCtrl || !to_parent.upright() || nodes_.front().placing() == Placing::flow)
            return {by, {}};
        if (!snapper_) snapper_ = state_.snapper(nodes_, canvas);
        const Vec2 point = to_parent(box_.point_of(grip_->handle) + by);
        Snapper::Pull pull = snapper_->pull({point.x, point.y});
        for (std::size_t i = 0; i < 2; ++i) pull[i] = grip_->handle.*axes[i] == 0 ? std::nullopt : pull[i];
        const Vec2 pulled{pull[0].value_or(0), pull[1].value_or(0)};
        guides_ = snapper_->guides({point.x + pulled.x, point.y + pulled.y});
        std::erase_if(guides_, [&](const Snapper::Guide& guide) { return !pull[guide[0].x == guide[1].x ? 0 : 1]; });
        return {by + linear(inverted(to_parent))(pulled), pull};
    }

    void resize(const CanvasView& canvas) {
        const ImGuiIO& io = ImGui::GetIO();
        const Vec2 handle = grip_->handle;
        const auto [by, pull] = handle_offset(canvas);
        Vec2 size = box_.size;
        for (std::size_t i = 0; i < 2; ++i) {
            const auto along = axes[i];
            const float wish = size.*along + handle.*along * by.*along * (io.KeyAlt ? 2.0F : 1.0F);
            if (handle.*along != 0) size.*along = std::max(pull[i] ? wish : std::round(wish), 1.0F);
        }
        if (io.KeyShift && box_.size.x > 0 && box_.size.y > 0) {
            const Vec2 ratio{size.x / box_.size.x, size.y / box_.size.y};
            size = box_.size * (handle.y == 0 ? ratio.x : handle.x == 0 ? ratio.y : std::max(ratio.x, ratio.y));
        }
        const Vec2 corner = times(box_.size - size, io.KeyAlt ? Vec2{0.5F, 0.5F} : (Vec2{1, 1} - handle) / 2);
        if (nodes_.size() == 1) {
            context_.note(nodes_.front().reshape({corner.x, corner.y, size.x, size.y}));
            return;
        }
        const auto grown = [](float now, float before) { return before > 0 ? now / before : 1; };
        const Affine stretch =
            Affine::translation(corner) * Affine::scaling({grown(size.x, box_.size.x), grown(size.y, box_.size.y)});
        context_.note(Placement::edit_each(nodes_, [&](Placement& node) {
            const Affine to_box = inverted(box_.to_pixels) * node.to_pixels();
            const Affine after = stretch * to_box;
            const Vec2 own{node.size().x * grown(length({after.a, after.b}), length({to_box.a, to_box.b})),
                           node.size().y * grown(length({after.c, after.d}), length({to_box.c, to_box.d}))};
            const Vec2 at = (inverted(to_box) * after)(node.size() / 2) - own / 2;
            return node.reshape({at.x, at.y, own.x, own.y});
        }));
    }

    void turn(const CanvasView& canvas) {
        const Placement& first = nodes_.front();
        const Affine to_pixels = linear(first.parent_to_pixels());
        const Affine to_parent = inverted(to_pixels);
        const Vec2 pivot = box_.to_pixels(box_.pivot);
        const float wish = angle_of(to_parent(canvas.pointer() - pivot)) - angle_of(to_parent(from_ - pivot));
        const float step = ImGui::GetIO().KeyShift ? turn_step : 1;
        const float start = nodes_.size() == 1 ? first.rotation() : 0;
        const float degrees = std::round((start + wish) / step) * step - start;
        const Affine swing = to_pixels * Affine::rotation(degrees) * to_parent;
        context_.note(Placement::edit_each(nodes_, [&](Placement& node) {
            const Vec2 arm = node.to_pixels()(node.origin()) - pivot;
            const float sign = handedness(to_pixels) * handedness(node.parent_to_pixels());
            return node.turn(degrees * sign, swing(arm) - arm);
        }));
    }

    void place_origin(const CanvasView& canvas) {
        const Affine map = canvas.to_panel * box_.to_pixels;
        const Vec2 wish = inverted(box_.to_pixels)(canvas.pointer());
        const Vec2 scale{length({map.a, map.b}), length({map.c, map.d})};
        Vec2 point;
        for (const auto along : axes) {
            point.*along = std::round(wish.*along);
            for (const float mark : {0.0F, box_.size.*along, box_.size.*along / 2}) {
                if (!ImGui::GetIO().KeyCtrl && std::abs(wish.*along - mark) * scale.*along < px(6)) point.*along = mark;
            }
        }
        context_.note(nodes_.front().set_origin(point));
    }

    Context& context_;
    CanvasState& state_;

    // Of the drag.
    std::optional<Grip> grip_;
    std::vector<Placement> nodes_;
    Box box_;
    Vec2 from_;
    bool has_dragged_ = false;
    std::optional<Snapper> snapper_;
    std::vector<Snapper::Guide> guides_;
};

} // namespace

void add_handle_tool(CanvasState& state) {
    state.context.add_tool<HandleTool>(state);
}

} // namespace stage::editor
