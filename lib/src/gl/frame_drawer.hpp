#pragma once

#include "gl/batch_drawer.hpp"
#include "gl/commands.hpp"
#include "gl/step_drawer.hpp"
#include "paint/step_bounds.hpp"

namespace stage::gl {

/// Walks a frame's batches, and gives each the picture that it is drawn on.
/// Its functions change GL's state; the caller keeps the host's, and puts the renderer's settings in force.
class FrameDrawer {
public:
    explicit FrameDrawer(Device& gl)
        : commands(gl), gl_(gl), programs_(gl), copy_(gl), lights_(gl, programs_),
          batches_(gl, programs_, copy_, lights_) {}

    Commands commands;

    /// Uploads what the frame needs. That must succeed before it is drawn.
    Result<> load(const Frame& frame);
    /// Draws all of it or, with a repair, just its damage. What fails is left out, and the rest is drawn.
    Result<> draw(const Frame& frame, const Picture& target, const Repair* repair = nullptr);
    /// Lays a premultiplied texture over the picture.
    Result<> composite(Texture2d& texture, const Picture& target);
    void choose(Choice choice) { programs_.choice = choice; }
    Texture2d& blank_page() { return copy_.blank_page(); }

private:
    /// What only frames with steps need.
    struct Offscreen {
        Offscreen(Device& gl, Programs& programs, FrameCopy& copy) : steps(gl, programs, copy) {}

        StepDrawer steps;
        /// For the groups at each depth, in and out of the HDR lane.
        std::map<std::pair<int, bool>, Surface> pages;
        int idle_frames = 0;
    };

    /// A group whose picture is on a page.
    struct Group {
        std::size_t open = 0;
        Picture picture;
    };

    void draw_run(std::size_t first, std::size_t end, const Picture& target, int depth);
    void draw_batch(std::size_t index, const Picture& target);
    void draw_groups(std::size_t first, std::size_t end, const Picture& target, int depth);
    void lay_group(std::size_t open, const Picture& group, const Picture& target, const PixelRect& pixels);
    /// Adds to the gathering, which is drawn first if it must be.
    template <class... What>
    void gather(const What&... what);
    /// All that is drawn any other way comes after this.
    void draw_gathered();
    /// The bounds of what is to be drawn of a step.
    PixelRect wanted(std::size_t index) const;
    void note(const Result<>& result);

    Device& gl_;
    Programs programs_;
    FrameCopy copy_;
    LightMaps lights_;
    BatchDrawer batches_;
    std::optional<Offscreen> offscreen_;
    FrameMark bounded_;
    std::vector<StepBounds> bounds_;

    // Of the call in hand.
    const Frame* frame_ = nullptr;
    const Repair* repair_ = nullptr;
    std::span<const Window> windows_;
    Gathering gathering_;
    /// Those that have yet to be laid down; the next is last.
    std::vector<Group> groups_;
    /// Of the pages of the groups around what is being drawn.
    std::size_t open_bytes_ = 0;
    Error error_;
};

} // namespace stage::gl
