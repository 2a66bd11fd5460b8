#pragma once

#include "gl/picture.hpp"
#include "gl/repair.hpp"

namespace stage::gl {

/// Small batches and the pictures of small groups, as the pieces of one draw call. Each piece says where on the
/// framebuffer it goes, so the contents of all the groups on a page can be drawn together, and so can their pictures
/// and what lies between those. It knows no GL.
class Gathering {
public:
    /// Whether a frame has so many steps that this pays for the wider shader.
    static bool suits(const Frame& frame);
    /// Whether a batch that draws is small and plain enough.
    static bool suits(const Batch& batch);
    /// The same for a group, given its `open`.
    static bool suits(const Frame& frame, const Batch& open, const PixelRect& pixels);

    /// Each is false, and does nothing, if what is gathered must be drawn first.
    /// With a repair, the batch is one of that's.
    bool add(const Frame& frame, const Batch& batch, const Picture& target, const Repair* repair);
    bool add(const Frame& frame, const Batch& open, const Picture& group, const Picture& target,
             const PixelRect& pixels);
    void clear() { pieces_.clear(); }

    std::span<const Piece> pieces() const { return pieces_; }
    /// What they need. It has no list if they are all pictures.
    const Batch& batch() const { return batch_; }
    /// The framebuffer, as a picture of the whole frame.
    const Picture& canvas() const { return canvas_; }
    /// Where the pictures are, if there are any.
    Surface* page() const { return page_; }

private:
    bool begin_on(const Frame& frame, const Picture& target);
    void place(const DrawEntry& entry, const Window& window, const Picture& target);

    std::vector<Piece> pieces_;
    Batch batch_;
    Picture canvas_;
    Surface* page_ = nullptr;
};

} // namespace stage::gl
