// The canvas's part in a 3D view: it draws it, says what is under the pointer, and drags what is selected.

#include "canvas/canvas_drawing.hpp"
#include "canvas/tools.hpp"

#include <stage/view3d.hpp>
#include <stage/view3d/renderer.hpp>

namespace stage::editor {
namespace {

/// Where a point light is seen.
std::optional<Vec2> pixel_of_light(Node node) {
    const std::optional<Vec3> center = node.type() == "light3d" ? Vec3::of(node, prop::center) : std::nullopt;
    const View3d view{node.parent()};
    const std::optional<Vec2> pixel = center ? view.pixel_of(*center) : std::nullopt;
    return pixel && view.ray_at(*pixel) ? pixel : std::nullopt;
}

void draw_bounds(const CanvasView& canvas, Node node, float thickness) {
    const View3d view{node.parent()};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (const auto pixel = pixel_of_light(node))
        list.AddCircle(canvas.on_panel(*pixel), marker_radius(), palette::accent, 0, thickness);
    const auto corners = view.corners_of(node);
    if (!corners) return;
    const Rect bounds = canvas.to_panel(node.parent().bounds());
    list.PushClipRect({bounds.x, bounds.y}, {bounds.right(), bounds.bottom()}, true);
    for (unsigned from = 0; from < corners->size(); ++from) {
        for (const unsigned axis : {1, 2, 4}) {
            const auto a = from & axis ? std::nullopt : view.pixel_of((*corners)[from]);
            const auto b = a ? view.pixel_of((*corners)[from | axis]) : std::nullopt;
            if (b) draw_line(canvas.to_panel, *a, *b, palette::accent, thickness);
        }
    }
    list.PopClipRect();
}

class View3dTool final : public CanvasTool {
public:
    View3dTool(Context& context, CanvasState& state)
        : context_(context), document_(context.document), state_(state),
          renderer_(context.renderer, context.gl_loader) {}

    Node pick_in(const CanvasView& canvas, Node node) override {
        if (node.type() != "view3d") return {};
        for (const Node child : node == view_in_hand() ? node.children() : std::vector<Node>{}) {
            const std::optional<Vec2> pixel = pixel_of_light(child);
            if (pixel && is_near(canvas.on_panel(*pixel), marker_radius())) return child;
        }
        const std::optional<Hit3d> hit = View3d{node}.raycast_at(canvas.pointer());
        return hit ? hit->node : Node{};
    }

    void draw(const CanvasView& canvas) override {
        const Result<> status = renderer_.status();
        if (std::exchange(problem_, status.error().text()) != status.error().text()) context_.note(status);
        for (const Node child : view_in_hand().children()) {
            if (const auto pixel = pixel_of_light(child)) draw_marker(canvas.on_panel(*pixel), child);
        }
        const std::span selected{document_.selected()};
        for (const NodePath& path : selected.last(std::min(selected.size(), most_outlines)))
            draw_bounds(canvas, document_.live().node(path), px(1));
        if (!document_.is_selected(context_.view.hovered))
            draw_bounds(canvas, document_.live().node(context_.view.hovered), px(2));
    }

    bool press(const CanvasView& canvas) override {
        const Node holder = view_in_hand();
        if (!holder || state_.mode != CanvasMode::select || ImGui::GetIO().KeyShift) return false;
        const std::vector<CanvasState::Hit> hits = state_.hits(canvas);
        const Node node = hits.empty() ? Node{} : document_.live().node(hits.front().path);
        // While the view itself is selected, a drag moves the view.
        if (node != pick_in(canvas, holder) || !node || document_.live().node(document_.selection()) == holder)
            return false;

        const View3d view{holder};
        from_ = canvas.pointer();
        const auto ray = view.ray_at(from_);
        const auto right = view.ray_at(from_ + Vec2{1, 0});
        const auto down = view.ray_at(from_ + Vec2{0, 1});
        if (!ray || !right || !down) return false;
        // A view that frames its contents follows the drag, so the camera is taken as it is now.
        ahead_ = view.camera().direction;
        const auto on_picture = [&](const Ray3d& each) { return each.direction / dot(each.direction, ahead_); };
        ray_ = {ray->origin, on_picture(*ray)};
        per_pixel_ = {on_picture(*right) - ray_.direction, on_picture(*down) - ray_.direction};
        center_ = Vec3::of(node, prop::center).value_or(Vec3{});
        held_ = node.type() == "light3d" ? center_ : view.raycast(*ray).value_or(Hit3d{}).point;
        path_ = hits.front().path;
        has_dragged_ = false;
        document_.select(path_);
        return true;
    }

    /// Over the ground; with Shift, or where the ground is seen edge on, in the upright plane that faces the camera.
    void drag(const CanvasView& canvas) override {
        has_dragged_ |= !is_near(canvas.on_panel(from_), px(3));
        if (!has_dragged_) return;
        const Vec2 by = canvas.pointer() - from_;
        const Vec3 direction = ray_.direction + per_pixel_[0] * by.x + per_pixel_[1] * by.y;
        const bool lifts = ImGui::GetIO().KeyShift || std::abs(ray_.direction.y) < 0.1F;
        const Vec3 normal = lifts ? Vec3{ahead_.x, 0, ahead_.z} : Vec3{0, 1, 0};
        const float distance = dot(held_ - ray_.origin, normal) / dot(direction, normal);
        if (!std::isfinite(distance) || distance <= 0) return;
        const Vec3 moved = ray_.origin + direction * distance - held_;
        Json::Array center;
        for (int axis = 0; axis < 3; ++axis) {
            const double rounded = std::round((center_[axis] + moved[axis]) * 100.0) / 100 + 0.0;
            center.push_back(std::abs(moved[axis]) < 0.005F ? Json{center_[axis]} : Json{rounded});
        }
        context_.note(document_.set(path_, std::string{prop::center.name}, std::move(center)));
    }

private:
    /// The view that is selected, or has the selection in it.
    Node view_in_hand() const {
        const Node node = document_.live().node(document_.selection());
        return node.type() == "view3d" ? node : node.parent().type() == "view3d" ? node.parent() : Node{};
    }

    Context& context_;
    Document& document_;
    CanvasState& state_;
    View3dRenderer renderer_;
    std::string problem_;

    // Of the press.
    NodePath path_;
    Vec2 from_;
    Vec3 ahead_;
    Ray3d ray_;
    std::array<Vec3, 2> per_pixel_;
    Vec3 center_;
    Vec3 held_;
    bool has_dragged_ = false;
};

} // namespace

void add_view3d_tool(CanvasState& state) {
    state.context.add_tool<View3dTool>(state);
}

} // namespace stage::editor
