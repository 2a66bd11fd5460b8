#pragma once

#include "document/patch.hpp"

#include <unordered_map>

namespace stage::editor {

/// The patches that take a gesture back, from the last to the first. A drag sets the same values again and again, and
/// of each only the first is kept.
class Inverses {
public:
    bool empty() const { return entries_.empty(); }
    /// Null unless the last one sets a value.
    const SetValue* last_value() const { return empty() ? nullptr : std::get_if<SetValue>(&entries_.back().patch); }

    /// `replaces` says that it is the inverse of a patch that put one value in the place of another.
    void add(Patch inverse, bool replaces = false);
    void add(Inverses later);
    /// Of one that sets a value.
    void drop_last();
    std::vector<Patch> release();

private:
    static constexpr std::size_t none = SIZE_MAX;

    struct Entry {
        Patch patch;
        bool replaces = false;
        /// The last before it whose node's path has the same hash.
        std::size_t previous = none;
    };

    /// Whether those from `last` back already restore the value that `inverse` would put back.
    bool restores(std::size_t last, const SetValue& inverse) const;

    std::vector<Entry> entries_;
    /// The last entry for each hash of a node's path, since nodes last moved.
    std::unordered_map<std::size_t, std::size_t> last_by_node_;
};

} // namespace stage::editor
