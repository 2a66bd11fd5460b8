#pragma once

#include "document/document.hpp"

#include <stage/software_renderer.hpp>

namespace stage::editor {

/// Shows one node at a time with a document's sheets, sequences and masks, away from its live scene.
class ArtStage {
public:
    /// The document must outlive it.
    explicit ArtStage(const Document& document);

    /// Replaces the node, unless it is the same and the document has not changed.
    Result<Node> show(const Json& node);
    /// The node's box, at that many pixels to a unit.
    Result<Bitmap> picture(float scale);

private:
    const Document& document_;
    Stage stage_;
    SoftwareRenderer renderer_;
    Scene scene_;
    Result<Node> node_ = Node{};
    Json shown_;
    std::array<std::uint64_t, 2> shown_at_ = {};
};

} // namespace stage::editor
