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
    std::vector<std::string> notes = core.world.links.faults(scene.index());

    std::array<bool, 2> has_light_in = {};
    for (const NodeIndex layer : core.scenes.layers(scene.index())) {
        for (NodeIndex node = layer; node != no_node; node = tree.next_in_order(node, layer)) {
            if (tree[node].look->type->is_light) has_light_in[is_world(tree[drawn_layer(tree, node)]) ? 1 : 0] = true;
        }
    }
    const auto [on_screen, in_world] = has_light_in;
    if (on_screen) notes.emplace_back(R"(a light in a screen layer lights nothing; give the layer "space": "world")");
    if (in_world && !lighting().hdr && std::ranges::min(lighting().ambient) >= 1)
        notes.emplace_back(
            "lighting.ambient is at 1 or more, which hides the lights; lower it, or turn lighting.hdr on");

    for (const ViewSettings& view : core.world.settings(scene.index()).views) {
        std::vector<std::string> named = view.layers;
        named.insert(named.end(), {view.node, view.follow});
        for (const std::string& id : named) {
            if (!id.empty() && !scene_.find(id))
                notes.push_back(fmt::format("a view names {}, which is no node's id", in_quotes(id)));
        }
    }

    std::vector<Problem> problems;
    for (std::string& note : notes) {
        if (problems.size() < limits::problems) problems.push_back({scene->path, 0, 0, std::move(note)});
    }
    return problems;
}

} // namespace stage
