#include "motion/tweens.hpp"

#include "base/easing.hpp"
#include "style/derived.hpp"
#include "style/interpolation.hpp"
#include "style/steps.hpp"

#include <bit>

namespace stage {
namespace {

std::uint64_t key_of(NodeIndex node, PropertyId property) {
    return std::uint64_t{node} << 16 | static_cast<std::uint64_t>(property);
}

bool is_pose(PropertyId property) {
    return pose_index(property) < pose_size;
}

std::optional<Color> flat_color(const Value& value) {
    if (const Fill* fill = std::get_if<Fill>(&value))
        return fill->gradient() ? std::nullopt : std::optional{fill->color()};
    return std::holds_alternative<Color>(value) ? std::optional{std::get<Color>(value)} : std::nullopt;
}

std::uint32_t bits_of(const Value& value) {
    const std::optional<Color> color = flat_color(value);
    return color ? std::bit_cast<std::uint32_t>(*color) : std::bit_cast<std::uint32_t>(from_value<float>(value));
}

} // namespace

double Tweens::Tween::share() const {
    return elapsed <= 0 ? 0 : ease(easing, elapsed / seconds);
}

[[gnu::always_inline]] inline Color Tweens::Tween::color() const {
    return interpolate(std::bit_cast<Color>(from), std::bit_cast<Color>(to), share());
}

std::optional<std::size_t> Tweens::find(NodeIndex node, PropertyId property) const {
    const auto found = slots_.find(key_of(node, property));
    return found != slots_.end() && is_alive(tweens_[found->second]) ? std::optional{found->second} : std::nullopt;
}

Value Tweens::value_at(std::size_t slot) const {
    const Tween& tween = tweens_[slot];
    return interpolate(courses_[slot].from, courses_[slot].to, tween.share(), table_[tween.property].domain);
}

void Tweens::start(NodeIndex node, PropertyId property, Course course, double seconds, Easing easing, double delay) {
    const auto [entry, is_new] = slots_.try_emplace(key_of(node, property), tweens_.size());
    const std::size_t slot = entry->second;
    if (is_new) {
        tweens_.emplace_back();
        courses_.emplace_back();
    }
    const float from = from_value<float>(course.from);
    const bool is_color = steps_as_color(property) && flat_color(course.from) && flat_color(course.to);
    tweens_[slot] = {-delay,   seconds, node,    tree_[node].generation, bits_of(course.from), bits_of(course.to),
                     property, easing,  is_color};
    courses_[slot] = std::move(course);
    if (seconds + delay == 0) return finish(node, property);
    if (!is_pose(property)) return overlays_.hold(node, property, courses_[slot].from);
    overlays_.set_pose_tweened(node, property, true);
    tree_.set_pose(node, property, from);
}

void Tweens::erase(std::size_t slot) {
    slots_[key_of(tweens_.back().node, tweens_.back().property)] = slot;
    slots_.erase(key_of(tweens_[slot].node, tweens_[slot].property));
    std::swap(tweens_[slot], tweens_.back());
    std::swap(courses_[slot], courses_.back());
    tweens_.pop_back();
    courses_.pop_back();
}

void Tweens::end(std::size_t slot, const Value& left) {
    const Tween tween = tweens_[slot];
    if (is_pose(tween.property)) overlays_.set_pose_tweened(tween.node, tween.property, false);
    overlays_.release(tween.node, tween.property);
    ++releases_seen_;
    const Node node = tree_.handle(tween.node);
    const PropertyKey key{table_[tween.property].name, tween.property};
    // A token may have gone since the start.
    if (!node.set_value(key, left)) node.set_value(key, courses_[slot].to);
    erase(slot);
}

void Tweens::cancel(NodeIndex node, PropertyId property) {
    if (const auto slot = find(node, property)) end(*slot, value_at(*slot));
}

void Tweens::finish(NodeIndex node, PropertyId property) {
    if (const auto slot = find(node, property)) end(*slot, courses_[*slot].authored);
}

void Tweens::advance(double seconds) {
    // A timeline that has stopped may have let go of a tween's color.
    const bool still_holds = std::exchange(releases_seen_, overlays_.releases) == overlays_.releases;
    for (std::size_t slot = 0; slot < tweens_.size();) {
        Tween& tween = tweens_[slot];
        if (!is_alive(tween)) {
            erase(slot);
            continue;
        }
        tween.elapsed += seconds * pace_of(tree_, tween.node);
        if (has_reached(tween.elapsed, tween.seconds)) {
            end(slot, courses_[slot].authored);
        } else if (is_pose(tween.property)) {
            const Domain& domain = table_[tween.property].domain;
            tree_.set_pose(tween.node, tween.property,
                           interpolate(std::bit_cast<float>(tween.from), std::bit_cast<float>(tween.to), tween.share(),
                                       domain.min, domain.max));
            ++slot;
        } else {
            if (!tween.is_color || !still_holds || !step_color(tree_, tween.node, tween.property, tween.color()))
                overlays_.hold(tween.node, tween.property, value_at(slot));
            ++slot;
        }
    }
}

bool Tweens::any() const {
    return std::ranges::any_of(tweens_,
                               [&](const Tween& tween) { return is_alive(tween) && pace_of(tree_, tween.node) > 0; });
}

std::size_t Tweens::count() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(tweens_, [&](const Tween& tween) { return is_alive(tween); }));
}

} // namespace stage
