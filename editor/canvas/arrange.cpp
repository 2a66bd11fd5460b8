// Aligning, distributing and nudging the selection.

#include "canvas/tools.hpp"
#include "document/node_actions.hpp"
#include "inspector/icons.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace stage::editor {
namespace {

Vec2 along_axis(std::size_t axis, float by) {
    return axis == 0 ? Vec2{by, 0} : Vec2{0, by};
}

/// The line at that share of its width or height.
float mark_of(const Rect& box, std::size_t axis, float share) {
    return (box.position() + box.size() * share).*axes[axis];
}

/// A node in a flow is aligned by asking its parent to.
Result<> align_in_flow(Document& document, const NodePath& path, std::size_t axis, float share) {
    const Node parent = document.live().node(path).parent();
    const bool is_grid = parent.get(prop::display) == Display::grid;
    if (!is_grid && main_axis(parent) == axis)
        return Error{"along this axis its parent places it: set the parent's justify_content"};
    if (axis == 0 && parent.get(prop::direction) == Direction::rtl) share = 1 - share;
    return document.set(path, is_grid && axis == 0 ? "justify_self" : "align_self",
                        share == 0   ? "start"
                        : share == 1 ? "end"
                                     : "center");
}

/// Several nodes are aligned with each other, and one with its parent.
Result<> align(CanvasState& state, std::size_t axis, float share) {
    Document& document = state.context.document;
    std::vector<Placement> nodes = state.placements();
    if (nodes.empty()) return {};
    Rect all = nodes.front().bounds();
    for (const Placement& node : nodes) all = around(all, node.bounds());
    if (const Node parent = document.live().node(nodes.front().path()).parent(); nodes.size() == 1) {
        const bool is_world = !parent.parent() && is_in_world(parent);
        all = is_world ? state.view().rect() : nodes.front().parent_to_pixels()(content_box(parent));
    }
    return Placement::edit_each(nodes, [&](Placement& node) {
        const float by = mark_of(all, axis, share) - mark_of(node.bounds(), axis, share);
        return node.placing() == Placing::flow ? align_in_flow(document, node.path(), axis, share)
                                               : node.move(along_axis(axis, by));
    });
}

/// Makes the gaps equal, and leaves the outermost where they are.
Result<> distribute(CanvasState& state, std::size_t axis) {
    std::vector<Placement> nodes = state.placements();
    if (std::ranges::count(nodes, Placing::flow, &Placement::placing) > 0)
        return Error{"a flex or grid spaces its own children: set its gap or justify_content"};
    if (nodes.size() < 3) return Error{"select three nodes or more to space them evenly"};
    std::ranges::stable_sort(nodes, {}, [&](const Placement& node) { return mark_of(node.bounds(), axis, 0.5F); });
    float at = mark_of(nodes.front().bounds(), axis, 0);
    float room = mark_of(nodes.back().bounds(), axis, 1) - at;
    for (const Placement& node : nodes) room -= node.bounds().size().*axes[axis];
    return Placement::edit_each(nodes, [&](Placement& node) {
        const float step = node.bounds().size().*axes[axis] + room / static_cast<float>(nodes.size() - 1);
        return node.move(along_axis(axis, std::exchange(at, at + step) - mark_of(node.bounds(), axis, 0)));
    });
}

Result<> step_in_flow(Document& document, std::span<const Placement> nodes, Vec2 by) {
    std::vector<NodePath> paths;
    for (const Placement& node : nodes) paths.push_back(node.path());
    const Node parent = document.live().node(paths.front()).parent();
    const float along = by.*axes[main_axis(parent)];
    if (along == 0 || parent_of(paths.front()) != parent_of(paths.back())) return {};
    const bool forwards = (along > 0) != is_reversed(parent);
    NodePath place = forwards ? paths.back() : paths.front();
    if (forwards ? !find_node(document.json(), child_of(parent_of(place), place.back() + 1)) : place.back() == 0)
        return {};
    place.back() = forwards ? place.back() + 2 : place.back() - 1;
    return move_nodes(document, std::move(paths), place);
}

} // namespace

Result<> nudge(CanvasState& state, Vec2 by) {
    std::vector<Placement> nodes = state.placements();
    if (nodes.empty()) return {};
    if (std::ranges::count(nodes, Placing::flow, &Placement::placing) == std::ssize(nodes))
        return step_in_flow(state.context.document, nodes, by);
    return Placement::edit_each(nodes, [&](Placement& node) {
        // Along the parent's axis that runs most nearly the way of the arrow, which keeps its numbers whole.
        const Affine to_pixels = linear(node.parent_to_pixels());
        const Vec2 way = inverted(to_pixels)(by);
        const std::size_t axis = std::abs(way.x) >= std::abs(way.y) ? 0 : 1;
        const Vec2 step = along_axis(axis, std::copysign(length(by), way.*axes[axis]));
        return node.move(to_pixels(step));
    });
}

void add_arrange_commands(CanvasState& state) {
    Context& context = state.context;
    const auto add = [&](const char* name, const char* icon, const char* shortcut, std::size_t least,
                         std::function<Result<>()> action, bool starts_section = false) {
        const auto run = [&context, action = std::move(action)] {
            context.note(as_one_step(context.document, action));
        };
        const auto enabled = [&context, least] { return context.document.selected().size() >= least; };
        context.commands.add({"Arrange", name, icon, {shortcut}, run, enabled, starts_section});
    };
    const auto aligns = [&](std::size_t axis, float share) {
        return [=, &state] { return align(state, axis, share); };
    };
    add("Align left", icon::align_left, "Alt+A", 1, aligns(0, 0));
    add("Align centers", icon::align_center, "Alt+H", 1, aligns(0, 0.5F));
    add("Align right", icon::align_right, "Alt+D", 1, aligns(0, 1));
    add("Align top", icon::align_top, "Alt+W", 1, aligns(1, 0), true);
    add("Align middles", icon::align_middle, "Alt+V", 1, aligns(1, 0.5F));
    add("Align bottom", icon::align_bottom, "Alt+S", 1, aligns(1, 1));
    add("Distribute across", icon::spread_across, "Alt+Shift+H", 3, [&state] { return distribute(state, 0); }, true);
    add("Distribute down", icon::spread_down, "Alt+Shift+V", 3, [&state] { return distribute(state, 1); });
}

} // namespace stage::editor
