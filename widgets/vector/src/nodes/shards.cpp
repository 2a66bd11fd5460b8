#include "nodes/shards.hpp"

#include "art/plane.hpp"

namespace stage::vector {

Shards::Shards(const Geometry& whole, const Throw& how, Chance& chance) : drag_(how.drag) {
    constexpr float most_stray = 20;
    for (std::size_t i = 0; i < whole.primitives().size(); ++i) {
        const std::optional<Geometry::Segment> segment = whole.segment(i);
        if (!segment) continue;
        geometry_.add_loose(whole, i);
        const Vec2 middle = (segment->from + segment->to) / 2;
        const float distance = length(middle - how.center);
        const float stray = chance.either_way();
        const Vec2 way = distance > 0 ? Affine::rotation(most_stray * stray)((middle - how.center) / distance)
                                      : direction_of(180 * stray);
        // What was farther out goes faster, so a long shape comes apart lengthways.
        const float pace = (0.4F + 0.6F * distance / std::max(how.radius, 1e-6F)) * (1 + chance.either_way() / 4);
        const float spin = how.spin * chance.either_way();
        shards_.push_back({middle, length(segment->to - middle), way * (how.speed * pace), spin,
                           how.life * (1 - chance.share() / 4)});
    }
}

bool Shards::advance(double seconds) {
    age_ += seconds;
    return size() > 0;
}

std::size_t Shards::size() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(shards_, [&](const Shard& shard) { return age_ < shard.life; }));
}

/// From their age alone, so that the steps of time do not matter.
void Shards::draw(Drawing& drawing, Vec2 shift) const {
    const auto age = static_cast<float>(age_);
    const float coasted = drag_ > 0 ? -std::expm1(-drag_ * age) / drag_ : age;
    Bounds bounds;
    for (std::uint32_t i = 0; i < shards_.size(); ++i) {
        const Shard& shard = shards_[i];
        if (age >= shard.life) continue;
        const Vec2 at = shard.middle + shift + shard.velocity * coasted;
        const Affine to_node =
            Affine::translation(at) * Affine::rotation(shard.spin * age) * Affine::translation(Vec2{} - shard.middle);
        drawing.pieces.push_back({&geometry_, {i, 1}, to_node, alpha_at(age / shard.life)});
        bounds.add(Rect{at.x, at.y}.grown(shard.half_length + geometry_.overhang()));
    }
    drawing.ink = united(drawing.ink, bounds.rect());
}

} // namespace stage::vector
