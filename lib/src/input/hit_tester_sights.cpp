// HitTester: layers that are seen through views, are sorted, or have nodes lifted into them.

#include "base/rects.hpp"
#include "input/hit_tester.hpp"
#include "world/standing.hpp"

namespace stage {
namespace {

bool precedes(const Tree& tree, NodeIndex a, NodeIndex b) {
    if (tree.contains(b, a)) return false;
    if (tree.contains(a, b)) return true;
    while (tree.locals(a).depth > tree.locals(b).depth) a = tree[a].parent;
    while (tree.locals(b).depth > tree.locals(a).depth) b = tree[b].parent;
    for (; tree[a].parent != tree[b].parent; b = tree[b].parent) a = tree[a].parent;
    while (a != no_node && a != b) a = tree[a].next;
    return a == b;
}

bool lets_scenery_pass(const Tree& tree, NodeIndex node) {
    for (NodeIndex up = tree[node].parent; up != Tree::root; up = tree[up].parent) {
        if (tree[up].style().input.pointer == Pointer::none) return true;
    }
    return false;
}

/// Puts the nodes that were hit in one layer in the reverse of the order that they are drawn in.
void sort_front_first(const Tree& tree, std::span<NodeIndex> hits, NodeIndex layer) {
    struct Ranked {
        std::tuple<bool, float, bool> order;
        bool lifted;
        NodeIndex node;
    };
    if (hits.size() < 2) return;
    std::vector<Ranked> ranked;
    ranked.reserve(hits.size());
    for (const NodeIndex node : hits) {
        const Standing standing = standing_of(tree, node);
        ranked.push_back({{node != layer, standing.rank, standing.lifted}, standing.lifted, node});
    }
    // The layer's own nodes were met front first.
    std::ranges::stable_sort(ranked, [&](const Ranked& a, const Ranked& b) {
        return a.order != b.order ? a.order > b.order : a.lifted && precedes(tree, b.node, a.node);
    });
    std::ranges::transform(ranked, hits.begin(), &Ranked::node);
}

} // namespace

NodeIndex HitTester::pick_in_sight(const Sight& sight, Vec2 pixel, Search search) const {
    const std::optional<Affine> to_rows = sight.to_screen.inverse();
    // A screen layer may reach outside the window, as may a pointer.
    if (!to_rows || (sight.is_world && !to_rect(sight.area).contains(pixel))) return no_node;
    const Vec2 point = (*to_rows)(pixel);
    search.in_world = sight.is_world;
    search.layer = sight.layer;
    const bool in_tree_order = tree_[sight.layer].look->world().sort == Sort::tree && tree_.world.lifts.empty();
    if (in_tree_order) return pick_in(sight.layer, point, search);

    std::vector<NodeIndex> own_hits;
    if (!search.hits) search.hits = &own_hits;
    pick_in(sight.layer, point, search);
    for (const auto& [node, layer] : tree_.world.lifts) {
        if (layer != sight.layer || tree_[node].hidden()) continue;
        const auto to_parent_units = parent_to_rows(tree_, node, layer).inverse();
        search.scenery_passes = lets_scenery_pass(tree_, node);
        if (to_parent_units) pick_in(node, (*to_parent_units)(point), search);
    }
    sort_front_first(tree_, *search.hits, sight.layer);
    return search.hits->empty() ? no_node : search.hits->front();
}

NodeIndex HitTester::pick_in_sights(std::span<const Sight> sights, Vec2 pixel, const Search& search) const {
    for (auto sight = sights.rbegin(); sight != sights.rend(); ++sight) {
        if (const NodeIndex hit = pick_in_sight(*sight, pixel, search); hit != no_node) return hit;
        if (sight->background.a == 255 && to_rect(sight->area).contains(pixel)) break;
    }
    return no_node;
}

NodeIndex HitTester::pick(Vec2 pixel) {
    refresh_all();
    return pick_in_sights(world_.sights(), pixel, {});
}

NodeIndex HitTester::pick_behind(NodeIndex hit, Vec2 pixel) const {
    const std::span<const Sight> sights = world_.sights();
    return pick_in_sights({sights.begin(), std::ranges::find(sights, drawn_layer(tree_, hit), &Sight::layer)}, pixel,
                          {});
}

NodeIndex HitTester::pick_any(Vec2 pixel) const {
    return pick_in_sights(world_.sights(), pixel, {.takes_any = true});
}

std::vector<NodeIndex> HitTester::pick_all(SceneIndex scene, std::size_t view, Vec2 pixel, float slop) const {
    std::vector<NodeIndex> all;
    for (const Sight& sight : world_.sights()) {
        if (tree_[sight.layer].scene != scene || (sight.is_world && sight.view != view)) continue;
        const Affine to_pixels = sight.to_screen * layer_to_rows(tree_, sight.layer);
        std::vector<NodeIndex> hits;
        pick_in_sight(sight, pixel,
                      {.takes_any = true, .slop = slop / std::hypot(to_pixels.a, to_pixels.b), .hits = &hits});
        all.insert(all.begin(), hits.begin(), hits.end());
    }
    return all;
}

NodeIndex HitTester::pick_in_view(SceneIndex scene, std::size_t view, Vec2 pixel) {
    refresh_all();
    std::vector<Sight> sights;
    std::ranges::copy_if(world_.sights(), std::back_inserter(sights), [&](const Sight& sight) {
        return sight.is_world && sight.view == view && tree_[sight.layer].scene == scene;
    });
    return pick_in_sights(sights, pixel, {});
}

} // namespace stage
