#include "scene/timeline_reader.hpp"

#include "base/source.hpp"
#include "base/spelling.hpp"

#include <stage/property_json.hpp>

#include <fmt/core.h>

#include <set>

namespace stage {
namespace {

/// A shorter loop would go round several times in any frame.
constexpr double least_loop = 0.001;

std::string_view first_name(std::string_view path) {
    return path.substr(0, path.find('/'));
}

std::string_view last_name(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

class TimelineReader : TimelineContext {
public:
    explicit TimelineReader(const TimelineContext& context) : TimelineContext(context) {}

    Timeline read(const Json& json) {
        check_keys(json, "a timeline",
                   {"tracks", "events", "duration", "mode", "autoplay", "on_end", "remove", "note"});
        for (const Json& track : list(json, "tracks")) read_track(track);
        for (const Json& event : list(json, "events")) read_event(event);
        timeline_.autoplay = flag(json, "autoplay");
        timeline_.removes = flag(json, "remove");
        timeline_.on_end = name(json, "on_end");
        if (const Json* note = json.find("note")) report.expect(document, *note, note->is_string(), "note", "a string");
        if (const Json* duration = json.find("duration"); duration && is_time(*duration, "duration")) {
            report.expect(document, *duration, duration->number() >= timeline_.duration, "duration",
                          fmt::format("at least {}, the time of the last key or event", timeline_.duration));
            timeline_.duration = std::max(timeline_.duration, duration->number());
        }
        if (const Json* mode = json.find("mode")) read_mode(*mode);
        order_markers();
        return std::move(timeline_);
    }

private:
    /// Says whether it is an object with the first `required` of the keys.
    bool check_keys(const Json& json, std::string_view what, const std::vector<std::string>& keys,
                    std::size_t required = 0) {
        if (!report.expect(document, json, json.is_object(), what, "an object")) return false;
        for (const auto& [key, value, offset] : json.members()) {
            if (std::ranges::count(keys, key) == 0)
                report.add_unknown(document, offset, "key", key, [&] { return keys; });
        }
        return std::ranges::all_of(std::span{keys}.first(required), [&](const std::string& key) {
            if (!json.find(key)) report.add(document, json, fmt::format("{} needs {}", what, in_quotes(key)));
            return json.find(key) != nullptr;
        });
    }

    std::span<const Json> list(const Json& json, std::string_view key) {
        if (const Json* value = json.find(key)) report.expect(document, *value, value->is_array(), key, "an array");
        return json[key].items();
    }

    bool flag(const Json& json, std::string_view key) {
        if (const Json* value = json.find(key)) report.expect(document, *value, value->is_bool(), key, "true or false");
        return json[key].boolean();
    }

    std::string name(const Json& json, std::string_view key) {
        if (const Json* value = json.find(key))
            report.expect(document, *value, !value->string().empty(), key, "a name");
        return std::string{json[key].string()};
    }

    bool is_time(const Json& json, std::string_view key) {
        return report.expect(document, json, json.is_number() && json.number() >= 0 && json.number() <= limits::number,
                             key, "a number of seconds from 0 to 1e9");
    }

    void read_mode(const Json& json) {
        constexpr std::array<std::string_view, 3> modes = {"once", "loop", "pingpong"};
        const auto* named = std::ranges::find(modes, json.string());
        if (!report.expect(document, json, named != modes.end(), "mode", R"("once", "loop" or "pingpong")")) return;
        if (named != modes.begin() && timeline_.duration < least_loop)
            return report.add(document, json,
                              fmt::format("a timeline that repeats must last at least {} s", least_loop));
        timeline_.mode = static_cast<Timeline::Mode>(named - modes.begin());
    }

    void read_event(const Json& json) {
        if (!check_keys(json, "an event", {"time", "action"}, 2) || !is_time(json["time"], "time")) return;
        timeline_.markers.push_back({json["time"].number(), name(json, "action")});
        timeline_.duration = std::max(timeline_.duration, json["time"].number());
    }

    void order_markers() {
        std::vector<Timeline::Marker>& markers = timeline_.markers;
        std::ranges::stable_sort(markers, {}, &Timeline::Marker::time);
        if (timeline_.mode != Timeline::Mode::pingpong) return;
        // Those at the two turns are passed once.
        for (std::size_t i = markers.size(); i-- > 0;) {
            if (markers[i].time > 0 && markers[i].time < timeline_.duration)
                markers.push_back({timeline_.period() - markers[i].time, markers[i].action});
        }
    }

    std::optional<PropertyId> read_property(const Json& json) {
        if (!report.expect(document, json, json.is_string(), "property", "a name")) return std::nullopt;
        const auto property = types.properties().find({json.string()});
        if (!property) {
            report.add_unknown(document, json.offset(), "property", json.string(),
                               [&] { return types.property_names(nullptr); });
            return std::nullopt;
        }
        const PropertyInfo& row = types.properties()[*property];
        if (row.domain.in_states && !std::holds_alternative<String>(row.initial)) return property;
        report.add(document, json, fmt::format("a timeline cannot drive {}", row.name));
        return std::nullopt;
    }

    void check_target(const Json& json, PropertyId property) {
        const std::span found = targets.find(json.string());
        if (found.empty() && !imported)
            report.add_unknown(document, json.offset(), "target", json.string(), [&] { return targets.names(); });
        if (found.empty()) return;
        const auto fits = [&](const TrackTargets::Target& target) {
            const TypeInfo* type = types.find(target.type);
            return !type || type->has(property);
        };
        if (std::ranges::none_of(found, fits)) {
            report.add(document, json,
                       fmt::format("type {} has no property {}", in_quotes(found[0].type),
                                   in_quotes(types.properties()[property].name)));
        }
        if (std::ranges::none_of(targets.find(first_name(json.string())), &TrackTargets::Target::in_prefab))
            timeline_.placed_targets.emplace_back(json.string());
    }

    void read_track(const Json& json) {
        if (!check_keys(json, "a track", {"property", "keys", "target"}, 2)) return;
        const auto property = read_property(json["property"]);
        if (!property) return;
        Timeline::Track track{name(json, "target"), *property, {}};
        if (!track.target.empty()) check_target(json["target"], *property);
        const Json& keys = json["keys"];
        report.expect(document, keys, !keys.items().empty(), "keys", "an array of at least one key");
        for (const Json& key : keys.items()) read_key(key, track);
        if (!track.keys.empty()) timeline_.tracks.push_back(std::move(track));
    }

    void read_key(const Json& json, Timeline::Track& track) {
        if (report.is_hopeless()) return;
        if (!check_keys(json, "a key", {"time", "value", "easing"}, 1) || !is_time(json["time"], "time")) return;
        Timeline::Key key{json["time"].number(), {}};
        if (!track.keys.empty() && key.time < track.keys.back().time) {
            return report.add(
                document, json["time"],
                fmt::format("keys must be in order of time, but {} follows {}", key.time, track.keys.back().time));
        }
        if (const Json* value = json.find("value")) {
            Result<Declaration> read = sheet.admit_json(track.property, State::always, *value, document.path);
            if (!read) return report.add(document, *value, read.error().text());
            key.value = std::move(read->value);
        }
        if (const Json* easing = json.find("easing")) {
            PropertyInfo row = types.properties()[PropertyId::transition_easing];
            row.name = "easing";
            const Value named = from_json(row, *easing).value_or(false);
            if (!std::holds_alternative<Keyword>(named)) report.add(document, *easing, describe_mismatch(row, *easing));
            key.easing = from_value<Easing>(named);
        }
        if (!types.properties()[track.property].animates()) key.easing = Easing::step;
        timeline_.duration = std::max(timeline_.duration, key.time);
        track.keys.push_back(std::move(key));
    }

    Timeline timeline_;
};

} // namespace

void TrackTargets::expect(const Json& timeline) {
    for (const Json& track : timeline["tracks"].items()) {
        targets_.try_emplace(first_name(track["target"].string()));
        targets_.try_emplace(last_name(track["target"].string()));
    }
}

void TrackTargets::add(const Json& node, std::string_view default_type, bool in_prefab) {
    if (const Json& id = node["id"]; id.is_string()) {
        ids_.push_back(id.string());
        if (const auto expected = targets_.find(id.string()); expected != targets_.end()) {
            const bool is_typed = node.find("type") || node.find("prefab");
            expected->second.push_back({is_typed ? node["type"].string() : default_type, in_prefab});
        }
    }
    for (const Json& child : node["children"].items()) add(child, "panel", in_prefab);
}

void TrackTargets::add_layers(const Json& layers) {
    for (const Json& layer : layers.items()) add(layer, "layer", false);
}

std::span<const TrackTargets::Target> TrackTargets::find(std::string_view path) const {
    if (targets_.at(first_name(path)).empty()) return {};
    return targets_.at(last_name(path));
}

std::vector<std::string> TrackTargets::names() const {
    const std::set<std::string_view> names{ids_.begin(), ids_.end()};
    return {names.begin(), names.end()};
}

TimelineRef read_timeline(const TimelineContext& context, std::string_view name, const Json& json) {
    Timeline timeline = TimelineReader{context}.read(json);
    timeline.name = name;
    timeline.source = json;
    timeline.imported = context.imported;
    std::ranges::sort(timeline.placed_targets);
    return std::make_shared<const Timeline>(std::move(timeline));
}

void write_timelines(const Table<TimelineRef>& timelines, Json& scene) {
    if (timelines.empty()) return;
    TrackTargets present;
    for (const auto& [name, timeline] : timelines) present.expect(timeline->source);
    present.add_layers(scene["layers"]);
    Json::Object written;
    for (const auto& [name, timeline] : timelines) {
        if (timeline->imported) continue;
        const auto is_orphan = [&, &placed = timeline->placed_targets](const Json& track) {
            const std::string_view target = track["target"].string();
            return std::ranges::binary_search(placed, target, std::less<>{}) &&
                   present.find(first_name(target)).empty();
        };
        written.push_back({name, timeline->source});
        if (Json* tracks = written.back().value.find("tracks")) std::erase_if(tracks->array(), is_orphan);
    }
    if (written.empty()) return;
    Json::Object& members = scene.object();
    members.insert(std::ranges::find(members, "layers", &Json::Member::key), {"timelines", std::move(written)});
}

} // namespace stage
