#pragma once

#include "input/clipboard.hpp"
#include "input/keyboard.hpp"
#include "paint/paint_pass.hpp"
#include "scene/scenes.hpp"
#include "style/style_pass.hpp"
#include "text/markup.hpp"

namespace stage {

/// All that a `Stage` owns, and the order of its passes. Handles point here.
class Core {
public:
    explicit Core(std::shared_ptr<Files> source);
    /// Handlers and behaviours may use the stage as they are destroyed, so they go first, while it is whole.
    void shut_down();

    /// Brings styles up to date. Like `settle`, it sends no event, so any getter may call it.
    void settle_style() {
        if (!tree.queues.style.empty() && !in_pass) style.run();
    }
    /// Styles and layout.
    void settle() {
        if ((!tree.queues.style.empty() || !tree.queues.layout.empty() || scenes.needs_fit) && !in_pass) run_layout();
    }
    /// Those, then focus, presses and hover, with the events that follow. False inside a pass, where input is ignored.
    bool settle_input();
    /// Moves time on for all that is awake.
    void advance(double seconds);
    /// Styles, layout and the display list; then frees what was removed.
    void paint();
    /// Lays out and paints again the nodes that show an image that was added or replaced.
    void refresh_image(const Image& image);

    Sheet& sheet_of(NodeIndex node) { return *sheets[tree[node].scene]; }

    // In the order that they depend on one another. Images outlive the tree, whose looks point to them.
    std::shared_ptr<Files> files;
    NodeTypes types;
    Atlas atlas;
    Images images{*files, atlas};
    Fonts fonts{*files};
    Tree tree{this, types};
    Typesetter typesetter{tree, fonts, atlas, images, std::bind_front(&Core::markup_names, this)};
    SheetContext sheet_context{types, images, fonts};
    Sheets sheets;
    StylePass style{tree, sheet_context, sheets};
    LayoutPass layout{tree, typesetter};
    PaintPass painter{tree, layout, typesetter, images, atlas};
    HitTester hit_tester{tree};
    Dispatcher dispatcher{tree};
    Focus focus{tree, dispatcher};
    Pointers pointers{tree, hit_tester, dispatcher, focus, std::bind_front(&PaintPass::link_at, &painter)};
    Keyboard keyboard{tree, dispatcher, focus, pointers};
    StageClipboard clipboard;
    Scenes scenes{this, tree, *files, sheet_context, sheets};

    /// The nodes whose behaviours want the next update.
    std::vector<Node> awake;
    Vec2 viewport;
    float density = 1;
    float ui_scale = 1;
    /// True while a behaviour may be measuring or painting. Reads then settle nothing, and writes are refused.
    bool in_pass = false;
    /// Whether some rich text named an icon that the game may yet add.
    bool lacked_icon = false;

private:
    MarkupNames markup_names(NodeIndex node);
    void run_layout();
    void take_autofocus();
    void free_removed();

    std::vector<Node> ticking_;
};

inline Error refused_in_pass() {
    return Error{"the stage cannot be changed while a behaviour measures or paints"};
}

} // namespace stage
