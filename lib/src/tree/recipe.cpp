#include "tree/recipe.hpp"

#include "tree/look.hpp"

namespace stage {
namespace {

/// A recipe's hash is a sum of these, so that one can be swapped without hashing the rest again.
std::uint64_t hash_of(const Declaration& declaration) {
    return mix(hash_of_value(declaration.value), std::uint64_t{declaration.rank()} << 8 | 1);
}

bool is_plain_pose(const Declaration& declaration) {
    return declaration.state == State::always && pose_index(declaration.property) < pose_size;
}

} // namespace

RecipeRef Recipes::make(const Origin& origin, const String& classes, std::span<const Declaration> own) {
    std::uint64_t hash = mix(classes.hash() + origin.name.hash(), reinterpret_cast<std::uintptr_t>(origin.type));
    // A base that says nothing has this very hash, and `mix` of two that are equal is always 0.
    if (origin.base) hash = mix(hash, 3 * origin.base.hash() + 1);
    for (const Declaration& declaration : own) hash += hash_of(declaration);
    return pool_.intern(
        hash,
        [&](const Recipe& other) {
            return other == origin && other.classes == classes && std::ranges::equal(other.own, own);
        },
        [&](Recipe& recipe) {
            static_cast<Origin&>(recipe) = origin;
            recipe.classes = classes;
            recipe.own.assign(own.begin(), own.end());
            recipe.declares_pose = std::ranges::any_of(own, is_plain_pose);
        });
}

RecipeRef Recipes::with(const RecipeRef& old, const Declaration& change) {
    const std::span<const Declaration> own = old->own;
    const auto place = std::ranges::lower_bound(own, change.rank(), {}, &Declaration::rank);
    const bool replaces = place != own.end() && place->rank() == change.rank();
    if (replaces && place->value == change.value) return old;

    const std::span<const Declaration> before{own.begin(), place};
    const std::span<const Declaration> after{replaces ? place + 1 : place, own.end()};
    return pool_.intern(
        old.hash() + hash_of(change) - (replaces ? hash_of(*place) : 0),
        [&](const Recipe& other) {
            const std::span<const Declaration> theirs = other.own;
            return other == static_cast<const Origin&>(*old) && other.classes == old->classes &&
                   theirs.size() == before.size() + 1 + after.size() && theirs[before.size()] == change &&
                   std::ranges::equal(theirs.first(before.size()), before) &&
                   std::ranges::equal(theirs.last(after.size()), after);
        },
        [&](Recipe& recipe) {
            static_cast<Origin&>(recipe) = *old;
            recipe.classes = old->classes;
            recipe.own.reserve(before.size() + 1 + after.size());
            for (const Declaration& kept : before) recipe.own.push_back(kept);
            recipe.own.push_back(change);
            for (const Declaration& kept : after) recipe.own.push_back(kept);
            recipe.declares_pose = old->declares_pose || is_plain_pose(change);
        });
}

RecipeRef Recipes::without(const RecipeRef& old, PropertyId property, State state) {
    Declarations own = old->own;
    std::erase_if(own, [&](const Declaration& each) { return each.property == property && each.state == state; });
    return make(*old, old->classes, own);
}

} // namespace stage
