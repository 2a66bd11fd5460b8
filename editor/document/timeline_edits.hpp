#pragma once

#include <stage/json.hpp>

#include <set>

/// Edits to the JSON of one timeline. Each leaves keys in order, and the duration long enough for them.
namespace stage::editor {

/// A key of a track, or a marker.
struct KeyRef {
    /// In place of a track.
    static constexpr std::size_t markers = SIZE_MAX;

    std::size_t track = 0;
    std::size_t index = 0;

    auto operator<=>(const KeyRef&) const = default;
};

using KeySet = std::set<KeyRef>;

/// The keys of a track, or the markers.
std::span<const Json> keys_of(const Json& timeline, std::size_t track);
/// Null if there is none.
const Json* find_key(const Json& timeline, KeyRef key);
/// The time of its last key or marker.
double last_time_of(const Json& timeline);
double duration_of(const Json& timeline);
/// Where on its tracks a timeline is, so many seconds after its start.
double position_after(const Json& timeline, double seconds);

/// Makes the track if there is none for that target, which may be empty. A key already at that time gets the value.
KeyRef put_key(Json& timeline, std::string_view target, std::string_view property, double time, Json value);
KeyRef put_marker(Json& timeline, double time, std::string_view action);
/// Sets or erases one member, such as `easing`, of each key.
void set_in_keys(Json& timeline, const KeySet& keys, std::string_view name, const std::optional<Json>& value);
/// Moves them together, and no earlier than 0. Gives where they are afterwards.
KeySet shift_keys(Json& timeline, const KeySet& keys, double seconds);
/// Gives the copies, of which the earliest is at `time`.
KeySet copy_keys(Json& timeline, const KeySet& keys, double time);
/// A track goes with its last key.
void remove_keys(Json& timeline, const KeySet& keys);
void remove_track(Json& timeline, std::size_t track);
/// With an empty target, the track drives what the timeline is played on.
void set_target(Json& timeline, std::size_t track, std::string_view target);
/// Sets or erases a setting, such as `mode`.
void set_setting(Json& timeline, std::string_view name, std::optional<Json> value);

} // namespace stage::editor
