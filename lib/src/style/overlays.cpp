#include "style/overlays.hpp"

#include "style/derived.hpp"
#include "style/steps.hpp"
#include "tree/shape.hpp"

namespace stage {
namespace {

void show(Look& look, PropertyId property, const Value& value) {
    look.style.set(property, value);
    look.overridden |= local_bit(property);
}

void append_pose(LocalBits bits, std::vector<PropertyId>& properties) {
    for (std::size_t i = 0; i < pose_size; ++i) {
        if (bits >> i & 1) properties.push_back(pose_property(i));
    }
}

/// Whether it has a transition, or a restyle that is pending may give it one.
bool may_transition(const NodeRecord& node) {
    return node.style().motion.transition > 0 || node.recipe->classes != node.look->recipe->classes ||
           std::ranges::count(node.recipe->own, PropertyId::transition, &Declaration::property) > 0;
}

} // namespace

Overlays::Overlay& Overlays::overlay_of(NodeIndex node) {
    tree_.flags(node).animated = true;
    return overlays_[node];
}

void Overlays::catch_up(NodeIndex node, Held& held) const {
    if (held.is_shown && steps_as_color(held.property)) held.value = tree_[node].style().get(held.property);
}

void Overlays::set(NodeIndex node, PropertyId property, std::optional<Value> value) {
    std::vector<Held>& held = overlay_of(node).held;
    const auto found = std::ranges::find(held, property, &Held::property);
    if (found != held.end()) {
        catch_up(node, *found);
        if (found->value == value) return;
        if (value && found->is_shown && step_look(tree_, node, property, *value))
            return void(found->value = std::move(value));
    }
    (found != held.end() ? *found : held.emplace_back()) = {property, std::move(value)};
    tree_.mark(node, Dirty::style);
}

void Overlays::hold(NodeIndex node, PropertyId property, Value value) {
    set(node, property, std::move(value));
}

void Overlays::release(NodeIndex node, PropertyId property) {
    ++releases;
    set(node, property, std::nullopt);
}

void Overlays::set_pose_tweened(NodeIndex node, PropertyId property, bool tweened) {
    LocalBits& bits = overlay_of(node).tweened;
    bits = tweened ? bits | local_bit(property) : bits & ~local_bit(property);
    tree_.mark(node, Dirty::style);
}

std::vector<PropertyId> Overlays::animated(NodeIndex node) const {
    std::vector<PropertyId> properties;
    const auto found = tree_.locals(node).animated ? overlays_.find(node) : overlays_.end();
    if (found == overlays_.end()) return properties;
    for (const Held& held : found->second.held) properties.push_back(held.property);
    append_pose(found->second.tweened, properties);
    return properties;
}

/// A copy that no other node shares.
template <class Edit>
LookRef Overlays::edited(const LookRef& look, const Edit& edit) {
    const auto fill = [&](Look& made) {
        made = *look;
        if (!made.resting) made.resting = look;
        edit(made);
    };
    return tree_.looks().intern(mix(0, ++looks_made_), [](const Look&) { return false; }, fill);
}

bool Overlays::prepare_pose(NodeIndex node, PropertyId property) {
    const auto found = overlays_.find(node);
    if (found != overlays_.end() && found->second.tweened & local_bit(property)) return false;
    const NodeRecord& record = tree_[node];
    if (!record.look || !(tree_.locals(node).animated || may_transition(record))) return true;
    // The present value goes into the look, where the style pass will find it to start from.
    if (!(record.look->overridden & local_bit(property))) {
        const float turn = property == PropertyId::rotation ? record.look->turn : 0;
        const float present = pose_of(tree_, node)[pose_index(property)] - turn;
        tree_.set_look(node, edited(record.look, [&](Look& look) { show(look, property, present); }));
    }
    tree_.mark(node, Dirty::style);
    return true;
}

LookRef Overlays::apply(NodeIndex node, const LookRef& resting, bool hidden, bool inherits_motion) {
    Overlay none;
    const auto found = overlays_.find(node);
    Overlay& overlay = found != overlays_.end() ? found->second : none;
    taken_.clear();
    for (Held& held : overlay.held) {
        catch_up(node, held);
        held.is_shown = true;
        taken_.push_back(held.property);
    }
    append_pose(overlay.tweened, taken_);
    std::erase_if(overlay.held, [](const Held& held) { return !held.value; });
    const std::span moving = transitions.follow({node, *resting, hidden, inherits_motion}, taken_);

    const bool is_spent = overlay.held.empty() && overlay.tweened == 0;
    tree_.flags(node).animated = !is_spent || !moving.empty();
    LookRef shown = resting;
    if (!overlay.held.empty() || !moving.empty() || resting->overridden & overlay.tweened) {
        shown = edited(resting, [&](Look& look) {
            for (const Transition& each : moving) show(look, each.property, transitions.value_of(each));
            // Held values are as they would be authored.
            const bool mirrored = is_mirrored(look.style);
            if (mirrored) mirror(look.style);
            for (const Held& held : overlay.held) {
                if (held.value) show(look, held.property, *held.value);
            }
            if (mirrored) mirror(look.style);
            look.overridden &= static_cast<LocalBits>(~overlay.tweened);
            derive_drawing(look);
            if (look.style.layout != resting->style.layout) look.metrics = box_metrics(look);
            if (look.style.inherited != resting->style.inherited) look.inherited_hash = hash_of(look.style.inherited);
        });
    }
    if (is_spent && found != overlays_.end()) overlays_.erase(found);
    return shown;
}

void Overlays::forget(std::span<const NodeIndex> removed) {
    for (const NodeIndex node : removed) {
        if (!tree_.locals(node).animated) continue;
        overlays_.erase(node);
        transitions.forget(node);
    }
}

} // namespace stage
