#pragma once

#include "layout/layout_pass.hpp"
#include "paint/quad_writer.hpp"
#include "paint/sprite_sets.hpp"
#include "tree/scroll_state.hpp"

namespace stage {

/// Makes the quads of one node: shadow, box, image, text, what its behaviour draws, outline and focus ring.
class NodePainter final : Canvas {
public:
    NodePainter(const Tree& tree, const LayoutPass& layout, const Placement& placement, const Spaces& spaces,
                Typesetter& typesetter, Images& images, Gradients& gradients, SpriteSets& sprite_sets)
        : tree_(tree), layout_(layout), placement_(placement), spaces_(spaces), typesetter_(typesetter),
          images_(images), sprite_sets_(sprite_sets), writer_(images, gradients) {}

    /// The view lasts until the next call.
    std::span<const Quad> paint(NodeIndex node);
    /// The same, for what lies over its children.
    std::span<const Quad> paint_scrollbars(NodeIndex node, const ScrollStates& states);
    /// As `Typesetter::link_at`, where the node's text is drawn. Layout must be up to date.
    const std::string* link_at(NodeIndex node, Vec2 pixel);
    /// As `Placement::set_shrinking` takes it, of the node that was last painted.
    std::optional<float> shrinking(const Look& look) const {
        return look.font || look.type->spec.make_behavior ? std::nullopt : std::optional{writer_.texels_per_unit};
    }
    /// The top left of the last command, in its node's units.
    Vec2 command_corner;

private:
    Vec2 size() const override { return tree_[node_].box.size(); }
    Rect content() const override;
    void box(const Rect& rect, const BoxPaint& paint) override;
    void arc(const Rect& rect, const ArcPaint& paint) override { writer_.arc(rect, paint); }
    void image(const Rect& rect, std::string_view name, Color tint) override;
    void image(const Rect& rect, const ImagePaint& paint) override;
    bool sprites(std::span<const Sprite> sprites, std::span<const String> frames) override;
    void command(const Rect& rect, std::array<std::uint32_t, 3> payload, std::uint16_t pipeline) override {
        if (!rect.empty()) command_corner = rect.position();
        writer_.command(rect, payload, pipeline);
    }

    std::span<const Quad> finish(NodeIndex node);
    void paint_rings(const RoundedRect& shape);
    void paint_picture(const NodeRecord& record);
    Image* find_image(std::string_view name) const;
    /// In the node's own units.
    TextFrame text_frame() const;
    void paint_text();

    const Tree& tree_;
    const LayoutPass& layout_;
    const Placement& placement_;
    const Spaces& spaces_;
    Typesetter& typesetter_;
    Images& images_;
    SpriteSets& sprite_sets_;
    QuadWriter writer_;
    std::vector<SpriteFrame> frames_;
    /// The quads that show the node's own image.
    Range picture_;
    /// The image that was last found for the node at hand, which tends to draw one many times.
    Image* last_image_ = nullptr;
    NodeIndex node_ = no_node;
};

} // namespace stage
