// MapReader: the map itself, and its images.

#include "tiled/map_reader.hpp"

#include "tiles/ranges.hpp"

#include <stage/limits.hpp>

#include <fmt/core.h>

namespace stage::widgets {
namespace {

/// Of an image that repeats, along that axis.
constexpr int least_repeated_side = 64;

Bitmap remade(const Bitmap& bitmap, int width, int height, std::optional<Color> transparent) {
    Bitmap made{width, height, {}};
    made.pixels.reserve(static_cast<std::size_t>(width) * height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const Color color = bitmap.at(x % bitmap.width, y % bitmap.height);
            made.pixels.push_back(color == transparent ? Color{} : color);
        }
    }
    return made;
}

} // namespace

Result<std::shared_ptr<const Asset>> load_tiled_map(const std::string& path, AssetSource& source) {
    Error errors;
    TiledFile file{path, &errors};
    if (const Result<> read = file.read(source, "map"); !read) return read.error();
    auto map = std::make_shared<TiledMap>();
    MapReader{*map, source}.read({file, file.json});
    if (!errors.problems.empty()) return errors;
    return std::shared_ptr<const Asset>{std::move(map)};
}

void MapReader::read(const Fields& map) {
    map.choice("orientation", {"orthogonal"});
    const std::size_t order = map.choice("renderorder", {"right-down", "right-up", "left-down", "left-up"});
    map_.upwards = order % 2 == 1;
    map_.leftwards = order >= 2;
    map_.tile_size = {static_cast<float>(map.integer("tilewidth", {}, 1, limits::image_side)),
                      static_cast<float>(map.integer("tileheight", {}, 1, limits::image_side))};
    map_.background = map.color("backgroundcolor").value_or(Color{});
    map_.type = map.text("class");
    map_.properties = map.properties();
    map_.parallax_origin = map.pair("parallaxoriginx", "parallaxoriginy");

    if (map.list("tilesets").size() > limits::map_tilesets)
        return map.fail("tilesets", fmt::format("over the limit of {} tilesets", limits::map_tilesets));
    for (const Json& entry : map.list("tilesets")) read_tileset_entry(map.of(entry));
    read_layers(map, std::nullopt);

    const bool is_infinite = map.flag("infinite");
    for (const TiledLayer& layer : map_.layers) {
        if (is_infinite) map_.extent = united(map_.extent, layer.extent);
    }
    const std::optional<int> unsized = is_infinite ? std::optional{0} : std::nullopt;
    if (map_.extent.empty()) map_.extent = {0, 0, map.integer("width", unsized, 0), map.integer("height", unsized, 0)};
}

AssetSource::LoadedImage MapReader::read_image(const Fields& owner, std::optional<Color> transparent, bool repeats_x,
                                               bool repeats_y) {
    const auto refused = [&](const Error& error) {
        owner.fail("image", error.text());
        return AssetSource::LoadedImage{};
    };
    const std::string path = AssetSource::beside(owner.file().path, owner.text("image"));
    const Result<AssetSource::LoadedImage> image = source_.image(path);
    if (!image) return refused(image.error());
    const auto widened = [](int side, bool repeats) {
        return repeats ? (least_repeated_side + side - 1) / side * side : side;
    };
    const int width = widened(image->width, repeats_x);
    const int height = widened(image->height, repeats_y);
    if (!transparent && width == image->width && height == image->height) return *image;

    const String name = fmt::format("{} ({}x{}, less {})", path, width, height, transparent.value_or(Color{}).hex());
    for (const auto& made : map_.made_images) {
        if (made.first == name) return {made.first, width, height};
    }
    made_pixels_ += static_cast<std::size_t>(width) * height;
    if (made_pixels_ * sizeof(Color) > limits::asset_bytes)
        return refused(Error{
            fmt::format("images with a transparent color are over the limit of {} MiB", limits::asset_bytes >> 20)});
    const Result<std::string> bytes = source_.read(path, limits::asset_bytes);
    const Result<Bitmap> bitmap = bytes ? Bitmap::decode(*bytes) : bytes.error();
    if (!bitmap) return refused(bitmap.error());
    map_.made_images.emplace_back(name, remade(*bitmap, width, height, transparent));
    return {name, width, height};
}

} // namespace stage::widgets
