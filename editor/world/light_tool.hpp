#pragma once

#include "world/world_panel.hpp"

#include <stage/world.hpp>

namespace stage::editor {

/// Places a light where the canvas is pressed, and lets the ring of a selected one be dragged to its range.
class LightTool final : public CanvasTool {
public:
    explicit LightTool(Context& context) : context_(context), document_(context.document) {}

    void draw(const CanvasView& canvas) override;
    bool press(const CanvasView& canvas) override;
    void drag(const CanvasView& canvas) override;
    void release(const CanvasView& canvas) override;
    void cancel() override { held_.clear(); }

private:
    /// On the panel.
    struct Ring {
        ImVec2 center;
        float radius = 0;
        /// The panel's units to one of the world's.
        float scale = 1;

        float distance_to_pointer() const;
        bool is_under_pointer() const;
    };

    View view() const;
    /// Nothing for what is not a light that can be edited in this view.
    std::optional<Ring> ring_of(const NodePath& path, const CanvasView& canvas) const;
    /// The selection's if it will do, and otherwise the front one that does; empty for none.
    NodePath open_world_layer() const;
    Result<> place(Vec2 pixel);

    Context& context_;
    Document& document_;
    NodePath held_;
    /// How far outside the ring it was taken hold of.
    float grip_ = 0;
};

/// Whether levels are already at their most with no light at all.
bool ambient_hides_lights(const Document& document);

} // namespace stage::editor
