#pragma once

#include <stage/vector/style.hpp>

namespace stage {

/// Draws in a `sketch` node, in its units, for one frame: what has been shown is gone at the next update.
/// Put the node in a world layer or a screen layer to choose the space. Angles are degrees clockwise from +x.
class Sketch {
public:
    explicit Sketch(Node node) : node_(node) {}

    /// One of no length is a dot.
    void segment(Vec2 from, Vec2 to, const Stroke& stroke = {}) const;
    void path(std::span<const Vec2> points, bool closed, const Stroke& stroke = {}) const;
    /// With no `steps`, it takes as many as look round.
    void arc(Vec2 center, float radius, float from, float to, const Stroke& stroke = {}, int steps = 0) const;
    void fill(std::span<const Vec2> points, const Fill& fill) const;
    void disc(Vec2 center, float radius, const Fill& fill, int steps = 0) const;
    /// In the line font. `at` is at the top of the first line, and at its left, middle or right by `align`.
    void text(std::string_view text, Vec2 at, float height, const Stroke& stroke = {},
              TextAlign align = TextAlign::left) const;

private:
    Node node_;
};

/// Of text in the line font, whose capitals are `height` high. It has ASCII, and draws a box for anything else.
Vec2 lettering_size(std::string_view text, float height);

} // namespace stage
