#pragma once

#include "space/mesh.hpp"

namespace stage::view3d {

enum class Kind : std::uint8_t { box, prop, batch };

/// Where the copies of a mesh are. A box or a prop is one copy. It is replaced, and never changed.
class Arrangement {
public:
    struct Copy {
        Matrix matrix;
        Rgba color;
        Bounds bounds;
    };

    /// With no mesh, there are no copies.
    Arrangement(Kind made_for, std::shared_ptr<const Mesh> of_mesh, const Matrix& whole,
                std::span<const Instance3d> instances);

    /// The ray's direction has length 1. The hit's node is left to the caller.
    std::optional<Hit3d> cast(const Ray3d& ray, float limit) const;

    Kind kind;
    std::shared_ptr<const Mesh> mesh;
    std::vector<Copy> copies;
    Bounds bounds;

private:
    std::optional<Contact> cast_at(const Copy& copy, const Ray3d& ray, float limit) const;

    /// Made for the first ray at a batch.
    mutable std::unique_ptr<Bvh> tree_;
};

struct Appearance {
    /// One for each part of the mesh.
    std::vector<Material> materials;
    Rgba color = {1, 1, 1, 1};
    bool visible = true;
    bool casts_shadow = true;

    bool operator==(const Appearance&) const = default;
};

/// A box, prop or batch, as its node last described it.
struct Object {
    Node node;
    /// Null until then.
    std::shared_ptr<const Arrangement> arrangement;
    /// A new number whenever it is arranged anew or goes to another view.
    std::uint64_t revision = 0;
    Appearance appearance;
    bool solid = false;

    bool is_shown() const { return arrangement && appearance.visible && !arrangement->bounds.empty(); }
};

struct Light {
    /// Without it, the light is directional.
    std::optional<Vec3> center;
    /// Of length 1.
    Vec3 toward;
    Vec3 level;
    float range = 0;
    bool shadows = false;
    bool visible = true;

    bool operator==(const Light&) const = default;
};

} // namespace stage::view3d
