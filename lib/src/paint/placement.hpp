#pragma once

#include "base/column.hpp"
#include "paint/spaces.hpp"
#include "world/standing.hpp"
#include "world/world_pass.hpp"

namespace stage {

/// Where a node's quads go.
struct Place {
    Spaces::Row row = Spaces::screen;
    /// The node's top left in that row.
    Vec2 offset;

    bool operator==(const Place&) const = default;
};

/// The transforms pass. Layers, scaled nodes, and containers that are transformed or faded own a row, so moving or
/// fading them rewrites that row and no quads; a node that clips owns one for its content. Everything else is baked
/// into quads. Nodes whose quads must change are marked `Dirty::paint`.
class Placement {
public:
    Placement(Tree& tree, const WorldPass& world, Spaces& spaces)
        : tree_(tree), world_(world), spaces_(spaces), nodes_(1) {}

    /// Of the node's box, shadow and outline.
    const Place& outer(NodeIndex node) const { return nodes_[node].place; }
    /// Of its content and its children.
    Place inner(NodeIndex node) const {
        return nodes_[node].clip_row != Spaces::screen ? Place{nodes_[node].clip_row, {}} : outer(node);
    }
    /// If not, its turn and tint are for its quads to carry.
    bool owns_row(NodeIndex node) const { return nodes_[node].owns_row; }

    /// Whether it was a sprite when it was last painted.
    bool is_sprite(NodeIndex node) const { return node < nodes_.size() && nodes_[node].is_sprite; }
    void set_sprite(NodeIndex node, bool is_sprite) {
        nodes_[node].is_sprite = is_sprite;
        nodes_[node].is_rigged = false;
    }
    /// Whether a sprite has only been moved and turned since `set_rigged`. For a node as old as the last `grow`.
    bool is_rigged(NodeIndex node) const { return nodes_[node].is_rigged; }
    void set_rigged(NodeIndex node, bool is_rigged) { nodes_[node].is_rigged = is_rigged; }
    void move_sprite(NodeIndex node, Vec2 offset) { nodes_[node].place.offset = offset; }

    /// For a node that was just painted: the texels to a unit of its image, if that is halved as it shrinks, or 0.
    /// Nothing if it has more that depends on the raster scale, such as text.
    void set_shrinking(NodeIndex node, std::optional<float> texels_per_unit);

    void grow() { grow_to(nodes_, tree_.size()); }
    /// Places the node, and whatever that moves inside it.
    void update(NodeIndex node);
    /// Frees the rows of a node that left the tree.
    void release(NodeIndex node);

    /// Whether any node has an effect, for which quads must be drawn through lists.
    bool has_effects() const { return effects_ > 0; }
    struct Placed {
        NodeIndex node;
        bool row_moved;
    };
    /// While `keeps_placed`, the nodes that were placed, each after its parent. Whoever reads it clears it.
    std::vector<Placed> placed;
    bool keeps_placed = false;

private:
    struct Entry {
        Place place;
        Spaces::Row clip_row : 26 = Spaces::screen;
        Spaces::Row owns_row : 1 = false;
        Spaces::Row is_sprite : 1 = false;
        Spaces::Row is_rigged : 1 = false;
        Spaces::Row is_group : 1 = false;
        Spaces::Row has_effect : 1 = false;
        /// May be set where none is left; lets a moving panel skip the nodes inside it.
        Spaces::Row has_rows_inside : 1 = false;
    };

    void place(NodeIndex node, Spaces::Change above);
    /// Whether painting it again for its row's raster scale would give the same. It may say no although it would.
    bool suits_scale(NodeIndex node) const;
    bool needs_row(NodeIndex node, const Pose& pose, const Affine& transform) const;
    Spaces::Change write_row(NodeIndex node, const Pose& pose, const Affine& transform);
    void note_effects(NodeIndex node, const Pose& pose);
    Spaces::Row add_row(NodeIndex owner);

    Tree& tree_;
    const WorldPass& world_;
    Spaces& spaces_;
    std::vector<Entry> nodes_;
    struct Shrinking {
        float texels_per_unit = 0;
        int halvings = -1;
    };
    /// As far as the last node in a world, where a camera may zoom over very many.
    std::vector<Shrinking> shrinking_;
    std::size_t effects_ = 0;
};

/// A node's `tint` and `opacity` as one premultiplied factor.
inline std::array<float, 4> tint_of(const PaintStyle& style, float opacity) {
    if (style.tint == rgb(0xffffff)) return {opacity, opacity, opacity, opacity};
    const auto share = [](std::uint8_t channel) { return static_cast<float>(channel) / 255; };
    const float alpha = opacity * share(style.tint.a);
    return {share(style.tint.r) * alpha, share(style.tint.g) * alpha, share(style.tint.b) * alpha, alpha};
}

/// Whether it is faded and has a border. Faded apart, its fill would show through that.
inline bool fades_as_one(const ComputedStyle& style, const Pose& pose) {
    return (pose.opacity < 1 || style.paint.tint.a < 255) && style.layout.border_width != Edges{};
}

inline bool is_tinted(const PaintStyle& style, const Pose& pose) {
    return pose.opacity != 1 || style.tint != rgb(0xffffff);
}

} // namespace stage
