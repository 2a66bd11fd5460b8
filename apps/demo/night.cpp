// Two players walk along a shore and light its torches. All of the game is in the data under `night`: the scene's
// bindings place the walkers, and its views, name plates and map follow them.

#include "extras.hpp"

#include <stage/stage.hpp>

#include <algorithm>
#include <cmath>

namespace demo {
namespace {

using stage::Data;

/// In the world's units, and seconds.
constexpr double walking_speed = 170;
constexpr double reach = 36;

void walk(const Data& walker, const Data& path, double distance) {
    const double from = walker.get("x").number();
    const double to = std::min(std::max(from + distance, path.get("from").number()), path.get("to").number());
    walker.set("x", to);
    walker.set("action", to == from ? "idle" : "walk");
    if (distance != 0) walker.set("facing", distance < 0 ? 180 : 0);
}

void light_torches(const Data& walker, const Data& torches) {
    for (std::size_t index = 0; index < torches.get().items().size(); ++index) {
        const Data torch = torches.at(std::to_string(index));
        if (torch.get("lit").boolean() || std::abs(torch.get("x").number() - walker.get("x").number()) > reach)
            continue;
        torch.set("lit", true);
        walker.set("torches", walker.get("torches").number() + 1);
    }
}

} // namespace

Extra::Advance start_night(stage::Stage& ui, stage::Scene /*scene*/) {
    return [night = ui.data().at("night")](float seconds, const Players& players) {
        for (std::size_t player = 0; player < players.size(); ++player) {
            const Data walker = night.at("walkers." + std::to_string(player));
            walk(walker, night.at("path"), players[player].direction.x * walking_speed * seconds);
            light_torches(walker, night.at("torches"));
        }
    };
}

} // namespace demo
