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
    /// Each is half the size of the one before, rounded up.
    std::vector<AtlasRegion> halvings;
    /// Of its file, when that was last read.
    std::uint64_t revision = 0;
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
