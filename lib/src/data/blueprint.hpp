#pragma once

#include "data/bindings.hpp"

namespace stage {

struct RowTemplate;

/// Nodes that have been read and checked, with their prefabs expanded, and are ready to be made: a scene's layers, a
/// prefab, or a list's row.
struct Blueprint {
    /// In place of an index: what is around the blueprint when it is made.
    static constexpr std::uint32_t outer = UINT32_MAX;

    struct Entry {
        RecipeRef recipe;
        /// An earlier entry.
        std::uint32_t parent = outer;
        LocalBits authored = 0;
        bool generated = false;
        std::array<float, pose_size> pose = {};
        String id = {};
        /// Views the JSON that was read. A blueprint that is kept has its text in its recipes.
        std::string_view text = {};
    };

    /// An instance of a prefab. Where several share a node, the outermost is first.
    struct Instance {
        std::uint32_t entry = 0;
        /// The prefab's defaults, and what the instance gives over them.
        std::shared_ptr<const Json> defaults;
        Json given;
    };

    struct Bound {
        std::uint32_t entry = 0;
        /// The instance whose `params` it reads, and the one whose param it writes.
        std::uint32_t scope = outer;
        std::uint32_t target = outer;
        Author author = Author::document;
        std::shared_ptr<const BindingSpec> spec;
    };

    struct List {
        std::uint32_t entry = 0;
        std::uint32_t scope = outer;
        std::shared_ptr<const RowTemplate> row;
    };

    /// Each after its parent.
    std::vector<Entry> entries;
    std::vector<Instance> instances;
    /// Of two for one key of one node, the later wins.
    std::vector<Bound> bindings;
    std::vector<List> lists;
    /// The most levels of nodes.
    int height = 0;
    /// Of one that is kept: the texts, ids, params and bindings that each copy has of its own.
    std::size_t copied_bytes = 0;
};

/// The one child of a list.
struct RowTemplate {
    Blueprint blueprint;
    /// As it was written, to be saved.
    Json source;
    std::string file;
};

} // namespace stage
