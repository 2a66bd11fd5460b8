#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace stage {

/// Grows a vector to at least `size`. Arrays with an entry a node are most of a stage's memory, so while small they
/// grow by an eighth rather than doubling; large ones grow by half, where copying is what costs.
template <class T>
void grow_to(std::vector<T>& column, std::size_t size) {
    if (size <= column.size()) return;
    if (const std::size_t room = column.capacity(); size > room) {
        column.reserve(std::max(size, room + (room < 8192 ? room / 8 : room / 2) + 16));
    }
    column.resize(size);
}

/// A free index, or the next one.
inline std::uint32_t take_index(std::vector<std::uint32_t>& free, std::size_t size) {
    if (free.empty()) return static_cast<std::uint32_t>(size);
    const std::uint32_t index = free.back();
    free.pop_back();
    return index;
}

/// Empties a scratch vector. It keeps the room that ordinary frames need, but not what loading a scene took.
template <class T>
void recycle(std::vector<T>& scratch) {
    constexpr std::size_t kept_bytes = 16 << 10;
    if (scratch.capacity() * sizeof(T) > kept_bytes) std::vector<T>{}.swap(scratch);
    scratch.clear();
}

} // namespace stage
