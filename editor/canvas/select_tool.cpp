#include "canvas/canvas_drawing.hpp"
#include "canvas/gestures.hpp"
#include "canvas/tools.hpp"
#include "document/node_names.hpp"

#include <algorithm>

namespace stage::editor {
namespace {

constexpr const char* menu_id = "canvas menu";
/// An empty name is a line. Those that the editor does not have are left out.
constexpr std::string_view menu_commands[] = {
    "Edit text",     "Cut",       "Copy",          "Paste",           "Duplicate", "Delete",          "",
    "Move up",       "Move down", "Select parent", "Frame selection", "",          "Wrap in a panel", "Hide or show",
    "Lock or unlock"};

void draw_rule() {
    ImGui::Spacing();
    ImGui::Separator();
}

NodePath prefix(const NodePath& path, std::size_t size) {
    return {path.begin(), path.begin() + static_cast<std::ptrdiff_t>(size)};
}

/// Whether a click passes through it to what is inside: it only lays things out, or is the backdrop of them all.
bool is_wrapper(Node node) {
    const Vec2 whole = layer_of(node).rect().size();
    const bool fills = !is_in_world(node) && node.rect().width >= whole.x && node.rect().height >= whole.y;
    return fills || (!is_painted(node) && placing_of(node) != Placing::free);
}

/// The outermost node on the way to `hit`, from that depth on, that is not around the selection.
NodePath outermost(const Document& document, const NodePath& hit, std::size_t depth) {
    for (; depth < hit.size(); ++depth) {
        NodePath path = prefix(hit, depth);
        const auto is_inside = [&](const NodePath& other) { return other.size() > depth && is_within(other, path); };
        if (document.is_selected(path)) return path;
        if (std::ranges::none_of(document.selected(), is_inside) && !is_wrapper(document.live().node(path)))
            return path;
    }
    return hit;
}

class SelectTool final : public CanvasTool {
public:
    explicit SelectTool(Context& context, CanvasState& state)
        : context_(context), document_(context.document), state_(state) {}

    bool press(const CanvasView& canvas) override {
        const ImGuiIO& io = ImGui::GetIO();
        look_under(canvas);
        from_ = canvas.pointer();
        target_ = target();
        was_selected_ = document_.is_selected(target_);
        was_alone_ = was_selected_ && document_.selected().size() == 1;
        is_double_ = io.MouseClickedCount[ImGuiMouseButton_Left] > 1;
        boxes_ = !was_selected_ && (!hit_.is_painted || io.KeyCtrl);
        has_dragged_ = false;
        if (!was_selected_ && !boxes_) pick();
        return true;
    }

    void drag(const CanvasView& canvas) override {
        if (!has_dragged_ && !is_near(canvas.on_panel(from_), px(3))) {
            has_dragged_ = true;
            gesture_ = boxes_ ? begin_box_selection(state_, from_) : begin_move(state_, canvas, from_);
        }
        if (gesture_) gesture_->drag(canvas);
        state_.is_moving = gesture_ != nullptr;
    }

    void release(const CanvasView& canvas) override {
        if (gesture_) gesture_->release(canvas);
        if (!has_dragged_) click();
        cancel();
    }

    void cancel() override {
        gesture_.reset();
        state_.is_moving = false;
    }

    void draw(const CanvasView& canvas) override {
        const LiveScene& live = document_.live();
        const View view = state_.view();
        const Node primary = live.node(document_.selection());
        if (primary && state_.shows_spacing && document_.selected().size() == 1 && !gesture_)
            draw_spacing(canvas.to_panel * to_pixels(view, primary), primary);
        for (const Markers::Marker& marker : state_.markers.shown()) {
            if (!context_.view.is_locked(live.path_of(marker.node)))
                draw_marker(canvas.on_panel(marker.pixel), marker.node);
        }
        const std::span selected{document_.selected()};
        for (const NodePath& path : selected.last(std::min(selected.size(), most_outlines)))
            draw_outline(canvas, view, live.node(path), px(1));
        draw_hover(canvas);
        if (gesture_) gesture_->draw(canvas);
        if (canvas.hovered && ImGui::IsMouseReleased(ImGuiMouseButton_Right) &&
            ImGui::GetIO().MouseDragMaxDistanceSqr[ImGuiMouseButton_Right] < px(4) * px(4))
            open_menu(canvas);
        draw_menu();
    }

private:
    void look_under(const CanvasView& canvas) {
        std::vector<CanvasState::Hit> hits = state_.hits(canvas);
        hit_ = hits.empty() ? CanvasState::Hit{} : hits.front();
        // A selected container can be dragged by its empty parts too, whatever shows through them.
        const auto selected =
            std::ranges::find_if(hits, [&](const auto& hit) { return document_.is_selected(hit.path); });
        if (selected != hits.end() && !selected->is_painted && hit_.path < selected->path) hit_ = *selected;
        hit_revision_ = document_.revision();
    }

