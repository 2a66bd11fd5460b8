#pragma once

#include "world/standing.hpp"

namespace stage {

/// All that the entries of a list depend on besides its nodes.
struct Shading {
    /// What every entry starts from.
    LightLevel ambient = {1, 1, 1};
    bool per_pixel = false;
    bool per_sprite = false;
    /// Of the lamps, where they shine per sprite.
    std::uint64_t lamps_revision = 0;
    bool has_hdr = false;
    /// Its near, far and haze.
    std::array<float, 3> cue = {};

    bool operator==(const Shading&) const = default;
};

/// What one view draws of one layer.
struct ViewList {
    /// A batch that has yet to be given its list, lens and effects.
    struct Part {
        Batch batch;
        /// The group or the node with a backdrop that the step is for.
        NodeIndex node = no_node;

        bool operator==(const Part&) const = default;
    };

    /// The part of the layer whose nodes it holds.
    Rect kept;
    /// Until it is next built, some may be here twice, or no longer belong.
    std::vector<NodeIndex> members;
    bool is_stale = false;
    /// Whether a view showed it in this run.
    bool is_shown = false;

    Shading shading;
    std::vector<DrawEntry> entries;
    std::vector<Part> parts;
    std::uint64_t version = 0;
    bool sways = false;
};

} // namespace stage
