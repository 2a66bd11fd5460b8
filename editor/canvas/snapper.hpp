#pragma once

#include "canvas/node_geometry.hpp"

namespace stage::editor {

struct Snapping {
    bool to_nodes = true;
    bool to_grid = false;
    /// In the units of the parent of what is dragged.
    float grid_step = 8;
};

/// Draws a box to the edges and middles of its parent and siblings, or to the grid, all in the parent's units.
/// It gathers those once, so that a step of a drag is a few searches.
class Snapper {
public:
    using Guide = std::array<Vec2, 2>;
    /// How far to move along x and y, where it snaps.
    using Pull = std::array<std::optional<float>, 2>;

    /// `moving` are children of `parent`, in order. Only siblings that touch `seen` count.
    Snapper(const Snapping& settings, Node parent, std::span<const Node> moving, const Rect& seen, Vec2 reach);

    Pull pull(const Rect& box) const;
    /// Lines along which the box meets others.
    std::vector<Guide> guides(const Rect& box) const;

private:
    struct Line {
        float at;
        /// Its extent along the other axis.
        float from;
        float to;
    };

    void add(const Rect& box);
    std::optional<float> pull_along(std::size_t axis, const Rect& box) const;

    Snapping settings_;
    Vec2 reach_;
    /// By axis, sorted.
    std::array<std::vector<Line>, 2> lines_;
};

} // namespace stage::editor
