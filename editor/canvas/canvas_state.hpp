#pragma once

#include "canvas/markers.hpp"
#include "canvas/placement.hpp"
#include "canvas/snapper.hpp"
#include "shell/context.hpp"

namespace stage::editor {

/// What a drag on the canvas does.
enum class CanvasMode : std::uint8_t { select, origin, camera };

/// The player's window that the canvas stands for.
struct Preview {
    /// The scene's design size unless given.
    std::optional<Vec2> size;
    /// The player's UI scale.
    float scale = 1;
};

/// What the canvas and its tools share.
class CanvasState {
public:
    /// A node of the document at some pixel.
    struct Hit {
        NodePath path;
        /// False for a bare container.
        bool is_painted = false;
    };

    explicit CanvasState(Context& scene_context) : context(scene_context), markers(context.document) {}

    Context& context;
    CanvasMode mode = CanvasMode::select;
    Snapping snapping;
    Preview preview;
    /// Those that the toolbar offers.
    std::set<std::string> locales;
    bool shows_spacing = true;
    Markers markers;
    /// The node whose text is being edited in place.
    NodePath typing_in;
    /// Whether a drag that began off the handles is going on, which hides them.
    bool is_moving = false;
    /// Asks that the arrow keys go to the canvas, as after a click there.
    bool wants_focus = false;

    bool has_world() const;
    /// The view in which the selection is shown and dragged: the one that was last pressed.
    View view() const;
    /// The one under a pixel, or else that.
    View view_at(Vec2 pixel) const;

    /// Neither locked nor hidden.
    bool is_editable(const NodePath& path) const;
    /// The editable nodes under the pointer: markers, then what is painted, then bare containers, each front first.
    std::vector<Hit> hits(const CanvasView& canvas);
    /// Of the selected nodes that are editable.
    std::vector<Placement> placements() const;
    /// For a drag of these, in the parent of the first.
    Snapper snapper(std::span<const Placement> moving, const CanvasView& canvas) const;
};

} // namespace stage::editor
