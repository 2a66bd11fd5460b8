#pragma once

#include "style/tokens.hpp"

#include <stage/properties.hpp>

namespace stage {

/// A timeline that has been read and checked. It never changes, so what plays it shares it.
struct Timeline {
    enum class Mode : std::uint8_t { once, loop, pingpong };

    struct Key {
        double time = 0;
        /// Perhaps a token. With none, it is the value that the property had when the timeline started.
        std::optional<Value> value;
        /// The curve by which this key is reached.
        Easing easing = Easing::linear;
    };
    struct Track {
        /// Empty for the node that it is played on or, played in a scene, for each layer.
        std::string target;
        PropertyId property{};
        /// At least one, in order of time.
        std::vector<Key> keys;
    };
    struct Marker {
        double time = 0;
        std::string action;
    };

    std::string name;
    Mode mode = Mode::once;
    double duration = 0;
    std::vector<Track> tracks;
    /// In order, over a whole period: the way back of a ping-pong has them again.
    std::vector<Marker> markers;
    std::string on_end;
    bool autoplay = false;
    /// Whether the node that it is played on is removed at the end.
    bool removes = false;

    /// For saving: what it was read from, and the targets that only nodes of the layers answer to.
    Json source;
    std::vector<std::string> placed_targets;
    bool imported = false;

    double period() const { return mode == Mode::pingpong ? 2 * duration : duration; }
};

using TimelineRef = std::shared_ptr<const Timeline>;

} // namespace stage
