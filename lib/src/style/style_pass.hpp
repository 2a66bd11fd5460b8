#pragma once

#include "style/overlays.hpp"
#include "style/sheet.hpp"

namespace stage {

/// Gives each dirty node its look, works out which nodes are disabled or hidden, and dirties the later passes by
/// what differs from the look before.
class StylePass {
public:
    StylePass(Tree& tree, SheetContext& context, Sheets& sheets, Overlays& overlays)
        : tree_(tree), context_(context), sheets_(sheets), overlays_(overlays) {}

    void run();
    /// What a styled node's property would be with no state, binding or animation, as it would be authored.
    Value plain_value(NodeIndex node, PropertyId property);

    /// Nodes with `autofocus` or `modal` that have come into view; whoever acts on them clears this.
    std::vector<Node> appeared;
    /// The nodes with `overflow: scroll` that are new or have new layout properties; whoever reads it clears it.
    std::vector<Node> scrollers;
    /// Nodes whose behaviours must hear of a change; the same.
    std::vector<Node> changed;
    /// Nodes whose bound text was written for the other setting of `rich`; the same.
    std::vector<Node> markup_changed;
    /// Nodes that are new to `layer` or `follow`, or that name something else there, or follow the views; the same.
    std::vector<Node> linked;
    /// Nodes with a new look that `plays`, or after one that did; the same.
    std::vector<Node> replayed;
    std::uint64_t visits = 0;

private:
    void restyle(NodeIndex node, bool inherits_motion = false);
    StateBits shown_states(NodeIndex node, StateBits states) const;
    void resolve(Look& look, Sheet& sheet, const Cascade& cascade);
    Dirty difference(const Look& old, const Look& now) const;

    Tree& tree_;
    SheetContext& context_;
    Sheets& sheets_;
    Overlays& overlays_;
    const ComputedStyle initial_;
};

} // namespace stage
