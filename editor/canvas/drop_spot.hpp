#pragma once

#include "canvas/canvas_state.hpp"

namespace stage::editor {

/// Where something that is let go on the canvas would land.
struct DropSpot {
    /// The path that it would go before.
    NodePath place;
    Node parent;
    Affine parent_to_pixels;
    /// The line between two children, in the parent's units. A free parent has none.
    std::optional<std::array<Vec2, 2>> mark;

    void draw(const CanvasView& canvas) const;
    /// If the parent is free, gives the node at `path` the `x` and `y` that put its middle at a pixel.
    Result<> center_on(Document& document, const NodePath& path, Vec2 pixel) const;
};

/// Finds spots during one drag, in which the scene does not change.
class DropFinder {
public:
    explicit DropFinder(CanvasState& state) : state_(state) {}

    /// The container that the pointer means, or else a layer; nothing inside one of `dragged`. Empty if there is none.
    NodePath container_at(const CanvasView& canvas, std::span<const NodePath> dragged) const;
    DropSpot spot_in(const NodePath& container, Vec2 pixel);

private:
    struct Child {
        std::size_t index;
        Rect box;
    };

    bool takes(const NodePath& path, const CanvasView& canvas) const;
    NodePath open_layer() const;
    void gather(const NodePath& container);

    CanvasState& state_;
    /// Of the last container.
    NodePath container_;
    Node parent_;
    std::size_t count_ = 0;
    std::vector<Child> in_flow_;
};

} // namespace stage::editor
