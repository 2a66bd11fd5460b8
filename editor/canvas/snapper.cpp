#include "canvas/snapper.hpp"

#include <algorithm>
#include <cmath>

namespace stage::editor {
namespace {

constexpr float same_place = 0.02F;
/// A guide reaches over no more nodes than this.
constexpr std::ptrdiff_t most_on_guide = 64;

std::array<float, 3> marks_of(const Rect& box, std::size_t axis) {
    const float start = box.position().*axes[axis];
    const float side = box.size().*axes[axis];
    return {start, start + side / 2, start + side};
}

Rect rounded(const Rect& box) {
    return spanning({std::round(box.x), std::round(box.y)}, {std::round(box.right()), std::round(box.bottom())});
}

} // namespace

Snapper::Snapper(const Snapping& settings, Node parent, std::span<const Node> moving, const Rect& seen, Vec2 reach)
    : settings_(settings), reach_(reach) {
    if (!settings.to_nodes) return;
    // A world has no edges.
    if (parent.parent() || !is_in_world(parent)) {
        add(box_of(parent.rect().size()));
        add(content_box(parent));
    }
    const Affine from_layer = inverted(parent.to_layer());
    for (Node node = parent.first_child(); node; node = node.next_sibling()) {
        if (!moving.empty() && node == moving.front()) {
            moving = moving.subspan(1);
            continue;
        }
        const Affine to_parent = from_layer * node.to_layer();
        Rect box = to_parent(box_of(node.rect().size()));
        // The bounds of what is turned are no edges, and not worth a fraction in the file.
        if (std::abs(to_parent.b) > 1e-4F) box = rounded(box);
        if (touches(box, seen) && node.get(prop::visible) && (!box.empty() || node.get(prop::display) != Display::none))
            add(box);
    }
    for (std::vector<Line>& lines : lines_) std::ranges::sort(lines, {}, &Line::at);
}

void Snapper::add(const Rect& box) {
    for (std::size_t axis = 0; axis < 2; ++axis) {
        const std::array across = marks_of(box, 1 - axis);
        for (const float at : marks_of(box, axis)) lines_[axis].push_back({at, across.front(), across.back()});
    }
}

std::optional<float> Snapper::pull_along(std::size_t axis, const Rect& box) const {
    const std::vector<Line>& lines = lines_[axis];
    std::optional<float> best;
    const auto offer = [&](float pull) {
        if (std::abs(pull) < std::abs(best.value_or(reach_.*axes[axis]))) best = pull;
    };
    for (const float mark : marks_of(box, axis)) {
        const auto next = std::ranges::lower_bound(lines, mark, {}, &Line::at);
        if (next != lines.end()) offer(next->at - mark);
        if (next != lines.begin()) offer(std::prev(next)->at - mark);
    }
    if (best || !settings_.to_grid) return best;
    return -std::remainder(box.position().*axes[axis], settings_.grid_step);
}

Snapper::Pull Snapper::pull(const Rect& box) const {
    return {pull_along(0, box), pull_along(1, box)};
}

std::vector<Snapper::Guide> Snapper::guides(const Rect& box) const {
    std::vector<Guide> guides;
    for (std::size_t axis = 0; axis < 2; ++axis) {
        for (const float mark : marks_of(box, axis)) {
            const auto first = std::ranges::lower_bound(lines_[axis], mark - same_place, {}, &Line::at);
            const auto last = std::ranges::upper_bound(lines_[axis], mark + same_place, {}, &Line::at);
            if (first == last) continue;
            auto [from, middle, to] = marks_of(box, 1 - axis);
            for (const Line& line : std::span{first, first + std::min(last - first, most_on_guide)}) {
                from = std::min(from, line.from);
                to = std::max(to, line.to);
            }
            guides.push_back(axis == 0 ? Guide{{{mark, from}, {mark, to}}} : Guide{{{from, mark}, {to, mark}}});
        }
    }
    return guides;
}

} // namespace stage::editor
