#pragma once

#include "popups/popups.hpp"

namespace stage::widgets {

enum class Side : std::uint8_t {
    below, ///< Starting where the anchor starts.
    above, ///< Centered on the anchor.
};

/// A layer in front of its owner's scene. It is removed with this object, so its handlers may point to whatever
/// holds the object.
class Overlay {
public:
    Overlay() = default;
    ~Overlay() { close(); }
    Overlay(const Overlay&) = delete;
    Overlay& operator=(const Overlay&) = delete;

    /// Makes a new layer that lets the pointer through, with the owner's font and direction.
    Node open(Node owner);
    void close() { std::exchange(layer_, {}).remove(); }
    explicit operator bool() const { return static_cast<bool>(layer_); }
    Node layer() const { return layer_; }

    /// Makes it take the pointer everywhere, and the focus of one player or, for -1, of all.
    void trap(int player) const;
    /// Calls `step` after each update for as long as this layer lasts.
    void follow(std::function<Watching(double)> step) const;

    Affine from_screen() const { return layer_.to_screen().inverse().value_or(Affine{}); }
    /// Puts a child beside a rectangle of pixels: on the other side if that has more room, and always on screen.
    /// It does nothing while nothing has changed.
    void place(Node box, const Rect& anchor, Side side);

private:
    struct Placement {
        Rect anchor;
        Rect room;
        Vec2 size;

        bool operator==(const Placement&) const = default;
    };

    Rect room() const;

    Node layer_;
    std::optional<Placement> placed_;
};

} // namespace stage::widgets
