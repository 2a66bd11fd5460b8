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

} // namespace stage
