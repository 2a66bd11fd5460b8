#pragma once

// A small 3D scene in a node: `view3d`, and its children `box3d`, `prop3d`, `batch3d` and `light3d`.
// A `View3dRenderer` draws it.

#include <stage/stage.hpp>
#include <stage/view3d/vec3.hpp>

namespace stage {

/// Adds the node types, once, before scenes that use them are loaded.
Result<> add_view3d(Stage& ui);

namespace prop {
// Of a view.
inline constexpr Property<String> eye{"eye"};
inline constexpr Property<String> target{"target"};
inline constexpr Property<float> field_of_view{"field_of_view"};
inline constexpr Property<bool> orbit{"orbit"};
inline constexpr Property<float> orbit_yaw{"orbit_yaw"};
inline constexpr Property<float> orbit_pitch{"orbit_pitch"};
inline constexpr Property<Color> ambient{"ambient"};
inline constexpr Property<bool> culling{"culling"};
inline constexpr Property<String> surface_shader{"surface_shader"};

// Of what is in one.
inline constexpr Property<String> center{"center"};
inline constexpr Property<String> half{"half"};
inline constexpr Property<bool> solid{"solid"};
inline constexpr Property<String> model{"model"};
inline constexpr Property<float> yaw{"yaw"};
inline constexpr Property<float> pitch{"pitch"};
inline constexpr Property<float> roll{"roll"};
inline constexpr Property<String> model_scale{"model_scale"};
inline constexpr Property<String> copies{"copies"};
inline constexpr Property<String> texture{"texture"};
inline constexpr Property<float> texture_size{"texture_size"};
inline constexpr Property<Length> shininess{"shininess"};
inline constexpr Property<Length> specular{"specular"};
inline constexpr Property<bool> casts_shadow{"casts_shadow"};
inline constexpr Property<String> toward{"toward"};
inline constexpr Property<bool> shadows{"shadows"};
} // namespace prop

namespace limits {
/// Of one model, once each node of it has its own copy of its mesh.
inline constexpr std::size_t model_vertices = 4'000'000;
inline constexpr std::size_t model_triangles = 4'000'000;
inline constexpr std::size_t model_texels = 1 << 28;
inline constexpr std::size_t batch_instances = 1'000'000;
/// Of one view. A point light takes six shadow maps.
inline constexpr std::size_t lights_3d = 16;
inline constexpr std::size_t shadow_maps = 24;
} // namespace limits

/// One copy of a batch's model. It is scaled, then turned by `roll`, `pitch` and `yaw` in that order, then moved.
struct Instance3d {
    Vec3 center = {};
    /// Degrees clockwise, as seen from the positive end of the y, x and z axis.
    float yaw = 0;
    float pitch = 0;
    float roll = 0;
    Vec3 scale = {1, 1, 1};
    Color color = rgb(0xffffff);
};

struct Ray3d {
    Vec3 origin;
    Vec3 direction;
};

struct Hit3d {
    Node node;
    /// Which one, in a batch.
    std::optional<std::size_t> instance;
    float distance = 0;
    Vec3 point;
    /// Of length 1, on the side that the ray came from.
    Vec3 normal;
};

/// The calls of a `batch3d` node. On any other node they fail or give nothing.
class Batch3d {
public:
    explicit Batch3d(Node node) : node_(node) {}

    /// In place of `copies`, until that next changes. They are not saved with the scene.
    Result<> set_instances(std::span<const Instance3d> instances) const;
    /// It lasts until they change.
    std::span<const Instance3d> instances() const;

private:
    Node node_;
};

/// The calls of a `view3d` node. On any other node they fail or give nothing. None of them needs a renderer.
/// What is in the view are its children: `Node::children` lists them, and `Node::remove` takes one out.
class View3d {
public:
    static constexpr float any_distance = INFINITY;

    /// Boxes, props and batches, by whether their bounds are in the camera's sight. A batch is one.
    struct Counts {
        std::size_t drawn = 0;
        std::size_t culled = 0;
    };
    struct Move {
        Vec3 position;
        /// Whether a box was in the way.
        bool touched = false;
    };

    explicit View3d(Node node) : node_(node) {}

    Result<Node> add_box(Vec3 center, Vec3 half, Color color = rgb(0xffffff)) const;
    /// The path is relative to the scene's file.
    Result<Node> add_prop(std::string_view model, Vec3 center = {}) const;
    /// With no model, they are cubes with sides of 1.
    Result<Node> add_batch(std::string_view model, std::span<const Instance3d> instances) const;
    /// Removes every box, prop and batch, and leaves the lights.
    void clear() const;

    /// Where the camera is and looks, with framing and orbit applied.
    Ray3d camera() const;
    /// From the scene to GL's clip space.
    Mat4 view_projection() const;
    /// The ray through a pixel of the stage, such as `Event::position`; nothing if the view is not there.
    std::optional<Ray3d> ray_at(Vec2 pixel) const;
    /// The pixel at which a point is seen; nothing if it is behind the camera.
    std::optional<Vec2> pixel_of(Vec3 point) const;
    /// The eight corners of a child's own bounds. Bits 0, 1 and 2 of the index are set at the far end of x, y and z.
    std::optional<std::array<Vec3, 8>> corners_of(Node child) const;
    Counts counts() const;

    /// The nearest surface along a ray, of all that is visible. Models are hit on their triangles, from either side.
    std::optional<Hit3d> raycast(const Ray3d& ray, float max_distance = any_distance) const;
    std::optional<Hit3d> raycast_ahead(float max_distance = any_distance) const;
    std::optional<Hit3d> raycast_at(Vec2 pixel, float max_distance = any_distance) const;

    /// Whether a circle overlaps a `solid` box, as seen from above. Height does not count.
    bool is_blocked(float x, float z, float radius) const;
    /// Moves such a circle by a step of any length, sliding along the boxes that it meets. One that starts in a box
    /// can leave it, and go no deeper.
    Move slide(Vec3 from, Vec3 step, float radius) const;
    /// Slides `eye` and `target` over the ground, ahead and to the right. Says whether a box was in the way.
    bool walk(float forward, float strafe, float radius) const;

private:
    Node node_;
};

} // namespace stage
