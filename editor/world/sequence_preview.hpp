#pragma once

#include "document/art_stage.hpp"
#include "world/texture.hpp"

namespace stage::editor {

/// Plays an image node's sequence in a box of its own, over a bar to scrub it with.
class SequencePreview {
public:
    explicit SequencePreview(Context& context) : context_(context), art_(context.document), texture_(context) {}

    /// Gives the name of the sequence that the node comes to.
    Result<std::string> show(const Json& node);
    /// `seconds` is the length of one round, after which it starts again.
    void draw(double seconds);
    /// The index in its sheet of the frame that was last drawn.
    int frame() const { return frame_; }

private:
    void draw_bar(double seconds);

    Context& context_;
    ArtStage art_;
    Texture texture_;
    Node node_;
    /// The node whose frame is in the texture.
    Node drawn_;
    int frame_ = -1;
    double time_ = 0;
    bool is_playing_ = false;
};

} // namespace stage::editor
