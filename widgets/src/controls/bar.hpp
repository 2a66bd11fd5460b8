#pragma once

#include "controls/controls.hpp"

namespace stage::widgets {

/// A node's `value`, `min` and `max`. With `min` above `max`, the value falls as the bar fills.
struct Amount {
    explicit Amount(Node node);

    /// From 0 at `min` to 1 at `max`.
    float share() const;
    double held_in_range(double number) const;

    double value;
    double min;
    double max;
};

/// The rows that a slider and a progress bar share.
std::vector<PropertyInfo> bar_rows();

/// What a slider and a progress bar share. The node's own box is the track, and it fills with the node's `color`.
class Bar : public Behavior {
public:
    void changed(Node node) override;
    Vec2 measure(Node node, float max_width) override;

protected:
    explicit Bar(float thickness) : thickness_(thickness) {}

    /// The stretch of `track` between two distances from where it starts to fill.
    static Rect stretch_of(Node node, const Rect& track, float from, float to);
    /// Fills a rectangle inside the padding, with corners that are concentric with the node's.
    static void fill(Node node, Canvas& canvas, Rect rect);

private:
    float thickness_;
};

} // namespace stage::widgets
