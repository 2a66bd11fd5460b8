#pragma once

#include "space/bvh.hpp"

namespace stage::view3d {

struct Picture : Asset {
    explicit Picture(Bitmap pixels);
    /// For a property that names an image.
    static Result<std::shared_ptr<const Asset>> load(const std::string& path, AssetSource& source);

    Bitmap bitmap;
    bool is_opaque = true;
};

enum class Wrap : std::uint8_t { repeat, mirror, clamp };

/// What a surface's alpha does.
enum class Alpha : std::uint8_t { ignored, cuts, blends };

/// All that one draw call has in common. Every field is set for every call, so nothing is left from the last.
struct Material {
    std::shared_ptr<const Picture> picture = {};
    std::array<Wrap, 2> wrap = {};
    bool nearest = false;
    /// Above 0, the picture is laid over the scene's own axes, once in this many units.
    float texture_size = 0;
    float shininess = 32;
    float specular = 0.04F;
    /// The share of its color that shows whatever the light.
    float emission = 0;
    /// Light that is added to that.
    Vec3 glow = {};
    Alpha alpha = Alpha::ignored;
    float cutoff = 0.5F;
    bool two_sided = false;

    bool operator==(const Material&) const = default;
};

struct Vertex {
    Vec3 position;
    /// Zero for flat shading.
    Vec3 normal = {};
    Vec2 uv = {};
    Rgba color = {1, 1, 1, 1};
};

/// Where a ray met a surface.
struct Contact {
    float distance = 0;
    /// Of any length, and on either side.
    Vec3 normal;
};

/// Triangles, in the model's own units.
struct Mesh : Asset {
    struct Part {
        Material material;
        Range indices;
    };

    /// With sides of 1, about the origin.
    static std::shared_ptr<const Mesh> cube();
    /// Sets `bounds` and `radius` from the rest.
    void measure();
    std::optional<Contact> cast(const Ray3d& ray, float limit) const;

    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<Part> parts;
    Bounds bounds;
    /// About the center of the bounds.
    float radius = 0;

private:
    /// Made for the first ray.
    mutable std::optional<Bvh> triangles_;
};

} // namespace stage::view3d
