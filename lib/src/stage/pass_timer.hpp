#pragma once

#include <stage/inspection.hpp>

#include <chrono>

namespace stage {

struct PassClock::Watch {
    /// Charges the time since the last switch to the running pass, and gives that pass.
    std::optional<Pass> switch_to(std::optional<Pass> next);

    PassTimes times = {};
    std::optional<Pass> running;
    std::chrono::steady_clock::time_point since;
};

/// While it lives, time counts towards one pass, if the stage has a clock.
class PassTimer {
public:
    PassTimer(const std::weak_ptr<void>& clock, Pass pass) {
        if (clock.expired()) return;
        watch_ = std::static_pointer_cast<PassClock::Watch>(clock.lock());
        outer_ = watch_->switch_to(pass);
    }
    ~PassTimer() {
        if (watch_) watch_->switch_to(outer_);
    }
    PassTimer(const PassTimer&) = delete;
    PassTimer& operator=(const PassTimer&) = delete;

private:
    std::shared_ptr<PassClock::Watch> watch_;
    std::optional<Pass> outer_;
};

} // namespace stage
