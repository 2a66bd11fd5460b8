#include "space/contents.hpp"

#include <utility>

namespace stage::view3d {

void Contents::list(Node view, Objects objects, Lights lights) {
    view_ = view;
    if (objects == objects_ && lights == lights_) return;
    objects_ = std::move(objects);
    lights_ = std::move(lights);
    // The tree keeps what was removed alive, and so must go when that is much of it.
    if (2 * objects_.size() < in_tree_.size() + strays_.size()) {
        tree_.reset();
        in_tree_.clear();
        strays_.clear();
    }
    note_change();
}

void Contents::note_move(const std::shared_ptr<const Object>& object) {
    note_change();
    if (!tree_) return;
    const Entry entry{object, object->revision, object->arrangement->bounds};
    if (const auto known = std::ranges::find(strays_, object, &Entry::object); known != strays_.end()) {
        *known = entry;
    } else if (strays_.size() < std::min<std::size_t>(16 + in_tree_.size() / 32, 512)) {
        strays_.push_back(entry);
    } else {
        tree_.reset();
    }
}

void Contents::index() const {
    in_tree_.clear();
    strays_.clear();
    std::vector<Bounds> boxes;
    for (const auto& object : objects_) {
        if (!object->arrangement) continue;
        boxes.push_back(object->arrangement->bounds);
        in_tree_.push_back({object, object->revision, boxes.back()});
    }
    tree_.emplace(boxes);
}

template <class Measure, class Visit>
void Contents::search(Measure distance_to, const float& limit, Visit visit) const {
    if (!tree_) index();
    const auto consider = [&](const Entry& entry) {
        if (entry.bounds.empty() || std::isinf(distance_to(entry.bounds))) return;
        const Object& object = *entry.object;
        if (object.revision == entry.revision && object.node.parent() == view_) visit(object);
    };
    tree_->search(distance_to, limit, [&](std::size_t i) { consider(in_tree_[i]); });
    std::ranges::for_each(strays_, consider);
}

std::optional<Hit3d> Contents::cast(const Ray3d& ray, float limit) const {
    const Ray3d unit{ray.origin, normalized(ray.direction)};
    if (!std::isfinite(dot(unit.origin, unit.direction)) || unit.direction == Vec3{} || !(limit >= 0)) return {};
    const Probe probe{unit};
    std::optional<Hit3d> nearest;
    search([&](const Bounds& box) { return probe.entry(box, limit); }, limit,
           [&](const Object& object) {
               const std::optional<Hit3d> hit =
                   object.is_shown() ? object.arrangement->cast(unit, limit) : std::nullopt;
               if (!hit) return;
               nearest = hit;
               nearest->node = object.node;
               limit = hit->distance;
           });
    return nearest;
}

std::vector<Bounds> Contents::walls_in(const Bounds& area) const {
    const auto distance_to = [&](const Bounds& box) {
        const bool touches = box.low.x <= area.high.x && box.high.x >= area.low.x && box.low.z <= area.high.z &&
                             box.high.z >= area.low.z;
        return touches ? 0 : INFINITY;
    };
    std::vector<Bounds> walls;
    search(distance_to, 0, [&](const Object& object) {
        if (object.solid) walls.push_back(object.arrangement->bounds);
    });
    return walls;
}

Sphere Contents::sphere() const {
    if (std::exchange(sphere_version_, version_) == version_) return sphere_;
    Bounds all;
    for (const auto& object : objects_) {
        if (object->is_shown()) all.add(object->arrangement->bounds);
    }
    if (all.empty()) return sphere_ = {{}, 1};

    // A model's own sphere is tighter than its box, and keeps its size as the model turns.
    const Vec3 center = all.center();
    float radius = 0;
    for (const auto& object : objects_) {
        if (!object->is_shown()) continue;
        const Arrangement& arrangement = *object->arrangement;
        for (const Arrangement::Copy& copy : arrangement.copies) {
            const Matrix& m = copy.matrix;
            const float scale = std::sqrt(std::max(
                {dot(m.column(0), m.column(0)), dot(m.column(1), m.column(1)), dot(m.column(2), m.column(2))}));
            const Vec3 offset = copy.bounds.center() - center;
            radius = std::max(radius, std::min(length(offset) + arrangement.mesh->radius * scale,
                                               length(magnitudes(offset) + copy.bounds.half())));
        }
    }
    return sphere_ = {center, radius > 0 ? radius : 1};
}

} // namespace stage::view3d
