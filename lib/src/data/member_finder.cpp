#include "data/member_finder.hpp"

#include <algorithm>
#include <bit>

namespace stage {

std::uint32_t& MemberFinder::Table::slot_for(std::span<const Json::Member> members, std::string_view key) {
    for (std::size_t at = std::hash<std::string_view>{}(key);; ++at) {
        std::uint32_t& slot = slots[at & (slots.size() - 1)];
        if (slot == 0 || members[slot - 1].key == key) return slot;
    }
}

const Json* MemberFinder::find(std::span<const Json::Member> members, std::string_view key) {
    constexpr int scans_first = 8;
    Table& table = tables_[members.data()];
    if (table.scans < scans_first) {
        ++table.scans;
        const auto found = std::ranges::find(members, key, &Json::Member::key);
        return found == members.end() ? nullptr : &found->value;
    }
    if (table.slots.size() < 2 * members.size()) {
        table.slots.assign(std::bit_ceil(3 * members.size()), 0);
        // Backwards, so that of two with one key the first is found.
        for (auto index = static_cast<std::uint32_t>(members.size()); index > 0; --index)
            table.slot_for(members, members[index - 1].key) = index;
    }
    const std::uint32_t slot = table.slot_for(members, key);
    return slot == 0 ? nullptr : &members[slot - 1].value;
}

Json& MemberFinder::append(Json& object, std::string key, Json value) {
    ++revision;
    Json::Object& members = object.object();
    if (members.size() == members.capacity()) forget(object);
    Json::Member& added = members.emplace_back(Json::Member{std::move(key), std::move(value)});
    if (const auto entry = tables_.find(members.data()); entry != tables_.end()) {
        Table& table = entry->second;
        // One that is too full is made again by the next search.
        if (table.slots.size() >= 2 * members.size())
            table.slot_for(members, added.key) = static_cast<std::uint32_t>(members.size());
    }
    return added.value;
}

void MemberFinder::forget_all_in(const Json& value) {
    if (tables_.empty()) return;
    if (value.members().size() > most_scanned) forget(value);
    for (const Json::Member& member : value.members()) forget_all_in(member.value);
    for (const Json& item : value.items()) forget_all_in(item);
}

} // namespace stage
