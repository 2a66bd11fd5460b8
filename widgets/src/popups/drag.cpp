#include "popups/drag.hpp"

#include <algorithm>
#include <ranges>

namespace stage::widgets {
namespace {

Node add_cover(Node node, std::string_view classes, Node before) {
    const Node part = node.add_part("panel", classes, before);
    part.set(prop::radius, node.get(prop::radius));
    return part;
}

} // namespace

Drag::Drag(Node dragged, int by, std::optional<PointerId> held_by)
    : source(dragged), player(by), pointer(held_by), kind_(source.get(prop::drag)), origin_(source.bounds()) {
    overlay.open(source);
    ghost_ = add_ghost(overlay, source);
    veil_ = add_cover(source, "drag_source", {});
    show({}, {});
}

Drag::~Drag() {
    veil_.remove();
    for (const Mark& mark : marks_) mark.part.remove();
}

bool Drag::stands() const {
    return overlay && is_usable(source) && source.get(prop::drag) == kind_;
}

bool Drag::is_accepted_by(Node node) const {
    const String kinds = node.get(prop::accepts);
    return std::ranges::any_of(std::views::split(kinds.view(), ' '), [&](auto word) {
        return std::ranges::equal(word, kind_.view()) || std::ranges::equal(word, std::string_view{"*"});
    });
}

/// Again only once something has been styled, as a row is that scrolls into view.
void Drag::mark_targets() {
    Stage& ui = *source.stage();
    if (marked_at_ == ui.stats().nodes_styled) return;
    std::erase_if(marks_, [&](const Mark& mark) {
        if (!is_usable(mark.target) || !is_accepted_by(mark.target)) mark.part.remove();
        return !mark.part;
    });
    if (const Node modal = nearest(source, [](Node node) { return node.get(prop::modal); })) {
        mark_within(modal);
    } else {
        // The scenes behind the top screen take no input.
        const std::vector<Scene> screens = ui.screens();
        for (const std::vector<Scene> scenes = ui.scenes(); const Scene& scene : std::views::reverse(scenes)) {
            for (const Node layer : scene.layers()) mark_within(layer);
            if (!screens.empty() && scene == screens.back()) break;
        }
    }
    marked_at_ = ui.stats().nodes_styled;
}

void Drag::mark_within(Node node) {
    if (!node.get(prop::visible) || node.get(prop::display) == Display::none || node.get(prop::disabled)) return;
    const bool is_target = is_accepted_by(node) && node != nearest_with(source, prop::accepts);
    if (is_target && std::ranges::count(marks_, node, &Mark::target) == 0)
        marks_.push_back({node, add_cover(node, "drop_target", node.first_child())});
    for (Node child = node.first_child(); child; child = child.next_sibling()) mark_within(child);
}

Node Drag::target_at(Node node) {
    mark_targets();
    // The slot that it came from takes it back, and so hides any target around it.
    const Node home = nearest_with(source, prop::accepts);
    const Node found = nearest(
        node, [&](Node around) { return around == home || std::ranges::count(marks_, around, &Mark::target) > 0; });
    return found == home ? Node{} : found;
}

void Drag::show(Vec2 offset, Node target) {
    const Vec2 center = overlay.from_screen()(origin_.center() + offset);
    const Vec2 corner = center - ghost_.rect().center();
    ghost_.set(prop::x, corner.x);
    ghost_.set(prop::y, corner.y);
    if (std::exchange(lit_, target) == target) return;
    for (const Mark& mark : marks_) mark.part.set(prop::checked, mark.target == target);
}

void Drag::show_over(Node focused, Node target) {
    const Vec2 center = focused ? focused.bounds().center() : origin_.center();
    const float lift = std::min(origin_.width, origin_.height) * 0.55F;
    show(center - origin_.center() + Vec2{lift, -lift}, target);
}

} // namespace stage::widgets
