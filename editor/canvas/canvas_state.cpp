#include "canvas/canvas_state.hpp"

#include "inspector/property_kinds.hpp"

#include "canvas/canvas_drawing.hpp"
#include "canvas/preview_camera.hpp"

#include <stage/inspection.hpp>

#include <algorithm>
#include <ranges>
#include <utility>

namespace stage::editor {

bool CanvasState::has_world() const {
    return std::ranges::any_of(context.document.live().scene().layers(), is_in_world);
}

View CanvasState::view() const {
    return context.shared<PreviewCamera>().view(context.document);
}

View CanvasState::view_at(Vec2 pixel) const {
    const View under = World{context.document.live().scene()}.view_at(pixel);
    return under ? under : view();
}

bool CanvasState::is_editable(const NodePath& path) const {
    return !path.empty() && !context.view.is_locked(path) && !context.view.is_hidden(path);
}

std::vector<CanvasState::Hit> CanvasState::hits(const CanvasView& canvas) {
    std::vector<Hit> hits;
    const auto add = [&](Node node, bool painted) {
        NodePath path = context.document.live().path_of(node);
        if (!is_editable(path)) return;
        // Several nodes of one instance may be there.
        const auto same = std::ranges::find(hits, path, &Hit::path);
        if (same != hits.end()) same->is_painted |= painted;
        if (same == hits.end()) hits.push_back({std::move(path), painted});
    };
    const std::vector<Markers::Marker> shown = markers.shown();
    for (const Markers::Marker& marker : std::views::reverse(shown)) {
        if (is_near(canvas.on_panel(marker.pixel), marker_radius())) add(marker.node, true);
    }
    constexpr std::size_t most_hits = 300;
    // A node that is thinner than this, in pixels, is picked from as far.
    constexpr float least_side = 3;
    const Vec2 pixel = canvas.pointer();
    for (const Node node : pick_all(context.document.live().scene(), view_at(pixel).index(), pixel, least_side)) {
        if (hits.size() >= most_hits) break;
        for (const auto& tool : context.tools()) {
            if (const Node inner = tool->pick_in(canvas, node)) add(inner, true);
        }
        add(node, is_painted(node));
    }
    std::ranges::stable_partition(hits, &Hit::is_painted);
    return hits;
}

std::vector<Placement> CanvasState::placements() const {
    return Placement::of_selection(context.document, view(), [&](const NodePath& path) {
        return !is_editable(path) || is_3d_member(context.document.live().node(path).type());
    });
}

Snapper CanvasState::snapper(std::span<const Placement> moving, const CanvasView& canvas) const {
    const LiveScene& live = context.document.live();
    const Node parent = live.node(moving.front().path()).parent();
    std::vector<Node> siblings;
    for (const Placement& placement : moving) {
        const Node node = live.node(placement.path());
        if (node.parent() == parent) siblings.push_back(node);
    }
    const Affine from_panel = inverted(canvas.to_panel * moving.front().parent_to_pixels());
    const Vec2 reach = Vec2{length({from_panel.a, from_panel.c}), length({from_panel.b, from_panel.d})} * px(6);
    return {snapping, parent, siblings, from_panel(spanning(from_imgui(canvas.area.Min), from_imgui(canvas.area.Max))),
            reach};
}

} // namespace stage::editor
