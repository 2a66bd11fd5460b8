#include "space/plan.hpp"

namespace stage::view3d {

View3d::Counts count(const Contents& contents, const Pass& pass) {
    const Frustum frustum{pass.view_projection};
    View3d::Counts counts;
    for (const auto& object : contents.objects()) {
        if (!object->is_shown()) continue;
        ++(!pass.culling || frustum.may_hold(object->arrangement->bounds) ? counts.drawn : counts.culled);
    }
    return counts;
}

void Plan::add(const Call& call, const Instance& instance) {
    const auto is_like = [&](const Call& last) {
        return last.blends == call.blends && last.part == call.part && *last.mesh == *call.mesh &&
               (last.material == call.material || *last.material == *call.material);
    };
    if (calls.empty() || !is_like(calls.back())) {
        calls.push_back(call);
        calls.back().instances = {static_cast<std::uint32_t>(instances.size()), 0};
    }
    ++calls.back().instances.count;
    instances.push_back(instance);
}

void Plan::make(const Contents& contents, const Pass& pass) {
    /// What is fainter than this casts no shadow.
    constexpr float faintest_caster = 0.5F;
    instances.clear();
    calls.clear();
    translucent_.clear();
    const Frustum frustum{pass.view_projection};
    const auto is_seen = [&](const Bounds& bounds) { return !pass.culling || frustum.may_hold(bounds); };

    for (const auto& object : contents.objects()) {
        const Appearance& appearance = object->appearance;
        if (!object->is_shown() || (pass.for_shadows && !appearance.casts_shadow)) continue;
        const Arrangement& arrangement = *object->arrangement;
        if (!is_seen(arrangement.bounds)) continue;
        for (std::size_t part = 0; part < appearance.materials.size(); ++part) {
            const Material& material = appearance.materials[part];
            for (const Arrangement::Copy& copy : arrangement.copies) {
                const Instance instance{copy.matrix, product(copy.color, appearance.color)};
                if (instance.color[3] == 0 || (pass.for_shadows && instance.color[3] < faintest_caster)) continue;
                if (arrangement.copies.size() > 1 && !is_seen(copy.bounds)) continue;
                const bool is_translucent = instance.color[3] < 1 || material.alpha == Alpha::blends;
                const Call call{&arrangement.mesh, part, &material, pass.eye && is_translucent};
                if (call.blends) {
                    translucent_.push_back({length(copy.bounds.center() - *pass.eye), call, instance});
                } else {
                    add(call, instance);
                }
            }
        }
    }
    std::ranges::stable_sort(translucent_, std::greater{}, &Translucent::distance);
    for (const Translucent& each : translucent_) add(each.call, each.instance);
}

} // namespace stage::view3d
