// Line art on the canvas: drawing and dragging a shape's points, and previewing what moves by itself.

#include "canvas/canvas_drawing.hpp"
#include "canvas/node_geometry.hpp"
#include "canvas/tools.hpp"

#include <stage/vector.hpp>
#include <stage/vector/renderer.hpp>

#include <algorithm>
#include <cmath>

namespace stage::editor {
namespace {

/// More handles would hide the outline.
constexpr std::size_t most_handles = 600;

class LineArtTool final : public CanvasTool {
public:
    LineArtTool(Context& context, CanvasState& state)
        : context_(context), document_(context.document), state_(state), lines_(context.renderer, context.gl_loader) {
        context.commands.add(
            {.menu = "Add",
             .name = "Draw a shape",
             .shortcuts = {"P"},
             .run = [this] { set_pen(!has_pen_); },
             .enabled = [&context] { return context.stage.find_type("shape") && !context.view.playing; },
             .starts_section = true,
             .checked = [this] { return has_pen_; }});
    }

    void draw(const CanvasView& canvas) override {
        if (context_.view.playing) return;
        preview();
        const std::optional<KeyChord>& key = context_.keys.pressed;
        const bool lost_shape = !drawn_.empty() && document_.selection() != drawn_;
        if (has_pen_ && (lost_shape || key == KeyChord{Key::escape} || key == KeyChord{Key::enter})) set_pen(false);
        if (has_pen_ && canvas.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);

        const std::vector<ImVec2> handles = handles_on(canvas);
        ImDrawList& list = *ImGui::GetWindowDrawList();
        if (has_pen_ && canvas.hovered && !handles.empty())
            list.AddLine(handles.back(), ImGui::GetMousePos(), palette::accent, px(1));
        for (const ImVec2 middle : has_pen_ ? std::vector<ImVec2>{} : middles_of(handles))
            list.AddCircleFilled(middle, px(canvas.hovered && is_near(middle, grip()) ? 4 : 2), palette::accent);
        for (const ImVec2 handle : handles) {
            const float radius = px(canvas.hovered && is_near(handle, grip()) ? 5.5F : 4);
            list.AddCircleFilled(handle, radius, IM_COL32_WHITE);
            list.AddCircle(handle, radius, palette::accent, 0, px(1.5F));
        }
    }

    bool press(const CanvasView& canvas) override {
        if (context_.view.playing) return false;
        held_.reset();
        if (has_pen_) return context_.note(put_point(canvas)), true;
        const std::vector<ImVec2> handles = handles_on(canvas);
        const std::optional<std::size_t> point = nearest(handles);
        const std::optional<std::size_t> middle = nearest(middles_of(handles));
        if (!point && !middle) return false;
        std::vector<Vec2> points = Shape{shape()}.points();
        if (point && ImGui::GetIO().KeyAlt) {
            points.erase(points.begin() + static_cast<std::ptrdiff_t>(*point));
            return context_.note(write(points)), true;
        }
        hold(point ? *point : *middle + 1, canvas);
        if (point) return true;
        points.insert(points.begin() + static_cast<std::ptrdiff_t>(*held_), pointed(canvas));
        return context_.note(write(points)), true;
    }

    void drag(const CanvasView& canvas) override {
        std::vector<Vec2> points = Shape{shape()}.points();
        if (!held_ || *held_ >= points.size() || !ImGui::IsMouseDragging(ImGuiMouseButton_Left)) return;
        points[*held_] = pointed(canvas);
        context_.note(write(points));
    }

private:
    static float grip() { return px(7); }

    Node shape() const {
        const Node node = document_.selected().size() == 1 ? document_.live().node(document_.selection()) : Node{};
        return node.type() == "shape" && state_.is_editable(document_.selection()) ? node : Node{};
    }

    void set_pen(bool has_pen) {
        has_pen_ = has_pen;
        drawn_.clear();
        if (has_pen) context_.say("Click to put points. The first point closes the shape; Enter leaves it open.");
    }

    std::vector<ImVec2> handles_on(const CanvasView& canvas) const {
        const std::vector<Vec2> points = Shape{shape()}.points();
        const bool is_bound = document_.value(document_.selection(), {"bind", "points"}) != nullptr;
        std::vector<ImVec2> handles;
        if (points.size() > most_handles || is_bound || (has_pen_ && drawn_.empty())) return handles;
        const Affine to_screen = state_.view().to_screen(shape());
        for (const Vec2 point : points) handles.push_back(canvas.on_panel(to_screen(point)));
        return handles;
    }

