#pragma once

#include "style/transitions.hpp"

namespace stage {

/// What running animations lay over the looks of nodes. Recipes never see it.
///
/// A tween of the pose is the exception: it writes the node's own value, which costs no restyle, and only asks here
/// that nothing override that value meanwhile.
class Overlays {
public:
    Overlays(Tree& tree, const PropertyTable& table) : transitions(tree, table), tree_(tree) {}

    /// Shows the value until it is released. Meanwhile, `step_color` may be used in its place.
    void hold(NodeIndex node, PropertyId property, Value value);
    /// The node goes to its resting value with no transition.
    void release(NodeIndex node, PropertyId property);
    void set_pose_tweened(NodeIndex node, PropertyId property, bool tweened);
    /// The properties that are held or tweened.
    std::vector<PropertyId> animated(NodeIndex node) const;

    /// Whether an animation may have a say in a change to the node's pose.
    bool watches(NodeIndex node) const {
        const NodeRecord& record = tree_[node];
        return tree_.locals(node).animated ||
               (record.look && (record.style().motion.transition > 0 || record.is(Dirty::style)));
    }
    /// Comes before each change to a node's own value of a local. False if a tween has it, and it must stay.
    bool prepare_change(NodeIndex node, PropertyId property) {
        return !watches(node) || pose_index(property) >= pose_size || prepare_pose(node, property);
    }

    /// For the style pass: the look to show in place of `resting`.
    LookRef apply(NodeIndex node, const LookRef& resting, bool hidden, bool inherits_motion);
    void forget(std::span<const NodeIndex> removed);

    Transitions transitions;
    /// How often `release` was called, which also lets go of what another animation holds.
    std::uint64_t releases = 0;

private:
    struct Held {
        PropertyId property;
        /// Nothing once it is released.
        std::optional<Value> value;
        /// Whether the look has it, and so may have a later step of it.
        bool is_shown = false;
    };
    struct Overlay {
        std::vector<Held> held;
        LocalBits tweened = 0;
    };

    Overlay& overlay_of(NodeIndex node);
    void catch_up(NodeIndex node, Held& held) const;
    void set(NodeIndex node, PropertyId property, std::optional<Value> value);
    bool prepare_pose(NodeIndex node, PropertyId property);
    template <class Edit>
    LookRef edited(const LookRef& look, const Edit& edit);

    Tree& tree_;
    std::unordered_map<NodeIndex, Overlay> overlays_;
    std::vector<PropertyId> taken_;
    std::uint64_t looks_made_ = 0;
};

} // namespace stage
