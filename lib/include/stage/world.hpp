#pragma once

// How a scene's world layers are seen and lit. Their own settings, such as `parallax`, are properties of the layer.

#include <stage/camera.hpp>
#include <stage/frame.hpp>
#include <stage/scene.hpp>

namespace stage {

namespace prop {
/// Of a `light`.
inline constexpr Property<float> range{"range"};
inline constexpr Property<float> power{"power"};
} // namespace prop

/// An entry of a scene's `views`.
struct ViewSettings {
    std::string id = {};
    /// X, y, width and height in the window. A side that is auto or 0 reaches the window's edge.
    std::array<Length, 4> rect = {0, 0, automatic, automatic};
    /// The id of a screen node, whose box is used in place of `rect`. The view is hidden when that is.
    std::string node = {};
    /// The world point at the view's top left or, if `centered`, at its center.
    Point camera = {};
    bool centered = false;
    /// The id of a node whose origin is kept at the center.
    std::string follow = {};
    double zoom = 1;
    std::optional<Area> bounds = {};
    /// Whether each layer is drawn a whole number of pixels along, which keeps art sharp as it scrolls.
    bool snap = true;
    /// The ids of the layers that it shows; with none, it shows all.
    std::vector<std::string> layers = {};
    /// Under its layers. One that is opaque keeps the pointer from the views behind.
    Color background = {};
    bool lit = true;

    bool operator==(const ViewSettings&) const = default;
};

enum class LightMode : std::uint8_t { pixel, sprite };

/// A scene's `lighting`.
struct Lighting {
    LightLevel ambient = {1, 1, 1};
    /// Whether light is taken at each pixel, or once at each node's origin.
    LightMode mode = LightMode::pixel;
    /// Turns the HDR lane on, in which light is not held to 1.
    bool hdr = false;
    Post post = {};

    bool operator==(const Lighting&) const = default;
};

/// A handle to the view of a scene that has some index. While there is none, it reads as empty and refuses writes.
/// Moving a camera lays nothing out and uploads no quads.
class View {
public:
    View() = default;
    explicit operator bool() const;
    bool operator==(const View&) const = default;

    std::size_t index() const { return index_; }
    ViewSettings settings() const;
    Result<> set(const ViewSettings& settings) const;
    /// These two end any `follow`.
    Result<> set_camera(Point top_left) const;
    Result<> set_focus(Point center) const;
    Result<> set_zoom(double zoom) const;
    /// Keeps the world under that pixel where it is, as far as the bounds allow.
    Result<> zoom_about(Vec2 pixel, double zoom) const;

    /// In pixels.
    Rect rect() const;
    /// The part of the world that it shows, within its bounds.
    Area shown() const;
    /// Through a layer's parallax; with no layer, that is 1.
    Point to_world(Vec2 pixel, Node layer = {}) const;
    Vec2 to_screen(Point world, Node layer = {}) const;
    /// As `Node::to_screen`, through this view.
    Affine to_screen(Node node) const;
    /// The topmost world node that takes the pointer there in this view, whatever lies over the view.
    Node pick(Vec2 pixel) const;

private:
    friend class World;
    View(Scene scene, std::size_t index) : scene_(scene), index_(index) {}

    Scene scene_;
    std::size_t index_ = 0;
};

/// The views and the lighting of a scene: `World{scene}.view().set_focus({x, y})`.
class World {
public:
    explicit World(Scene scene) : scene_(scene) {}

    /// A scene that names no view has one, of the whole window.
    View view(std::size_t index = 0) const { return {scene_, index}; }
    View view(std::string_view id) const;
    /// Back to front.
    std::vector<View> views() const;
    /// The front one there.
    View view_at(Vec2 pixel) const;
    Result<> set_views(std::vector<ViewSettings> views) const;
    /// In front of the others.
    Result<View> add_view(const ViewSettings& settings) const;

    Lighting lighting() const;
    Result<> set_lighting(const Lighting& lighting) const;
    /// The ambient light and that of the scene's lights, held to 1 without HDR.
    LightLevel light_at(Point world) const;
    /// The lights that shine: those that are visible and in world layers.
    std::vector<Node> lights() const;

    /// The stage's ambient clock, in seconds, which sways and shaders read. `Stage::update` moves it on.
    double time() const;
    void set_time(double seconds) const;
    /// How far to the right the sway now has a node's top left, in its layer's units.
    float sway_of(Node node) const;
    /// How far the depth cue fades a node, from 0 to 1.
    float haze_of(Node node) const;

    /// What is probably not meant, such as lights that the ambient light hides.
    std::vector<Problem> advice() const;

private:
    Scene scene_;
};

} // namespace stage
