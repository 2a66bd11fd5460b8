#include "paint/composer.hpp"

#include "tree/shader_text.hpp"

#include <stage/premultiplied.hpp>

namespace stage {
namespace {

/// Steps over the whole of a view.
Effects over(const Sight& sight) {
    return {.box = to_rect(sight.area)};
}

} // namespace

void Composer::Composition::clear() {
    batches.clear();
    lenses.clear();
    effects.clear();
    lights.clear();
    ambients.clear();
}

void Composer::outdate_lists() {
    for (Planes::Plane& plane : planes.all()) {
        for (ViewList& list : plane.lists) list.is_stale = true;
    }
}

Shading Composer::shading_of(const Sight& sight) const {
    const SceneIndex scene = tree_[sight.layer].scene;
    const WorldSettings& settings = world_.settings(scene);
    const Lighting& lighting = settings.lighting;
    const WorldStyle& layer = tree_[sight.layer].look->world();
    Shading shading{.has_hdr = lighting.hdr, .cue = {layer.cue_near, layer.cue_far, layer.cue_haze}};
    if (!sight.is_world || !settings.views[sight.view].lit) return shading;
    const bool shows_lamps = (lighting.hdr || std::ranges::min(lighting.ambient) < 1) && planes.lamps.any_in(scene);
    shading.per_pixel = shows_lamps && lighting.mode == LightMode::pixel;
    shading.per_sprite = shows_lamps && lighting.mode == LightMode::sprite;
    if (!shading.per_pixel) shading.ambient = lighting.ambient;
    if (shading.per_sprite) shading.lamps_revision = planes.lamps.revision();
    return shading;
}

/// A light is where its own layer shows it, and lights all layers there.
int Composer::light_field_of(const Sight& sight) {
    const SceneIndex scene = tree_[sight.layer].scene;
    const auto known = std::ranges::find_if(
        fields_, [&](const Field& field) { return field.scene == scene && field.view == sight.view; });
    if (known != fields_.end()) return static_cast<int>(known - fields_.begin());

    const WorldSettings& settings = world_.settings(scene);
    const Framing framing = world_.framing(scene, sight.view);
    const auto first = static_cast<std::uint32_t>(now_.lights.size());
    NodeIndex layer = no_node;
    Affine to_screen;
    for (const auto& [node, lamp] : planes.lamps.all()) {
        if (lamp.scene != scene) continue;
        if (std::exchange(layer, lamp.layer) != lamp.layer)
            to_screen = framing.to_screen(tree_[layer].look->world(), settings.views[sight.view].snap);
        const PointLight seen{to_screen(lamp.light.position), lamp.light.range * to_screen.a, lamp.light.level};
        if (seen.range > 0 && reaches(seen, to_rect(sight.area))) now_.lights.push_back(seen);
    }
    fields_.push_back({scene, sight.view, sight.area, {first, static_cast<std::uint32_t>(now_.lights.size()) - first}});
    now_.ambients.push_back(settings.lighting.ambient);
    return static_cast<int>(fields_.size()) - 1;
}

Lens Composer::lens_of(const Sight& sight, const ViewList& list) {
    const WorldStyle& layer = tree_[sight.layer].look->world();
    const auto needs_field = [](const ViewList::Part& part) {
        return (part.batch.features & feature::pixel_light) != 0;
    };
    return {.to_screen = sight.snapped,
            .area = sight.area,
            .haze_color = layer.cue_color,
            .fog_color = layer.fog_color,
            .fog_density = layer.fog_density * static_cast<float>(layer.fog_color.a) / 255,
            .light_field = std::ranges::any_of(list.parts, needs_field) ? light_field_of(sight) : -1};
}

void Composer::add_step(Step step, Effects effects, int lens) {
    const auto row = static_cast<int>(now_.effects.size());
    spreads_ |= step == Step::blur || effects.post || !effects.shader.empty();
    now_.batches.push_back({.lens = lens, .effect = row, .step = step, .hdr = lane_ != nullptr});
    now_.effects.push_back(std::move(effects));
}

void Composer::open(Effects effects, int lens) {
    add_step(Step::open, std::move(effects), lens);
    open_.push_back(now_.batches.back());
}

void Composer::close() {
    now_.batches.push_back(open_.back());
    now_.batches.back().step = Step::close;
    open_.pop_back();
}

void Composer::take_lane(const Sight& sight, bool hdr) {
    if (open_.size() > (lane_ ? 1 : 0)) return;
    const SceneIndex scene = tree_[sight.layer].scene;
    if (lane_ && (!hdr || lane_->area != sight.area || tree_[lane_->layer].scene != scene)) {
        close();
        lane_ = nullptr;
    }
    if (lane_ || !hdr) return;
    Effects effects = over(sight);
    effects.post = world_.settings(scene).lighting.post;
    effects.post->bloom_radius *= tree_.scale_of(scene);
    open(std::move(effects));
    lane_ = &sight;
}

Effects Composer::box_of(NodeIndex node) const {
    const RoundedRect shape = border_shape(tree_[node]);
    const Standing& standing = planes.standing(node);
    return {.space = placement_.outer(node).row,
            .sway = standing.swayer == no_node ? Sway{} : sway_in_rows(tree_, standing.swayer, standing.layer),
            .box = shape.rect,
            .radii = shape.radii,
            .opacity = pose_of(tree_, node).opacity};
}

Effects Composer::group_effects(NodeIndex node, const Sight& sight) {
    const Look& look = *tree_[node].look;
    const WorldStyle& style = look.world();
    Effects effects = box_of(node);
    effects.blend = style.blend;
    if (look.mask) {
        const AtlasRegion& region = look.mask->region;
        effects.mask_texture = region.texture;
        effects.mask = {region.x, region.y, region.width, region.height};
        effects.mask_box = look.mask->part_of(effects.box);
    }
    if (const auto shader = style.shader.empty() ? nullptr : assets_.find(ShaderText::load, style.shader.view())) {
        const Edges& values = style.shader_values;
        effects.shader = static_cast<const ShaderText&>(*shader).glsl;
        effects.shader_path = style.shader;
        effects.shader_values = {values.top.value, values.right.value, values.bottom.value, values.left.value};
        now_.lenses.back().time = world_.time_in(sight.layer);
        is_animated_ |= tree_.time_scale(sight.layer) > 0;
    }
    return effects;
}

void Composer::add_part(const Sight& sight, const ViewList::Part& part) {
    const int lens = static_cast<int>(now_.lenses.size()) - 1;
    const Step step = part.batch.step;
    if (step == Step::close) return close();
    // A blur must have all that is behind it on one picture.
    take_lane(sight, part.batch.hdr && step != Step::blur);
    if (step == Step::open) return open(group_effects(part.node, sight), lens);
    if (step == Step::blur) {
        Effects effects = box_of(part.node);
        // Where it is not a group, its row is faded.
        if (!is_group(tree_[part.node], pose_of(tree_, part.node))) effects.opacity = 1;
        const Affine to_screen = sight.snapped * layer_to_rows(tree_, sight.layer);
        effects.blur = tree_[part.node].look->world().backdrop_blur * to_screen.a;
        return add_step(step, std::move(effects), lens);
    }
    Batch& batch = now_.batches.emplace_back(part.batch);
    batch.list = static_cast<int>(lists_.size()) - 1;
    batch.lens = lens;
    batch.hdr = lane_ != nullptr;
}

void Composer::add_sight(const Sight& sight, const ViewList& list) {
    const NodeRecord& layer = tree_[sight.layer];
    if (sight.background.a != 0) {
        take_lane(sight, false);
        Effects effects = over(sight);
        effects.color = premultiplied(sight.background);
        add_step(Step::fill, std::move(effects));
    }
    const Pose pose = pose_of(tree_, sight.layer);
    if (!list.parts.empty() && pose.opacity > 0) {
        lists_.push_back({list.entries, list.version});
        now_.lenses.push_back(lens_of(sight, list));
        if (list.sways) {
            now_.lenses.back().time = world_.time_in(sight.layer);
            is_animated_ |= tree_.time_scale(sight.layer) > 0;
            spreads_ = true;
        }
        std::span parts{list.parts};
        // The layer's own backdrop is behind its picture.
        if (parts.front().node == sight.layer) {
            add_part(sight, parts.front());
            parts = parts.subspan(1);
        }
        const bool is_one_picture = is_group(layer, pose);
        if (is_one_picture) add_part(sight, {{.step = Step::open, .hdr = parts.front().batch.hdr}, sight.layer});
        for (const ViewList::Part& part : parts) add_part(sight, part);
        if (is_one_picture) close();
    }
    if (const float blur = layer.look->world().blur; blur > 0) {
        take_lane(sight, false);
        Effects effects = over(sight);
        effects.blur = blur * tree_.scale_of(layer.scene);
        effects.opacity = pose.opacity;
        add_step(Step::blur, std::move(effects));
    }
}

bool Composer::compose(std::uint64_t& versions) {
    std::swap(now_, before_);
    now_.clear();
    lists_.clear();
    fields_.clear();
    is_animated_ = spreads_ = false;
    revision_seen_ = world_.revision();
    time_seen_ = world_.time;

    // All lists are found first, as a new one moves the others of its plane.
    for (const Sight& sight : world_.sights())
        planes.look(sight.layer, sight.view, sight.snapped.inverse().value_or(Affine{})(to_rect(sight.area).grown(2)));
    bool rebuilt = false;
    for (const Sight& sight : world_.sights()) {
        Planes::Plane& plane = planes.of_layer(sight.layer);
        ViewList& list = plane.lists[sight.view];
        const Shading shading = shading_of(sight);
        list.is_stale |= std::exchange(list.shading, shading) != shading || (shading.per_sprite && plane.stirred);
        list.is_shown = true;
        if (list.is_stale && builder_.build(list, sight.layer, sight.view)) {
            list.version = ++versions;
            rebuilt = true;
        }
        add_sight(sight, list);
    }
    if (lane_) close();
    lane_ = nullptr;
    planes.end();

    light_fields_.clear();
    for (std::size_t i = 0; i < fields_.size(); ++i) {
        const Range lights = fields_[i].lights;
        light_fields_.push_back(
            {fields_[i].area, now_.ambients[i], std::span{now_.lights}.subspan(lights.first, lights.count)});
    }
    return rebuilt || now_ != before_;
}

void Composer::fill(Frame& frame) const {
    frame.batches = now_.batches;
    frame.lists = lists_;
    frame.lenses = now_.lenses;
    frame.light_fields = light_fields_;
    frame.effects = now_.effects;
}

} // namespace stage
