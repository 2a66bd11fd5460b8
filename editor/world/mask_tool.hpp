#pragma once

#include "document/mask_edits.hpp"
#include "world/texture.hpp"
#include "world/world_panel.hpp"

namespace stage::editor {

/// Shows a mask over the selected node, and paints it there. A stroke reaches the document when it ends.
class MaskTool final : public CanvasTool {
public:
    /// It shows nothing while `panel` is not shown.
    MaskTool(Context& context, const WorldPanel& panel)
        : context_(context), document_(context.document), panel_(panel), overlay_(context), preview_(context) {}

    /// The mask that is worked on; empty for none.
    std::string name;
    /// The brush's width, in the node's units.
    double size = 32;
    double hardness = 0.8;
    bool shows_holes = true;

    /// The selected node, if it has a box for the mask to lie over.
    Node node() const;
    /// As the document has it.
    const Result<Coverage>& coverage();
    /// White where the mask is solid.
    const Texture& preview() const { return preview_; }

    void draw(const CanvasView& canvas) override;
    bool press(const CanvasView& canvas) override;
    void drag(const CanvasView& canvas) override;
    void release(const CanvasView& canvas) override;
    void cancel() override;

private:
    /// From the unit square, which the mask fills, to the stage's pixels.
    Affine square_to_pixels() const;
    Vec2 pointer_in(const Coverage& mask, const CanvasView& canvas) const;
    void upload(const Coverage& mask);
    void draw_brush(const CanvasView& canvas) const;
    void draw_probe(const CanvasView& canvas);

    Context& context_;
    Document& document_;
    const WorldPanel& panel_;
    Texture overlay_;
    Texture preview_;
    Result<Coverage> coverage_ = Error{};
    std::pair<std::string, std::uint64_t> read_as_;
    std::optional<Stroke> stroke_;
    Vec2 last_;
};

} // namespace stage::editor
