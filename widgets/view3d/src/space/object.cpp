#include "space/object.hpp"

namespace stage::view3d {
namespace {

/// From inside, it is hit where the ray leaves it.
std::optional<Contact> cast_at_box(const Bounds& box, const Ray3d& ray) {
    constexpr Vec3 axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    Contact in{-INFINITY, {}};
    Contact out{INFINITY, {}};
    for (int axis = 0; axis < 3; ++axis) {
        const float low = box.low[axis] - ray.origin[axis];
        const float high = box.high[axis] - ray.origin[axis];
        const float step = ray.direction[axis];
        if (step == 0) {
            if (low > 0 || high < 0) return std::nullopt;
            continue;
        }
        const float enters = (step > 0 ? low : high) / step;
        const float leaves = (step > 0 ? high : low) / step;
        if (enters > in.distance) in = {enters, axes[axis]};
        if (leaves < out.distance) out = {leaves, axes[axis]};
    }
    if (in.distance > out.distance || out.distance < 0) return std::nullopt;
    return in.distance >= 0 ? in : out;
}

} // namespace

Arrangement::Arrangement(Kind made_for, std::shared_ptr<const Mesh> of_mesh, const Matrix& whole,
                         std::span<const Instance3d> instances)
    : kind(made_for), mesh(std::move(of_mesh)) {
    if (!mesh) return;
    copies.reserve(instances.size());
    for (const Instance3d& instance : instances) {
        const Matrix matrix = whole * Matrix::placing(instance);
        copies.push_back({matrix, to_linear(instance.color), matrix.around(mesh->bounds)});
        bounds.add(copies.back().bounds);
    }
}

std::optional<Contact> Arrangement::cast_at(const Copy& copy, const Ray3d& ray, float limit) const {
    const std::optional<Matrix> back = copy.matrix.inverse();
    if (!back) return std::nullopt;
    std::optional<Contact> contact = mesh->cast({back->point(ray.origin), back->offset(ray.direction)}, limit);
    if (contact) contact->normal = copy.matrix.normal(normalized(contact->normal));
    return contact;
}

std::optional<Hit3d> Arrangement::cast(const Ray3d& ray, float limit) const {
    std::optional<Hit3d> nearest;
    const auto note = [&](const std::optional<Contact>& contact, std::optional<std::size_t> instance) {
        if (!contact || contact->distance > limit) return;
        limit = contact->distance;
        const Vec3 normal = dot(contact->normal, ray.direction) > 0 ? -contact->normal : contact->normal;
        nearest = {{}, instance, limit, ray.origin + ray.direction * limit, normal};
    };
    if (copies.empty()) return std::nullopt;
    if (kind != Kind::batch) {
        note(kind == Kind::box ? cast_at_box(bounds, ray) : cast_at(copies[0], ray, limit), std::nullopt);
        return nearest;
    }
    if (!tree_) {
        std::vector<Bounds> boxes(copies.size());
        std::ranges::transform(copies, boxes.begin(), &Copy::bounds);
        tree_ = std::make_unique<Bvh>(boxes);
    }
    const Probe probe{ray};
    tree_->along(probe, limit, [&](std::size_t i) {
        if (std::isfinite(probe.entry(copies[i].bounds, limit))) note(cast_at(copies[i], ray, limit), i);
    });
    return nearest;
}

} // namespace stage::view3d
