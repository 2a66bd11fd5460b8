#pragma once

#include "tree/box_metrics.hpp"
#include "tree/computed_style.hpp"
#include "tree/recipe.hpp"

namespace stage {

class Art;
class FontFamily;
struct Image;

/// Text and pose differ from node to node and change often, so a node holds these itself, outside its recipe.
/// This is a set of them.
using LocalBits = std::uint8_t;

/// The pose is x, y, rotation, scale_x, scale_y, opacity and depth, which are neighbours in the property table.
inline constexpr std::size_t pose_size = 7;
inline constexpr LocalBits local_text = 1U << pose_size;
inline constexpr LocalBits local_pose = local_text - 1;

constexpr std::size_t pose_index(PropertyId property) {
    return static_cast<std::size_t>(property) - static_cast<std::size_t>(PropertyId::x);
}
static_assert(pose_index(PropertyId::depth) == pose_size - 1);

constexpr PropertyId pose_property(std::size_t index) {
    return static_cast<PropertyId>(static_cast<std::size_t>(PropertyId::x) + index);
}

/// 0 for a property that recipes hold.
constexpr LocalBits local_bit(PropertyId property) {
    if (pose_index(property) < pose_size) return static_cast<LocalBits>(1U << pose_index(property));
    return property == PropertyId::text ? local_text : 0;
}

/// A recipe resolved: in one style sheet, in some states, under some inherited values. Nodes that agree in all four
/// share one look, and a look never changes.
struct Look {
    ComputedStyle style;
    /// In a containing block of indefinite size, and so in any if it has no percentages.
    BoxMetrics metrics;

    const TypeInfo* type = nullptr;
    /// The family that `font` names, in a node that shows text.
    std::shared_ptr<const FontFamily> font;
    /// The scene's sheets, sequences and masks, if it has any.
    std::shared_ptr<const Art> art;
    /// What `image` names, if anything. In a node that `plays` it is only one of the frames; see `Tree::picture`.
    Image* picture = nullptr;
    /// The same, in a node that takes its size from it.
    Image* image = nullptr;
    /// What `mask` and `hit_mask` name, if anything.
    Image* mask = nullptr;
    Image* hit_mask = nullptr;
    /// Null unless one of those properties is set.
    std::shared_ptr<const WorldStyle> own_world;
    /// The degrees by which `facing` turns the node.
    float turn = 0;
    /// Whether it has a `sequence`, a `frame` or a `facing`, so that a player chooses what it shows.
    bool plays = false;
    /// The locals that something stronger than the node's own value now overrides.
    LocalBits overridden = 0;
    /// Whether it has a background, border, outline or shadow.
    bool has_box = false;
    /// Whether it draws one thing over another, so that they must fade as one.
    bool overlaps = false;
    /// The states that any of its styles has a block for.
    StateBits styled_states = 0;
    std::uint64_t inherited_hash = 0;

    /// In a look that shows running animations: the same without them.
    InternPool<Look>::Ref resting;

    // What it was resolved from.
    RecipeRef recipe;
    std::uint64_t sheet_version = 0;
    StateBits states = 0;
    InheritedStyle from_parent;

    Content content() const { return type->spec.content; }
    /// Whether a node with this look may have any quads, a focus ring aside.
    bool draws() const { return has_box || picture || font || type->spec.make_behavior || own_world; }
    const WorldStyle& world() const { return own_world ? *own_world : WorldStyle::initial; }
    bool clips() const { return style.layout.overflow != Overflow::visible; }
    /// Lets go of what would keep an image or a font loaded.
    void clear() {
        resting = {};
        recipe = {};
        font = {};
        art = {};
        own_world = {};
        style.image.image = {};
        style.custom.clear();
    }
};

using Looks = InternPool<Look>;
using LookRef = Looks::Ref;

} // namespace stage
