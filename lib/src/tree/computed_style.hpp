#pragma once

#include <stage/properties.hpp>

namespace stage {

// One struct for each list of properties: LayoutStyle, PaintStyle and so on.
#define STAGE_MEMBER(name, Type, initial, ...) Type name = initial;
#define STAGE_STRUCT(group, Struct, ROWS)                                                                              \
    struct Struct {                                                                                                    \
        ROWS(STAGE_MEMBER)                                                                                             \
        bool operator==(const Struct&) const = default;                                                                \
    };
STAGE_COMMON_GROUPS(STAGE_STRUCT)
#undef STAGE_STRUCT

/// The rare properties that passes read often, gathered for the few looks that set any.
struct WorldStyle {
    STAGE_EFFECT_PROPERTIES(STAGE_MEMBER)
    STAGE_FOLLOW_PROPERTIES(STAGE_MEMBER)
    STAGE_LAYER_PROPERTIES(STAGE_MEMBER)

    static const WorldStyle initial;

    bool has_cue() const { return cue_scale != 1 || cue_haze != 0; }
    /// How far through the depth cue a depth lies, from 0 to 1.
    float cue_at(float depth) const;
    bool operator==(const WorldStyle&) const = default;
};
#undef STAGE_MEMBER

/// A value for every property, with no tokens left in it.
struct ComputedStyle {
#define STAGE_GROUP(group, Struct, ROWS) Struct group;
    STAGE_COMMON_GROUPS(STAGE_GROUP)
#undef STAGE_GROUP

    struct Custom {
        PropertyId property;
        Value value;
        bool operator==(const Custom&) const = default;
    };
    /// The properties that the node's type adds, in the type's order; then those of the rest that are set.
    std::vector<Custom> custom;

    void set(PropertyId property, const Value& value);
    /// Nothing for a rare property that is not set.
    std::optional<Value> get(PropertyId property) const;
    /// A rare property that is a string; empty unless set.
    String rare(PropertyId property) const { return from_value<String>(get(property).value_or(false)); }
    /// Null if all of them are at their defaults. It is `likely` itself where that is right.
    std::shared_ptr<const WorldStyle> gather_world(const std::shared_ptr<const WorldStyle>& likely) const;
};

std::uint64_t hash_of(const InheritedStyle& style);

} // namespace stage
