#pragma once

#include "assets/shelf_packer.hpp"

#include <stage/frame.hpp>

#include <memory>

namespace stage {

/// Where some texels are. Growing a page leaves its regions where they were.
struct AtlasRegion {
    /// An index into what `Atlas::publish` gives.
    std::uint16_t texture = 0;
    std::uint16_t x = 0;
    std::uint16_t y = 0;
    std::uint16_t width = 0;
    std::uint16_t height = 0;

    bool operator==(const AtlasRegion&) const = default;
};

/// The CPU copy of every texture: pages of images and pages of glyphs.
class Atlas {
public:
    /// Shared pages start small and grow to this.
    static constexpr int page_side = 2048;

    /// Room on the first page that has it, so that things stay together; something large gets a page of its own.
    /// Its texels are undefined until they are written. Neither side may be 0 or over `limits::image_side`.
    AtlasRegion allocate(Texture::Format format, int width, int height);
    /// A page for a texture of the game's, whose texels cannot be read or written here.
    AtlasRegion adopt(const GameTexture& texture);
    const GameTexture& game_texture(const AtlasRegion& region) const { return pages_[region.texture].game; }
    bool has_texels(const AtlasRegion& region) const { return game_texture(region).name == 0; }
    /// A page that this leaves empty gives up its memory.
    void release(const AtlasRegion& region);
    /// Releases every region of a format.
    void clear(Texture::Format format);

    /// The bytes of one row of a region. The view lasts until the next allocation.
    std::span<const std::uint8_t> row(const AtlasRegion& region, int y) const;
    std::span<std::uint8_t> write_row(const AtlasRegion& region, int y);

    /// Whether anything was written since `publish`.
    bool changed() const { return changed_; }
    /// The pages, each with what changed since the last call. The view lasts until the next write.
    std::span<const Texture> publish();

private:
    struct Free {
        void operator()(void* memory) const;
    };
    struct Page {
        Texture::Format format = Texture::Format::rgba;
        int width = 0;
        int height = 0;
        /// Whether more than one region may be on it.
        bool shared = false;
        /// From `calloc`, so that texels cost nothing until they are written. It may hold more than the page.
        std::unique_ptr<std::uint8_t, Free> memory;
        std::span<std::uint8_t> pixels;
        ShelfPacker packer;
        PixelRect written;
        bool is_resized = false;
        GameTexture game = {};

        std::size_t bytes(std::size_t texels) const { return format == Texture::Format::rgba ? 4 * texels : texels; }
        std::size_t offset(int x, int y) const { return bytes(static_cast<std::size_t>(y) * width + x); }
        void resize(int new_width, int new_height);
        /// Grows as far as it must and may.
        std::optional<PixelRect> take(int wanted_width, int wanted_height);
    };

    std::size_t unused_page();

    std::vector<Page> pages_;
    std::vector<Texture> published_;
    bool changed_ = false;
};

} // namespace stage
