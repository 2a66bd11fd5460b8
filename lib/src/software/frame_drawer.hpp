#pragma once

#include "software/batch_drawer.hpp"
#include "software/blur.hpp"

namespace stage::software {

/// Goes through a frame's batches, and keeps the pictures of the groups that are open.
class FrameDrawer {
public:
    /// Of all the pictures that are open at once. A group that would pass it is left out.
    static constexpr std::size_t most_picture_bytes = std::size_t{1} << 30;

    BatchDrawer batches;

    /// Draws in each window, after clearing it to the backdrop if there is one. A blur sees only its window.
    /// False if a group was left out.
    bool draw(const Frame& frame, const Surface& canvas, std::span<const PixelRect> windows,
              std::optional<Rgba> backdrop);

private:
    /// Memory for a surface, which is kept from frame to frame.
    class Picture {
    public:
        Surface cleared(const PixelRect& area, Surface::Format format);

    private:
        std::vector<Rgba> memory_;
    };

    /// A surface, and the part of it that is being drawn.
    struct Target {
        Surface surface;
        PixelRect window;
        std::size_t depth = 0;
        /// Of it and the pictures under it.
        std::size_t bytes = 0;
    };

    void draw_batches(std::size_t first, std::size_t end, const Target& target);
    void draw_group(std::size_t open, const PixelRect& area, const Target& under);
    Surface draw_mask(const Batch& batch, const PixelRect& area);
    void lay_picture(const Batch& batch, const Surface& picture, const Surface& under);
    /// Reads a row of a picture, and takes it through the HDR lane.
    void develop(const Surface& picture, const Post& post, int y, std::span<Rgba> colors);
    /// Sets `clips_` to an effect's box and its row's clips, and gives that row.
    Space clip_to_box(const Batch& batch);
    void blur(const Batch& batch, const PixelRect& area, const Surface& surface);
    void fill(const Batch& batch, const PixelRect& area, const Surface& surface);

    const Frame* frame_ = nullptr;
    std::vector<StepBounds> bounds_;
    bool is_whole_ = true;

    /// One for each depth.
    std::vector<Picture> pictures_;
    Picture mask_;
    ClipChain clips_;
    Blur blur_;
    Pen pen_;
    ImageDrawer images_{pen_};
    std::vector<Rgba> row_;
};

} // namespace stage::software
