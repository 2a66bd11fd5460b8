#pragma once

#include "base/intern_pool.hpp"
#include "tree/node_types.hpp"

namespace stage {

struct Recipe;
using RecipeRef = InternPool<Recipe>::Ref;

/// What a node is made as, which setters leave alone.
struct Origin {
    const TypeInfo* type = nullptr;
    /// In an instance of a prefab: what the prefab says of the node, which is weaker than its classes.
    RecipeRef base = {};
    /// There, or in a list's row: its id within that, such as `icon`.
    String name = {};
    /// On the top node of an instance: its prefab.
    String prefab = {};

    bool operator==(const Origin&) const = default;
};

/// What was authored for a node, less what is nearly always its alone (id, text, pose). Equal recipes are one object.
struct Recipe : Origin {
    String classes;
    Declarations own;
    /// Whether any of those is a plain value of the pose, which a node mostly holds itself.
    bool declares_pose = false;

    bool declares(PropertyId property, State state) const {
        return std::ranges::any_of(
            own, [&](const Declaration& each) { return each.property == property && each.state == state; });
    }
    void clear() {
        static_cast<Origin&>(*this) = {};
        classes = {};
        own.clear();
    }
};

class Recipes {
public:
    RecipeRef make(const Origin& origin, const String& classes = {}, std::span<const Declaration> own = {});
    /// `old` itself where it says that already.
    RecipeRef with(const RecipeRef& old, const Declaration& change);
    RecipeRef without(const RecipeRef& old, PropertyId property, State state);

private:
    InternPool<Recipe> pool_;
};

} // namespace stage
