// Scene and Node: timelines.

#include "scene/timeline_reader.hpp"
#include "stage/located.hpp"

#include <stage/messages.hpp>

#include <cmath>

namespace stage {
namespace {

/// With all that the scene's timelines wait for settled.
Result<TimelineRef> playable(const Scene& handle, Core* core, std::string_view name) {
    if (core) core->settle_style();
    const LocatedScene scene{handle};
    if (!scene.writable()) return scene.refusal();
    const auto found = scene->header.timelines.find(name);
    if (found == scene->header.timelines.end()) return Error{unknown_name("timeline", name, handle.timeline_names())};
    return found->second;
}

} // namespace

Result<> Scene::play(std::string_view name) const {
    const Result<TimelineRef> timeline = playable(*this, core_, name);
    return timeline ? core_->playbacks.play({*this}, *timeline) : timeline.error();
}

Result<> Node::play(std::string_view name) const {
    if (core_) core_->settle_style();
    if (const Located node{*this}; !node.writable()) return node.refusal();
    const Result<TimelineRef> timeline = playable(scene(), core_, name);
    return timeline ? core_->playbacks.play({scene(), *this}, *timeline) : timeline.error();
}

void Scene::stop(std::string_view name) const {
    if (!playable(*this, core_, name)) return;
    core_->playbacks.stop({*this}, name);
    core_->settle_style();
}

Result<> Scene::seek(std::string_view name, double seconds) const {
    if (!(seconds >= 0 && std::isfinite(seconds))) return Error{"the time to seek must be finite and not negative"};
    const Result<TimelineRef> timeline = playable(*this, core_, name);
    return timeline ? core_->playbacks.seek({*this}, *timeline, seconds) : timeline.error();
}

bool Scene::is_playing(std::string_view name) const {
    if (core_) core_->settle_style();
    return *this && core_->playbacks.is_playing({*this}, name);
}

Result<> Scene::set_timeline(std::string_view name, const Json& json) const {
    if (core_) core_->settle_style();
    const LocatedScene scene{*this};
    if (!scene.writable()) return scene.refusal();
    const Json document = to_json();
    TrackTargets targets;
    targets.expect(json);
    targets.add_layers(document["layers"]);
    for (const auto& [prefab_name, prefab] : scene->header.prefabs) targets.add_prefab(prefab->source);
    Report report;
    const TimelineRef timeline = read_timeline({core_->types, scene.sheet(), targets, {}, false, report}, name, json);
    if (!report.empty()) return report.finish();
    core_->scenes.set_timeline(scene.index(), timeline);
    core_->playbacks.follow(*this, scene->header.timelines);
    return timeline->autoplay && !is_playing(name) ? play(name) : Result<>{};
}

std::vector<std::string> Scene::timeline_names() const {
    std::vector<std::string> names;
    if (const LocatedScene scene{*this}; scene) append_names(scene->header.timelines, names);
    return names;
}

} // namespace stage
