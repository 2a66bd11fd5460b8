#pragma once

#include "base/hash.hpp"
#include "paint/changed_ranges.hpp"

#include <utility>

namespace stage {

/// The gradient table: each distinct gradient once.
class Gradients {
public:
    std::span<const Gradient> rows() const { return rows_; }

    std::uint16_t row_of(const Gradient& gradient) {
        if (const auto found = index_.find(gradient); found != index_.end()) return found->second;
        if (rows_.size() > UINT16_MAX) return UINT16_MAX;
        const auto row = static_cast<std::uint16_t>(rows_.size());
        rows_.push_back(gradient);
        index_.emplace(gradient, row);
        written = hull(written, {row, 1});
        return row;
    }

    /// A game that animates a gradient leaves a row behind in every frame. This empties the table once it has
    /// outgrown what was last known to be in use, and says so: every node must then be painted again.
    bool trim() {
        if (std::exchange(just_emptied_, false)) in_use_ = rows_.size();
        if (rows_.size() < 2 * in_use_ + 256) return false;
        rows_.clear();
        index_.clear();
        written = {};
        return just_emptied_ = true;
    }

    /// What was written; whoever reads it clears it.
    Range written;

private:
    struct Hash {
        std::size_t operator()(const Gradient& gradient) const { return hash_of(gradient); }
    };

    std::vector<Gradient> rows_;
    std::unordered_map<Gradient, std::uint16_t, Hash> index_;
    std::size_t in_use_ = 0;
    bool just_emptied_ = false;
};

} // namespace stage
