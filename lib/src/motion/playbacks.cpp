#include "motion/playbacks.hpp"

#include "base/easing.hpp"
#include "base/source.hpp"
#include "style/derived.hpp"
#include "style/interpolation.hpp"

#include <fmt/core.h>

#include <cfloat>
#include <cmath>

namespace stage {
namespace {

/// One step sends the markers of at most this many rounds of a loop.
constexpr int max_rounds = 64;

std::vector<Node> targets_of(const Playbacks::Venue& venue, const std::string& target) {
    if (venue.node) return {target.empty() ? venue.node : venue.node.find(target)};
    return target.empty() ? venue.scene.layers() : std::vector{venue.scene.find(target)};
}

} // namespace

/// The time on the tracks.
double Playbacks::Playback::position() const {
    return time > timeline->duration ? timeline->period() - time : time;
}

void Playbacks::Playback::jump_to(double seconds) {
    const bool repeats = timeline->mode != Timeline::Mode::once;
    time = repeats ? std::fmod(seconds, timeline->period()) : std::min(seconds, timeline->duration);
    const auto is_behind = [&](const Timeline::Marker& marker) { return !has_reached(marker.time, time); };
    next_marker = static_cast<std::size_t>(std::ranges::count_if(timeline->markers, is_behind));
}

std::size_t Playbacks::hash_of(const Venue& venue, std::string_view name) const {
    return mix(NameHash{}(name), tree_.index_of(venue.node));
}

std::optional<Playbacks::Place> Playbacks::find(const Venue& venue, std::string_view name) const {
    for (auto [entry, end] = index_.equal_range(hash_of(venue, name)); entry != end; ++entry) {
        if (entry->second->is(venue, name)) return entry->second;
    }
    return std::nullopt;
}

Playbacks::Place Playbacks::erase(Place playback) {
    const auto [first, end] = index_.equal_range(playback->hash);
    index_.erase(std::find_if(first, end, [&](const auto& entry) { return entry.second == playback; }));
    return playbacks_.erase(playback);
}

/// The game may have removed a target, which is no reason for the other tracks not to play.
Result<Playbacks::Playback> Playbacks::prepare(const Venue& venue, const TimelineRef& timeline) const {
    Playback playback{.venue = venue, .timeline = timeline, .hash = hash_of(venue, timeline->name)};
    for (const Timeline::Track& track : timeline->tracks) {
        for (const Node handle : targets_of(venue, track.target)) {
            const NodeIndex node = tree_.index_of(handle);
            if (node == no_node || !tree_[node].look) continue;
            if (!tree_[node].recipe->type->has(track.property)) {
                return Error{fmt::format("timeline {}: type {} has no property {}", in_quotes(timeline->name),
                                         in_quotes(handle.type()), in_quotes(table_[track.property].name))};
            }
            playback.channels.push_back(
                {handle, &track, unmirrored_value_in(*tree_[node].look, tree_, node, track.property, table_)});
        }
    }
    if (playback.channels.empty() && !timeline->tracks.empty())
        return Error{fmt::format("timeline {}: none of its targets is here", in_quotes(timeline->name))};
    return playback;
}

Value Playbacks::value_of(const Channel& channel, double time) const {
    const auto& [target, property, keys] = *channel.track;
    const auto value = [&](const Timeline::Key& key) {
        if (!key.value) return channel.initial;
        const Declaration declaration{property, State::always, *key.value};
        const Value* resolved = sheets_[tree_[tree_.index_of(channel.node)].scene]->resolved(declaration);
        return resolved ? *resolved : channel.initial;
    };
    const auto next = std::ranges::partition_point(keys, [&](const auto& key) { return has_reached(time, key.time); });
    if (next == keys.begin() || next == keys.end()) return value(next == keys.end() ? keys.back() : keys.front());
    const Timeline::Key& last = next[-1];
    const double share = ease(next->easing, (time - last.time) / (next->time - last.time));
    return interpolate(value(last), value(*next), share, table_[property].domain);
}

void Playbacks::show(const Playback& playback) {
    for (const Channel& channel : playback.channels) {
        if (const NodeIndex node = tree_.index_of(channel.node); node != no_node)
            overlays_.hold(node, channel.track->property, value_of(channel, playback.position()));
    }
}

void Playbacks::release(const Playback& playback) {
    for (const Channel& channel : playback.channels) {
        if (const NodeIndex node = tree_.index_of(channel.node); node != no_node)
            overlays_.release(node, channel.track->property);
    }
}

/// A value that the node would have anyway is not made its own, which would hide the states of its styles.
void Playbacks::leave_values(const Playback& playback) {
    release(playback);
    for (const Channel& channel : playback.channels) {
        const NodeIndex node = tree_.index_of(channel.node);
        if (node == no_node) continue;
        const PropertyId property = channel.track->property;
        const Value value = value_of(channel, playback.position());
        if (value == style_.plain_value(node, property)) continue;
        const PropertyKey key{table_[property].name, property};
        const Timeline::Key& last = channel.track->keys.back();
        const bool is_at_last = last.value && has_reached(playback.position(), last.time);
        if (!is_at_last || !channel.node.set_value(key, *last.value)) channel.node.set_value(key, value);
    }
}

void Playbacks::erase_ended() {
    for (auto each = playbacks_.begin(); each != playbacks_.end();)
        each = each->timeline ? std::next(each) : erase(each);
}

void Playbacks::drop(const Venue& venue, std::string_view name) {
    if (!passed_.empty()) dropped_.emplace(hash_of(venue, name), std::pair{venue, std::string{name}});
    if (const auto playback = find(venue, name)) erase(*playback);
}

Result<> Playbacks::play(const Venue& venue, const TimelineRef& timeline) {
    Result<Playback> playback = prepare(venue, timeline);
    if (!playback) return playback.error();
    if (const auto old = find(venue, timeline->name)) release(**old);
    drop(venue, timeline->name);
    const auto added = playbacks_.insert(playbacks_.end(), *std::move(playback));
    index_.emplace(added->hash, added);
    show(*added);
    return {};
}

Result<> Playbacks::seek(const Venue& venue, const TimelineRef& timeline, double seconds) {
    const auto found = find(venue, timeline->name);
    if (!found) {
        if (Result<> started = play(venue, timeline); !started) return started;
        playbacks_.back().paused = true;
    }
    Playback& playback = found ? **found : playbacks_.back();
    playback.jump_to(seconds);
    show(playback);
    return {};
}

void Playbacks::stop(const Venue& venue, std::string_view name) {
    if (const auto playback = find(venue, name)) leave_values(**playback);
    drop(venue, name);
}

bool Playbacks::is_playing(const Venue& venue, std::string_view name) const {
    const auto playback = find(venue, name);
    return playback && !(*playback)->paused;
}

/// A timeline has one clock, which keeps pace with the fastest layer that it moves anything in.
double Playbacks::time_scale(const Playback& playback) const {
    if (!tree_.world.scales_time) return 1;
    if (const NodeIndex node = tree_.index_of(playback.venue.node); node != no_node) return pace_of(tree_, node);
    // A screen must be able to come and go while it is paused.
    if (playback.timeline->name == "enter" || playback.timeline->name == "exit") return 1;
    std::optional<double> fastest;
    for (const Channel& channel : playback.channels) {
        const NodeIndex node = tree_.index_of(channel.node);
        if (node != no_node) fastest = std::max(fastest.value_or(0), pace_of(tree_, node));
    }
    return fastest.value_or(1);
}

bool Playbacks::any() const {
    return std::ranges::any_of(
        playbacks_, [&](const Playback& each) { return !each.paused && each.venue.exists() && time_scale(each) > 0; });
}

void Playbacks::follow(Scene scene, const Table<TimelineRef>& timelines) {
    for (Playback& old : playbacks_) {
        if (old.venue.scene != scene || !old.venue.exists()) continue;
        const auto named = timelines.find(old.timeline->name);
        if (named != timelines.end() && named->second == old.timeline) continue;
        release(old);
        Result<Playback> renewed = named == timelines.end() ? Error{} : prepare(old.venue, named->second);
        if (!renewed) {
            old.timeline = {};
            continue;
        }
        // The looks still show where the old one had got to.
        for (Channel& channel : renewed->channels)
            channel.initial = style_.plain_value(tree_.index_of(channel.node), channel.track->property);
        renewed->paused = old.paused;
        renewed->jump_to(old.time);
        if (old.timeline->source == renewed->timeline->source) renewed->next_marker = old.next_marker;
        old = *std::move(renewed);
        show(old);
    }
    erase_ended();
}

void Playbacks::hasten(NodeIndex top) {
    for (Playback& each : playbacks_) {
        if (each.timeline->mode != Timeline::Mode::once || !tree_.contains(top, tree_.index_of(each.venue.node)))
            continue;
        each.jump_to(each.timeline->duration);
        show(each);
    }
}

/// Says whether it goes on.
bool Playbacks::step(Playback& playback, double seconds) {
    const Timeline& timeline = *playback.timeline;
    playback.time += seconds;
    for (int round = 1;; ++round) {
        for (const Timeline::Marker& marker : std::span{timeline.markers}.subspan(playback.next_marker)) {
            if (!has_reached(playback.time, marker.time)) break;
            passed_.push_back({playback.venue, playback.timeline, &marker});
            ++playback.next_marker;
        }
        if (!has_reached(playback.time, timeline.period())) return true;
        if (timeline.mode == Timeline::Mode::once) break;
        playback.time = std::max(playback.time - timeline.period(), 0.0);
        if (round >= max_rounds) playback.time = std::fmod(playback.time, timeline.period());
        playback.next_marker = 0;
    }
    playback.time = timeline.duration;
    passed_.push_back({playback.venue, playback.timeline});
    return false;
}

void Playbacks::advance(double seconds) {
    for (Playback& playback : playbacks_) {
        if (!playback.venue.exists()) {
            release(playback);
            playback.timeline = {};
        } else if (!playback.paused && !step(playback, std::min(seconds * time_scale(playback), DBL_MAX))) {
            leave_values(playback);
            playback.timeline = {};
        }
    }
    erase_ended();
    // Only now, so that one which has ended does not release what another still holds.
    for (const Playback& playback : playbacks_) show(playback);
    std::ranges::reverse(passed_);
}

std::optional<Playbacks::Passed> Playbacks::next_passed() {
    while (!passed_.empty()) {
        Passed passed = std::move(passed_.back());
        passed_.pop_back();
        const auto [first, end] = dropped_.equal_range(hash_of(passed.venue, passed.timeline->name));
        const bool is_dropped =
            passed.marker && std::any_of(first, end, [&](const auto& entry) {
                return entry.second.first == passed.venue && entry.second.second == passed.timeline->name;
            });
        if (passed.venue.exists() && !is_dropped) return passed;
    }
    dropped_.clear();
    return std::nullopt;
}

} // namespace stage