    /// Of each segment. A point is added there.
    std::vector<ImVec2> middles_of(const std::vector<ImVec2>& handles) const {
        std::vector<ImVec2> middles;
        for (std::size_t i = 1; i < handles.size(); ++i) middles.push_back((handles[i - 1] + handles[i]) / 2);
        if (handles.size() > 2 && shape().get(prop::closed)) middles.push_back((handles.back() + handles.front()) / 2);
        return middles;
    }

    static std::optional<std::size_t> nearest(const std::vector<ImVec2>& places) {
        const auto found = std::ranges::min_element(
            places, {}, [](ImVec2 place) { return ImLengthSqr(place - ImGui::GetMousePos()); });
        if (found == places.end() || !is_near(*found, grip())) return std::nullopt;
        return static_cast<std::size_t>(found - places.begin());
    }

    /// The node's place is taken once, as layout may move it while its points change its size.
    void hold(std::size_t point, const CanvasView& canvas) {
        held_ = point;
        aim_at(shape(), canvas);
    }

    void aim_at(Node node, const CanvasView& canvas) {
        to_node_ = state_.view_at(canvas.pointer()).to_screen(node).inverse().value_or(Affine{});
    }

    /// On the grid, or as round a number as the zoom can show.
    Vec2 pointed(const CanvasView& canvas) const {
        const float pixel = std::hypot(to_node_.a, to_node_.b) / canvas.to_panel.a;
        const float step = state_.snapping.to_grid ? state_.snapping.grid_step
                           : pixel < 0.05F         ? 0.01F
                           : pixel < 0.5F          ? 0.1F
                                                   : 1;
        const Vec2 point = to_node_(canvas.pointer());
        const auto rounded = [&](float number) {
            return static_cast<float>(std::round(number / step) * std::round(step * 100.0) / 100) + 0.0F;
        };
        return {rounded(point.x), rounded(point.y)};
    }

    Result<> write(const std::vector<Vec2>& points) const {
        Json::Array pairs;
        for (const Vec2 point : points) pairs.emplace_back(Json::Array{point.x, point.y});
        return document_.set(document_.selection(), "points", Json{std::move(pairs)});
    }

    /// In the layer of the selection or else the front one, with its origin at the first point.
    Result<> begin_shape(const CanvasView& canvas) {
        if (document_.json()["layers"].items().empty()) {
            if (Result<> added = document_.insert({0}, Json::Object{}); !added) return added;
        }
        const NodePath layer{document_.selection().empty() ? document_.json()["layers"].items().size() - 1
                                                           : document_.selection().front()};
        const Node parent = document_.live().node(layer);
        aim_at(parent, canvas);
        const Vec2 at = pointed(canvas);
        Json node = Json::Object{{"type", "shape"}, {"x", at.x}, {"y", at.y}};
        if (parent.get(prop::display) != Display::free) {
            node.set("position", "absolute");
            for (const char* key : {"left", "top", "origin_x", "origin_y"}) node.set(key, 0);
        }
        node.set("points", Json::Array{Json{Json::Array{0, 0}}});
        node.set("closed", false);
        drawn_ = child_of(layer, (*find_node(document_.json(), layer))["children"].items().size());
        return document_.insert(drawn_, std::move(node));
    }

    Result<> put_point(const CanvasView& canvas) {
        if (drawn_.empty()) return begin_shape(canvas);
        std::vector<Vec2> points = Shape{shape()}.points();
        if (points.size() > 2 && nearest(handles_on(canvas)) == 0U) {
            set_pen(false);
            return document_.set(document_.selection(), "closed", std::nullopt);
        }
        hold(points.size(), canvas);
        points.push_back(pointed(canvas));
        return write(points);
    }

    /// Time runs for the selected emitter or starfield alone. One with no stream bursts again and again.
    void preview() {
        const Node node = document_.live().node(document_.selection());
        if (std::exchange(previewed_, node) != node) Emitter{bursting_}.clear();
        if (node.type() != "emitter" && node.type() != "starfield") return;
        const bool is_still = !node.behavior()->tick(node, std::min(ImGui::GetIO().DeltaTime, 0.1F));
        if (is_still && node.type() == "emitter") Emitter{bursting_ = node}.burst();
        context_.request_frame();
    }

    Context& context_;
    Document& document_;
    CanvasState& state_;
    VectorRenderer lines_;

    bool has_pen_ = false;
    /// The shape that the pen is adding to.
    NodePath drawn_;
    std::optional<std::size_t> held_;
    Affine to_node_;
    Node previewed_;
    Node bursting_;
};

} // namespace

void add_line_art_tool(CanvasState& state) {
    state.context.add_tool<LineArtTool>(state);
}

} // namespace stage::editor
