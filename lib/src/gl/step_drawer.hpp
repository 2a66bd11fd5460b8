#pragma once

#include "gl/blur.hpp"
#include "gl/frame_copy.hpp"

namespace stage::gl {

/// Carries out the batches that are steps, each at some pixels of a picture.
class StepDrawer {
public:
    StepDrawer(Device& gl, Programs& programs, FrameCopy& copy)
        : gl_(gl), programs_(programs), copy_(copy), blur_(gl, programs), bright_(gl) {}

    Result<> fill(const Frame& frame, const Batch& batch, const Picture& target, const PixelRect& pixels);
    Result<> blur(const Frame& frame, const Batch& batch, const Picture& target, const PixelRect& pixels);
    /// Lays down the picture of a group. If the game's shader is refused, it does so without that.
    Result<> close(const Frame& frame, const Batch& batch, const Picture& group, const Picture& target,
                   const PixelRect& pixels);

private:
    Result<> use(const Frame& frame, const Batch& batch, std::uint32_t features);
    Result<> show_mask(const Frame& frame, const Batch& batch);
    Result<Blurred> bloom_of(const Picture& group, const Post& post);
    Result<Picture> copy_of(const Picture& target, const PixelRect& pixels);

    Device& gl_;
    Programs& programs_;
    FrameCopy& copy_;
    Blur blur_;
    /// By format.
    std::map<GLint, Surface> copies_;
    Surface bright_;
};

} // namespace stage::gl
