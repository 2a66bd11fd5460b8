#pragma once

#include "paint/composer.hpp"
#include "paint/node_painter.hpp"
#include "paint/quad_store.hpp"
#include "paint/sprite_block.hpp"

namespace stage {

/// Keeps the display list equal to the tree by patching what is dirty. It runs after layout and invalidates nothing.
class PaintPass {
public:
    PaintPass(Tree& tree, const LayoutPass& layout, const ScrollStates& scroll_states, Typesetter& typesetter,
              const WorldPass& world, Images& images, const AssetCache& assets, Atlas& atlas);

    void set_screen(int width, int height);
    /// Says that texels changed under quads that may not have.
    void damage_all();
    void run();
    /// Starts a new frame if anything changed since the last.
    const Frame& publish();

    const std::string* link_at(NodeIndex node, Vec2 pixel) { return painter_.link_at(node, pixel); }
    std::span<const Batch> batches() const { return composer_ ? composer_->batches() : batcher_.batches(); }
    const Lamps& lamps() const { return composer_ ? composer_->planes.lamps : no_lamps_; }
    /// Whether time alone changes the picture.
    bool is_animated() const { return composer_ && composer_->is_animated(); }
    Result<> validate() const { return store_.validate(); }
    std::uint64_t visits = 0;
    std::uint64_t lists_built = 0;

private:
    void begin_changes();
    /// `outdated` says that what they made before is of no use.
    void batch(bool outdated);
    void compose(bool outdated);
    void detach_subtrees();
    void attach_subtrees();
    bool is_sprite(NodeIndex node, std::span<const Quad> quads) const;
    /// Gives the pose of a sprite that has only moved; nothing for any other node.
    std::optional<Pose> rig(NodeIndex node);
    std::size_t fill_block(SpriteBlock::Crew& crew, std::size_t known, std::span<const NodeIndex>& queue,
                           NodeIndex*& kept);
    void move_block(const SpriteBlock::Crew& crew, std::size_t size);
    void bound_block(const SpriteBlock::Crew& crew, std::size_t size);
    void move_sprites();
    bool recolor(NodeIndex node);
    void recolor_sprites();
    void place_moved();
    void repaint_dirty();
    void repaint(NodeIndex node);
    void rewrite(NodeIndex owner, std::span<const Quad> quads, bool is_text);
    void damage(std::span<const Quad> quads, bool are_new);

    Tree& tree_;
    const ScrollStates& scroll_states_;
    Typesetter& typesetter_;
    const WorldPass& world_;
    const AssetCache& assets_;
    Atlas& atlas_;
    Damage damage_;
    Spaces spaces_{damage_};
    Gradients gradients_;
    Placement placement_{tree_, world_, spaces_};
    SpriteSets sprite_sets_;
    NodePainter painter_;
    QuadStore store_{tree_};
    /// Makes the batches, unless there is a composer.
    Batcher batcher_;
    std::unique_ptr<Composer> composer_;
    Lamps no_lamps_;
    /// As far as the last sprite that has moved or is a command.
    std::vector<SpriteRig> rigs_;
    std::unique_ptr<SpriteBlock> sprite_block_;
    /// The sprites that moved when any last did, and how many of those are still true.
    std::vector<SpriteBlock::Crew> crews_;
    std::size_t crew_size_ = 0;
    /// The nodes painted in this run, for the composer.
    std::vector<NodeIndex> painted_;

    /// Subtrees that are given their place in this run, and have all to be painted.
    std::vector<NodeIndex> arrivals_;
    /// The quads written since the last frame, over any number of runs.
    ChangedRanges changed_;
    Frame frame_;
    /// Whether the records of change still describe `frame_`, and so must be cleared before the next is made.
    bool published_ = false;
};

} // namespace stage
