#pragma once

// Features on inputs that nothing was tuned to, each at a usual size and at ten times that.

#include "../must.hpp"
#include "../workloads.hpp"

#include <stage/stage.hpp>

#include <fmt/core.h>

namespace bench {

struct Trial {
    /// How the work of one step goes with the size.
    enum class Growth { none, linear };

    std::string_view name;
    int size;
    Growth growth;
    /// Fills a stage, and gives what the game does to it before each frame.
    Step (*start)(stage::Stage& ui, int size);
};

std::span<const Trial> tree_trials();
std::span<const Trial> value_trials();
std::span<const Trial> world_trials();

/// A workload for each trial, and for opening each screen of the demo.
std::vector<Workload> wide_workloads();

/// What `item` gives for each index, with commas between.
template <class Item>
std::string listed(int count, const Item& item) {
    std::string text;
    for (int i = 0; i < count; ++i) text.append(i == 0 ? "" : ",").append(item(i));
    return text;
}

/// Loads a scene of one layer. `layer` is its members but for `children`, and `tables` are the scene's, each with a
/// comma after it.
inline stage::Node load_layer(stage::Stage& ui, std::string_view layer, std::string_view children,
                              std::string_view tables = {}) {
    const std::string text =
        fmt::format(R"({{"stage": 1, {} "layers": [{{{}, "children": [{}]}}]}})", tables, layer, children);
    return must(ui.load_text(text)).layers().front();
}

/// Goes through all indices in an order that no cache follows.
inline std::size_t scattered(int step, std::size_t count) {
    return static_cast<std::size_t>(step) * 7919 % count;
}

} // namespace bench
