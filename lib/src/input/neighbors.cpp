#include "input/neighbors.hpp"

#include "base/rects.hpp"
#include "input/states.hpp"

#include <cmath>

namespace stage {
namespace {

/// Boxes that overlap by less than this many pixels only touch.
constexpr float slack = 0.5F;

struct Span {
    float start;
    float end;

    float size() const { return end - start; }
    float middle() const { return (start + end) / 2; }
};

/// Negative where they are apart.
float overlap(Span a, Span b) {
    return std::min(a.end, b.end) - std::max(a.start, b.start);
}

/// The overlap as a share of the smaller one.
float shared(Span a, Span b) {
    return std::max(overlap(a, b), 0.0F) / std::max(std::min(a.size(), b.size()), slack);
}

/// A box, turned so that the direction of travel is the positive one.
struct Facing {
    Span along;
    Span across;
};

bool is_vertical(Nav direction) {
    return direction == Nav::up || direction == Nav::down;
}

Facing facing(const Rect& box, Nav direction) {
    Facing turned{{box.x, box.right()}, {box.y, box.bottom()}};
    if (is_vertical(direction)) std::swap(turned.along, turned.across);
    if (direction == Nav::up || direction == Nav::left) turned.along = {-turned.along.end, -turned.along.start};
    return turned;
}

/// Less is better, and any box that is in line beats all that are not.
struct Cost {
    bool is_aside = true;
    float distance = INFINITY;

    auto operator<=>(const Cost&) const = default;
};

/// Nothing unless `to` is ahead. In a form, every row counts as in line, wherever in it the control stands.
std::optional<Cost> cost_of(const Facing& from, const Facing& to, bool in_form) {
    if (to.along.middle() <= from.along.middle() || to.along.end <= from.along.end) return std::nullopt;
    // Boxes may overlap, as fanned cards or an enlarged cell do, but one that is more beside than ahead is not ahead.
    const float in_line = shared(from.across, to.across);
    if (shared(from.along, to.along) >= std::max(in_line, 0.25F)) return std::nullopt;

    const float gap = to.along.start - from.along.end;
    const float tie_break = std::abs(to.across.middle() - from.across.middle()) / 256;
    const float across = overlap(from.across, to.across);
    if (across < slack && !in_form) return Cost{true, gap - 2 * across + tie_break};
    // Being half out of line costs less than a row, so it decides only among the boxes of one row.
    return Cost{false, gap + (1 - in_line) * std::min(from.along.size(), to.along.size()) / 2 + tie_break};
}

bool is_single_column(const LayoutStyle& style) {
    return style.display == Display::flex && style.flex_wrap == FlexWrap::nowrap &&
           (style.flex_direction == FlexDirection::column || style.flex_direction == FlexDirection::column_reverse);
}

/// Moved by the least that puts it in `area`, or as much of it as fits.
Rect brought_into(const Rect& box, const Rect& area) {
    const auto shift = [](float before, float after) {
        return before > 0 && after > 0   ? std::min(before, after)
               : before < 0 && after < 0 ? std::max(before, after)
                                         : 0;
    };
    return box.moved(
        {shift(area.x - box.x, area.right() - box.right()), shift(area.y - box.y, area.bottom() - box.bottom())});
}

class Search {
public:
    Search(const Tree& tree, const Focus& focus, int player, Nav direction)
        : tree_(tree), focus_(focus), player_(player), direction_(direction), from_(focus.of(player)),
          scope_(focus.scope(player)) {}

    /// Follows the names through neighbors that cannot take focus.
    NodeIndex named() const {
        std::unordered_set<NodeIndex> seen{from_};
        NodeIndex node = named_by(from_);
        if (node == from_) return node;
        for (; node != no_node && seen.insert(node).second; node = named_by(node)) {
            if (!tree_.contains(scope_, node)) continue;
            const NodeIndex found = focus_.can_take(node, player_) ? node : focus_.first_in(node, player_);
            if (found != no_node) return found;
        }
        return no_node;
    }

