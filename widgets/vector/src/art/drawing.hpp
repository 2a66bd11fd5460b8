#pragma once

#include "art/geometry.hpp"

#include <stage/frame.hpp>

namespace stage::vector {

/// The number that line art gives `Canvas::command`.
inline constexpr std::uint16_t pipeline = 0x7ec7;

/// Some primitives of a geometry, somewhere in a node.
struct Piece {
    const Geometry* geometry = nullptr;
    Range primitives = {};
    Affine to_node = {};
    float alpha = 1;
};

/// One particle, as the GPU reads it.
struct Mote {
    Vec2 at;
    /// Degrees.
    float rotation = 0;
    /// It scales the outline, and not the line's width.
    float size = 0;
    /// With straight alpha.
    Color color;
};

/// What a node hands the renderer. The node keeps it, and what it points to, until it is next painted.
struct Drawing {
    struct Swarm {
        Piece outline;
        std::span<const Mote> motes;
    };

    std::vector<Piece> pieces;
    /// Over the pieces.
    std::vector<Swarm> swarms;
    /// Of them all, in the node's units. Its top left is the command's (0, 0).
    Rect ink;
    /// Whether they reach outside that after all, and must be cut to it.
    bool overflows = false;

    /// `serial` makes the quad differ, and so be redrawn.
    std::array<std::uint32_t, 3> payload(std::uint32_t serial) const {
        const std::uint64_t address = reinterpret_cast<std::uintptr_t>(this);
        return {static_cast<std::uint32_t>(address), static_cast<std::uint32_t>(address >> 32), serial};
    }
    static const Drawing& of(const std::array<std::uint32_t, 3>& payload) {
        return *reinterpret_cast<const Drawing*>(
            static_cast<std::uintptr_t>(std::uint64_t{payload[1]} << 32 | payload[0]));
    }
};

} // namespace stage::vector
