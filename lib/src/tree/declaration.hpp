#pragma once

#include <stage/properties.hpp>

#include <algorithm>

namespace stage {

/// One authored value: "in this state, this property is this".
struct Declaration {
    PropertyId property{};
    State state = State::always;
    Value value;

    /// Weakest first, so that applying declarations in order gives the cascade.
    std::uint32_t rank() const {
        return static_cast<std::uint32_t>(state) << 16 | static_cast<std::uint32_t>(property);
    }
    bool operator==(const Declaration&) const = default;
};

/// Sorted by rank, with no rank twice.
using Declarations = std::vector<Declaration>;

/// Adds the declaration, or replaces the one of its rank.
inline void declare(Declarations& list, Declaration declaration) {
    const auto place = std::ranges::lower_bound(list, declaration.rank(), {}, &Declaration::rank);
    if (place != list.end() && place->rank() == declaration.rank()) {
        *place = std::move(declaration);
    } else {
        list.insert(place, std::move(declaration));
    }
}

/// Those that a `states` block can name.
inline constexpr State named_states[] = {State::focused, State::checked, State::over, State::down, State::disabled};

/// A set of `State`s. A node is never `driven`, so its own set keeps two other facts in the top bits.
using StateBits = std::uint8_t;

constexpr StateBits bit(State state) {
    return static_cast<StateBits>(1U << static_cast<unsigned>(state));
}

/// The node, or one around it, is `display: none` or not `visible`.
inline constexpr StateBits hidden_bit = 1U << 6;
/// The node has focus, and a pointer did not give it.
inline constexpr StateBits focus_ring_bit = 1U << 7;

} // namespace stage
