#pragma once

#include "document/prefab_bench.hpp"
#include "shell/context.hpp"

namespace stage::editor {

/// Has the window show a prefab's bench, with panels of its own, in place of the scene until the designer is done.
class BenchView {
public:
    BenchView(Context& scene, std::unique_ptr<PrefabBench> bench);
    ~BenchView() { scene_.inner = nullptr; }
    BenchView(const BenchView&) = delete;
    BenchView& operator=(const BenchView&) = delete;

    PrefabBench& bench() const { return *bench_; }
    /// Call in each frame that it is shown.
    void update();

private:
    void write_back(bool is_gesture_over);
    void finish();

    Context& scene_;
    std::unique_ptr<PrefabBench> bench_;
    GlRenderer renderer_;
    Context context_;
};

/// Null unless the context is a bench's.
BenchView* bench_view_of(Context& context);

} // namespace stage::editor
