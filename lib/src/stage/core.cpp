#include "stage/core.hpp"

#include "base/at_exit.hpp"
#include "field/field_behavior.hpp"
#include "stage/pass_timer.hpp"

#include <cfloat>
#include <cstdio>

namespace stage {
namespace {

/// Images that nothing names are kept up to this size, so that swapping between a few does not read them again.
constexpr std::size_t unused_image_bytes = 64 << 20;

/// Controls inside controls settle in a few rounds; ones that keep changing each other go on in the next frame.
constexpr int max_rounds = 16;
/// A list takes a round to make rows and one to measure them, and more where they are smaller than it took them to be.
constexpr int max_list_rounds = 32;

/// Calls each of the nodes and empties the list. Should a call throw, `put_off` is given those that came after it.
template <class Call, class PutOff>
void call_each(std::vector<Node>& nodes, const Call& call, const PutOff& put_off) {
    std::size_t called = 0;
    const AtExit end{[&] {
        std::ranges::for_each(std::span{nodes}.subspan(called), put_off);
        nodes.clear();
    }};
    while (called < nodes.size()) call(Node{nodes[called++]});
}

} // namespace

Core::Core(Stage& owner, std::shared_ptr<Files> source)
    : stage(owner), files(source ? std::move(source) : std::make_shared<DiskFiles>()),
      types({field_type(std::make_shared<FieldContext>(FieldContext{tree, typesetter, layout, clipboard}))}) {
    types.end_built_in();
    // What the player typed and the data did not take, such as letters after a number, goes when the field is left.
    dispatcher.listen(Tree::root, EventType::blur,
                      [this](const Event& event) { bindings.queue(tree.index_of(event.target)); });
}

void Core::shut_down() {
    while (!scenes.order().empty()) scenes.unload(scenes.order().back());
    in_pass = true;
    free_removed();
    watchers = {};
    dispatcher.forget_all();
}

void Core::resolve_values() {
    if (scenes.needs_fit) scenes.fit(viewport, density, ui_scale, safe_area);
    do {
        {
            const PassTimer timer{pass_clock, Pass::bindings};
            lists.follow_items();
            bindings.run();
        }
        style.run();
        players.follow(style.replayed);
        for (const Node node : style.markup_changed) bindings.queue(tree.index_of(node));
        style.markup_changed.clear();
    } while (bindings.is_pending());
}

void Core::report_problems() {
    for (const Problem& problem : bindings.take_problems()) {
        // Copied, as a handler may set another.
        if (const auto handler = on_problem) {
            handler(problem);
        } else {
            std::fprintf(stderr, "%s\n", problem.text().c_str());
        }
    }
}

void Core::run_style() {
    const PassTimer timer{pass_clock, Pass::style};
    resolve_values();
    if (!scenes.installed.empty()) follow_installed();
    // A behaviour that reads a property comes back here, and must not be called inside itself.
    if (!changing_.empty()) return;
    for (int round = 0; round < max_rounds && !style.changed.empty(); ++round) {
        std::swap(style.changed, changing_);
        const auto tell = [](Node node) {
            if (Behavior* behavior = node.behavior()) behavior->changed(node);
        };
        call_each(changing_, tell, [this](Node node) { style.changed.push_back(node); });
        resolve_values();
    }
}

/// A name in a tag is read as the same name would be in the scene's file.
MarkupNames Core::markup_names(NodeIndex node) {
    const auto read = [this, node](PropertyId property, std::string_view name) -> std::optional<Value> {
        Sheet& sheet = sheet_of(node);
        const Result<Declaration> declaration =
            sheet.admit_json(property, State::always, Json{std::string{name}}, scenes[tree[node].scene].path);
        const Value* value = declaration ? sheet.resolved(*declaration) : nullptr;
        return value ? std::optional{*value} : std::nullopt;
    };
    return {.image =
                [this, read, node](std::string_view name) {
                    const std::optional<Value> value = read(PropertyId::image, name);
                    lacked_icon |= !value;
                    return value ? sheet_of(node).image(std::get<String>(*value).view()) : nullptr;
                },
            .color =
                [read](std::string_view name) {
                    const std::optional<Value> value = read(PropertyId::color, name);
                    return value ? std::optional{from_value<Color>(*value)} : std::nullopt;
                }};
}

void Core::run_layout() {
    const PassTimer timer{pass_clock, Pass::layout};
    for (int round = 0; round < max_list_rounds && needs_layout(); ++round) {
        run_style();
        const auto pass = raised(in_pass);
        scrolls.note_changes(style.scrollers);
        layout.run();
        // What the last round made would be painted with no style.
        if (round + 1 < max_list_rounds && lists.is_pending()) {
            const PassTimer rows_timer{pass_clock, Pass::lists};
            lists.run();
        }
        if (!needs_layout() || round + 1 == max_list_rounds) scrolls.settle();
    }
}

void Core::run_world() {
    const PassTimer timer{pass_clock, Pass::world};
    // A behaviour that reads its geometry comes here before all nodes have a look.
    if (needs_style()) return;
    world.links.take(style.linked);
    world.run();
}

void Core::look_ahead(int player, Heading heading) {
    lists.look_ahead(player, heading, [this] { settle_scroll(); });
}

void Core::recycle(NodeIndex row) {
    finish_motion(row);
    for (NodeIndex node = row; node != no_node; node = tree.next_in_order(node, row)) {
        if (FieldBehavior* field = FieldBehavior::of(tree, node)) field->forget_history();
    }
}

void Core::review_focus() {
    settle_style();
    if (!lists.bereft.empty()) {
        settle();
        lists.hand_on_focus();
    }
    focus.review(style.appeared, scenes.order());
    style.appeared.clear();
}

bool Core::settle_input() {
    const PassTimer timer{pass_clock, Pass::input};
    if (in_pass) return false;
    // Inside a handler this waits, or a handler that asks what is hovered could be called again without end.
    if (dispatcher.is_sending()) {
        settle();
        review_focus();
        return true;
    }
    // Each step may run handlers, which may change anything.
    settle_scroll();
    scrolls.announce(dispatcher);
    settle();
    review_focus();
    // The handlers of focus and blur may show or hide a modal node in their turn.
    for (int round = 0; round < max_rounds && (round == 0 || focus.is_due()); ++round) {
        focus.settle();
        review_focus();
    }
    navigator.drop_unfocused();
    pointers.drop_unusable();
    lists.follow_focus();
    settle();
    pointers.follow();
    settle();
    return true;
}

void Core::advance(double seconds) {
    const PassTimer timer{pass_clock, Pass::motion};
    // A behaviour that updates the stage from its own tick must not be ticked inside itself.
    if (in_pass || !ticking_.empty() || in_motion_) return;
    advance_motion(seconds);
    pointers.advance(seconds);
    for (int player = 0; player < limits::players; ++player) {
        if (gamepads.is_busy(player) && settle_input()) gamepads.advance(player, seconds);
    }
    scrolls.advance(seconds);
    std::swap(awake, ticking_);
    for (const Node node : ticking_) {
        if (const NodeIndex index = tree.index_of(node); index != no_node) tree.flags(index).awake = false;
    }
    const auto tick = [&](Node node) {
        Behavior* behavior = node.behavior();
        const double pace = behavior ? tree.time_scale(tree.index_of(node)) : 0;
        if (behavior && (pace == 0 || behavior->tick(node, std::min(seconds * pace, DBL_MAX)))) node.wake();
    };
    call_each(ticking_, tick, &Node::wake);
}

void Core::paint() {
    const PassTimer timer{pass_clock, Pass::paint};
    if (in_pass) return;
    settle_scroll();
    {
        const auto pass = raised(in_pass);
        world.tell_followers();
        painter.run();
    }
    overlays.transitions.note_shown();
    if (scenes.dropped_assets) assets.collect();
    images.collect(std::exchange(scenes.dropped_assets, false) ? 0 : unused_image_bytes);
    if (!tree.removed().empty() && !dispatcher.is_sending() && ticking_.empty() && changing_.empty()) free_removed();
}

void Core::free_removed() {
    hit_tester.forget(tree.removed());
    scrolls.forget(tree.removed());
    bindings.forget(tree.removed());
    builder.forget(tree.removed());
    typesetter.forget_removed();
    overlays.forget(tree.removed());
    world.forget(tree.removed());
    // Destroyed on return, when the stage is whole again.
    const auto handlers = dispatcher.release(tree.removed());
    const auto behaviors = tree.sweep();
}

void Core::refresh_image(const Image& image) {
    for (NodeIndex node = Tree::root; node != no_node; node = tree.next_in_order(node)) {
        const LookRef& look = tree[node].look;
        if (look && look->style.text.rich) tree.mark(node, Dirty::text | Dirty::content | Dirty::paint);
        if (!look || (look->picture != &image && look->mask != &image && !look->type->spec.make_behavior)) continue;
        tree.mark(node, Dirty::sizing | Dirty::content | Dirty::paint);
    }
    painter.damage_all();
}

void Core::refresh_assets() {
    for (NodeIndex node = tree.next_in_order(Tree::root); node != no_node; node = tree.next_in_order(node)) {
        const LookRef& look = tree[node].look;
        if (look && (look->type->spec.make_behavior || !look->world().shader.empty()))
            tree.mark(node, Dirty::style | Dirty::content | Dirty::paint | Dirty::reach);
    }
}

} // namespace stage
