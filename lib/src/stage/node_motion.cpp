// Node: tweens.

#include "stage/located.hpp"
#include "style/derived.hpp"

#include <fmt/core.h>

#include <cmath>

namespace stage {
namespace {

/// A size that is `auto` starts from what layout made of it.
Value start_of(const Node& handle, const Located& node, PropertyId property, const Value& to) {
    Value present = unmirrored_value_in(*node->look, node.tree(), node.index, property, node.core->types.properties());
    const bool is_size = property == PropertyId::width || property == PropertyId::height;
    if (!is_size || !from_value<Length>(present).is_auto() || from_value<Length>(to).unit != Length::Unit::units)
        return present;
    const Rect box = handle.rect();
    return Length{std::min(property == PropertyId::width ? box.width : box.height, limits::number)};
}

} // namespace

Result<> Node::tween_value(PropertyKey key, const Value& to, double seconds, Easing easing, double delay) const {
    if (core_) core_->settle_style();
    const Located node{*this};
    if (!node.writable()) return node.refusal();
    const auto property = property_of(node, key);
    if (!property) return no_such_property(node, key.name);
    const PropertyInfo& row = core_->types.properties()[*property];
    if (!row.animates())
        return Error{fmt::format("{} cannot be tweened: only numbers, lengths, colours and shadows can", row.name)};
    if (!(seconds >= 0 && delay >= 0 && std::isfinite(seconds + delay)))
        return Error{"a tween's time and delay must be finite and not negative"};

    Sheet& sheet = core_->sheet_of(node.index);
    Declaration target{*property, State::always, to};
    if (Result<> admitted = sheet.admit(target); !admitted) return admitted;
    Tweens::Course course{{}, *sheet.resolved(target), to};
    course.from = start_of(*this, node, *property, course.to);
    if (!*this) return {};
    core_->tweens.start(node.index, *property, std::move(course), seconds, easing, delay);
    core_->settle_style();
    return {};
}

bool Node::is_tweening(PropertyKey key) const {
    const Located node{*this};
    const auto property = node ? property_of(node, key) : std::nullopt;
    return property && core_->tweens.runs(node.index, *property);
}

void Node::cancel_tween(PropertyKey key) const {
    const Located node{*this};
    const auto property = node.writable() ? property_of(node, key) : std::nullopt;
    if (!property) return;
    core_->tweens.cancel(node.index, *property);
    core_->settle_style();
}

void Node::cancel_tweens() const {
    const Located node{*this};
    if (!node.writable()) return;
    for (const PropertyId property : core_->overlays.animated(node.index)) core_->tweens.cancel(node.index, property);
    core_->settle_style();
}

} // namespace stage
