#pragma once

#include "tree/tree.hpp"

namespace stage {

/// Nodes that have been read and checked, and are ready to be made. Its texts view the JSON that it was read from.
struct Blueprint {
    static constexpr std::uint32_t top = UINT32_MAX;

    struct Entry {
        RecipeRef recipe;
        /// An earlier entry, or `top`.
        std::uint32_t parent = top;
        LocalBits authored = 0;
        std::array<float, pose_size> pose = {};
        std::string_view id;
        std::string_view text;
    };
    /// In paint order.
    std::vector<Entry> entries;
};

/// Makes the nodes under `parent`, before `before`, and gives the first. It cannot fail.
NodeIndex build(Tree& tree, const Blueprint& blueprint, SceneIndex scene, NodeIndex parent, NodeIndex before);

/// Makes a scene's layers match the blueprint, keeping the nodes that it can. `start` is the scene's first layer, or
/// the layer that it would go before.
void rebuild(Tree& tree, const Blueprint& blueprint, SceneIndex scene, NodeIndex start);

} // namespace stage
