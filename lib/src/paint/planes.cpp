#include "paint/planes.hpp"

#include "base/column.hpp"
#include "paint/batcher.hpp"

namespace stage {
namespace {

/// A list holds what is within this share of the view's longer side, so that most steps of a camera leave it alone.
constexpr float list_margin = 0.25F;
/// One that holds this many times the width that it needs, after a zoom, is made again.
constexpr float most_excess = 2;

/// Goes by runs of quads that batch alike, so that a label keeps its signature as it grows and shrinks.
std::uint64_t mix_runs(std::uint64_t hash, std::span<const Quad> quads, std::span<const Space> spaces) {
    std::uint64_t last = 0;
    for (std::size_t i = 0; i < quads.size(); ++i) {
        const std::uint64_t kind = std::uint64_t{features_of(quads[i], spaces)} << 16 | quads[i].resource;
        // These end their batch, and so have no slack in it.
        const bool stands_alone = quads[i].kind() == QuadKind::command || quads[i].kind() == QuadKind::sprites;
        if (std::exchange(last, kind) != kind || stands_alone) hash = mix(hash, kind << 32 | i);
    }
    return hash;
}

Rect bounds_of(std::span<const Quad> quads, std::span<const Space> spaces) {
    Rect bounds;
    while (!quads.empty()) {
        const std::uint32_t row = quads.front().space();
        Rect ink;
        for (; !quads.empty() && quads.front().space() == row; quads = quads.subspan(1))
            ink = united(ink, quads.front().ink());
        bounds = united(bounds, spaces[row].to_screen(ink));
    }
    return bounds;
}

} // namespace

void Planes::begin() {
    grow_to(spots_, tree_.size());
    grow_to(details_, tree_.size());
    ++run_;
}

void Planes::end() {
    for (Plane& plane : planes_) {
        plane.stirred = false;
        for (std::size_t view = 0; view < plane.lists.size(); ++view) {
            ViewList& list = plane.lists[view];
            if (std::exchange(list.is_shown, false) || list.kept.empty()) continue;
            for (const NodeIndex node : list.members) {
                if (details_[node].standing.layer == plane.layer) spots_[node].seen &= ~(1U << view);
            }
            list = {};
        }
    }
}

std::uint32_t Planes::plane_of(NodeIndex layer) {
    const auto [entry, is_new] = by_layer_.try_emplace(layer);
    if (is_new) {
        entry->second = take_index(free_planes_, planes_.size());
        grow_to(planes_, entry->second + 1);
        planes_[entry->second].layer = layer;
    }
    planes_[entry->second].is_world = is_world(tree_[layer]);
    return entry->second;
}

void Planes::outdate_lists(const Spot& spot) {
    if (spot.seen == 0) return;
    std::uint16_t seen = spot.seen;
    for (ViewList& list : planes_[spot.plane].lists) list.is_stale |= (std::exchange(seen, seen >> 1) & 1) != 0;
}

void Planes::set_seen(NodeIndex node, std::uint16_t seen) {
    Spot& spot = spots_[node];
    std::vector<ViewList>& lists = planes_[spot.plane].lists;
    for (std::size_t view = 0; view < lists.size(); ++view) {
        if (((seen ^ spot.seen) >> view & 1) == 0) continue;
        lists[view].is_stale = true;
        if (seen >> view & 1) lists[view].members.push_back(node);
    }
    spot.seen = seen;
}

bool Planes::read_standing(NodeIndex node) {
    const NodeIndex parent = tree_[node].parent;
    const Standing standing = standing_under(tree_, node, details_[parent].standing);
    const Standing old = std::exchange(details_[node].standing, standing);
    Spot& spot = spots_[node];
    if (old != standing || standing.swayer != no_node) outdate_lists(spot);
    if (old.layer != standing.layer || node == standing.layer) {
        if (spot.seen != 0) set_seen(node, 0);
        spot.plane =
            details_[parent].standing.layer == standing.layer ? spots_[parent].plane : plane_of(standing.layer);
        planes_[spot.plane].nodes = hull(planes_[spot.plane].nodes, {node, 1});
    }
    const WorldStyle& layer = tree_[standing.layer].look->world();
    spot.is_plain = layer.sort == Sort::tree && !layer.has_cue() && standing.swayer == no_node;
    planes_[spot.plane].sways |= standing.swayer != no_node;
    return old != standing || standing.swayer == node;
}

void Planes::read_quads(NodeIndex node) {
    const NodeRecord& record = tree_[node];
    Detail& detail = details_[node];
    Spot& spot = spots_[node];
    detail.run = run_;
    if (record.look->type->is_light) lamps.follow(tree_, node, detail.standing.layer);

    const std::span<const Quad> own = store_.of(node);
    const auto overlay = store_.has_overlay(node) ? store_.of(QuadStore::overlay_of(node)) : std::span<const Quad>{};
    const std::span<const Space> rows = spaces_.rows();
    const std::uint64_t has_backdrop = record.look->world().backdrop_blur > 0 ? 1 : 0;
    const auto signature =
        static_cast<std::uint32_t>(mix_runs(mix(mix_runs(has_backdrop, own, rows), 1), overlay, rows));
    if (std::exchange(detail.signature, signature) != signature) outdate_lists(spot);

    Rect bounds;
    if (planes_[spot.plane].is_world) {
        bounds = united(bounds_of(own, rows), bounds_of(overlay, rows));
        const Standing& standing = detail.standing;
        if (standing.swayer != no_node && !bounds.empty())
            bounds = swept(bounds, sway_in_rows(tree_, standing.swayer, standing.layer));
    } else if (!own.empty() || !overlay.empty()) {
        bounds = everywhere;
    }
    set_bounds(node, bounds);
}

void Planes::follow_placed(NodeIndex top, bool row_moved) {
    const bool was_read = details_[top].run == run_;
    const bool passes_on = read_standing(top);
    read_quads(top);
    const Plane& plane = planes_[spots_[top].plane];
    // What is lifted out of a screen layer is placed again itself.
    if (!passes_on && (was_read || !row_moved || !(plane.is_world || plane.sways))) return;
    for (NodeIndex node = tree_.next_in_order(top, top); node != no_node; node = tree_.next_in_order(node, top)) {
        read_standing(node);
        read_quads(node);
    }
}

void Planes::follow_painted(NodeIndex node) {
    if (details_[node].run != run_) read_quads(node);
}

bool Planes::move_sprite(NodeIndex node, const Rect& ink, const Space& space) {
    if (!is_plain(node)) {
        if (tree_.world.has_cue || standing(node).swayer != no_node) return false;
        read_standing(node);
    }
    if (space.world != 0) set_bounds(node, space.to_screen(ink));
    return true;
}

Planes::Calm Planes::calm_around(NodeIndex node) {
    Calm calm{everywhere, spots_[node].plane};
    Plane& plane = planes_[calm.plane];
    plane.stirred = true;
    for (std::size_t view = 0; view < plane.lists.size(); ++view) {
        if (plane.lists[view].kept.empty()) continue;
        calm.area = intersection(calm.area, plane.lists[view].kept);
        calm.seen |= 1U << view;
    }
    return calm;
}

void Planes::forget(NodeIndex node) {
    if (node >= spots_.size()) return;
    outdate_lists(spots_[node]);
    spots_[node] = {};
    details_[node] = {};
    if (!lamps.all().empty()) lamps.forget(node);
    // A layer that has only moved keeps its plane, for the nodes that are lifted into it.
    if (tree_.locals(node).depth != 0 || tree_[node].alive()) return;
    if (const auto entry = by_layer_.extract(node)) {
        planes_[entry.mapped()] = {};
        free_planes_.push_back(entry.mapped());
    }
}

ViewList& Planes::look(NodeIndex layer, std::uint32_t view, const Rect& shown) {
    const std::uint32_t index = plane_of(layer);
    Plane& plane = planes_[index];
    grow_to(plane.lists, view + 1);
    ViewList& list = plane.lists[view];
    const Rect wanted = plane.is_world ? shown.grown(list_margin * std::max(shown.width, shown.height)) : everywhere;
    const bool suffices = plane.is_world ? encloses(list.kept, shown) && list.kept.width <= most_excess * wanted.width
                                         : list.kept == everywhere;
    if (suffices) return list;
    list.kept = wanted;
    const auto bit = static_cast<std::uint16_t>(1U << view);
    for (NodeIndex node = plane.nodes.first; node < plane.nodes.first + plane.nodes.count; ++node) {
        const Spot& spot = spots_[node];
        if (spot.plane == index && overlap(spot.bounds, wanted) != ((spot.seen & bit) != 0))
            set_seen(node, spot.seen ^ bit);
    }
    return list;
}

} // namespace stage
