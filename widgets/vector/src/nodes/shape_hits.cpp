// ShapeArt and Shape: where a shape, its parts and its copies are.

#include "art/line_font.hpp"
#include "art/plane.hpp"
#include "nodes/shape.hpp"

#include <fmt/format.h>

namespace stage {
namespace vector {

const ShapeArt& ShapeArt::whole() const {
    const ShapeArt* outer = of<ShapeArt>(node().parent());
    return outer && outer->node() ? outer->whole() : *this;
}

std::vector<Vec2> ShapeArt::shifts() const {
    const ShapeArt& top = whole();
    if (!top.wraps_) return {Vec2{}};
    const Affine from_field = top.node().parent().to_layer();
    const Vec2 size = top.wrap_;
    const Vec2 place = (from_field.inverse().value_or(Affine{}) * top.node().to_layer())(top.geometry_.ink().center());
    // Towards the far side, which is the only one that it can show at.
    const Vec2 step{place.x > size.x / 2 ? -size.x : size.x, place.y > size.y / 2 ? -size.y : size.y};
    const Affine to_own = linear_part(node().to_layer().inverse().value_or(Affine{}) * from_field);
    std::vector<Vec2> all{Vec2{}};
    if (step.x != 0) all.push_back(to_own(Vec2{step.x, 0}));
    if (step.y != 0) all.push_back(to_own(Vec2{0, step.y}));
    if (step.x != 0 && step.y != 0) all.push_back(to_own(step));
    return all;
}

void ShapeArt::for_each_part(const Affine& to_units,
                             const std::function<void(const ShapeArt&, const Affine&)>& visit) const {
    visit(*this, to_units);
    for (Node child = node().first_child(); child; child = child.next_sibling()) {
        const ShapeArt* part = of<ShapeArt>(child);
        const bool is_shown = part && child.get(prop::visible) && child.get(prop::display) != Display::none;
        const std::optional<Affine> from_layer = is_shown ? node().to_layer().inverse() : std::nullopt;
        if (from_layer) part->for_each_part(to_units * *from_layer * child.to_layer(), visit);
    }
}

void ShapeArt::for_each_segment(const std::function<void(Vec2, Vec2)>& visit) const {
    const std::span<const Vec2> all = points();
    for (std::size_t i = 1; i < all.size(); ++i) visit(all[i - 1], all[i]);
    if (all.size() == 1 || (all.size() > 2 && outline_.closed)) visit(all.back(), all.front());
    if (!outline_.lettering.empty()) {
        trace_text(outline_.lettering.view(), {}, outline_.lettering_height, outline_.align,
                   [&](std::span<const Vec2> path) {
                       for (std::size_t i = 1; i < path.size(); ++i) visit(path[i - 1], path[i]);
                   });
    }
}

bool ShapeArt::is_on(Vec2 point, HitMode mode, float tolerance) const {
    const bool has_inside = outline_.closed || outline_.fill.paints();
    if (mode != HitMode::stroke && has_inside && encloses(points(), point)) return true;
    bool is_near = false;
    if (mode != HitMode::fill) {
        const float reach = outline_.stroke.width / 2 + tolerance;
        for_each_segment([&](Vec2 from, Vec2 to) { is_near |= distance_to_segment(point, from, to) <= reach; });
    }
    return is_near;
}

bool ShapeArt::contains(Vec2 point, HitOptions options) const {
    bool found = false;
    for_each_part(node().to_layer(), [&](const ShapeArt& part, const Affine& to_layer) {
        // The point is taken to the outline, which costs the same however long that is.
        const std::optional<Affine> to_own = found || part.shards_ ? std::nullopt : to_layer.inverse();
        if (!to_own) return;
        const HitMode mode = options.mode.value_or(part.hit_mode_);
        const float tolerance = options.tolerance.value_or(part.hit_tolerance_);
        for (const Vec2 shift : part.shifts())
            found = found || part.is_on((*to_own)(point)-shift, mode, tolerance * scale_of(*to_own));
    });
    return found;
}

std::optional<Rect> ShapeArt::reach(Node node) {
    const float scale = scale_of(node.to_layer());
    float tolerance = 0;
    Bounds bounds;
    for_each_part({}, [&](const ShapeArt& part, const Affine& to_own) {
        if (scale > 0) tolerance = std::max(tolerance, part.hit_tolerance_ / scale);
        Bounds own;
        part.for_each_segment([&](Vec2 from, Vec2 to) { own.add(from), own.add(to); });
        const Rect box = own.rect(part.outline_.stroke.width / 2 + 1);
        for (const Vec2 shift : part.shifts()) bounds.add(to_own(box.moved(shift)));
    });
    return bounds.rect(tolerance);
}

bool ShapeArt::hits(Node node, Vec2 point) {
    return contains(node.to_layer()(point), {});
}

} // namespace vector

namespace {

using vector::Art;
using vector::ShapeArt;

struct Found {
    Node node;
    /// Greater is in front.
    float rank;
};

void find_shapes(Node node, float rank, Sort sort, const std::function<bool(Node)>& is_hit, std::vector<Found>& found) {
    for (Node child = node.first_child(); child; child = child.next_sibling()) {
        if (!child.get(prop::visible) || child.get(prop::display) == Display::none) continue;
        const float height = sort == Sort::y && !node.parent() ? child.get(prop::y) : 0;
        const float own_rank = sort == Sort::tree ? 0 : rank + height - child.get(prop::depth);
        if (child.type() != ShapeArt::type_name) find_shapes(child, own_rank, sort, is_hit, found);
        if (is_hit(child)) found.push_back({child, own_rank});
    }
}

} // namespace

std::vector<Vec2> Shape::points() const {
    const ShapeArt* art = Art::of<ShapeArt>(node_);
    return art ? std::vector<Vec2>{art->points().begin(), art->points().end()} : std::vector<Vec2>{};
}

Result<> Shape::set_points(std::span<const Vec2> points) const {
    std::string text = "[";
    for (const Vec2 point : points) {
        if (!vector::is_usable(point)) return Error{"each point must be two numbers from -1e9 to 1e9"};
        text += fmt::format("{}[{},{}]", text.size() > 1 ? "," : "", point.x, point.y);
    }
    return node_.set(prop::points, text + ']');
}

std::vector<std::array<Vec2, 2>> Shape::segments() const {
    std::vector<std::array<Vec2, 2>> all;
    if (const ShapeArt* art = Art::of<ShapeArt>(node_)) {
        art->for_each_part(node_.to_layer(), [&](const ShapeArt& part, const Affine& to_layer) {
            part.for_each_segment([&](Vec2 from, Vec2 to) { all.push_back({to_layer(from), to_layer(to)}); });
        });
    }
    return all;
}

Rect Shape::bounds() const {
    vector::Bounds bounds;
    for (const auto& [from, to] : segments()) {
        bounds.add(from);
        bounds.add(to);
    }
    return bounds.rect();
}

bool Shape::contains(Vec2 point, HitOptions options) const {
    const ShapeArt* art = Art::of<ShapeArt>(node_);
    return art && art->contains(point, options);
}

void Shape::shatter(bool removes) const {
    ShapeArt* art = Art::of<ShapeArt>(node_);
    if (!art) return;
    art->removes_itself = removes;
    node_.set(prop::shattered, true);
    node_.wake();
}

void Shape::revive() const {
    if (ShapeArt* art = Art::of<ShapeArt>(node_)) art->removes_itself = false;
    node_.reset(prop::shattered);
}

bool Shape::is_shattering() const {
    bool any = false;
    if (const ShapeArt* art = Art::of<ShapeArt>(node_))
        art->for_each_part({}, [&](const ShapeArt& part, const Affine&) { any |= part.is_shattering(); });
    return any;
}

std::vector<Node> shapes_at(Node inside, Vec2 point, HitOptions options) {
    Node layer = inside;
    while (layer.parent()) layer = layer.parent();
    std::vector<Found> found;
    find_shapes(
        inside, 0, layer.get(prop::sort), [&](Node node) { return Shape{node}.contains(point, options); }, found);
    std::ranges::stable_sort(found, {}, &Found::rank);
    std::vector<Node> nodes;
    for (auto each = found.rbegin(); each != found.rend(); ++each) nodes.push_back(each->node);
    return nodes;
}

Node shape_at(Node inside, Vec2 point, HitOptions options) {
    const std::vector<Node> all = shapes_at(inside, point, options);
    return all.empty() ? Node{} : all.front();
}

} // namespace stage
