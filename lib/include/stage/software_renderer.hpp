#pragma once

#include <stage/bitmap.hpp>
#include <stage/frame.hpp>

#include <cstddef>
#include <functional>
#include <memory>

namespace stage {

/// A game's own pixels: four bytes each, premultiplied, row by row from the top.
struct PixelBuffer {
    /// Of a pixel's bytes in memory.
    enum class Order : std::uint8_t { rgba, bgra };

    void* pixels = nullptr;
    int width = 0;
    int height = 0;
    /// Bytes from one row to the next; 0 if there is nothing between them.
    int pitch = 0;
    Order order = Order::rgba;

    bool operator==(const PixelBuffer&) const = default;
};

/// What a node asked for with `Canvas::command`.
struct SoftwareCommand {
    std::array<std::uint32_t, 3> payload = {};
    /// Maps the rectangle from (0, 0) to `size` onto pixels, with y down.
    Affine to_screen;
    Vec2 size;
    /// The pixels that it can change; never empty.
    PixelRect scissor;
};

/// Neighboring commands of one pipeline, and the means to draw them.
class CommandRun {
public:
    /// Red, green, blue and alpha, premultiplied. White is 1, and in the HDR lane more blooms.
    using Pixel = std::array<float, 4>;

    /// Back to front.
    virtual std::span<const SoftwareCommand> commands() const = 0;
    /// Lays pixels on a row, from `x` rightwards, as a part of the command with that index: they get its clips, tint,
    /// opacity, light, fog and blending. What falls outside its scissor is dropped.
    virtual void lay(std::size_t command, int x, int y, std::span<const Pixel> pixels) = 0;

protected:
    ~CommandRun() = default;
};

/// Counts since the renderer was made.
struct SoftwareStats {
    /// Of the canvas, that were drawn afresh.
    std::uint64_t pixels_redrawn = 0;
};

/// Draws frames on the CPU, in the calling thread, with no GL. A frame starts at the canvas's top left, and what does
/// not fit is cut off. A call fails only for a canvas that makes no sense, and then touches nothing.
class SoftwareRenderer {
public:
    SoftwareRenderer();
    ~SoftwareRenderer();
    SoftwareRenderer(const SoftwareRenderer&) = delete;
    SoftwareRenderer& operator=(const SoftwareRenderer&) = delete;

    /// Draws the whole frame over what is there.
    Result<> draw(const Frame& frame, const PixelBuffer& canvas);
    Result<> draw(const Frame& frame, Bitmap& canvas);
    /// The frame over a backdrop, at its own size.
    Result<Bitmap> draw_to_bitmap(const Frame& frame, Color backdrop = {});

    /// Brings a canvas that nothing else writes to up to date, with the frame over a backdrop. If the last call left
    /// the frame before in it, only what changed is drawn. Gives the rectangles drawn, good until the next call.
    Result<std::span<const PixelRect>> refresh(const Frame& frame, const PixelBuffer& canvas, Color backdrop = {});
    /// The next `refresh` draws everything.
    void invalidate();

    /// What the last frame has that was left out, each named once: shaders, the game's GL textures, and commands with
    /// no hook. The rest was drawn.
    std::span<const std::string> not_drawn() const;

    /// Draws the commands of a pipeline. `refresh` runs the hook once for each rectangle that they touch, so a node
    /// whose picture changes must `repaint`. The hook must not use the stage or the renderer.
    void on_pipeline(std::uint16_t pipeline, std::function<void(CommandRun&)> hook);

    SoftwareStats stats() const;

private:
    class Backend;
    std::unique_ptr<Backend> backend_;
};

} // namespace stage
