#pragma once

#include "gl/picture.hpp"

namespace stage::gl {

/// Hands the quads of commands to the game's hooks.
class Commands {
public:
    explicit Commands(Device& gl) : gl_(gl) {}

    std::function<void(const GlCommand&)> on_command;
    std::map<std::uint16_t, std::function<void(std::span<const GlCommand>)>> on_pipeline;

    /// Notes one of a batch's, as far as it lies in `window`.
    void add(const Frame& frame, const Batch& batch, const DrawEntry& entry, const Picture& target,
             const PixelRect& window);
    /// Draws those that were noted.
    void run(const Frame& frame, const Picture& target);

private:
    Device& gl_;
    std::vector<GlCommand> noted_;
};

} // namespace stage::gl
