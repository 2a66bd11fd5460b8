#include "workloads.hpp"

#include "bound_inventory.hpp"
#include "editing.hpp"
#include "effects.hpp"
#include "fields.hpp"
#include "first_frame.hpp"
#include "imgui_inventory.hpp"
#include "line_art.hpp"
#include "long_list.hpp"
#include "must.hpp"
#include "screen.hpp"
#include "sprites.hpp"
#include "stage_inventory.hpp"
#include "view3d.hpp"
#include "wide/trials.hpp"

#include <malloc.h>

namespace bench {
namespace {

using Shots = const std::string&;

struct LoadedStage : stage::Stage {
    LoadedStage() { load_assets(*this); }
};

/// The inventory on both sides.
class Match {
public:
    explicit Match(Shots shots, bool draws = false) : shots_(shots) {
        if (draws || !shots.empty()) screen.emplace();
        imgui.finish_frame();
    }

    /// Runs `step` on each side's inventory.
    template <class Step>
    Outcome race_both(const Step& step) {
        return race_pair({[&](int frame) { step(inventory, frame); }}, {[&](int frame) { step(imgui, frame); }});
    }

    Outcome race_yardstick(const Contender& contender) {
        return race_pair(contender, {[&](int) { imgui.finish_frame(); }});
    }

    Outcome race_pair(const Contender& ours, const Contender& theirs) {
        const std::vector<Timing> timings = race({ours, theirs}, Clock::thread_cpu);
        return completed({timings[0], timings[1]});
    }

    Outcome completed(Outcome outcome) {
        save_shots();
        outcome.draw_calls = ui.stats().draw_calls;
        return outcome;
    }

    std::optional<Screen> screen;
    LoadedStage ui;
    StageInventory inventory{ui};
    ImGuiInventory imgui;

private:
    void save_shots() {
        if (shots_.empty()) return;
        const auto save = [&](const char* side) {
            must(stage::DiskFiles{}.write(shots_ + side, must(screen->read().encode_png())));
        };
        screen->clear();
        must(stage::GlRenderer{stage::HeadlessGl::get_proc_address}.draw(ui.frame()));
        save("-stage.png");
        screen->clear();
        imgui.draw();
        save("-imgui.png");
    }

    std::string shots_;
};

Outcome run_idle(Shots shots) {
    return Match{shots}.race_both([](auto& side, int) { side.finish_frame(); });
}

Outcome run_tick(Shots shots) {
    return Match{shots}.race_both([](auto& side, int frame) { tick(side, frame); });
}

Outcome run_tick_bound(Shots shots) {
    Match match{shots};
    BoundInventory bound{match.ui, match.inventory};
    return match.race_pair({[&](int frame) { tick(bound, frame); }}, {[&](int frame) { tick(match.imgui, frame); }});
}

template <auto Count>
Outcome run_churn(Shots shots) {
    return Match{shots}.race_both([](auto& side, int frame) { churn<Count>(side, frame); });
}

Outcome run_resize(Shots shots) {
    Match match{shots};
    Outcome outcome = match.race_both([](auto& side, int frame) { resize(side, 1570 + frame % 350); });
    // 1,856 is the least width for 31 columns.
    const Step rewrap = [&](int frame) { resize(match.inventory, 1855 + frame % 2); };
    outcome.rewrap_us = race({{rewrap}}, Clock::thread_cpu)[0].median;
    return outcome;
}

Outcome run_pick(Shots shots) {
    Match match{shots};
    // Each move lands on another slot.
    return match.race_yardstick({[&](int frame) {
        match.ui.pointer_move({static_cast<float>(frame % screen_width * 137 % screen_width),
                               static_cast<float>(frame % 780 * 61 % 780)});
    }});
}

Outcome run_load(Shots shots) {
    const std::string json = inventory_json();
    std::optional<LoadedStage> fresh;
    const Step load = [&](int) {
        must(fresh->load_text(json));
        fresh->update(0);
        fresh->frame();
    };
    Match match{shots};
    match.ui.scenes().back().unload();
    must(match.ui.load_text(json));
    return match.race_yardstick({load, [&](int) { fresh.emplace(); }});
}

/// What stays on the heap after `work`, for each node of the inventory.
Timing heap_a_node(const std::function<void()>& work) {
    const auto in_use = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
    const double before = in_use();
    work();
    const double bytes = (in_use() - before) / node_count;
    return {bytes, bytes};
}

Outcome run_memory(Shots /*shots*/) {
    LoadedStage ui;
    std::optional<StageInventory> inventory;
    ImGuiInventory imgui;
    return {heap_a_node([&] { inventory.emplace(ui); }), heap_a_node([&] { imgui.finish_frame(); }),
            ui.stats().draw_calls};
}

template <int Rows>
Outcome run_list(Shots shots) {
    Match match{shots};
    match.ui.scenes().back().unload();
    // This gives ImGui its texture, which a frame must have been made with to be drawn.
    if (match.screen) match.imgui.draw();
    LongList list{match.ui, match.imgui, Rows};
    Outcome outcome =
        match.race_pair({[&](int frame) { list.stage_frame(frame); }}, {[&](int frame) { list.imgui_frame(frame); }});
    // Most frames recycle no row, so a median would hide those that do.
    for (Timing* timing : {&outcome.stage, &outcome.peer}) timing->median = timing->mean;
    return outcome;
}

/// 11,111 unpainted nodes: four levels of ten children, in rows and columns by turns.
struct LayoutTree {
    stage::Stage ui;
    stage::Node root = ui.add_scene().add_layer().add();
    stage::Node leaf;

