#pragma once

#include "data/path.hpp"

#include <unordered_map>

namespace stage {

/// Finds the members of the objects in one tree of values. A large object that is searched often gets a hash table.
/// It must be told of every change to the keys of an object.
class MemberFinder {
public:
    /// As the free `step`.
    const Json* step(const Json* value, std::string_view key) {
        return value && value->members().size() > most_scanned ? find(value->members(), key) : stage::step(value, key);
    }
    /// Adds a member whose key is new.
    Json& append(Json& object, std::string key, Json value);
    /// Comes before a member of the object is erased.
    void forget(const Json& object) { tables_.erase(object.members().data()); }
    /// Comes before the value is destroyed.
    void forget_all_in(const Json& value);

    /// Goes up whenever a value may have come, gone or moved in memory. Whoever writes sees to that.
    std::uint64_t revision = 1;

private:
    static constexpr std::size_t most_scanned = 16;

    struct Table {
        /// One more than the index of a member, or 0; open addressing, at most half full.
        std::vector<std::uint32_t> slots;
        /// Making the table costs about as much as a few scans, so it waits for that many.
        int scans = 0;

        std::uint32_t& slot_for(std::span<const Json::Member> members, std::string_view key);
    };

    const Json* find(std::span<const Json::Member> members, std::string_view key);

    /// By the address of the first member, which stays as the object itself is moved.
    std::unordered_map<const Json::Member*, Table> tables_;
};

} // namespace stage
