#include "paint/list_builder.hpp"

namespace stage {
namespace {

/// Bits that sort as the number does.
std::uint64_t sortable(float number) {
    // Adding 0 makes -0 the same as 0.
    const auto bits = std::bit_cast<std::uint32_t>(number + 0.0F);
    return bits >> 31 ? ~bits : bits | 1U << 31;
}

} // namespace

void ListBuilder::gather(ViewList& list, NodeIndex layer, std::uint32_t view) {
    constexpr float infinity = std::numeric_limits<float>::infinity();
    items_.clear();
    for (const NodeIndex node : list.members) {
        if (!planes_.is_member(node, layer, view)) continue;
        const Standing& standing = planes_.standing(node);
        const auto add = [&](NodeIndex owner, float rank) {
            if (store_.of(owner).empty()) return;
            items_.push_back(
                {sortable(rank) << 32 | (standing.lifted ? 1U << 31 : 0) | store_.range_of(owner).first, owner});
        };
        add(node, node == layer ? -infinity : standing.rank);
        if (store_.has_overlay(node)) add(QuadStore::overlay_of(node), node == layer ? infinity : standing.rank);
    }
    sort_items();
    items_.erase(std::ranges::unique(items_, {}, &Item::order).begin(), items_.end());
    // Kept in order, so that there is little to sort next time.
    list.members.clear();
    for (const Item& item : items_) {
        const NodeIndex node = QuadStore::node_of(item.owner);
        if (node == item.owner || store_.of(node).empty()) list.members.push_back(node);
    }
}

/// By insertion while few items are out of place, as in a crowd that has walked one step.
void ListBuilder::sort_items() {
    std::size_t budget = 12 * items_.size();
    for (std::size_t i = 1; i < items_.size(); ++i) {
        const Item item = items_[i];
        std::size_t at = i;
        for (; at > 0 && items_[at - 1].order > item.order; --at) items_[at] = items_[at - 1];
        items_[at] = item;
        if (i - at > budget) return void(std::ranges::sort(items_, {}, &Item::order));
        budget -= i - at;
    }
}

bool ListBuilder::is_hdr(const Standing& standing) const {
    return shading_.has_hdr && (standing.hdr == Hdr::automatic ? is_world_ : standing.hdr == Hdr::on);
}

void ListBuilder::end_batch() {
    if (batch_.batch.count > 0) parts_.push_back({batch_.batch});
    batch_ = {{.first = static_cast<std::uint32_t>(entries_.size())}};
}

void ListBuilder::add_step(Step step, NodeIndex node) {
    end_batch();
    parts_.push_back({{.step = step, .hdr = is_hdr(planes_.standing(node))}, node});
}

NodeIndex ListBuilder::group_around(NodeIndex group) const {
    return lift_of(tree_, group) != no_node ? no_node : planes_.standing(tree_[group].parent).group;
}

void ListBuilder::enter(NodeIndex group) {
    if ((open_.empty() ? no_node : open_.back()) == group) return;
    if (group != no_node && std::ranges::find(open_, group) == open_.end()) {
        enter(group_around(group));
        open_.push_back(group);
        return add_step(Step::open, group);
    }
    for (; !open_.empty() && open_.back() != group; open_.pop_back()) add_step(Step::close, open_.back());
}

void ListBuilder::shine(DrawEntry& entry, Vec2 point, float emission) const {
    const LightLevel level = LightField{{}, shading_.ambient, light_grid_.around(point)}.at(point);
    entry.light = {Half{level[0] + emission}, Half{level[1] + emission}, Half{level[2] + emission}};
}

DrawEntry ListBuilder::entry_for(NodeIndex node, const Standing& standing) {
    DrawEntry entry;
    if (shading_.per_pixel) {
        entry.light.fill(Half{standing.emission});
    } else {
        shine(entry, shading_.per_sprite ? origin_in_layer(tree_, node) : Vec2{}, standing.emission);
    }
    if (shading_.cue[2] != 0) entry.haze = Half{haze_of(tree_, node, standing)};
    if (standing.swayer != no_node) {
        entry.sway = sway_in_rows(tree_, standing.swayer, standing.layer);
        sways_ = true;
    }
    return entry;
}

void ListBuilder::add_item(NodeIndex owner) {
    const NodeIndex node = QuadStore::node_of(owner);
    const Standing& standing = planes_.standing(node);
    const Look& look = *tree_[node].look;
    if (owner == node && look.world().backdrop_blur > 0) {
        enter(standing.group == node ? group_around(node) : standing.group);
        add_step(Step::blur, node);
    }
    enter(standing.group);

    const std::span<const Space> rows = spaces_.rows();
    const Range range = store_.range_of(owner);
    const bool hdr = is_hdr(standing);
    Batch& batch = batch_.batch;
    if (batch.hdr != hdr) end_batch();
    const bool lights_each_quad = shading_.per_sprite && look.type->spec.follows_views;
    DrawEntry entry = entry_for(node, standing);
    for (entry.quad = range.first; entry.quad < range.first + range.count; ++entry.quad) {
        const Quad& quad = store_.all()[entry.quad];
        if (!batch_.take(quad, rows)) {
            end_batch();
            batch_.take(quad, rows);
        }
        ++batch.count;
        batch.hdr = hdr;
        if (shading_.per_pixel) batch.features |= feature::pixel_light;
        DrawEntry& added = entries_.emplace_back(entry);
        if (lights_each_quad) shine(added, rows[quad.space()].to_screen(quad.ink().center()), standing.emission);
        if (shading_.per_sprite && quad.kind() == QuadKind::sprites) {
            // They have no one origin.
            batch.features |= feature::pixel_light;
            added.light.fill(Half{standing.emission});
        }
    }
}

bool ListBuilder::build(ViewList& list, NodeIndex layer, std::uint32_t view) {
    shading_ = list.shading;
    is_world_ = is_world(tree_[layer]);
    sways_ = false;
    lights_.clear();
    // A node may reach into view from an origin far outside it.
    if (shading_.per_sprite) planes_.lamps.gather(tree_[layer].scene, everywhere, lights_);
    light_grid_.fill(lights_, list.kept);
    gather(list, layer, view);
    entries_.clear();
    parts_.clear();
    batch_ = {};
    for (const Item& item : items_) add_item(item.owner);
    enter(no_node);
    end_batch();

    list.is_stale = false;
    list.sways = sways_;
    if (entries_ == list.entries && parts_ == list.parts) return false;
    list.entries = entries_;
    list.parts = parts_;
    return true;
}

} // namespace stage
