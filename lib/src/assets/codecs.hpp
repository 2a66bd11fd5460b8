#pragma once

#include <stage/bitmap.hpp>

namespace stage {

Result<Bitmap> decode_png(std::string_view bytes);
Result<Bitmap> decode_jpeg(std::string_view bytes);

/// Refuses a size with no pixels, or one over the limit.
Result<> check_image_size(std::int64_t width, std::int64_t height);
/// The same, and a bitmap whose pixels do not match its size.
Result<> check_bitmap(const Bitmap& bitmap);

/// With 255 standing for 1.
constexpr std::uint8_t multiply_bytes(unsigned a, unsigned b) {
    return static_cast<std::uint8_t>((a * b + 127) / 255);
}

} // namespace stage
