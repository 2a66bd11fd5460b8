#include "space/bvh.hpp"

namespace stage::view3d {

Probe::Probe(const Ray3d& ray) : origin_(ray.origin) {
    // Finite, so that no product with it is NaN.
    const auto inverse = [](float step) { return std::clamp(1 / step, -1e30F, 1e30F); };
    inverse_ = {inverse(ray.direction.x), inverse(ray.direction.y), inverse(ray.direction.z)};
    slack_ = magnitudes(origin_) * 1e-6F + Vec3{1e-12F, 1e-12F, 1e-12F};
}

Bvh::Bvh(std::span<const Bounds> items) {
    constexpr std::uint32_t most_in_leaf = 2;
    struct Item {
        std::array<float, 3> center;
        std::uint32_t number;
    };
    std::vector<Item> sorted;
    sorted.reserve(items.size());
    for (std::uint32_t i = 0; i < items.size(); ++i) {
        const Vec3 center = items[i].center();
        if (std::isfinite(center.x + center.y + center.z)) sorted.push_back({{center.x, center.y, center.z}, i});
    }
    if (sorted.empty()) return;

    branches_.push_back({{}, 0, static_cast<std::uint32_t>(sorted.size())});
    for (std::size_t i = 0; i < branches_.size(); ++i) {
        const std::uint32_t first = branches_[i].first;
        const std::uint32_t count = branches_[i].count;
        if (count <= most_in_leaf) continue;
        const std::span own = std::span{sorted}.subspan(first, count);
        Bounds centers;
        for (const Item& item : own) centers.add(Vec3{item.center[0], item.center[1], item.center[2]});
        const Vec3 spread = centers.half();
        const int axis = spread.x >= std::max(spread.y, spread.z) ? 0 : spread.y >= spread.z ? 1 : 2;
        std::ranges::nth_element(own, own.begin() + count / 2, {}, [&](const Item& item) { return item.center[axis]; });
        branches_[i] = {{}, static_cast<std::uint32_t>(branches_.size()), 0};
        branches_.push_back({{}, first, count / 2});
        branches_.push_back({{}, first + count / 2, count - count / 2});
    }

    items_.reserve(sorted.size());
    for (const Item& item : sorted) items_.push_back(item.number);
    for (std::size_t i = branches_.size(); i-- > 0;) {
        Branch& branch = branches_[i];
        for (std::uint32_t k = 0; k < branch.count; ++k) branch.bounds.add(items[items_[branch.first + k]]);
        if (branch.count > 0) continue;
        branch.bounds = branches_[branch.first].bounds;
        branch.bounds.add(branches_[branch.first + 1].bounds);
    }
}

} // namespace stage::view3d
