#include "tree/computed_style.hpp"

#include "base/hash.hpp"

#include <algorithm>

namespace stage {

void ComputedStyle::set(PropertyId property, const Value& value) {
#define STAGE_CASE(name, Type, ...)                                                                                    \
    case PropertyId::name: values.name = from_value<Type>(value); return;
#define STAGE_GROUP(group, Struct, ROWS)                                                                               \
    switch (Struct& values = group; property) {                                                                        \
        ROWS(STAGE_CASE)                                                                                               \
    default: break;                                                                                                    \
    }
    STAGE_COMMON_GROUPS(STAGE_GROUP)
#undef STAGE_GROUP
#undef STAGE_CASE
    const auto found = std::ranges::find(custom, property, &Custom::property);
    (found != custom.end() ? *found : custom.emplace_back()) = {property, value};
}

std::optional<Value> ComputedStyle::get(PropertyId property) const {
#define STAGE_CASE(name, ...)                                                                                          \
    case PropertyId::name: return to_value(values.name);
#define STAGE_GROUP(group, Struct, ROWS)                                                                               \
    switch (const Struct& values = group; property) {                                                                  \
        ROWS(STAGE_CASE)                                                                                               \
    default: break;                                                                                                    \
    }
    STAGE_COMMON_GROUPS(STAGE_GROUP)
#undef STAGE_GROUP
#undef STAGE_CASE
    for (const Custom& entry : custom) {
        if (entry.property == property) return entry.value;
    }
    return std::nullopt;
}

std::uint64_t hash_of(const InheritedStyle& style) {
    std::uint64_t hash = 0;
#define STAGE_MIX(name, ...) hash = mix(hash, hash_of(style.name));
    STAGE_INHERITED_PROPERTIES(STAGE_MIX)
#undef STAGE_MIX
    return hash;
}

const WorldStyle WorldStyle::initial;

float WorldStyle::cue_at(float depth) const {
    if (cue_far == cue_near) return depth > cue_near ? 1 : 0;
    return std::clamp((depth - cue_near) / (cue_far - cue_near), 0.0F, 1.0F);
}

std::shared_ptr<const WorldStyle> ComputedStyle::gather_world(const std::shared_ptr<const WorldStyle>& likely) const {
    if (custom.empty()) return nullptr;
    WorldStyle world;
    for (const Custom& entry : custom) {
#define STAGE_CASE(name, Type, ...)                                                                                    \
    case PropertyId::name: world.name = from_value<Type>(entry.value); break;
        switch (entry.property) {
            STAGE_EFFECT_PROPERTIES(STAGE_CASE)
            STAGE_FOLLOW_PROPERTIES(STAGE_CASE)
            STAGE_LAYER_PROPERTIES(STAGE_CASE)
        default: break;
        }
#undef STAGE_CASE
    }
    if (likely && *likely == world) return likely;
    return world == WorldStyle::initial ? nullptr : std::make_shared<const WorldStyle>(std::move(world));
}

} // namespace stage