    LayoutTree() {
        ui.set_viewport(screen_width, screen_height);
        root.set(stage::prop::width, screen_width);
        root.set(stage::prop::height, screen_height);
        root.set(stage::prop::flex_shrink, 0);
        fill(root, 0);
        ui.update(0);
    }

    void fill(stage::Node node, int depth) {
        using namespace stage;
        node.set(prop::padding, 1);
        node.set(prop::flex_direction, depth % 2 == 0 ? FlexDirection::row : FlexDirection::column);
        leaf = node;
        for (int i = 0; i < 10 && depth < 4; ++i) {
            const Node child = node.add();
            child.set(prop::flex_grow, 1);
            child.set(prop::flex_basis, 0);
            fill(child, depth + 1);
        }
    }

    Outcome race_widths(stage::Node node, int least, int choices) {
        ImGuiInventory imgui;
        const Step step = [&](int frame) {
            node.set(stage::prop::width, least + frame % choices);
            ui.update(1.0 / 60);
            ui.frame();
        };
        const std::vector<Timing> timings = race({{step}, {[&](int) { imgui.finish_frame(); }}}, Clock::thread_cpu);
        return {timings[0], timings[1], ui.stats().draw_calls};
    }
};

Outcome run_layout_full(Shots /*shots*/) {
    LayoutTree tree;
    return tree.race_widths(tree.root, 1570, 350);
}

Outcome run_layout_leaf(Shots /*shots*/) {
    LayoutTree tree;
    return tree.race_widths(tree.leaf, 3, 8);
}

/// 10,000 small painted nodes, each with a running eased tween.
template <const auto& Property, auto To>
Outcome run_tweens(Shots /*shots*/) {
    using namespace stage;
    Stage ui;
    ui.set_viewport(screen_width, screen_height);
    const Node layer = ui.add_scene().add_layer();
    layer.set(prop::display, Display::free);
    for (int i = 0; i < 10'000; ++i) {
        const Node node = layer.add();
        node.set(prop::width, 8);
        node.set(prop::height, 8);
        node.set(prop::background, rgb(0x0000ff));
        node.set(prop::x, static_cast<float>(i % 125 * 15));
        const int row = i / 125;
        node.set(prop::y, static_cast<float>(row * 13));
    }
    // Each is turned back, off the clock, before it ends.
    const Step restart = [&](int frame) {
        if (frame % 50 != 0) return;
        for (const Node node : layer.children()) {
            must(node.tween(Property, frame % 100 == 0 ? To : decltype(To){}, 1, Easing::in_out_quad));
        }
    };
    const Step step = [&](int) {
        ui.update(1.0 / 60);
        ui.frame();
    };
    ImGuiInventory imgui;
    const std::vector<Timing> timings =
        race({{step, restart}, {[&](int) { imgui.finish_frame(); }}}, Clock::thread_cpu);
    return {timings[0], timings[1], ui.stats().draw_calls};
}

enum class Redraw { all, damage };

template <Redraw What>
Outcome run_frame(Shots shots) {
    Match match{shots, true};
    stage::GlRenderer renderer{stage::HeadlessGl::get_proc_address};
    const Step ours = [&](int frame) {
        tick(match.inventory, frame);
        if constexpr (What == Redraw::all) {
            match.screen->clear();
            must(renderer.draw(match.ui.frame()));
        } else {
            must(renderer.draw_to_texture(match.ui.frame(), stage::rgb(0)));
        }
    };
    const Step theirs = [&](int frame) {
        tick(match.imgui, frame);
        match.screen->clear();
        match.imgui.draw();
    };
    const Outcome outcome = match.completed(match.screen->race_frames(ours, theirs, Target::Kind::times_imgui));
    if (What == Redraw::damage && !shots.empty()) {
        must(stage::DiskFiles{}.write(shots + "-stage.png", must(renderer.read_texture().encode_png())));
    }
    return outcome;
}

template <Prose What>
Outcome run_keystroke(Shots /*shots*/) {
    const std::string no_shots;
    Match match{no_shots};
    LoadedStage ui;
    Outcome outcome = match.race_yardstick(keystroke(ui, What));
    outcome.draw_calls = ui.stats().draw_calls;
    return outcome;
}

Outcome run_chat_append(Shots /*shots*/) {
    LoadedStage long_log;
    LoadedStage short_log;
    const std::vector<Timing> timings =
        race({chat_append(long_log, 10'000), chat_append(short_log, 100)}, Clock::thread_cpu);
    return {timings[0], timings[1], long_log.stats().draw_calls};
}

using enum Target::Kind;

const Workload named_workloads[] = {
    {"idle", {times_imgui, 150}, run_idle},
    {"tick", {times_imgui, 20}, run_tick},
    {"tick_bound", {times_imgui, 10}, run_tick_bound},
    {"churn", {times_imgui, 2}, run_churn<count_in>},
    {"churn_fresh", {times_imgui, 2}, run_churn<fresh_count_in>},
    {"resize", {times_imgui, 2}, run_resize},
    {"pick", {yardsticks, 0.01}, run_pick},
    {"load", {yardsticks, 6.5}, run_load},
    {"memory", {bytes, 384}, run_memory},
    {"list", {times_imgui, 2}, run_list<10'000>},
    {"list_million", {times_imgui, 2}, run_list<1'000'000>},
    {"layout_full", {yardsticks, 6}, run_layout_full},
    {"layout_leaf", {yardsticks, 0.15}, run_layout_leaf},
    {"keystroke", {yardsticks, 1}, run_keystroke<Prose::many_lines>},
    {"keystroke_wrap", {yardsticks, 1}, run_keystroke<Prose::one_paragraph>},
    {"keystroke_line", {yardsticks, 1}, run_keystroke<Prose::single_line>},
    // The same, but for the noise of timing.
    {"chat_append", {times_small, 1.1}, run_chat_append},
    {"tweens", {yardsticks, 2}, run_tweens<stage::prop::x, 1900.0F>},
    {"tweens_opacity", {yardsticks, 2}, run_tweens<stage::prop::opacity, 1.0F>},
    {"tweens_color", {yardsticks, 2}, run_tweens<stage::prop::background, stage::rgb(0xff8000)>},
    {"lines", {times_imgui, 2}, run_lines},
    {"lines_cpu", {times_imgui, 10}, run_lines_cpu},
    {"particles", {yardsticks, 5}, run_particles},
    {"ray_3d", {yardsticks, 0.1}, run_ray_3d},
    {"batch_3d", {times_small, 10}, run_batch_3d},
    {"sprites_batch", sprites_batch_target, run_sprites_batch},
#ifdef BENCH_SFML
    {"sprites_frame", {times_sfml, 1}, run_sprites_frame},
#endif
    {"sprites_nodes", {yardsticks, 20}, run_sprites_nodes},
    {"sprites_pan", {yardsticks, 0.015}, run_sprites_pan},
    {"tiles_pan", {yardsticks, 0.1}, run_tiles_pan},
    {"frame_full", {times_imgui, 2.4}, run_frame<Redraw::all>},
    {"frame_damage", {times_imgui, 20}, run_frame<Redraw::damage>},
    {"lights", {times_small, 4}, run_lights},
    {"faded_groups", {times_small, 3}, run_faded_groups},
    {"blur_32", {times_small, 1.25}, [](Shots shots) { return run_blur(shots, 32); }},
    {"blur_256", {times_small, 1.25}, [](Shots shots) { return run_blur(shots, 256); }},
    {"first_frame", no_hitch, run_first_frame},
    {"atlas_growth", no_hitch, run_atlas_growth},
};

} // namespace

std::vector<Workload> workloads() {
    std::vector<Workload> all{std::begin(named_workloads), std::end(named_workloads)};
    for (const std::vector<Workload>& more : {editor_workloads(), wide_workloads()})
        all.insert(all.end(), more.begin(), more.end());
    return all;
}

} // namespace bench
