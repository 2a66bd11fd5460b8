#pragma once

#include "motion/timeline.hpp"
#include "style/style_pass.hpp"

#include <stage/scene.hpp>

#include <list>

namespace stage {

/// The timelines that are playing, or held at one time. Styles must be settled before each call that changes them.
class Playbacks {
public:
    Playbacks(Tree& tree, const PropertyTable& table, Sheets& sheets, Overlays& overlays, StylePass& style)
        : tree_(tree), table_(table), sheets_(sheets), overlays_(overlays), style_(style) {}

    /// Where a timeline plays: on one node, or with none in the whole scene.
    struct Venue {
        Scene scene;
        Node node = {};

        bool exists() const { return scene && (node == Node{} || node); }
        bool operator==(const Venue&) const = default;
    };
    /// A marker that was passed or, with none, the end.
    struct Passed {
        Venue venue;
        TimelineRef timeline;
        const Timeline::Marker* marker = nullptr;
    };

    Result<> play(const Venue& venue, const TimelineRef& timeline);
    Result<> seek(const Venue& venue, const TimelineRef& timeline, double seconds);
    void stop(const Venue& venue, std::string_view name);
    bool is_playing(const Venue& venue, std::string_view name) const;
    bool any() const;
    /// Those of the scene go on by these definitions, or are dropped if they have none.
    void follow(Scene scene, const Table<TimelineRef>& timelines);
    /// Takes those that play once on a node of the subtree to their ends.
    void hasten(NodeIndex top);

    void advance(double seconds);
    /// What the last `advance` passed, in turn, less that of timelines which have been stopped since.
    std::optional<Passed> next_passed();

private:
    /// One track on one node.
    struct Channel {
        Node node;
        const Timeline::Track* track;
        Value initial;
    };
    struct Playback {
        Venue venue;
        TimelineRef timeline;
        std::vector<Channel> channels = {};
        /// Within the period.
        double time = 0;
        std::size_t next_marker = 0;
        bool paused = false;
        /// Under which it is in `index_`.
        std::size_t hash = 0;

        bool is(const Venue& where, std::string_view name) const { return venue == where && timeline->name == name; }
        double position() const;
        void jump_to(double seconds);
    };

    using Place = std::list<Playback>::iterator;

    std::size_t hash_of(const Venue& venue, std::string_view name) const;
    std::optional<Place> find(const Venue& venue, std::string_view name) const;
    /// Gives the next.
    Place erase(Place playback);
    /// Those that have no timeline.
    void erase_ended();
    Result<Playback> prepare(const Venue& venue, const TimelineRef& timeline) const;
    Value value_of(const Channel& channel, double time) const;
    void show(const Playback& playback);
    void release(const Playback& playback);
    void leave_values(const Playback& playback);
    void drop(const Venue& venue, std::string_view name);
    double time_scale(const Playback& playback) const;
    bool step(Playback& playback, double seconds);

    Tree& tree_;
    const PropertyTable& table_;
    Sheets& sheets_;
    Overlays& overlays_;
    StylePass& style_;
    /// In the order that they started, so that the latest wins a property.
    std::list<Playback> playbacks_;
    std::unordered_multimap<std::size_t, Place> index_;
    /// The next is last.
    std::vector<Passed> passed_;
    /// Those that were stopped or started again while `passed_` was being read, by their hashes.
    std::unordered_multimap<std::size_t, std::pair<Venue, std::string>> dropped_;
};

} // namespace stage
