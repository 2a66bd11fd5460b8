// Core: moving time on for animations.

#include "base/at_exit.hpp"
#include "stage/located.hpp"

#include <stage/skip_motion.hpp>
#include <stage/stage.hpp>

namespace stage {

void Core::follow_installed() {
    for (const Scene scene : std::exchange(scenes.installed, {})) {
        const auto index = scenes.index_of(scene);
        if (!index) continue;
        playbacks.follow(scene, scenes[*index].header.timelines);
        for (const auto& [name, timeline] : scenes[*index].header.timelines) {
            if (timeline->autoplay && !playbacks.is_playing({scene}, name)) playbacks.play({scene}, timeline);
        }
    }
    resolve_values();
}

void Core::send_markers() {
    while (const std::optional passed = playbacks.next_passed()) {
        const auto& [venue, timeline, marker] = *passed;
        // It goes even if a handler throws.
        const AtExit remove{[node = !marker && timeline->removes ? venue.node : Node{}] { node.remove(); }};
        dispatcher.send(
            tree.index_of(venue.node),
            {.type = EventType::marker, .action = marker ? marker->action : timeline->on_end, .text = timeline->name});
    }
    for (Node& ended : players.ended) {
        // It is not told of again should a handler throw.
        const Node node = std::exchange(ended, {});
        // An earlier handler may have removed it, or given it something else to play.
        const std::optional<SequenceState> state = node.sequence_state();
        if (!state || !state->ended) continue;
        const String action = node.get(prop::on_end);
        dispatcher.send(tree.index_of(node), {.type = EventType::marker, .action = action.view(), .text = state->name});
    }
    players.ended.clear();
}

void Core::advance_motion(double seconds) {
    const auto moving = raised(in_motion_);
    // The transitions of changes that are still pending began when those were made, before this step.
    settle_style();
    world.survey_layers();
    world.advance(holds_loops ? 0 : seconds);
    overlays.transitions.advance(seconds);
    players.advance(holds_loops ? 0 : seconds);
    playbacks.advance(seconds);
    tweens.advance(seconds);
    settle_style();
    send_markers();
    std::erase_if(leaving_screens, [&](Scene screen) {
        if (!playbacks.is_playing({screen}, "exit")) screen.unload();
        return !screen;
    });
}

bool Core::has_motion() {
    settle_style();
    if (!in_pass) world.survey_layers();
    const auto ticks = [&](Node node) { return !node || tree.time_scale(tree.index_of(node)) > 0; };
    return tweens.any() || overlays.transitions.any() || playbacks.any() || players.any() ||
           std::ranges::any_of(awake, ticks) || !leaving_screens.empty();
}

void Core::finish_motion(NodeIndex top) {
    playbacks.hasten(top);
    for (NodeIndex node = top; node != no_node; node = tree.next_in_order(node, top)) {
        overlays.transitions.skip(node);
        if (!tree.locals(node).animated) continue;
        for (const PropertyId property : overlays.animated(node)) tweens.finish(node, property);
        tree.mark(node, Dirty::style);
    }
}

void skip_motion(Scene handle) {
    constexpr double an_hour = 3600;
    const LocatedScene scene{handle};
    if (!scene.writable()) return;
    Core& core = scene.core();
    core.stage.update(0);
    const auto holding = raised(core.holds_loops);
    core.stage.update(an_hour);
}

} // namespace stage
