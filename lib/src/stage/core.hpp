#pragma once

#include "input/clipboard.hpp"
#include "input/gamepads.hpp"
#include "input/keyboard.hpp"
#include "list/lists.hpp"
#include "motion/playbacks.hpp"
#include "motion/players.hpp"
#include "motion/tweens.hpp"
#include "paint/paint_pass.hpp"
#include "scene/scene_writer.hpp"
#include "scene/scenes.hpp"
#include "stage/watchers.hpp"
#include "style/style_pass.hpp"
#include "text/markup.hpp"

namespace stage {

/// All that a `Stage` owns, and the order of its passes. Handles point here.
class Core {
public:
    Core(Stage& owner, std::shared_ptr<Files> source);
    /// Handlers and behaviours may use the stage as they are destroyed, so they go first, while it is whole.
    void shut_down();

    /// Brings bindings and styles up to date. Like `settle`, it sends no event, so any getter may call it.
    void settle_style() {
        if (needs_style() && !in_pass) run_style();
    }
    /// Styles, layout, the rows of lists and the views.
    void settle() {
        if (in_pass) return;
        if (needs_layout()) run_layout();
        if (!style.linked.empty() || world.is_stale()) run_world();
    }
    /// The same, if the id may be one in a row that has yet to be made, such as `bag/3/icon`.
    void settle_for(std::string_view id) {
        const std::size_t slash = id.find('/');
        if (slash != id.npos && id.find_first_of("0123456789", slash) != id.npos) settle();
    }
    /// Those, and the ranges of scrollers, which transforms change too.
    void settle_scroll() {
        settle();
        if (!tree.queues.moved.empty() && !in_pass) scrolls.settle();
        settle();
    }
    /// Those, then focus, presses and hover, with the events that follow. False inside a pass, where input is ignored.
    bool settle_input();
    /// Styles, and which modal node or screen has the input. It sends no event.
    void review_focus();
    /// Moves time on for all that is awake.
    void advance(double seconds);
    bool has_motion();
    /// Takes all motion in a subtree to its end, loops aside. Until the next frame, no transition starts there.
    void finish_motion(NodeIndex top);
    /// Styles, layout and the display list; then frees what was removed.
    void paint();
    /// Lays out and paints again the nodes that show an image that was added or replaced.
    void refresh_image(const Image& image);

    /// The same for those that name a file which was loaded again.
    void refresh_assets();

    /// Tells the game of the bindings that fail.
    void report_problems();

    /// The writer reads looks, and must run no pass itself: controls add their parts in one.
    SceneWriter writer_for(std::string_view path) {
        settle_style();
        return {tree, sheet_context, bindings, builder, path};
    }
    MarkupNames markup_names(NodeIndex node);
    Sheet& sheet_of(NodeIndex node) { return *sheets[tree[node].scene]; }

    Stage& stage;
    // In the order that they depend on one another. Images outlive the tree, whose looks point to them.
    std::shared_ptr<Files> files;
    NodeTypes types;
    Atlas atlas;
    Images images{*files, atlas};
    AssetCache assets{*files, images};
    Fonts fonts{*files};
    Tree tree{this, types};
    Typesetter typesetter{tree, fonts, atlas, images, std::bind_front(&Core::markup_names, this)};
    SheetContext sheet_context{types, images, fonts, assets};
    Sheets sheets;
    Bindings bindings{tree, sheet_context, sheets};
    Builder builder{tree, bindings};
    Overlays overlays{tree, types.properties()};
    StylePass style{tree, sheet_context, sheets, overlays};
    Tweens tweens{tree, types.properties(), overlays};
    Playbacks playbacks{tree, types.properties(), sheets, overlays, style};
    Players players{tree};
    LayoutPass layout{tree, typesetter};
    ScrollStates scroll_states{tree};
    Scrolls scrolls{tree, scroll_states, layout, typesetter};
    ScrollDrags scroll_drags{tree, scroll_states, scrolls};
    WorldPass world{tree};
    PaintPass painter{tree, layout, scroll_states, typesetter, world, images, assets, atlas};
    HitTester hit_tester{tree, world, scroll_states, {tree, layout, images}};
    Dispatcher dispatcher{tree, [this] { settle(); }};
    Focus focus{tree, dispatcher};
    Pointers pointers{
        tree, hit_tester, dispatcher, focus, scrolls, scroll_drags, std::bind_front(&PaintPass::link_at, &painter)};
    Navigator navigator{tree,
                        dispatcher,
                        focus,
                        pointers,
                        scrolls,
                        [this] { settle_scroll(); },
                        std::bind_front(&Core::look_ahead, this)};
    Keyboard keyboard{dispatcher, focus, navigator};
    Gamepads gamepads{dispatcher, focus, navigator};
    Lists lists{
        types, tree, bindings, builder, layout, scrolls, focus, pointers, std::bind_front(&Core::recycle, this)};
    StageClipboard clipboard;
    Watchers watchers;
    Scenes scenes{this, tree, *files, sheet_context, sheets, bindings, builder, world};

    /// The nodes whose behaviours want the next update.
    std::vector<Node> awake;
    /// Where each pointer that holds a node went down.
    std::vector<std::pair<PointerId, Vec2>> presses;
    /// From the bottom. The game may have unloaded any of them.
    std::vector<Scene> screens;
    std::vector<Scene> leaving_screens;
    std::function<void(const Problem&)> on_problem;
    /// What a `PassClock` fills, while there is one.
    std::weak_ptr<void> pass_clock;
    Vec2 viewport;
    /// In pixels.
    Edges safe_area;
    float density = 1;
    float ui_scale = 1;
    /// True while a behaviour may be measuring or painting. Reads then settle nothing, and writes are refused.
    bool in_pass = false;
    /// While true, time passes for neither sequences nor the ambient clock.
    bool holds_loops = false;
    /// Whether some rich text named an icon that the game may yet add.
    bool lacked_icon = false;

private:
    bool needs_style() const { return !tree.queues.style.empty() || bindings.is_pending() || scenes.needs_fit; }
    bool needs_layout() const { return needs_style() || !tree.queues.layout.empty() || lists.is_pending(); }
    void resolve_values();
    void run_style();
    void run_layout();
    void run_world();
    void look_ahead(int player, Heading heading);
    void recycle(NodeIndex row);
    void follow_installed();
    void advance_motion(double seconds);
    void send_markers();
    void free_removed();

    /// The nodes whose behaviours are being called, which are not freed meanwhile.
    std::vector<Node> changing_;
    std::vector<Node> ticking_;
    bool in_motion_ = false;
};

inline Error refused_in_pass() {
    return Error{"the stage cannot be changed while a behaviour measures or paints"};
}

} // namespace stage
