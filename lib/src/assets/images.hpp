#pragma once

#include "assets/atlas.hpp"
#include "base/hash.hpp"

#include <stage/bitmap.hpp>
#include <stage/files.hpp>

#include <cmath>

namespace stage {

class SpriteSheet;

/// A loaded image. Its address is fixed while it is loaded, through reloads too.
struct Image {
    /// The cache's own copy of its name. While any copy of this string lives, the image stays loaded.
    String name;
    /// Whether the game added it, so that its name is no path and it is never dropped.
    bool added = false;
    /// All of it, at full size.
    AtlasRegion region;
    /// The share of the picture that `region` covers; the rest was trimmed off a frame, and is transparent.
    Rect part = {0, 0, 1, 1};
    /// Each is half the size of the one before, rounded up.
    std::vector<AtlasRegion> halvings;
    /// Of its file, when that was last read.
    std::uint64_t revision = 0;

    // Of a frame or a slice, which its sheet owns and which has no name.
    SpriteSheet* sheet = nullptr;
    int frame = 0;
    /// Texels to a unit.
    float density = 1;
    /// What a node with no `slice` of its own uses.
    Edges slice;
    /// See `Images::untrimmed`.
    std::shared_ptr<Image> untrimmed;

    bool is_trimmed() const { return part != Rect{0, 0, 1, 1}; }
    /// Of the whole picture, in texels.
    Vec2 texels() const {
        const Vec2 kept{static_cast<float>(region.width), static_cast<float>(region.height)};
        return is_trimmed() ? Vec2{std::round(kept.x / part.width), std::round(kept.y / part.height)} : kept;
    }
    /// The same in units.
    Vec2 size() const { return texels() / density; }
    /// Where `region` lies when the picture is stretched over `whole`.
    Rect part_of(const Rect& whole) const {
        return {whole.x + part.x * whole.width, whole.y + part.y * whole.height, part.width * whole.width,
                part.height * whole.height};
    }
};

/// Images by name or path, premultiplied and packed into the atlas.
class Images {
public:
    Images(Files& files, Atlas& atlas);

    Image* find(std::string_view name);
    /// Finds it, or reads it as a path. An error names the file.
    Result<Image*> load(std::string_view path);
    /// Adds it, or replaces its pixels.
    Result<Image*> add(std::string_view name, const Bitmap& bitmap);
    Result<Image*> adopt(std::string_view name, const GameTexture& texture);

    /// The texels to draw when one pixel covers this many of the image's own: the image halved as often as keeps
    /// that under 2, so that shrinking does not shimmer. Halvings are made when first wanted.
    AtlasRegion region_for(Image& image, float texels_per_pixel);
    /// The image with its transparent margins, which is a copy, made when first wanted, if they were trimmed off.
    Image& untrimmed(Image& image);
    /// Frees the halvings and that copy.
    void release_copies(Image& image);

    Atlas& atlas() const { return atlas_; }
    Files& files() const { return files_; }
    /// Decodes a file. An error names it.
    Result<Bitmap> read(const std::string& path);
    /// Puts pixels in a region of the atlas, which the caller releases.
    AtlasRegion pack(const Bitmap& bitmap);
    /// The pixels of an image that is no texture of the game's, with its transparent margins.
    Bitmap unpack(const Image& image) const;
    /// The sheets in use, by what they were made from, so that scenes and reloads share them.
    NameMap<std::weak_ptr<SpriteSheet>> sheets;

    /// Reloads each named image whose file changed, and gives those. One that fails stays as it was, and is reported
    /// once.
    std::vector<const Image*> reload_changed(Error& errors);
    /// Drops the files that nothing names, once they take more than `budget` bytes. Only call it when the display
    /// list is up to date. It costs nothing when no image was loaded since the last call, unless `budget` is 0.
    void collect(std::size_t budget);

private:
    Image& store(std::string_view name, const Bitmap& bitmap);
    void release(Image& image);

    Files& files_;
    Atlas& atlas_;
    NameMap<Image> images_;
    bool loaded_since_collect_ = false;
};

} // namespace stage
