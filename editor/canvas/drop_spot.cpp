#include "canvas/drop_spot.hpp"

#include "canvas/canvas_drawing.hpp"
#include "document/node_actions.hpp"

#include <algorithm>
#include <cmath>

namespace stage::editor {
namespace {

float distance_squared(const Rect& box, Vec2 point) {
    const float x = std::max({box.x - point.x, point.x - box.right(), 0.0F});
    const float y = std::max({box.y - point.y, point.y - box.bottom(), 0.0F});
    return x * x + y * y;
}

std::array<Vec2, 2> line_across(const Rect& box, std::size_t axis, float at) {
    return axis == 0 ? std::array{Vec2{at, box.y}, Vec2{at, box.bottom()}}
                     : std::array{Vec2{box.x, at}, Vec2{box.right(), at}};
}

} // namespace

void DropSpot::draw(const CanvasView& canvas) const {
    const Affine map = canvas.to_panel * parent_to_pixels;
    if (parent.parent() || !is_in_world(parent))
        draw_outline(map, box_of(parent.rect().size()), palette::accent, px(mark ? 1 : 2));
    if (!mark) return;
    draw_line(map, (*mark)[0], (*mark)[1], palette::guide, px(3));
    for (const Vec2 end : *mark) ImGui::GetWindowDrawList()->AddCircleFilled(to_imgui(map(end)), px(4), palette::guide);
}

Result<> DropSpot::center_on(Document& document, const NodePath& path, Vec2 pixel) const {
    const Node node = document.live().node(path);
    if (mark || !node) return {};
    const Vec2 middle = (inverted(node.parent().to_layer()) * node.to_layer())(node.rect().size() / 2);
    const Vec2 at = Vec2{node.get(prop::x), node.get(prop::y)} + inverted(parent_to_pixels)(pixel) - middle;
    const Result<> set = document.set(path, "x", tidy(std::round(at.x)));
    return set ? document.set(path, "y", tidy(std::round(at.y))) : set;
}

bool DropFinder::takes(const NodePath& path, const CanvasView& canvas) const {
    const Document& document = state_.context.document;
    const Node node = document.live().node(path);
    const bool has_children = end_of(document.json(), path).back() > 0;
    if (!node || !holds_nodes(document.json(), path)) return false;
    // In a world, a plain box is scenery.
    if (!has_children && is_in_world(node) && is_painted(node)) return false;
    if (placing_of(node) != Placing::flow || node.rect().empty()) return true;
    // At its very ends, the pointer means the place beside it.
    const auto along = axes[main_axis(node.parent())];
    const Affine map = canvas.to_panel * to_pixels(state_.view_at(canvas.pointer()), node);
    const float at = inverted(map)(from_imgui(ImGui::GetMousePos())).*along;
    const float side = node.rect().size().*along;
    const float rim = std::min(side / 4, px(8) / length({map.a, map.b}));
    return at > rim && at < side - rim;
}

NodePath DropFinder::open_layer() const {
    const Document& document = state_.context.document;
    const NodePath& selection = document.selection();
    if (!selection.empty() && state_.is_editable({selection.front()})) return {selection.front()};
    for (std::size_t index = document.json()["layers"].items().size(); index-- > 0;) {
        if (state_.is_editable({index})) return {index};
    }
    return {};
}

NodePath DropFinder::container_at(const CanvasView& canvas, std::span<const NodePath> dragged) const {
    const Document& document = state_.context.document;
    NodePath layer = open_layer();
    // The layers of a world lie over each other, so there it is the selection that says which is meant.
    const bool builds_world = !document.selection().empty() && is_in_world(document.live().node(layer));
    NodePath best;
    for (const CanvasState::Hit& hit : state_.hits(canvas)) {
        if (std::ranges::any_of(dragged, [&](const NodePath& top) { return is_within(hit.path, top); })) continue;
        const bool is_elsewhere = hit.path.front() != layer.front();
        if (builds_world && is_elsewhere && (!hit.is_painted || is_in_world(document.live().node(hit.path)))) continue;
        if (best.empty() || is_within(hit.path, best)) best = hit.path;
    }
    while (best.size() > 1 && !takes(best, canvas)) best.pop_back();
    return best.empty() ? layer : best;
}

void DropFinder::gather(const NodePath& container) {
    const Document& document = state_.context.document;
    container_ = container;
    count_ = end_of(document.json(), container).back();
    in_flow_.clear();
    // An instance of a prefab has them in its slot.
    Node child = document.live().node(child_of(container, 0));
    parent_ = child ? child.parent() : document.live().node(container);
    if (parent_.get(prop::display) == Display::free) return;
    for (std::size_t index = 0; child; child = child.next_sibling(), ++index) {
        if (child.get(prop::position) == Position::relative && child.get(prop::display) != Display::none)
            in_flow_.push_back({index, child.rect()});
    }
}

DropSpot DropFinder::spot_in(const NodePath& container, Vec2 pixel) {
    if (container != container_ || !parent_) gather(container);
    DropSpot spot{child_of(container, count_), parent_, to_pixels(state_.view_at(pixel), parent_), {}};
    if (parent_.get(prop::display) == Display::free) return spot;
    const Rect content = content_box(parent_);
    std::size_t axis = main_axis(parent_);
    bool reversed = is_reversed(parent_);
    if (in_flow_.empty()) {
        spot.mark = line_across(content, axis, content.center().*axes[axis]);
        return spot;
    }

    const Vec2 point = inverted(spot.parent_to_pixels)(pixel);
    const bool is_grid = parent_.get(prop::display) == Display::grid;
    const auto along_of = [&](const Child& child) { return child.box.position().*axes[axis]; };
    // A grid of one track runs the other way.
    if (is_grid && in_flow_.size() > 1 && along_of(in_flow_[0]) == along_of(in_flow_[1]) &&
        along_of(in_flow_[0]) == along_of(in_flow_.back())) {
        axis = 1 - axis;
        reversed = false;
    }
    const bool is_one_line = !is_grid && parent_.get(prop::flex_wrap) == FlexWrap::nowrap;
    const Child& nearest = *std::ranges::min_element(in_flow_, {}, [&](const Child& child) {
        Vec2 level = is_one_line ? child.box.center() : point;
        level.*axes[axis] = point.*axes[axis];
        return distance_squared(child.box, level);
    });
    const auto along = axes[axis];
    const bool is_past = point.*along > nearest.box.center().*along;
    spot.place.back() = nearest.index + (is_past != reversed ? 1 : 0);
    const Gap gap = parent_.get(prop::gap);
    const float reach = (nearest.box.size().*along + (axis == 0 ? gap.column : gap.row).of(content.size().*along)) / 2;
    spot.mark = line_across(nearest.box, axis, nearest.box.center().*along + (is_past ? reach : -reach));
    return spot;
}

} // namespace stage::editor
