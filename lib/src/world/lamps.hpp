#pragma once

#include "tree/tree.hpp"

#include <stage/frame.hpp>

#include <map>

namespace stage {

/// The `light` nodes that shine.
class Lamps {
public:
    struct Lamp {
        SceneIndex scene = 0;
        NodeIndex layer = no_node;
        /// In its layer's units.
        PointLight light;

        bool operator==(const Lamp&) const = default;
    };

    /// Reads a light that is drawn in `layer` again.
    void follow(const Tree& tree, NodeIndex node, NodeIndex layer);
    void forget(NodeIndex node) { revision_ += lamps_.erase(node); }

    const std::map<NodeIndex, Lamp>& all() const { return lamps_; }
    bool any_in(SceneIndex scene) const;
    /// Appends those of a scene that reach an area of the world.
    void gather(SceneIndex scene, const Rect& area, std::vector<PointLight>& into) const;
    std::uint64_t revision() const { return revision_; }

private:
    std::map<NodeIndex, Lamp> lamps_;
    std::uint64_t revision_ = 0;
};

bool reaches(const PointLight& light, const Rect& area);

} // namespace stage
