#pragma once

#include <stage/error.hpp>
#include <stage/values.hpp>

namespace stage {

/// Pixels with straight alpha, row by row from the top.
struct Bitmap {
    int width = 0;
    int height = 0;
    std::vector<Color> pixels;

    /// Reads the bytes of a PNG or JPEG file. Samples are taken as written, 16 bits scaled to 8: gamma, colour profiles
    /// and a PNG's background colour are ignored. A JPEG is turned as its EXIF orientation says.
    static Result<Bitmap> decode(std::string_view bytes);
    /// The bytes of a PNG file.
    Result<std::string> encode_png() const;

    Color at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
    bool operator==(const Bitmap&) const = default;
};

} // namespace stage
