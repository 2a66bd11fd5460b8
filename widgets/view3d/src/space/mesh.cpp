#include "space/mesh.hpp"

namespace stage::view3d {
namespace {

/// Möller and Trumbore's test, a little wide so that no ray slips between two triangles.
std::optional<Contact> cast_at_triangle(const Ray3d& ray, Vec3 a, Vec3 b, Vec3 c) {
    constexpr float overlap = 1e-5F;
    const Vec3 normal = cross(b - a, c - a);
    const float facing = -dot(ray.direction, normal);
    if (facing == 0) return std::nullopt;
    const Vec3 from_corner = ray.origin - a;
    const Vec3 sweep = cross(from_corner, ray.direction);
    const float u = dot(c - a, sweep) / facing;
    const float v = -dot(b - a, sweep) / facing;
    const float distance = dot(from_corner, normal) / facing;
    const bool hits = u >= -overlap && v >= -overlap && u + v <= 1 + overlap && distance >= 0;
    return hits ? std::optional{Contact{distance, normal}} : std::nullopt;
}

} // namespace

Picture::Picture(Bitmap pixels)
    : bitmap(std::move(pixels)),
      is_opaque(std::ranges::all_of(bitmap.pixels, [](Color color) { return color.a == 255; })) {}

Result<std::shared_ptr<const Asset>> Picture::load(const std::string& path, AssetSource& source) {
    const Result<std::string> bytes = source.read(path, limits::asset_bytes);
    if (!bytes) return bytes.error();
    Result<Bitmap> bitmap = Bitmap::decode(*bytes);
    if (!bitmap) return Error{bitmap.error().text(), path};
    return {std::make_shared<const Picture>(*std::move(bitmap))};
}

std::shared_ptr<const Mesh> Mesh::cube() {
    constexpr Vec3 y{0, 1, 0};
    constexpr Vec3 z{0, 0, 1};
    // The way that each face looks, and the way that is up in its picture.
    constexpr std::pair<Vec3, Vec3> faces[] = {{{1, 0, 0}, y}, {{-1, 0, 0}, y}, {y, -z}, {-y, z}, {z, y}, {-z, y}};
    auto cube = std::make_shared<Mesh>();
    for (const auto& [normal, up] : faces) {
        for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3})
            cube->indices.push_back(static_cast<std::uint32_t>(cube->vertices.size()) + corner);
        for (const Vec2 uv : {Vec2{0, 1}, {1, 1}, {1, 0}, {0, 0}})
            cube->vertices.push_back({normal / 2 + cross(up, normal) * (uv.x - 0.5F) + up * (0.5F - uv.y), normal, uv});
    }
    cube->parts.push_back({{}, {0, static_cast<std::uint32_t>(cube->indices.size())}});
    cube->measure();
    return cube;
}

void Mesh::measure() {
    for (const std::uint32_t index : indices) bounds.add(vertices[index].position);
    const Vec3 center = bounds.center();
    for (const std::uint32_t index : indices) radius = std::max(radius, length(vertices[index].position - center));
}

std::optional<Contact> Mesh::cast(const Ray3d& ray, float limit) const {
    const auto corner = [&](std::size_t index) { return vertices[indices[index]].position; };
    if (!triangles_) {
        std::vector<Bounds> boxes(indices.size() / 3);
        for (std::size_t i = 0; i < indices.size(); ++i) boxes[i / 3].add(corner(i));
        triangles_.emplace(boxes);
    }
    std::optional<Contact> nearest;
    triangles_->along(Probe{ray}, limit, [&](std::size_t triangle) {
        const auto contact =
            cast_at_triangle(ray, corner(3 * triangle), corner(3 * triangle + 1), corner(3 * triangle + 2));
        if (!contact || contact->distance > limit) return;
        nearest = contact;
        limit = contact->distance;
    });
    return nearest;
}

} // namespace stage::view3d
