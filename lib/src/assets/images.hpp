#pragma once

#include "assets/atlas.hpp"
#include "base/hash.hpp"

#include <stage/bitmap.hpp>
#include <stage/files.hpp>

namespace stage {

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

    /// Of the whole picture, in units.
    Vec2 size() const {
        return {static_cast<float>(region.width) / part.width, static_cast<float>(region.height) / part.height};
    }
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

    /// Reloads each named image whose file changed, and gives those. One that fails stays as it was, and is reported
    /// once.
    std::vector<const Image*> reload_changed(Error& errors);
    /// Drops the files that nothing names, once they take more than `budget` bytes. Only call it when the display
    /// list is up to date. It costs nothing when no image was loaded since the last call, unless `budget` is 0.
    void collect(std::size_t budget);

private:
    Result<Bitmap> read(const std::string& path);
    Image& store(std::string_view name, const Bitmap& bitmap);
    void release_halvings(Image& image);
    void release(Image& image);

    Files& files_;
    Atlas& atlas_;
    NameMap<Image> images_;
    bool loaded_since_collect_ = false;
};

} // namespace stage
