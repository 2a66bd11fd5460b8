#pragma once

#include "base/intern_pool.hpp"
#include "tree/node_types.hpp"

namespace stage {

/// What was authored for a node, less what is nearly always its alone (id, text, pose). Equal recipes are one object.
struct Recipe {
    const TypeInfo* type = nullptr;
    String classes;
    Declarations own;

    void clear() {
        classes = {};
        own.clear();
    }
};

using RecipeRef = InternPool<Recipe>::Ref;

class Recipes {
public:
    RecipeRef make(const TypeInfo& type, const String& classes = {}, std::span<const Declaration> own = {});
    /// `base` itself where it says that already.
    RecipeRef with(const RecipeRef& base, const Declaration& change);
    RecipeRef without(const RecipeRef& base, PropertyId property, State state);

private:
    InternPool<Recipe> pool_;
};

} // namespace stage
