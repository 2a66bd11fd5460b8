#pragma once

#include <stage/frame.hpp>

namespace stage {

/// Which frame something was last brought up to.
class FrameMark {
public:
    bool is(const Frame& frame) const { return mark_ == std::pair{frame.source, frame.number}; }
    bool precedes(const Frame& frame) const { return mark_ == std::pair{frame.source, frame.number - 1}; }
    bool shares_source(const Frame& frame) const { return mark_ && mark_->first == frame.source; }
    void set(const Frame& frame) { mark_ = {frame.source, frame.number}; }
    void clear() { mark_.reset(); }

private:
    std::optional<std::pair<std::uint64_t, std::uint64_t>> mark_;
};

} // namespace stage
