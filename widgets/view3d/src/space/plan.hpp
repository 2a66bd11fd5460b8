#pragma once

#include "space/contents.hpp"

namespace stage::view3d {

/// One way of looking at the contents.
struct Pass {
    Matrix view_projection;
    bool culling = true;
    /// Leaves out what casts no shadow.
    bool for_shadows = false;
    /// With it, what is translucent is drawn back to front.
    std::optional<Vec3> eye = {};
};

View3d::Counts count(const Contents& contents, const Pass& pass);

/// The draw calls of a pass. It points into the contents, and is good until they change.
class Plan {
public:
    /// As the GPU reads it.
    struct Instance {
        Matrix matrix;
        Rgba color;
    };
    struct Call {
        const std::shared_ptr<const Mesh>* mesh = nullptr;
        std::size_t part = 0;
        const Material* material = nullptr;
        bool blends = false;
        Range instances = {};
    };

    void make(const Contents& contents, const Pass& pass);

    std::vector<Instance> instances;
    /// Those that blend are last. Neighbors that are drawn alike share one.
    std::vector<Call> calls;

private:
    struct Translucent {
        float distance = 0;
        Call call;
        Instance instance;
    };

    void add(const Call& call, const Instance& instance);

    std::vector<Translucent> translucent_;
};

} // namespace stage::view3d
