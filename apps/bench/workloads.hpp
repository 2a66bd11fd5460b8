#pragma once

#include "timing.hpp"

#include <optional>
#include <span>
#include <string>

namespace bench {

/// What a workload is held to.
struct Target {
    enum class Kind {
        times_imgui,  ///< At least this many times as fast as Dear ImGui doing the same.
        times_sfml,   ///< The same for SFML.
        yardsticks,   ///< At most this many of Dear ImGui's inventory frames; for peers that are not to be had here.
        times_small,  ///< At most this many times what Stage takes for a small case, which stands as the peer.
        bytes,        ///< At most this many heap bytes a node.
        microseconds, ///< At most this long; there is no peer.
    };
    Kind kind;
    double amount;
};

/// A further measure of a workload, which has a row under it.
struct Detail {
    std::string_view name;
    Timing stage;
    Timing peer = {};
    std::optional<Target> target = {};
};

struct Outcome {
    /// For `memory`, bytes in place of microseconds. For the lists and the tiles, the mean in place of the median.
    Timing stage;
    Timing peer;
    std::size_t draw_calls = 0;
    /// For `resize`: the median of frames in which every slot moves.
    std::optional<double> rewrap_us = {};
    std::vector<Detail> details = {};
    /// In place of the workload's, which is for a software rasterizer.
    std::optional<Target> target = {};
};

struct Workload {
    std::string name;
    Target target;
    /// `shots` is where to save what each side drew, as the start of a path; empty for nowhere.
    std::function<Outcome(const std::string& shots)> run;
};

std::vector<Workload> workloads();

} // namespace bench