    /// Looks ever further out from the focused node, but leaves a scroller only once it has nothing more that way.
    NodeIndex nearest() {
        Rect box = screen_box(tree_, from_);
        // What is inside the focused node is reached from its near edge.
        origin_ = facing(box, direction_);
        origin_.along.end = origin_.along.start;
        NodeIndex searched = no_node;
        for (NodeIndex area = from_; searched != scope_; searched = std::exchange(area, tree_[area].parent)) {
            const Affine transform = scrolled(area, to_screen(tree_, area));
            in_form_ = is_vertical(direction_) && is_single_column(tree_[area].style().layout);
            for (const NodeIndex child : tree_.children(area)) {
                if (child != searched) visit(child, transform, std::nullopt);
            }
            if (tree_[area].look->clips()) {
                if (best_ != no_node && scrolls_this_way(area)) break;
                box = brought_into(box, screen_box(tree_, area));
            }
            origin_ = facing(box, direction_);
        }
        return focus_.landing(best_, player_);
    }

private:
    /// An id is looked for in the node's own prefab instance or row, then in each one around that.
    NodeIndex named_by(NodeIndex node) const {
        constexpr PropertyId properties[] = {PropertyId::nav_up, PropertyId::nav_down, PropertyId::nav_left,
                                             PropertyId::nav_right};
        const String name = tree_[node].style().rare(properties[static_cast<std::size_t>(direction_)]);
        if (name.empty()) return no_node;
        std::string_view prefix;
        for (NodeIndex up = node; up != no_node && prefix.empty(); up = tree_[up].parent) prefix = tree_.ids().of(up);
        while (!prefix.empty()) {
            const NodeIndex found = tree_.ids().find(tree_[node].scene, std::string{prefix} + '/' + name.str());
            if (found != no_node) return found;
            const std::size_t slash = prefix.rfind('/');
            prefix = prefix.substr(0, slash == std::string_view::npos ? 0 : slash);
        }
        return tree_.ids().find(tree_[node].scene, name.view());
    }

    Affine scrolled(NodeIndex node, const Affine& transform) const {
        return transform * Affine::translation(Vec2{} - tree_.scroll_shift(node));
    }

    bool scrolls_this_way(NodeIndex node) const {
        const Scroll range = tree_.handle(node).scroll_range();
        return (is_vertical(direction_) ? range.y : range.x) > 0;
    }

    /// `clip` is that of the scrollers which the focused node is not in: only what they show can be reached.
    void visit(NodeIndex node, const Affine& outer, std::optional<Rect> clip) {
        if (!is_usable(tree_, node)) return;
        const NodeRecord& record = tree_[node];
        if (record.first_child == no_node && !record.style().input.focusable) return;
        const bool has_own_lens = record.parent == Tree::root || lift_of(tree_, node) != no_node;
        const Affine transform = has_own_lens ? to_screen(tree_, node) : outer * to_parent(tree_, node);
        Rect box = transform(Rect{0, 0, record.box.width, record.box.height});
        if (clip) box = intersection(box, *clip);
        const bool shows = !clip || !box.grown(-slack).empty();
        if (shows && focus_.can_take(node, player_)) {
            if (const std::optional<Cost> cost = cost_of(origin_, facing(box, direction_), in_form_);
                cost && *cost < least_) {
                best_ = node;
                least_ = *cost;
            }
        }
        if (record.look->clips()) {
            if (!shows) return;
            clip = box;
        }
        const Affine inner = scrolled(node, transform);
        for (const NodeIndex child : tree_.children(node)) visit(child, inner, clip);
    }

    const Tree& tree_;
    const Focus& focus_;
    int player_;
    Nav direction_;
    NodeIndex from_;
    NodeIndex scope_;
    Facing origin_ = {};
    bool in_form_ = false;
    NodeIndex best_ = no_node;
    Cost least_;
};

} // namespace

NodeIndex find_neighbor(const Tree& tree, const Focus& focus, int player, Nav direction) {
    Search search{tree, focus, player, direction};
    const NodeIndex named = search.named();
    return named != no_node ? named : search.nearest();
}

} // namespace stage
