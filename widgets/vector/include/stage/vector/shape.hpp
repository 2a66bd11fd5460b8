#pragma once

#include <stage/vector/style.hpp>

namespace stage {

/// Scene files spell the first as `auto`.
enum class HitMode : std::uint8_t { either, fill, stroke };

namespace prop {
/// Of a `shape`. `points` and `ramp` hold JSON.
inline constexpr Property<String> points{"points"};
inline constexpr Property<bool> closed{"closed"};
inline constexpr Property<Fill> fill{"fill"};
inline constexpr Property<String> ramp{"ramp"};
inline constexpr Property<float> ramp_shift{"ramp_shift"};
inline constexpr Property<String> lettering{"lettering"};
inline constexpr Property<float> wrap_width{"wrap_width"};
inline constexpr Property<float> wrap_height{"wrap_height"};
inline constexpr Property<HitMode> hit_mode{"hit_mode"};
inline constexpr Property<float> hit_tolerance{"hit_tolerance"};
inline constexpr Property<bool> shattered{"shattered"};
inline constexpr Property<float> shatter_speed{"shatter_speed"};
inline constexpr Property<float> shatter_spin{"shatter_spin"};
inline constexpr Property<float> shatter_life{"shatter_life"};
inline constexpr Property<float> shatter_drag{"shatter_drag"};
} // namespace prop

/// What is not given is as the shape's own properties say.
struct HitOptions {
    std::optional<HitMode> mode = {};
    /// In the layer's units, beyond the edge of the stroke.
    std::optional<float> tolerance = {};
};

/// What a `shape` node can do beside its properties. For any other node it reads as empty and ignores writes.
/// A shape inside a shape is one of its parts, and counts in all of these.
class Shape {
public:
    explicit Shape(Node node) : node_(node) {}

    std::vector<Vec2> points() const;
    Result<> set_points(std::span<const Vec2> points) const;
    /// Of it and its parts, in its layer's units.
    std::vector<std::array<Vec2, 2>> segments() const;
    /// Of those.
    Rect bounds() const;
    /// Whether a point of its layer is on it, or on one of its wrapped copies.
    bool contains(Vec2 point, HitOptions options = {}) const;

    /// Sets `shattered`: its segments fly apart and fade. With `removes`, the node then goes; otherwise it stays,
    /// unseen.
    void shatter(bool removes = true) const;
    void revive() const;
    bool is_shattering() const;

private:
    Node node_;
};

/// The shapes inside a node that contain a point of their layer, topmost first; parts are not listed.
std::vector<Node> shapes_at(Node inside, Vec2 point, HitOptions options = {});
/// The first of those.
Node shape_at(Node inside, Vec2 point, HitOptions options = {});

} // namespace stage
