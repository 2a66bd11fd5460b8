#pragma once

#include "motion/timeline.hpp"
#include "scene/report.hpp"
#include "style/sheet.hpp"

namespace stage {

/// The nodes that a track could name, gathered from JSON so that those in prefabs and rows count too.
class TrackTargets {
public:
    struct Target {
        /// Empty for an instance of a prefab.
        std::string_view type;
        bool in_prefab = false;
    };

    // The JSON must outlive this.

    /// Readies `find` for the targets of a timeline's tracks, and comes before the nodes. A scene may have many
    /// thousands of ids, of which tracks name a few.
    void expect(const Json& timeline);
    void add_layers(const Json& layers);
    void add_prefab(const Json& prefab) { add(prefab["node"], "panel", true); }

    /// Those that the end of a path such as `slot/icon` may mean.
    std::span<const Target> find(std::string_view path) const;
    std::vector<std::string> names() const;

private:
    void add(const Json& node, std::string_view default_type, bool in_prefab);

    std::map<std::string_view, std::vector<Target>> targets_;
    std::vector<std::string_view> ids_;
};

struct TimelineContext {
    const NodeTypes& types;
    Sheet& sheet;
    const TrackTargets& targets;
    const Document& document;
    /// An import may serve many scenes, so its tracks may name nodes that this one lacks.
    bool imported;
    Report& report;
};

/// What is wrong is reported and skipped.
TimelineRef read_timeline(const TimelineContext& context, std::string_view name, const Json& json);

/// Adds a scene's own timelines to its JSON, less the tracks of nodes that are no longer in its layers.
void write_timelines(const Table<TimelineRef>& timelines, Json& scene);

} // namespace stage
