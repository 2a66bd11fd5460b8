#pragma once

#include "canvas/node_geometry.hpp"

namespace stage::editor {

/// Where every visible node of a scene is, as one view shows it. Making it visits them all; asking it is quick.
class Survey {
public:
    Survey(Scene scene, View view);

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

    /// In tree order.
    std::vector<Entry> entries_;
};

} // namespace stage::editor
