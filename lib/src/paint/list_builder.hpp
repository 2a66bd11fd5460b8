#pragma once

#include "paint/batcher.hpp"
#include "paint/planes.hpp"
#include "world/light_grid.hpp"

namespace stage {

/// Sorts the members of a view's list, and makes its entries and batches. It costs what is in the list.
class ListBuilder {
public:
    ListBuilder(const Tree& tree, const QuadStore& store, const Spaces& spaces, const Planes& planes)
        : tree_(tree), store_(store), spaces_(spaces), planes_(planes) {}

    /// Says whether the list now differs.
    bool build(ViewList& list, NodeIndex layer, std::uint32_t view);

private:
    /// A range of quads: a node's, or its overlay's.
    struct Item {
        std::uint64_t order;
        NodeIndex owner;
    };

    void gather(ViewList& list, NodeIndex layer, std::uint32_t view);
    void sort_items();
    void add_item(NodeIndex owner);
    /// Closes and opens groups until this one is the innermost.
    void enter(NodeIndex group);
    NodeIndex group_around(NodeIndex group) const;
    void end_batch();
    void add_step(Step step, NodeIndex node);
    bool is_hdr(const Standing& standing) const;
    DrawEntry entry_for(NodeIndex node, const Standing& standing);
    void shine(DrawEntry& entry, Vec2 point, float emission) const;

    const Tree& tree_;
    const QuadStore& store_;
    const Spaces& spaces_;
    const Planes& planes_;

    // Of the list at hand.
    Shading shading_;
    bool is_world_ = false;
    bool sways_ = false;
    std::vector<Item> items_;
    std::vector<PointLight> lights_;
    LightGrid light_grid_;
    std::vector<NodeIndex> open_;
    std::vector<DrawEntry> entries_;
    std::vector<ViewList::Part> parts_;
    /// The batch that follows those.
    OpenBatch batch_;
};

} // namespace stage
