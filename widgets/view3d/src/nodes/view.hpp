#pragma once

#include "space/camera.hpp"

namespace stage::view3d {

/// The number that a view gives `Canvas::command`.
inline constexpr std::uint16_t pipeline = 0x3d3d;

/// What `surface_shader` names.
struct SurfaceShader : Asset {
    std::string path;
    std::string glsl;
};

/// All that a view's picture depends on, but its contents and its size.
struct Settings {
    Aim aim;
    Color ambient;
    bool culling = true;
    std::shared_ptr<const SurfaceShader> shader;
    std::array<float, 4> shader_values = {};

    bool operator==(const Settings&) const = default;
};

/// Null for a type of the game's, whose behavior may have been compiled with no RTTI.
template <class T>
T* behavior_as(Node node) {
    constexpr std::array<std::string_view, 5> own_types = {"view3d", "box3d", "prop3d", "batch3d", "light3d"};
    return std::ranges::count(own_types, node.type()) > 0 ? dynamic_cast<T*>(node.behavior()) : nullptr;
}

/// The node's behavior, with the node's present properties, if it is of that type.
template <class T>
T* behavior_of(Node node, std::string_view type) {
    // Reading any property settles them all.
    node.get(prop::visible);
    return node.type() == type ? dynamic_cast<T*>(node.behavior()) : nullptr;
}

/// The behavior of a `view3d`.
class View final : public Behavior {
public:
    static NodeType type();
    static View* of(Node node) { return behavior_of<View>(node, "view3d"); }
    static const View& of(const std::array<std::uint32_t, 3>& payload);

    void changed(Node node) override;
    Vec2 measure(Node node, float max_width) override;
    void paint(Node node, Canvas& canvas) override;
    void handle(Node node, const Event& event) override;

    /// Where the picture is, in the node's own units: inside its border.
    Rect picture(Vec2 node_size) const;
    Camera camera(Node node) const { return {settings.aim, *contents, picture(node.rect().size()).size()}; }
    /// Differs whenever the picture would, at one size.
    std::uint64_t version() const { return contents->version() + settings_version_; }

    /// A renderer keeps a view's picture for as long as this lives.
    const std::shared_ptr<Contents> contents = std::make_shared<Contents>();
    Settings settings;
    /// Of the picture as it was last painted, clockwise from the top left.
    std::array<float, 4> radii = {};

private:
    struct Drag {
        PointerId pointer;
        Vec2 last;
    };

    void list_children(Node node);
    void listen(Node node, bool orbits);
    void turn(Node node, Vec2 by, int player) const;

    std::uint64_t settings_version_ = 0;
    Edges border_;
    Corners corners_;
    std::optional<Listener> listener_;
    std::optional<Drag> drag_;
};

} // namespace stage::view3d
