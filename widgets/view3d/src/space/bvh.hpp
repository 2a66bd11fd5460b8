#pragma once

#include "space/math.hpp"

namespace stage::view3d {

/// A ray that is made ready for many boxes. Distances are in lengths of its direction.
class Probe {
public:
    explicit Probe(const Ray3d& ray);

    /// Where it enters the box, or 0 from inside; infinite if that is not within `limit`. It errs towards a hit.
    float entry(const Bounds& box, float limit) const {
        const Vec3 a = scaled(box.low - slack_ - origin_);
        const Vec3 b = scaled(box.high + slack_ - origin_);
        const Vec3 in = lesser(a, b);
        const Vec3 out = greater(a, b);
        const float enters = std::max({in.x, in.y, in.z, 0.0F}) * 0.99999F;
        return enters <= std::min({out.x, out.y, out.z, limit}) ? enters : INFINITY;
    }

private:
    Vec3 scaled(Vec3 v) const { return {v.x * inverse_.x, v.y * inverse_.y, v.z * inverse_.z}; }

    Vec3 origin_;
    Vec3 inverse_;
    /// So that a ray along a face is not lost.
    Vec3 slack_;
};

/// A tree of boxes around numbered items.
class Bvh {
public:
    Bvh() = default;
    /// Empty ones are left out.
    explicit Bvh(std::span<const Bounds> items);

    /// Visits the items that a ray may reach within `limit`, which `visit` lowers as it finds hits.
    template <class Visit>
    void along(const Probe& probe, const float& limit, Visit visit) const {
        search([&](const Bounds& box) { return probe.entry(box, limit); }, limit, visit);
    }

    /// The same for any measure of how far off a box is, which is infinite for one that is of no interest.
    template <class Measure, class Visit>
    void search(Measure distance_to, const float& limit, Visit visit) const {
        struct Pending {
            std::uint32_t branch;
            float distance;
        };
        // Each split halves the items, so this is deep enough.
        std::array<Pending, 40> stack;
        std::size_t size = 0;
        if (!branches_.empty()) stack[size++] = {0, distance_to(branches_[0].bounds)};
        while (size > 0) {
            const Pending next = stack[--size];
            if (next.distance > limit || std::isinf(next.distance)) continue;
            const Branch& branch = branches_[next.branch];
            for (std::uint32_t i = 0; i < branch.count; ++i) visit(items_[branch.first + i]);
            if (branch.count > 0) continue;
            const Pending one{branch.first, distance_to(branches_[branch.first].bounds)};
            const Pending other{branch.first + 1, distance_to(branches_[branch.first + 1].bounds)};
            stack[size++] = one.distance < other.distance ? other : one;
            stack[size++] = one.distance < other.distance ? one : other;
        }
    }

private:
    /// A leaf has a range of `items_`. With a count of 0, `first` is the first of two branches.
    struct Branch {
        Bounds bounds;
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };

    std::vector<Branch> branches_;
    std::vector<std::uint32_t> items_;
};

} // namespace stage::view3d
