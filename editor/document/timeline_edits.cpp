#include "document/timeline_edits.hpp"

#include "document/scene_rewrite.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

namespace stage::editor {
namespace {

/// Sums of tenths would otherwise be saved as 0.30000000000000004.
double rounded(double seconds) {
    return std::round(seconds * 1e4) / 1e4;
}

double time_of(const Json& key) {
    return key["time"].number();
}

Json::Array& lane_of(Json& timeline, std::size_t track) {
    if (track == KeyRef::markers) return member_of(timeline, "events").array();
    return member_of(member_of(timeline, "tracks").array()[track], "keys").array();
}

KeySet existing(const Json& timeline, KeySet keys) {
    std::erase_if(keys, [&](KeyRef key) { return !find_key(timeline, key); });
    return keys;
}

double earliest_of(const Json& timeline, const KeySet& keys) {
    double earliest = HUGE_VAL;
    for (const KeyRef key : keys) earliest = std::min(earliest, time_of(*find_key(timeline, key)));
    return earliest;
}

void fit_duration(Json& timeline) {
    const double last = last_time_of(timeline);
    if (timeline.find("duration") && timeline["duration"].number() < last) timeline.set("duration", last);
    const bool repeats = timeline.find("mode") && timeline["mode"].string() != "once";
    if (repeats && duration_of(timeline) < 0.001) timeline.set("duration", 1);
}

/// Sorts the tracks that `keys` are in, and gives where those are afterwards.
KeySet settle(Json& timeline, const KeySet& keys) {
    std::set<std::size_t> tracks;
    for (const KeyRef key : keys) tracks.insert(key.track);
    KeySet moved;
    for (const std::size_t track : tracks) {
        Json::Array& lane = lane_of(timeline, track);
        std::vector<std::size_t> order(lane.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](std::size_t index) { return time_of(lane[index]); });
        Json::Array sorted;
        for (const std::size_t index : order) {
            if (keys.contains({track, index})) moved.insert({track, sorted.size()});
            sorted.push_back(std::move(lane[index]));
        }
        lane = std::move(sorted);
    }
    fit_duration(timeline);
    return moved;
}

KeyRef append(Json& timeline, std::size_t track, Json key) {
    Json::Array& lane = lane_of(timeline, track);
    lane.push_back(std::move(key));
    return {track, lane.size() - 1};
}

void set_or_erase(Json& object, std::string_view name, std::optional<Json> value) {
    if (!value) return object.erase(name);
    object.set(name, *std::move(value));
}

} // namespace

std::span<const Json> keys_of(const Json& timeline, std::size_t track) {
    return (track == KeyRef::markers ? timeline["events"] : timeline["tracks"][track]["keys"]).items();
}

const Json* find_key(const Json& timeline, KeyRef key) {
    const std::span keys = keys_of(timeline, key.track);
    return key.index < keys.size() ? &keys[key.index] : nullptr;
}

double last_time_of(const Json& timeline) {
    double last = 0;
    for (const Json& marker : timeline["events"].items()) last = std::max(last, time_of(marker));
    for (const Json& track : timeline["tracks"].items()) {
        for (const Json& key : track["keys"].items()) last = std::max(last, time_of(key));
    }
    return last;
}

double duration_of(const Json& timeline) {
    return std::max(timeline["duration"].number(), last_time_of(timeline));
}

double position_after(const Json& timeline, double seconds) {
    const double duration = duration_of(timeline);
    const std::string_view mode = timeline["mode"].string();
    if (duration > 0 && mode == "loop") return std::fmod(seconds, duration);
    if (duration > 0 && mode == "pingpong") return duration - std::abs(std::fmod(seconds, 2 * duration) - duration);
    return std::min(seconds, duration);
}

KeyRef put_key(Json& timeline, std::string_view target, std::string_view property, double time, Json value) {
    Json::Array& tracks = member_of(timeline, "tracks").array();
    const auto found = std::ranges::find_if(tracks, [&](const Json& track) {
        return track["target"].string() == target && track["property"].string() == property;
    });
    const auto track = static_cast<std::size_t>(found - tracks.begin());
    if (track == tracks.size()) {
        Json& added = tracks.emplace_back();
        if (!target.empty()) added.set("target", target);
        added.set("property", property);
    }
    Json::Array& lane = lane_of(timeline, track);
    const auto same = std::ranges::find(lane, rounded(time), [](const Json& key) { return rounded(time_of(key)); });
    const KeyRef key{track, static_cast<std::size_t>(same - lane.begin())};
    if (same == lane.end()) lane.emplace_back().set("time", rounded(time));
    lane[key.index].set("value", std::move(value));
    return *settle(timeline, {key}).begin();
}

KeyRef put_marker(Json& timeline, double time, std::string_view action) {
    const KeyRef key = append(timeline, KeyRef::markers, Json::Object{{"time", rounded(time)}, {"action", action}});
    return *settle(timeline, {key}).begin();
}

void set_in_keys(Json& timeline, const KeySet& keys, std::string_view name, const std::optional<Json>& value) {
    for (const KeyRef key : existing(timeline, keys))
        set_or_erase(lane_of(timeline, key.track)[key.index], name, value);
}

KeySet shift_keys(Json& timeline, const KeySet& keys, double seconds) {
    KeySet shifted = existing(timeline, keys);
    seconds = std::max(seconds, -earliest_of(timeline, shifted));
    if (seconds == 0) return shifted;
    for (const KeyRef key : shifted) {
        Json& json = lane_of(timeline, key.track)[key.index];
        json.set("time", rounded(time_of(json) + seconds));
    }
    return settle(timeline, shifted);
}

KeySet copy_keys(Json& timeline, const KeySet& keys, double time) {
    const KeySet originals = existing(timeline, keys);
    KeySet copies;
    for (const KeyRef key : originals) copies.insert(append(timeline, key.track, *find_key(timeline, key)));
    return settle(timeline, shift_keys(timeline, copies, time - earliest_of(timeline, originals)));
}

void remove_keys(Json& timeline, const KeySet& keys) {
    const KeySet removed = existing(timeline, keys);
    for (const KeyRef key : std::views::reverse(removed)) {
        Json::Array& lane = lane_of(timeline, key.track);
        lane.erase(lane.begin() + key.index);
        if (!lane.empty()) continue;
        if (key.track == KeyRef::markers) timeline.erase("events");
        remove_track(timeline, key.track);
    }
    fit_duration(timeline);
}

void remove_track(Json& timeline, std::size_t track) {
    if (track >= timeline["tracks"].items().size()) return;
    Json::Array& tracks = member_of(timeline, "tracks").array();
    tracks.erase(tracks.begin() + track);
    fit_duration(timeline);
}

void set_target(Json& timeline, std::size_t track, std::string_view target) {
    if (track >= timeline["tracks"].items().size()) return;
    Json& json = member_of(timeline, "tracks").array()[track];
    json.erase("target");
    if (!target.empty()) json.object().insert(json.object().begin(), {"target", target});
}

void set_setting(Json& timeline, std::string_view name, std::optional<Json> value) {
    set_or_erase(timeline, name, std::move(value));
    fit_duration(timeline);
}

} // namespace stage::editor
