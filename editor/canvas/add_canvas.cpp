// The canvas's panels, tools and commands.

#include "canvas/canvas_panel.hpp"
#include "canvas/preview_camera.hpp"
#include "canvas/tools.hpp"
#include "inspector/icons.hpp"

namespace stage::editor {
namespace {

/// The camera goes to what is in a world, and the board to anything else.
void frame_selection(CanvasPanel& canvas) {
    CanvasState& state = canvas.state();
    const Document& document = state.context.document;
    const Node primary = document.live().node(document.selection());
    const View view = state.view();
    const bool in_world = is_in_world(primary);
    Rect all = bounds_in(view, primary);
    for (const NodePath& path : document.selected()) {
        const Node node = document.live().node(path);
        if (node && is_in_world(node) == in_world) all = around(all, bounds_in(view, node));
    }
    if (!in_world) return canvas.board().frame(all);

    auto& camera = state.context.shared<PreviewCamera>();
    const PreviewCamera::Aim aim = camera.aim(document);
    const Node layer = layer_of(primary);
    const Point off = view.to_world(all.center()) - view.to_world(view.rect().center());
    const double across = layer.get(prop::parallax);
    const double down = layer.get(prop::parallax_y).is_auto() ? across : layer.get(prop::parallax_y).value;
    const Point by{across == 0 ? 0 : off.x / across, down == 0 ? 0 : off.y / down};
    camera.scrub(document, {aim.focus + by, aim.zoom});
    canvas.board().fit();
}

void select_siblings(CanvasState& state) {
    Document& document = state.context.document;
    const NodePath& selection = document.selection();
    const NodePath parent = selection.size() == 1 ? selection : parent_of(selection.empty() ? NodePath{0} : selection);
    std::vector<NodePath> parents{parent};
    if (parent.empty()) {
        parents.clear();
        for (std::size_t i = 0; i < document.json()["layers"].items().size(); ++i) parents.push_back({i});
    }
    std::vector<NodePath> paths;
    for (const NodePath& each : parents) {
        for (NodePath path = child_of(each, 0); find_node(document.json(), path); ++path.back()) {
            if (state.is_editable(path)) paths.push_back(path);
        }
    }
    document.select_all(std::move(paths));
}

void add_edit_commands(CanvasState& state) {
    Context& context = state.context;
    Document& document = context.document;
    context.commands.add({.menu = "Edit",
                          .name = "Select all",
                          .shortcuts = {"Ctrl+A"},
                          .run = [&state] { select_siblings(state); },
                          .enabled = [] { return !ImGui::GetIO().WantTextInput; },
                          .starts_section = true});
    context.commands.add({.menu = "Edit",
                          .name = "Select parent",
                          .shortcuts = {"Shift+Enter"},
                          .run = [&document] { document.select(parent_of(document.selection())); },
                          .enabled = [&document] { return document.selection().size() > 1; }});
    context.commands.add(
        {"Edit",
         "Edit text",
         icon::label,
         {"Enter"},
         [&state] { state.typing_in = state.context.document.selection(); },
         [&context] { return !context.view.playing && has_text(context.document, context.document.selection()); }});
}

void add_zoom_commands(CanvasPanel& canvas) {
    constexpr float step = 1.25F;
    Board& board = canvas.board();
    Context& context = canvas.state().context;
    context.commands.add({"View", "Zoom in", icon::add, {"Ctrl+="}, [&] { board.set_zoom(board.zoom() * step); }});
    context.commands.add({"View", "Zoom out", icon::remove, {"Ctrl+-"}, [&] { board.set_zoom(board.zoom() / step); }});
    context.commands.add({"View", "Fit to the panel", icon::fit, {"Ctrl+0"}, [&] { board.fit(); }});
    context.commands.add({"View", "Actual size", nullptr, {"Ctrl+1"}, [&] { board.set_zoom(1); }});
    context.commands.add(
        {"View",
         "Frame selection",
         icon::frame_selection,
         {"F"},
         [&] { frame_selection(canvas); },
         [&] { return static_cast<bool>(context.document.live().node(context.document.selection())); }});
}

void add_switches(CanvasState& state) {
    Context& context = state.context;
    const auto add_mode = [&](const char* name, const char* icon, const char* shortcut, CanvasMode mode) {
        context.commands.add({"View",
                              name,
                              icon,
                              {shortcut},
                              [&state, mode] { state.mode = mode; },
                              [&state, mode] { return mode != CanvasMode::camera || state.has_world(); },
                              mode == CanvasMode::select,
                              [&state, mode] { return state.mode == mode; }});
    };
    add_mode("Select and move", icon::select_mode, "V", CanvasMode::select);
    add_mode("Set the origin", icon::origin_mode, "O", CanvasMode::origin);
    add_mode("Move the camera", icon::camera_mode, "C", CanvasMode::camera);

    auto& camera = context.shared<PreviewCamera>();
    const auto is_scrubbed = [&] { return camera.is_scrubbed() && !context.view.playing; };
    context.commands.add({"View",
                          "Keep the camera",
                          icon::check,
                          {},
                          [&] { context.note(camera.commit(context.document)); },
                          is_scrubbed});
    context.commands.add(
        {"View", "Reset the camera", icon::reset, {}, [&] { camera.reset(context.document); }, is_scrubbed});

    const auto add_switch = [&](const char* name, const char* icon, std::vector<std::string> shortcuts, bool& value,
                                bool starts_section = false) {
        context.commands.add({.menu = "View",
                              .name = name,
                              .icon = icon,
                              .shortcuts = std::move(shortcuts),
                              .run = [&value] { value = !value; },
                              .starts_section = starts_section,
                              .checked = [&value] { return value; }});
    };
    add_switch("Snap to nodes", icon::snap_nodes, {}, state.snapping.to_nodes, true);
    add_switch("Snap to the grid", icon::snap_grid, {"Ctrl+'"}, state.snapping.to_grid);
    add_switch("Show margins, padding and gaps", nullptr, {}, state.shows_spacing);
}

} // namespace

void add_canvas(Context& context) {
    CanvasPanel& canvas = context.add_panel<CanvasPanel>(context.add_panel<PlayPanel>());
    CanvasState& state = canvas.state();
    add_edit_commands(state);
    add_arrange_commands(state);
    add_zoom_commands(canvas);
    add_switches(state);
    add_select_tool(state);
    add_handle_tool(state);
    add_line_art_tool(state);
#ifdef STAGE_HAS_VIEW3D
    add_view3d_tool(state);
#endif
    add_drop_tool(state);
    add_text_tool(state);
}

} // namespace stage::editor
