#pragma once

#include "canvas/node_geometry.hpp"

namespace stage::editor {

/// Where every visible node of a scene is, as one view shows it. Making it visits them all; asking it is quick.
/// Unlike `Stage::pick_any` it sees what lies beneath, which a designer needs under a locked node or a bare container.
class Survey {
public:
    Survey(Scene scene, View view);

    /// Front first. Never a layer.
    std::vector<Node> at(Vec2 pixel) const;
    /// What a box that is dragged between two pixels selects: whatever it encloses or, with nothing inside, touches.
    /// What it was begun on is the ground for it, and is left out.
    std::vector<Node> boxed(Vec2 from, Vec2 to) const;

private:
    struct Entry {
        Node node;
        /// Less what clips it.
        Rect bounds;
        /// The index after the last entry inside it.
        std::uint32_t end = 0;
    };

    void add_children(Node parent, const Affine& layer_to_pixels, const Rect& clip);

    View view_;
    /// In tree order.
    std::vector<Entry> entries_;
    /// Where each layer's entries end.
    std::vector<std::size_t> layer_ends_;
};

} // namespace stage::editor
