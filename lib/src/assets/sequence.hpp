#pragma once

#include "assets/sprite_sheet.hpp"

namespace stage {

/// Frames of one sheet, in time. Times are whole microseconds, and a step is the showing of one frame.
struct Sequence {
    /// Past this, which is thirty years, a time is folded back.
    static constexpr std::int64_t longest = 1'000'000'000'000'000;
    static constexpr std::int64_t never = INT64_MAX;

    /// With an `fps` of 0, each frame lasts as long as its sheet says.
    Sequence(std::string called, std::shared_ptr<SpriteSheet> of, const SheetTag& run, double rate = 0);

    std::string name;
    std::shared_ptr<SpriteSheet> sheet;
    /// One round, with the way back of a ping-pong.
    std::vector<int> frames;
    /// How many it ends after; 0 if it never does.
    std::int64_t steps = 0;
    double fps = 0;
    /// With no `fps`: when each step of the first round starts, and then the second round.
    std::vector<std::int64_t> starts;

    /// What is shown at some time.
    struct Moment {
        int frame;
        /// When the next step starts or the sequence ends.
        std::int64_t until;
        bool ended;
    };
    Moment at(std::int64_t time) const;
    std::int64_t start_of(std::int64_t step) const;
    /// A time no greater than `longest` at which the same is shown.
    std::int64_t folded(double microseconds) const;
};

} // namespace stage
