#include "document/inverses.hpp"

#include <algorithm>
#include <utility>

namespace stage::editor {
namespace {

std::size_t hash_of_path(const NodePath& path) {
    return std::hash<std::string_view>{}({reinterpret_cast<const char*>(path.data()), std::span{path}.size_bytes()});
}

} // namespace

bool Inverses::restores(std::size_t last, const SetValue& inverse) const {
    for (; last != none; last = entries_[last].previous) {
        const auto& earlier = std::get<SetValue>(entries_[last].patch);
        if (earlier.node != inverse.node) continue;
        // Indices may have shifted.
        if (earlier.path.back().index && (earlier.inserts || !earlier.value)) return false;
        const auto [theirs, ours] = std::ranges::mismatch(earlier.path, inverse.path);
        if (theirs == earlier.path.end()) return true;
        if (ours == inverse.path.end()) return false;
    }
    return false;
}

void Inverses::add(Patch inverse, bool replaces) {
    std::size_t previous = none;
    if (const auto* set = std::get_if<SetValue>(&inverse)) {
        std::size_t& last = last_by_node_.try_emplace(hash_of_path(set->node), none).first->second;
        if (replaces && restores(last, *set)) return;
        previous = std::exchange(last, entries_.size());
    } else if (moves_nodes(inverse)) {
        last_by_node_ = decltype(last_by_node_){};
    }
    entries_.push_back({std::move(inverse), replaces, previous});
}

void Inverses::add(Inverses later) {
    if (empty()) {
        *this = std::move(later);
        return;
    }
    for (Entry& entry : later.entries_) add(std::move(entry.patch), entry.replaces);
}

void Inverses::drop_last() {
    last_by_node_[hash_of_path(last_value()->node)] = none;
    entries_.pop_back();
}

std::vector<Patch> Inverses::release() {
    std::vector<Patch> patches;
    patches.reserve(entries_.size());
    for (Entry& entry : entries_) patches.push_back(std::move(entry.patch));
    *this = {};
    return patches;
}

} // namespace stage::editor
