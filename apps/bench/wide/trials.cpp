#include "trials.hpp"

#include "../inventory.hpp"
#include "common/data_file.hpp"
#include "common/types.hpp"

namespace bench {
namespace {

/// Ten times the size may cost this many times as much. The slack is for the processor's caches.
constexpr double most_growth[] = {3, 20};
constexpr double frame_at_60_hz = 1e6 / 60;
constexpr int trial_rounds = 2;

struct GameStage : stage::Stage {
    GameStage() {
        set_viewport(screen_width, screen_height);
        must(stage::app::add_types(*this, {}));
        on_problem([](const stage::Problem& /*problem*/) {});
    }

    void finish_frame() {
        update(1.0 / 60);
        frame();
    }
};

Outcome run_trial(const Trial& trial) {
    GameStage large;
    GameStage usual;
    const auto contender = [&](GameStage& ui, int size) {
        const Step change = trial.start(ui, size);
        ui.finish_frame();
        return Contender{[&ui, change](int frame) {
            change(frame);
            ui.finish_frame();
        }};
    };
    std::vector<Timing> timings =
        race({contender(large, 10 * trial.size), contender(usual, trial.size)}, Clock::thread_cpu, trial_rounds);
    // Work that comes only now and then must count too.
    for (Timing& timing : timings) timing.median = timing.mean;
    return {timings[0], timings[1], large.stats().draw_calls};
}

/// From the file to the first display list, on a stage that has preloaded it and has yet to show anything. Then its
/// frames, with the pointer wandering over it.
Outcome run_opening(const std::string& path) {
    std::optional<GameStage> ui;
    const Step open = [&](int) {
        must(ui->load(path));
        ui->finish_frame();
    };
    const Timing timing =
        race({{open, [&](int) { must(ui.emplace().preload(path)); }}}, Clock::thread_cpu, trial_rounds)[0];
    const Step play = [&](int frame) {
        ui->pointer_move(
            {static_cast<float>(frame * 13 % screen_width), static_cast<float>(frame * 7 % screen_height)});
        ui->finish_frame();
    };
    Timing running = race({{play}}, Clock::thread_cpu, trial_rounds)[0];
    running.median = running.mean;
    return {timing, {}, ui->stats().draw_calls, {}, {{"running", running}}};
}

} // namespace

std::vector<Workload> wide_workloads() {
    std::vector<Workload> all;
    for (const std::span<const Trial> trials : {tree_trials(), value_trials(), world_trials()}) {
        for (const Trial& trial : trials) {
            all.push_back({std::string{trial.name},
                           {Target::Kind::times_small, most_growth[static_cast<int>(trial.growth)]},
                           [&trial](const std::string& /*shots*/) { return run_trial(trial); }});
        }
    }
    for (const char* screen : {"menu", "settings", "hud", "inventory", "chat", "guide", "pause", "gallery", "scripts",
                               "night", "arcade", "vault"}) {
        const std::string path = stage::app::data_file(fmt::format("assets/samples/{}.json", screen));
        all.push_back({fmt::format("open_{}", screen),
                       {Target::Kind::microseconds, frame_at_60_hz},
                       [path](const std::string& /*shots*/) { return run_opening(path); }});
    }
    return all;
}

} // namespace bench
