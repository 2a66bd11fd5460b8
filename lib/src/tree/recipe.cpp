#include "tree/recipe.hpp"

namespace stage {
namespace {

/// A recipe's hash is a sum of these, so that one can be swapped without hashing the rest again.
std::uint64_t hash_of(const Declaration& declaration) {
    return mix(hash_of_value(declaration.value), std::uint64_t{declaration.rank()} << 8 | 1);
}

} // namespace

RecipeRef Recipes::make(const TypeInfo& type, const String& classes, std::span<const Declaration> own) {
    std::uint64_t hash = mix(classes.hash(), reinterpret_cast<std::uintptr_t>(&type));
    for (const Declaration& declaration : own) hash += hash_of(declaration);
    return pool_.intern(
        hash,
        [&](const Recipe& other) {
            return other.type == &type && other.classes == classes && std::ranges::equal(other.own, own);
        },
        [&](Recipe& recipe) {
            recipe.type = &type;
            recipe.classes = classes;
            recipe.own.assign(own.begin(), own.end());
        });
}

RecipeRef Recipes::with(const RecipeRef& base, const Declaration& change) {
    const std::span<const Declaration> own = base->own;
    const auto place = std::ranges::lower_bound(own, change.rank(), {}, &Declaration::rank);
    const bool replaces = place != own.end() && place->rank() == change.rank();
    if (replaces && place->value == change.value) return base;

    const std::span<const Declaration> before{own.begin(), place};
    const std::span<const Declaration> after{replaces ? place + 1 : place, own.end()};
    return pool_.intern(
        base.hash() + hash_of(change) - (replaces ? hash_of(*place) : 0),
        [&](const Recipe& other) {
            const std::span<const Declaration> theirs = other.own;
            return other.type == base->type && other.classes == base->classes &&
                   theirs.size() == before.size() + 1 + after.size() && theirs[before.size()] == change &&
                   std::ranges::equal(theirs.first(before.size()), before) &&
                   std::ranges::equal(theirs.last(after.size()), after);
        },
        [&](Recipe& recipe) {
            recipe.type = base->type;
            recipe.classes = base->classes;
            recipe.own.reserve(before.size() + 1 + after.size());
            for (const Declaration& kept : before) recipe.own.push_back(kept);
            recipe.own.push_back(change);
            for (const Declaration& kept : after) recipe.own.push_back(kept);
        });
}

RecipeRef Recipes::without(const RecipeRef& base, PropertyId property, State state) {
    Declarations own = base->own;
    std::erase_if(own, [&](const Declaration& old) { return old.property == property && old.state == state; });
    return make(*base->type, base->classes, own);
}

} // namespace stage
