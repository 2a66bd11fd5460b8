#pragma once

#include "space/object.hpp"

namespace stage::view3d {

/// All that is in one view.
class Contents {
public:
    using Objects = std::vector<std::shared_ptr<const Object>>;
    using Lights = std::vector<std::shared_ptr<const Light>>;

    const Objects& objects() const { return objects_; }
    const Lights& lights() const { return lights_; }
    /// Differs whenever anything in it does.
    std::uint64_t version() const { return version_; }

    void list(Node view, Objects objects, Lights lights);
    void note_change() { ++version_; }
    /// For an object that has a new revision.
    void note_move(const std::shared_ptr<const Object>& object);

    /// Around all that is shown; of radius 1 if nothing is.
    Sphere sphere() const;
    std::optional<Hit3d> cast(const Ray3d& ray, float limit) const;
    /// The solid boxes that touch an area, as seen from above.
    std::vector<Bounds> walls_in(const Bounds& area) const;

private:
    /// An object as it was when it was noted. If that is no longer so, it is gone or has a newer entry.
    struct Entry {
        std::shared_ptr<const Object> object;
        std::uint64_t revision = 0;
        Bounds bounds;
    };

    template <class Measure, class Visit>
    void search(Measure distance_to, const float& limit, Visit visit) const;
    void index() const;

    Node view_;
    Objects objects_;
    Lights lights_;
    std::uint64_t version_ = 1;

    // The tree is built when it is asked for. What has moved since is tried one by one, until there is too much of it.
    mutable std::optional<Bvh> tree_;
    mutable std::vector<Entry> in_tree_;
    mutable std::vector<Entry> strays_;

    mutable Sphere sphere_;
    mutable std::uint64_t sphere_version_ = 0;
};

} // namespace stage::view3d
