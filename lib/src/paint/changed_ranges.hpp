#pragma once

#include <stage/frame.hpp>

#include <algorithm>

namespace stage {

/// The least range that holds both. An empty one adds nothing.
constexpr Range hull(Range a, Range b) {
    if (a.count == 0) return b;
    if (b.count == 0) return a;
    const std::uint32_t first = std::min(a.first, b.first);
    return {first, std::max(a.first + a.count, b.first + b.count) - first};
}

/// The quads or rows that were written since the last frame.
class ChangedRanges {
public:
    ChangedRanges() { ranges_.reserve(max_ranges); }

    void add(Range range) {
        if (range.count == 0) return;
        if (!ranges_.empty() && near(ranges_.back(), range)) {
            ranges_.back() = hull(ranges_.back(), range);
            return;
        }
        if (ranges_.size() == max_ranges) {
            for (const Range& other : ranges_) range = hull(range, other);
            ranges_.clear();
        }
        ranges_.push_back(range);
    }

    /// Sorted and disjoint.
    std::span<const Range> merged() {
        std::ranges::sort(ranges_, {}, &Range::first);
        std::size_t kept = 0;
        for (const Range range : ranges_) {
            if (kept > 0 && near(ranges_[kept - 1], range)) {
                ranges_[kept - 1] = hull(ranges_[kept - 1], range);
            } else {
                ranges_[kept++] = range;
            }
        }
        ranges_.resize(kept);
        return ranges_;
    }

    bool empty() const { return ranges_.empty(); }
    void clear() { ranges_.clear(); }

private:
    static constexpr std::size_t max_ranges = 128;
    /// Uploading this many unchanged ones costs less than another call.
    static constexpr std::uint32_t bridged = 8;

    static bool near(Range a, Range b) { return hull(a, b).count <= a.count + b.count + bridged; }

    std::vector<Range> ranges_;
};

} // namespace stage
