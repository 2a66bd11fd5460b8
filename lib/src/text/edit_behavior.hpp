#pragma once

#include "text/typesetter.hpp"

namespace stage {

class QuadWriter;

/// What the passes know of a field: it keeps its text in the tree like a label, but sets that text itself, and it is
/// the one to clear `Dirty::text`.
class EditBehavior : public Behavior {
public:
    static constexpr std::string_view type_name = "field";

    /// Null for any other node.
    static EditBehavior* of(const Tree& tree, NodeIndex node) {
        const NodeType& type = tree[node].recipe->type->spec;
        // By name, as the behaviors of a game may have been compiled with no type information.
        return type.make_behavior && type.name == type_name ? static_cast<EditBehavior*>(tree.behavior(node)) : nullptr;
    }

    /// In place of `Typesetter::measure` and `Typesetter::emit`.
    virtual TextExtent extent(Node node, float max_width) = 0;
    virtual void draw(Node node, QuadWriter& writer) = 0;
};

} // namespace stage
