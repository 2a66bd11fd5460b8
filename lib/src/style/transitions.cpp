#include "style/transitions.hpp"

#include "base/easing.hpp"
#include "style/derived.hpp"
#include "style/interpolation.hpp"
#include "style/steps.hpp"

#include <cmath>

namespace stage {

double Transition::share() const {
    return has_reached(elapsed, seconds) ? 1 : ease(easing, elapsed / seconds);
}

Value Transitions::value_of(const Transition& transition) const {
    return interpolate(transition.from, transition.to, transition.share(), table_[transition.property].domain);
}

/// Lists the properties that may differ between what the node shows and where it would rest.
void Transitions::list_differences(NodeIndex node, const Look& resting) {
    const Look& shown = *tree_[node].look;
#define STAGE_ROW(name, ...)                                                                                           \
    if (a.name != b.name) differing_.push_back(PropertyId::name);
#define STAGE_GROUP(group, Struct, ROWS)                                                                               \
    if (const Struct &a = shown.style.group, &b = resting.style.group; a != b) {                                       \
        ROWS(STAGE_ROW)                                                                                                \
    }
    STAGE_COMMON_GROUPS(STAGE_GROUP)
#undef STAGE_GROUP
#undef STAGE_ROW
    for (std::size_t i = 0; i < pose_size; ++i) {
        if ((shown.overridden ^ resting.overridden) >> i & 1) differing_.push_back(pose_property(i));
    }
    for (const Look* look : {&shown, &resting}) {
        for (const ComputedStyle::Custom& entry : look->style.custom) differing_.push_back(entry.property);
    }
}

void Transitions::redirect(const Change& change, PropertyId property, std::vector<Transition>& list) const {
    const PropertyInfo& row = table_[property];
    if (!row.animates() || property == PropertyId::transition) return;
    // Types that share a property each have their own row for it.
    const TypeInfo& type = *change.resting.type;
    const auto own = std::ranges::find(type.custom, property);
    if (!(own == type.custom.end() ? row : type.spec.properties[own - type.custom.begin()]).transitions) return;
    const NodeRecord& record = tree_[change.node];
    const Value target = value_in(change.resting, tree_, change.node, property, table_);
    const auto old = std::ranges::find(list, property, &Transition::property);
    const bool runs = old != list.end();
    if (runs && old->to == target) return;
    if (change.inherits_motion && row.inherited && tree_[record.parent].style().get(property) == target) {
        if (runs) old->to = target;
        return;
    }

    const MotionStyle& style = change.resting.style.motion;
    const Value present = runs ? value_of(*old) : value_in(*record.look, tree_, change.node, property, table_);
    Transition next{property, style.transition_easing, present, target, style.transition, 0, present};
    if (runs && old->origin == target) {
        next.origin = old->to;
        next.shortening = std::min(std::abs(old->share() * old->shortening + 1 - old->shortening), 1.0);
        next.seconds *= next.shortening;
    }
    if (runs) list.erase(old);
    if (present != target && can_interpolate(present, target)) list.push_back(std::move(next));
}

std::span<const Transition> Transitions::follow(const Change& change, std::span<const PropertyId> taken) {
    const NodeIndex node = change.node;
    if (change.hidden || (node < is_skipped_.size() && is_skipped_[node])) {
        forget(node);
        return {};
    }
    std::vector<Transition> started;
    const auto found = running_.find(node);
    std::vector<Transition>& list = found != running_.end() ? found->second : started;

    differing_.clear();
    if (change.resting.style.motion.transition > 0) list_differences(node, change.resting);
    for (const Transition& transition : list) differing_.push_back(transition.property);
    const auto is_taken = [&](PropertyId property) { return std::ranges::count(taken, property) > 0; };
    for (const PropertyId property : differing_) {
        if (!is_taken(property)) redirect(change, property, list);
    }
    std::erase_if(list, [&](const Transition& each) {
        return is_taken(each.property) || has_reached(each.elapsed, each.seconds);
    });

    if (!started.empty()) return running_[node] = std::move(started);
    if (!list.empty()) return list;
    forget(node);
    return {};
}

void Transitions::advance(double seconds) {
    if (seconds == 0) return;
    for (auto& [node, list] : running_) {
        const double step = tree_[node].alive() ? seconds * pace_of(tree_, node) : 0;
        if (step == 0) continue;
        for (Transition& each : list) {
            each.elapsed += step;
            const bool is_over = has_reached(each.elapsed, each.seconds);
            if (is_over || !can_step(each.property) || !step_look(tree_, node, each.property, value_of(each)))
                tree_.mark(node, Dirty::style);
        }
    }
}

void Transitions::skip(NodeIndex node) {
    if (node >= is_skipped_.size()) is_skipped_.resize(tree_.size());
    is_skipped_[node] = true;
}

void Transitions::note_shown() {
    is_skipped_.clear();
}

bool Transitions::any() const {
    return std::ranges::any_of(
        running_, [&](const auto& entry) { return tree_[entry.first].alive() && pace_of(tree_, entry.first) > 0; });
}

std::size_t Transitions::count() const {
    std::size_t total = 0;
    for (const auto& [node, list] : running_) total += tree_[node].alive() ? list.size() : 0;
    return total;
}

} // namespace stage
