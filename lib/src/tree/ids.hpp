#pragma once

#include "base/hash.hpp"

namespace stage {

using NodeIndex = std::uint32_t;
using SceneIndex = std::uint16_t;
inline constexpr NodeIndex no_node = UINT32_MAX;

/// `/` is kept for the ids inside prefabs and lists.
constexpr bool is_valid_id(std::string_view id) {
    return !id.empty() && id.find('/') == std::string_view::npos;
}

/// The ids of nodes, unique in each scene. Most nodes have none and cost nothing here.
class Ids {
public:
    NodeIndex find(SceneIndex scene, std::string_view id) const {
        const auto found = nodes_.find({scene, id});
        return found == nodes_.end() ? no_node : found->second;
    }

    std::string_view of(NodeIndex node) const {
        const auto found = entries_.find(node);
        return found == entries_.end() ? std::string_view{} : found->second.id;
    }

    /// Changes whenever an id comes or goes.
    std::uint64_t revision() const { return revision_; }

    /// The id must be free in that scene, or empty to have none.
    void set(NodeIndex node, SceneIndex scene, std::string id) {
        erase(node);
        if (id.empty()) return;
        ++revision_;
        const Entry& entry = entries_[node] = {scene, std::move(id)};
        nodes_.emplace(Key{scene, entry.id}, node);
    }

    void erase(NodeIndex node) {
        const auto found = entries_.find(node);
        if (found == entries_.end()) return;
        ++revision_;
        nodes_.erase({found->second.scene, found->second.id});
        entries_.erase(found);
    }

private:
    struct Entry {
        SceneIndex scene = 0;
        std::string id;
    };
    /// Views an entry's id.
    using Key = std::pair<SceneIndex, std::string_view>;
    struct KeyHash {
        std::size_t operator()(const Key& key) const { return mix(NameHash{}(key.second), key.first); }
    };

    std::unordered_map<NodeIndex, Entry> entries_;
    std::unordered_map<Key, NodeIndex, KeyHash> nodes_;
    std::uint64_t revision_ = 0;
};

} // namespace stage
