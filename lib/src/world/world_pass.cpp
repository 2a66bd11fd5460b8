#include "world/world_pass.hpp"

#include "base/column.hpp"
#include "base/rects.hpp"
#include "base/scale_steps.hpp"

#include <cmath>
#include <ranges>

namespace stage {
namespace {

bool shows(const ViewSettings& view, std::string_view layer_id) {
    return view.layers.empty() || std::ranges::count(view.layers, layer_id) > 0;
}

/// Along one axis, the focus that shows a layer's point at the view's center. No camera moves a sky.
double focus_on(double point, double half_view, double parallax) {
    return parallax == 1 || std::abs(parallax) < 1e-3 ? point : half_view + (point - half_view) / parallax;
}

} // namespace

WorldSettings& WorldPass::edit(SceneIndex scene) {
    grow_to(scenes_, scene + 1U);
    is_stale_ = true;
    return scenes_[scene].settings;
}

void WorldPass::set_viewport(Vec2 viewport) {
    viewport_ = viewport;
    is_stale_ = true;
}

Framing WorldPass::framing(SceneIndex scene, std::size_t view) const {
    return Framing::of(tree_, scene, settings(scene).views[view], viewport_);
}

void WorldPass::survey_layers() {
    WorldLinks& world = tree_.world;
    world.has_cue = world.scales_time = false;
    is_flat_ = world.lifts.empty();
    for (const NodeIndex layer : tree_.children(Tree::root)) {
        if (!tree_[layer].look->own_world) continue;
        const WorldStyle& style = tree_[layer].look->world();
        world.has_cue |= style.has_cue();
        world.scales_time |= style.time_scale != 1;
        is_flat_ &= style.space == LayerSpace::screen && style.sort == Sort::tree;
    }
    std::erase_if(world.lenses,
                  [&](const auto& lens) { return !tree_[lens.first].look || !is_world(tree_[lens.first]); });
}

void WorldPass::follow_targets(SceneIndex scene) {
    for (ViewSettings& view : scenes_[scene].settings.views) {
        const NodeIndex target = view.follow.empty() ? no_node : tree_.ids().find(scene, view.follow);
        if (target == no_node) continue;
        const Vec2 at = origin_in_layer(tree_, target);
        const WorldStyle& layer = tree_[drawn_layer(tree_, target)].look->world();
        const float parallax_y = layer.parallax_y.is_auto() ? layer.parallax : layer.parallax_y.value;
        const Point half = Framing::of(tree_, scene, view, viewport_).camera.size / view.zoom / 2;
        view.camera = {focus_on(at.x, half.x, layer.parallax), focus_on(at.y, half.y, parallax_y)};
        view.centered = true;
    }
}

void WorldPass::rescale(SceneIndex scene, std::span<const NodeIndex> layers) {
    const double zoom = std::ranges::max_element(settings(scene).views, {}, &ViewSettings::zoom)->zoom;
    const float scale = tree_.scale_of(scene) * scale_step(static_cast<float>(zoom));
    if (std::exchange(scenes_[scene].raster_scale, scale) == scale) return;
    for (NodeIndex layer = layers.front(); layer != no_node && tree_[layer].scene == scene; layer = tree_[layer].next)
        tree_.mark(layer, Dirty::moved);
    for (const auto& [node, layer] : tree_.world.lifts) tree_.mark(node, Dirty::moved);
}

void WorldPass::add_sights(SceneIndex scene, std::span<const NodeIndex> layers) {
    follow_targets(scene);
    rescale(scene, layers);
    const std::vector<ViewSettings>& views = settings(scene).views;
    for (std::uint32_t index = 0; index < views.size(); ++index) {
        const ViewSettings& view = views[index];
        const Framing frame = framing(scene, index);
        for (const NodeIndex layer : layers) {
            const WorldStyle& style = tree_[layer].look->world();
            if (index == 0) tree_.world.lenses[layer] = frame.to_screen(style);
            if (frame.area.empty() || tree_[layer].hidden() || !shows(view, tree_.ids().of(layer))) continue;
            const bool begins = !(std::exchange(begun_, begun_ | 1U << index) >> index & 1);
            sights_.push_back({layer, index, frame.to_screen(style), frame.to_screen(style, view.snap), frame.area,
                               begins ? view.background : Color{}, true});
        }
    }
}

void WorldPass::look_from(std::optional<Vec2> pixel) {
    looked_from_ = pixel;
    if (tree_.world.lenses.empty()) return;
    for (const Sight& sight : sights_ | std::views::reverse) {
        if (sight.is_world) tree_.world.lenses[sight.layer] = sight.to_screen;
    }
    for (const Sight& sight : sights_) {
        if (sight.is_world && pixel && to_rect(sight.area).contains(*pixel))
            tree_.world.lenses[sight.layer] = sight.to_screen;
    }
}

/// Where the origin of a node that follows `target` goes in its parent.
std::optional<Vec2> WorldPass::pin_of(NodeIndex node, NodeIndex target) const {
    const WorldStyle& style = tree_[node].look->world();
    if (target == no_node || tree_[target].hidden()) return std::nullopt;
    const NodeIndex layer = drawn_layer(tree_, target);
    const auto sight = std::ranges::find_if(sights_, [&](const Sight& each) {
        return each.is_world && each.layer == layer && each.view == static_cast<std::uint32_t>(style.follow_view);
    });
    if (sight == sights_.end()) return std::nullopt;
    const Vec2 pixel = sight->snapped(origin_in_layer(tree_, target) + Vec2{style.follow_x, style.follow_y});
    const NodeIndex parent = tree_[node].parent;
    const std::optional<Affine> to_parent_units = to_screen(tree_, parent).inverse();
    if (!to_parent_units || !to_rect(sight->area).contains(pixel)) return std::nullopt;
    return (*to_parent_units)(pixel) + tree_.scroll_shift(parent);
}

void WorldPass::run() {
    links.resolve();
    survey_layers();
    std::swap(sights_, old_sights_);
    sights_.clear();
    const PixelRect window{0, 0, static_cast<int>(viewport_.x), static_cast<int>(viewport_.y)};
    begun_ = 0;
    for (const NodeIndex layer : tree_.children(Tree::root)) {
        const NodeRecord& record = tree_[layer];
        const bool ends_scene = record.next == no_node || tree_[record.next].scene != record.scene;
        if (is_world(record)) {
            run_.push_back(layer);
        } else if (!record.hidden()) {
            sights_.push_back({.layer = layer, .area = window});
        }
        if (!run_.empty() && (ends_scene || !is_world(tree_[record.next]))) {
            add_sights(record.scene, run_);
            run_.clear();
        }
        if (ends_scene) begun_ = 0;
    }
    look_from(looked_from_);
    for (const auto& [node, target] : links.targets()) {
        const std::optional<Vec2> pin = pin_of(node, target);
        const auto [held, is_new] = tree_.world.pins.try_emplace(node);
        if (std::exchange(held->second, pin) != pin || is_new) tree_.mark(node, Dirty::moved | Dirty::reach);
    }
    if (std::exchange(is_stale_, false) || sights_ != old_sights_) ++revision_;
    moves_seen_ = tree_.moves;
    has_news_ = true;
}

void WorldPass::tell_followers() {
    if (!std::exchange(has_news_, false)) return;
    for (auto& [node, told] : links.view_followers) {
        if (!tree_[node].alive()) continue;
        const NodeIndex layer = drawn_layer(tree_, node);
        const Affine to_rows = layer_to_rows(tree_, layer) * to_layer(tree_, node);
        shown_.clear();
        for (const Sight& sight : sights_) {
            if (sight.layer != layer || tree_[node].hidden()) continue;
            if (const auto to_node = (sight.snapped * to_rows).inverse())
                shown_.push_back((*to_node)(to_rect(sight.area)));
        }
        if (told == shown_) continue;
        told = shown_;
        Behavior* behavior = tree_.behavior(node);
        if (behavior && behavior->see(tree_.handle(node), told)) tree_.mark(node, Dirty::paint);
    }
}

void WorldPass::advance(double seconds) {
    time += seconds;
    if (!tree_.world.scales_time) return;
    for (const NodeIndex layer : tree_.children(Tree::root)) {
        if (const double scale = tree_.time_scale(layer); scale != 1) lags_[layer] += seconds * (1 - scale);
    }
}

float WorldPass::time_in(NodeIndex layer) const {
    const auto lag = lags_.find(layer);
    const double own = lag == lags_.end() ? time : time - lag->second;
    // To a step that a float holds all through the period, so that a paused layer's sums leave it still.
    constexpr double steps = 8192;
    const double stepped = std::round(own * steps) / steps;
    return static_cast<float>(stepped - Sway::period * std::floor(stepped / Sway::period));
}

void WorldPass::forget(std::span<const NodeIndex> removed) {
    links.forget(removed);
    if (lags_.empty()) return;
    for (const NodeIndex node : removed) lags_.erase(node);
}

} // namespace stage