    /// What a press would select.
    NodePath target() const { return ImGui::GetIO().KeyCtrl ? hit_.path : outermost(document_, hit_.path, 2); }

    void pick() {
        if (!ImGui::GetIO().KeyShift) return document_.select(target_);
        if (!target_.empty()) document_.toggle_selected(target_);
    }

    void click() {
        if (!was_selected_ && !boxes_) return;
        if (!was_alone_ || ImGui::GetIO().KeyShift) return pick();
        if (target_ != hit_.path) return document_.select(outermost(document_, hit_.path, target_.size() + 1));
        if (is_double_ && has_text(document_, target_)) state_.typing_in = target_;
    }

    void draw_hover(const CanvasView& canvas) {
        const bool points = canvas.hovered && !ImGui::IsAnyMouseDown() && state_.mode == CanvasMode::select;
        const Vec2 pointer = from_imgui(ImGui::GetMousePos());
        // Looking again costs as much as the scene is large, so after an edit that waits for the pointer to move.
        if (std::exchange(pointer_, pointer) != pointer && points) look_under(canvas);
        if (points && hit_revision_ == document_.revision() && !hit_.path.empty()) context_.hover(target());
        if (gesture_ || document_.is_selected(context_.view.hovered)) return;
        const View view = points ? state_.view_at(canvas.pointer()) : state_.view();
        draw_outline(canvas, view, document_.live().node(context_.view.hovered), px(2));
    }

    void open_menu(const CanvasView& canvas) {
        look_under(canvas);
        if (!document_.is_selected(target())) document_.select(target());
        under_ = state_.hits(canvas);
        under_.resize(std::min<std::size_t>(under_.size(), 6));
        ImGui::OpenPopup(menu_id);
    }

    void draw_menu() {
        if (!ImGui::BeginPopup(menu_id)) return;
        for (const std::string_view name : menu_commands) {
            const std::deque<Command>& all = context_.commands.all();
            const auto command = std::ranges::find(all, name, &Command::name);
            if (name.empty()) draw_rule();
            if (command == all.end()) continue;
            const std::string shortcut = command->shortcuts.empty() ? "" : command->shortcuts.front();
            if (menu_item(command->icon, name, shortcut, command->enabled())) context_.commands.choose(name);
        }
        if (under_.size() > 1) draw_nodes_under();
        ImGui::EndPopup();
    }

    /// The way to a node that others cover.
    void draw_nodes_under() {
        draw_rule();
        for (std::size_t i = 0; i < under_.size(); ++i) {
            const IdScope id{i};
            const NodePath& path = under_[i].path;
            const Json* node = find_node(document_.json(), path);
            if (!node) continue;
            const std::string text = "Select " + std::string{short_name(*node, false)};
            if (menu_item(icon_for_type(type_of(*node, false)), text)) document_.select(path);
            if (ImGui::IsItemHovered()) context_.hover(path);
        }
    }

    Context& context_;
    Document& document_;
    CanvasState& state_;
    /// The innermost node under `pointer_`, which is in the panel's units.
    CanvasState::Hit hit_;
    std::uint64_t hit_revision_ = 0;
    Vec2 pointer_;
    std::vector<CanvasState::Hit> under_;

    // Of the press.
    Vec2 from_;
    NodePath target_;
    bool was_selected_ = false;
    bool was_alone_ = false;
    bool is_double_ = false;
    bool boxes_ = false;
    bool has_dragged_ = false;
    std::unique_ptr<CanvasTool> gesture_;
};

} // namespace

void add_select_tool(CanvasState& state) {
    state.context.add_tool<SelectTool>(state);
}

} // namespace stage::editor
