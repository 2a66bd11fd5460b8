#include "world/lamps.hpp"

#include "tree/shape.hpp"

namespace stage {

bool reaches(const PointLight& light, const Rect& area) {
    return area.grown(light.range).contains(light.position);
}

void Lamps::follow(const Tree& tree, NodeIndex node, NodeIndex layer) {
    const NodeRecord& record = tree[node];
    if (record.hidden() || !is_world(tree[layer])) return forget(node);
    // A type's own properties come first, in its order.
    const std::span custom = record.style().custom;
    const Color color = record.style().inherited.color;
    const float power = from_value<float>(custom[1].value) * static_cast<float>(color.a) / (255 * 255);
    const auto level = [&](std::uint8_t channel) { return static_cast<float>(channel) * power; };
    const Lamp lamp{record.scene,
                    layer,
                    {origin_in_layer(tree, node),
                     from_value<float>(custom[0].value),
                     {level(color.r), level(color.g), level(color.b)}}};
    if (std::exchange(lamps_[node], lamp) != lamp) ++revision_;
}

bool Lamps::any_in(SceneIndex scene) const {
    return std::ranges::any_of(lamps_, [&](const auto& entry) { return entry.second.scene == scene; });
}

void Lamps::gather(SceneIndex scene, const Rect& area, std::vector<PointLight>& into) const {
    for (const auto& [node, lamp] : lamps_) {
        if (lamp.scene == scene && reaches(lamp.light, area)) into.push_back(lamp.light);
    }
}

} // namespace stage
