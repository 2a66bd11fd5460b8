#pragma once

#include "base/column.hpp"
#include "tree/ids.hpp"

#include <stage/frame.hpp>

namespace stage {

/// The table of sprite sets: a row for each node that draws sprites.
class SpriteSets {
public:
    std::span<const SpriteSet> rows() const { return rows_; }

    /// Gives the detail of the node's quad, which differs each time.
    std::array<std::uint32_t, 3> set(NodeIndex node, std::span<const Sprite> sprites,
                                     std::span<const SpriteFrame> frames, int texture) {
        const auto [entry, is_new] = owners_.try_emplace(node);
        Owner& owner = entry->second;
        if (is_new) owner.row = take_index(free_, rows_.size());
        grow_to(rows_, owner.row + 1);
        owner.frames.assign(frames.begin(), frames.end());
        rows_[owner.row] = {sprites, owner.frames, texture, ++versions_};
        return {owner.row, static_cast<std::uint32_t>(versions_), 0};
    }

    /// Its sprites may be gone, but it will likely draw some again.
    void empty(NodeIndex node) {
        if (const auto found = owners_.find(node); found != owners_.end()) rows_[found->second.row] = {};
    }

    void release(NodeIndex node) {
        if (owners_.empty()) return;
        empty(node);
        if (const auto entry = owners_.extract(node)) free_.push_back(entry.mapped().row);
    }

private:
    struct Owner {
        std::uint32_t row = 0;
        std::vector<SpriteFrame> frames;
    };

    std::vector<SpriteSet> rows_;
    std::unordered_map<NodeIndex, Owner> owners_;
    std::vector<std::uint32_t> free_;
    std::uint64_t versions_ = 0;
};

} // namespace stage
