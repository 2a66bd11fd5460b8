// The workloads of the 3D view.

#include "view3d.hpp"

#include "imgui_inventory.hpp"
#include "must.hpp"
#include "screen.hpp"

#include <stage/view3d.hpp>
#include <stage/view3d/renderer.hpp>

#include <random>

namespace bench {
namespace {

using namespace stage;

constexpr std::size_t object_count = 10'000;

struct Cloud {
    Cloud() {
        ui.set_viewport(screen_width, screen_height);
        must(add_view3d(ui));
        node = must(
            ui.add_scene().add_layer().add_json(Json::Object{{"type", "view3d"}, {"width", 640}, {"height", 360}}));
    }

    Vec3 within(float low, float high) {
        std::uniform_real_distribution between{low, high};
        return {between(random), between(random), between(random)};
    }

    Stage ui;
    Node node;
    std::mt19937 random{1};
};

} // namespace

Outcome run_ray_3d(const std::string& /*shots*/) {
    Cloud cloud;
    const View3d view{cloud.node};
    for (std::size_t i = 0; i < object_count; ++i) must(view.add_box(cloud.within(-50, 50), cloud.within(0.3F, 1)));
    std::vector<Ray3d> rays(4096);
    for (Ray3d& ray : rays) ray = {cloud.within(-50, 50), cloud.within(-1, 1)};
    std::size_t cast = 0;
    std::size_t hits = 0;
    const Step step = [&](int) { hits += view.raycast(rays[cast++ % rays.size()]).has_value(); };
    step(0);
    ImGuiInventory imgui;
    const std::vector<Timing> timings = race({{step}, {[&](int) { imgui.finish_frame(); }}}, Clock::thread_cpu);
    if (4 * hits < cast) throw std::runtime_error{"too few rays hit anything"};
    return {timings[0], timings[1]};
}

/// The peer is a batch of a tenth as many. The count of calls is that of one pass.
Outcome run_batch_3d(const std::string& shots) {
    const Screen screen;
    GlRenderer renderer{HeadlessGl::get_proc_address};
    const View3dRenderer views{renderer, HeadlessGl::get_proc_address};
    const auto fill = [&](Cloud& cloud, std::size_t count) -> Step {
        std::vector<Instance3d> instances(count);
        for (Instance3d& instance : instances)
            instance = {.center = cloud.within(-30, 30), .yaw = cloud.within(0, 90).x};
        must(View3d{cloud.node}.add_batch("", instances));
        return [&](int) {
            must(cloud.node.set(prop::orbit_yaw, cloud.node.get(prop::orbit_yaw) + 1));
            cloud.ui.update(0);
            screen.clear();
            must(renderer.draw(cloud.ui.frame()));
        };
    };
    Cloud large;
    Cloud small;
    const Step step = fill(large, object_count);
    Outcome outcome = screen.race_frames(step, fill(small, object_count / 10));

    must(large.node.add("light3d").set(prop::shadows, true));
    const View3dRenderer::Stats before = views.stats();
    step(0);
    must(views.status());
    const View3dRenderer::Stats after = views.stats();
    const std::uint64_t passes = after.pictures - before.pictures + after.shadow_maps - before.shadow_maps;
    if (passes != 2 || after.draw_calls - before.draw_calls != passes)
        throw std::runtime_error{"a batch took more than one call a pass"};
    if (!shots.empty()) must(DiskFiles{}.write(shots + "-stage.png", must(screen.read().encode_png())));
    outcome.draw_calls = (after.draw_calls - before.draw_calls) / passes;
    return outcome;
}

} // namespace bench
