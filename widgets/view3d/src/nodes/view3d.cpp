// The public calls.

#include "nodes/members.hpp"
#include "nodes/view.hpp"
#include "space/plan.hpp"
#include "space/walls.hpp"

namespace stage {

using namespace view3d;

namespace {

Json to_json(Vec3 v) {
    return Json::Array{v.x, v.y, v.z};
}

Result<Node> add_to(Node view, const Json& child) {
    if (view.type() != "view3d") return Error{"this node is not a view3d"};
    return view.add_json(child);
}

} // namespace

Result<> add_view3d(Stage& ui) {
    if (Result<> added = ui.add_type(View::type()); !added) return added;
    for (NodeType& type : member_types()) {
        if (Result<> added = ui.add_type(std::move(type)); !added) return added;
    }
    return {};
}

Result<> Batch3d::set_instances(std::span<const Instance3d> instances) const {
    Body* batch = behavior_of<Body>(node_, "batch3d");
    if (!batch) return Error{"this node is not a batch3d"};
    if (Result<> checked = check(instances); !checked) return checked;
    batch->set_instances(node_, instances);
    return {};
}

std::span<const Instance3d> Batch3d::instances() const {
    const Body* batch = behavior_of<Body>(node_, "batch3d");
    return batch ? batch->instances() : std::span<const Instance3d>{};
}

Result<Node> View3d::add_box(Vec3 center, Vec3 half, Color color) const {
    return add_to(
        node_,
        Json::Object{{"type", "box3d"}, {"center", to_json(center)}, {"half", to_json(half)}, {"color", color.hex()}});
}

Result<Node> View3d::add_prop(std::string_view model, Vec3 center) const {
    return add_to(node_, Json::Object{{"type", "prop3d"}, {"model", model}, {"center", to_json(center)}});
}

Result<Node> View3d::add_batch(std::string_view model, std::span<const Instance3d> instances) const {
    if (const Result<> checked = check(instances); !checked) return checked.error();
    Result<Node> batch = add_to(node_, Json::Object{{"type", "batch3d"}, {"model", model}});
    if (batch) Batch3d{*batch}.set_instances(instances);
    return batch;
}

void View3d::clear() const {
    for (const Node child : node_.children()) {
        if (behavior_as<const Body>(child)) child.remove();
    }
}

Ray3d View3d::camera() const {
    const View* view = View::of(node_);
    return view ? view->camera(node_).ray_through({0.5F, 0.5F}) : Ray3d{};
}

Mat4 View3d::view_projection() const {
    const View* view = View::of(node_);
    return (view ? view->camera(node_).view_projection(view->contents->sphere()) : Matrix{}).cells;
}

std::optional<Ray3d> View3d::ray_at(Vec2 pixel) const {
    const View* view = View::of(node_);
    const std::optional<Affine> from_screen = node_.to_screen().inverse();
    if (!view || !from_screen) return std::nullopt;
    const Rect picture = view->picture(node_.rect().size());
    const Vec2 at = (*from_screen)(pixel);
    if (!picture.contains(at)) return std::nullopt;
    return view->camera(node_).ray_through({(at.x - picture.x) / picture.width, (at.y - picture.y) / picture.height});
}

std::optional<Vec2> View3d::pixel_of(Vec3 point) const {
    const View* view = View::of(node_);
    const std::optional<Vec2> share = view ? view->camera(node_).share_of(point) : std::nullopt;
    if (!share) return std::nullopt;
    const Rect picture = view->picture(node_.rect().size());
    return node_.to_screen()(picture.position() + Vec2{share->x * picture.width, share->y * picture.height});
}

std::optional<std::array<Vec3, 8>> View3d::corners_of(Node child) const {
    const auto* body = View::of(node_) && child.parent() == node_ ? behavior_as<const Body>(child) : nullptr;
    const Arrangement* arrangement = body ? body->object().arrangement.get() : nullptr;
    if (!arrangement || arrangement->copies.empty()) return std::nullopt;
    const bool is_one = arrangement->copies.size() == 1;
    const auto [low, high] = is_one ? arrangement->mesh->bounds : arrangement->bounds;
    const Matrix matrix = is_one ? arrangement->copies[0].matrix : Matrix{};
    std::array<Vec3, 8> corners;
    for (unsigned i = 0; i < corners.size(); ++i)
        corners[i] = matrix.point({(i & 1 ? high : low).x, (i & 2 ? high : low).y, (i & 4 ? high : low).z});
    return corners;
}

View3d::Counts View3d::counts() const {
    const View* view = View::of(node_);
    return view ? count(*view->contents, {{view_projection()}, view->settings.culling}) : Counts{};
}

std::optional<Hit3d> View3d::raycast(const Ray3d& ray, float max_distance) const {
    const View* view = View::of(node_);
    return view ? view->contents->cast(ray, max_distance) : std::nullopt;
}

std::optional<Hit3d> View3d::raycast_ahead(float max_distance) const {
    return raycast(camera(), max_distance);
}

std::optional<Hit3d> View3d::raycast_at(Vec2 pixel, float max_distance) const {
    const std::optional<Ray3d> ray = ray_at(pixel);
    return ray ? raycast(*ray, max_distance) : std::nullopt;
}

bool View3d::is_blocked(float x, float z, float radius) const {
    const View* view = View::of(node_);
    return view && view3d::is_blocked(*view->contents, {x, 0, z}, radius);
}

View3d::Move View3d::slide(Vec3 from, Vec3 step, float radius) const {
    const View* view = View::of(node_);
    return view ? view3d::slide(*view->contents, from, step, radius) : Move{from, false};
}

bool View3d::walk(float forward, float strafe, float radius) const {
    const View* view = View::of(node_);
    if (!view) return false;
    const Camera seen = view->camera(node_);
    const Move move = slide(seen.eye, cross(Vec3{0, 1, 0}, seen.right) * forward + seen.right * strafe, radius);
    if (move.position == seen.eye) return move.touched;
    // An orbit goes along with them, so it is the eye before the orbit that is written.
    Aim resting = view->settings.aim;
    resting.orbit_yaw = resting.orbit_pitch = 0;
    const Vec3 eye = Camera{resting, *view->contents, {seen.aspect, 1}}.eye;
    node_.set(prop::eye, move.position + (eye - seen.eye));
    node_.set(prop::target, move.position + (seen.target - seen.eye));
    return move.touched;
}

} // namespace stage
