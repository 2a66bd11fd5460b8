#include "software/tone.hpp"

namespace stage::software {
namespace {

/// e to the minus x, for x from 0 up, within 0.0003.
Rgba decay(Rgba x) {
    const Rgba u = min(x, 32) * 0.25F;
    const Rgba root = 1 + u * (1 + u * (1.0F / 2 + u * (1.0F / 6 + u * (1.0F / 24))));
    return 1 / ((root * root) * (root * root));
}

/// Each curve takes 0 to 0.
template <class Curve>
void map_with(std::span<Rgba> colors, const Curve& curve) {
    for (Rgba& color : colors) {
        // Light with no alpha, such as bloom over nothing, counts as covering as much as it is bright.
        const Rgba pairs = max(color, color.shuffled<1, 0, 3, 2>());
        const Rgba cover = min(max(max(pairs, pairs.shuffled<2, 3, 0, 1>()), 1e-9F), 1);
        color = curve(color * Rgba{1, 1, 1, 0} / cover) * cover + color * Rgba{0, 0, 0, 1};
    }
}

} // namespace

void tone_map(std::span<Rgba> colors, ToneMap curve) {
    switch (curve) {
    case ToneMap::soft:
        return map_with(colors, [](Rgba x) {
            const Rgba excess = max(x - 0.8F, 0);
            return excess.is_zero() ? x : min(x, 1 - 0.2F * decay(excess * 5));
        });
    case ToneMap::none: return map_with(colors, [](Rgba x) { return saturate(x); });
    case ToneMap::reinhard: return map_with(colors, [](Rgba x) { return x / (1 + x); });
    case ToneMap::aces:
        return map_with(colors,
                        [](Rgba x) { return saturate(x * (2.51F * x + 0.03F) / (x * (2.43F * x + 0.59F) + 0.14F)); });
    }
}

} // namespace stage::software
