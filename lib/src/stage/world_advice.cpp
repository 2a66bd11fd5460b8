// World: what is probably not meant.

#include "base/source.hpp"
#include "stage/located.hpp"

#include <stage/world.hpp>

#include <fmt/core.h>

namespace stage {

std::vector<Problem> World::advice() const {
    const LocatedScene scene{scene_};
    if (!scene) return {};
    Core& core = scene.core();
    core.settle();
    const Tree& tree = core.tree;
    std::vector<Doubt> doubts = core.world.links.faults(scene.index());

    // The first in a screen layer, and the first in a world.
    std::array<Node, 2> lights;
    for (const NodeIndex layer : core.scenes.layers(scene.index())) {
        for (NodeIndex node = layer; node != no_node; node = tree.next_in_order(node, layer)) {
            if (!tree[node].look->type->is_light) continue;
            if (Node& first = lights[is_world(tree[drawn_layer(tree, node)]) ? 1 : 0]; !first)
                first = tree.handle(node);
        }
    }
    const auto [on_screen, in_world] = lights;
    if (on_screen)
        doubts.push_back({on_screen, "type", "light",
                          R"(a light in a screen layer lights nothing; give the layer "space": "world")"});
    if (in_world && !lighting().hdr && std::ranges::min(lighting().ambient) >= 1)
        doubts.push_back(
            {in_world, "type", "light",
             "lighting.ambient is at 1 or more, which hides the lights; lower it, or turn lighting.hdr on"});

    const auto check_named = [&](const char* key, const std::string& id) {
        if (!id.empty() && !scene_.find(id))
            doubts.push_back({{}, key, id, fmt::format("a view names {}, which is no node's id", in_quotes(id))});
    };
    for (const ViewSettings& view : core.world.settings(scene.index()).views) {
        for (const std::string& id : view.layers) check_named("layers", id);
        check_named("node", view.node);
        check_named("follow", view.follow);
    }
    return locate_doubts(scene_, doubts);
}

} // namespace stage
