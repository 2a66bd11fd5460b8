#pragma once

#include "software/image_drawer.hpp"

#include <stage/software_renderer.hpp>

#include <map>

namespace stage::software {

/// Draws the quads of a batch, each through its row, lens and light.
class BatchDrawer final : CommandRun {
public:
    std::map<std::uint16_t, std::function<void(CommandRun&)>> hooks;

    /// Comes before a frame's batches; no window leaves `canvas`.
    void begin(const Frame& frame, const PixelRect& canvas);
    void draw(const Batch& batch, const Surface& surface, const PixelRect& window);

private:
    std::span<const SoftwareCommand> commands() const override { return commands_; }
    void lay(std::size_t command, int x, int y, std::span<const Pixel> pixels) override;

    const Space& seen(const DrawEntry& entry);
    /// Sets the pen up for an entry's quad.
    void take_up(const DrawEntry& entry);
    Finish finish_of(const DrawEntry& entry, Blend blend);
    void draw(const Quad& quad);

    const Frame* frame_ = nullptr;
    const Batch* batch_ = nullptr;
    Surface surface_;
    PixelRect window_;

    // Neighboring quads mostly share these.
    std::optional<std::pair<std::uint32_t, Sway>> seen_row_;
    Space seen_;
    std::optional<std::uint32_t> aimed_row_;
    std::optional<std::tuple<std::array<Half, 3>, Half, Blend>> finished_as_;

    ClipChain clips_;
    std::vector<LightMap> light_maps_;
    Pen pen_;
    ImageDrawer images_{pen_};
    std::vector<SoftwareCommand> commands_;
    std::vector<DrawEntry> command_entries_;
};

} // namespace stage::software
