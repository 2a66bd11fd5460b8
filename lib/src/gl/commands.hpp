#pragma once

#include "gl/picture.hpp"
#include "gl/repair.hpp"

namespace stage::gl {

/// Hands the quads of commands to the game's hooks.
class Commands {
public:
    struct Pipeline {
        std::function<void(std::span<const GlCommand>)> draw;
        std::function<void()> prepare;
    };

    explicit Commands(Device& gl) : gl_(gl) {}

    std::function<void(const GlCommand&)> on_command;
    std::map<std::uint16_t, Pipeline> pipelines;

    /// Draws a batch's, each once for every window that it touches.
    void run(const Frame& frame, const Batch& batch, const Picture& target, std::span<const Window> windows);
    /// Has each pipeline prepare to draw on such a picture.
    void prepare(const Picture& target);

private:
    /// Gives the bounds of their scissors.
    PixelRect note(const Frame& frame, const Batch& batch, const Picture& target, std::span<const Window> windows);
    template <class Hook>
    void call(const Hook& hook, const Picture& target, const PixelRect& frame, const PixelRect& scissor) const;

    Device& gl_;
    /// The first `count_` are of the batch in hand. The rest are kept for the memory of their clips.
    std::vector<GlCommand> noted_;
    std::size_t count_ = 0;
};

} // namespace stage::gl
