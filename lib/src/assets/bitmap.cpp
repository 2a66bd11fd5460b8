#include "assets/codecs.hpp"

#include <stage/limits.hpp>

#include <fmt/core.h>

namespace stage {

Result<> check_image_size(std::int64_t width, std::int64_t height) {
    if (width <= 0 || height <= 0) return Error{fmt::format("the image is {}x{}, so it has no pixels", width, height)};
    if (width <= limits::image_side && height <= limits::image_side) return {};
    return Error{
        fmt::format("the image is {}x{}, over the limit of {} pixels a side", width, height, limits::image_side)};
}

Result<> check_bitmap(const Bitmap& bitmap) {
    if (auto size = check_image_size(bitmap.width, bitmap.height); !size) return size;
    if (bitmap.pixels.size() == static_cast<std::size_t>(bitmap.width) * bitmap.height) return {};
    return Error{
        fmt::format("the bitmap is {}x{} but has {} pixels", bitmap.width, bitmap.height, bitmap.pixels.size())};
}

Result<Bitmap> Bitmap::decode(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) return decode_png(bytes);
    if (bytes.starts_with("\xff\xd8\xff")) return decode_jpeg(bytes);
    return Error{"this is not a PNG or JPEG image"};
}

} // namespace stage
