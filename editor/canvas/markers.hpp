#pragma once

#include "canvas/node_geometry.hpp"
#include "document/document.hpp"

namespace stage::editor {

/// The nodes that have nothing to click on, such as lights and empty containers, for which the canvas draws a marker.
/// After an edit it looks only at the nodes concerned.
class Markers {
public:
    struct Marker {
        Node node;
        Vec2 pixel;
    };

    explicit Markers(Document& document);

    /// Those that are visible, back to front; a node of a world is there once for each view that has it in sight.
    std::vector<Marker> shown();

private:
    void hear(const Patch& patch);
    void look_at(Node node, bool deep);

    Document& document_;
    std::vector<Node> marked_;
    /// To be looked at, and whether with all inside.
    std::vector<std::pair<Node, bool>> edited_;
    std::uint64_t loads_ = 0;
    std::uint64_t laid_out_ = 0;
    Subscription listening_;
};

} // namespace stage::editor
