#pragma once

#include <stage/values.hpp>

#include <array>
#include <bit>
#include <type_traits>
#include <unordered_map>

namespace stage {

constexpr std::uint64_t mix(std::uint64_t hash, std::uint64_t word) {
    const std::uint64_t product = (hash ^ word) * 0x9e37'79b9'7f4a'7c15;
    return product ^ product >> 32;
}

/// For the value types that are plain numbers with no padding.
template <class T>
    requires std::is_trivially_copyable_v<T>
constexpr std::uint64_t hash_of(const T& value) {
    using Word = std::conditional_t<sizeof(T) % 4 == 0, std::uint32_t, std::uint8_t>;
    std::uint64_t hash = 0;
    for (const Word word : std::bit_cast<std::array<Word, sizeof(T) / sizeof(Word)>>(value)) hash = mix(hash, word);
    return hash;
}

inline std::uint64_t hash_of(const String& text) {
    return text.hash();
}

inline std::uint64_t hash_of(const Themed& themed) {
    return themed.json.hash();
}

inline std::uint64_t hash_of(const Gradient& gradient) {
    std::uint64_t hash = hash_of(std::array{gradient.angle, gradient.center_x, gradient.center_y, gradient.radius});
    for (const Gradient::Stop& stop : gradient.stops) hash = mix(hash, hash_of(stop));
    return hash;
}

inline std::uint64_t hash_of(const Fill& fill) {
    return fill.gradient() ? hash_of(*fill.gradient()) : hash_of(fill.color());
}

inline std::uint64_t hash_of_value(const Value& value) {
    return std::visit([](const auto& held) { return hash_of(held); }, value);
}

struct NameHash {
    using is_transparent = void;
    std::size_t operator()(std::string_view name) const { return std::hash<std::string_view>{}(name); }
};

/// A map that is searched by `string_view`.
template <class T>
using NameMap = std::unordered_map<std::string, T, NameHash, std::equal_to<>>;

} // namespace stage
