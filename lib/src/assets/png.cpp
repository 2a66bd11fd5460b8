#include "assets/byte_reader.hpp"
#include "assets/codecs.hpp"

#include <png.h>

#include <cstring>

namespace stage {
namespace {

constexpr const char* cut_short = "it is cut short";

Error damaged_png(std::string_view cause) {
    return Error{std::string{"the PNG image is damaged: "}.append(cause)};
}

/// The size of the compressed pixels, or nothing if the file stops before its last chunk.
std::optional<std::uint64_t> compressed_size(std::string_view bytes) {
    constexpr std::size_t signature = 8;
    constexpr std::size_t framing = 12; // A chunk's length, name and checksum.
    std::uint64_t total = 0;
    for (ByteReader rest = ByteReader{bytes}.from(signature); rest.bytes.size() >= framing;) {
        const std::uint32_t length = rest.u32(0);
        const std::string_view name = rest.bytes.substr(4, 4);
        if (name == "IEND") return total;
        if (name == "IDAT") total += length;
        rest = rest.from(framing).from(length);
    }
    return std::nullopt;
}

/// libpng leaves a failed call by `longjmp`, so all that has a destructor lives here, outside the frames that it skips.
class PngReader {
public:
    explicit PngReader(std::string_view bytes) : rest_(bytes) {}
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;

    Result<Bitmap> decode() {
        const auto compressed = compressed_size(rest_);
        if (!compressed) return damaged_png(cut_short);
        if (!read_header()) return damaged_png(failure_);
        const std::uint32_t width = png_get_image_width(png_, info_);
        const std::uint32_t height = png_get_image_height(png_, info_);
        if (const auto size = check_image_size(width, height); !size) return size.error();
        constexpr std::uint64_t best_deflate_ratio = 1032;
        if (std::uint64_t{height} * png_get_rowbytes(png_, info_) > *compressed * best_deflate_ratio) {
            return damaged_png("it has too little data for its size");
        }
        Bitmap bitmap{static_cast<int>(width), static_cast<int>(height), {}};
        if (!read_pixels(bitmap)) return damaged_png(failure_);
        return bitmap;
    }

private:
    bool read_header() {
        if (setjmp(png_jmpbuf(png_))) return false;
        png_set_read_fn(png_, this, supply);
        png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
        png_set_crc_action(png_, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
        // Skips every optional chunk but tRNS, so that no text or profile is inflated.
        png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
        png_read_info(png_, info_);
        return true;
    }

    bool read_pixels(Bitmap& bitmap) {
        if (setjmp(png_jmpbuf(png_))) return false;
        png_set_expand(png_);
        png_set_scale_16(png_);
        png_set_gray_to_rgb(png_);
        png_set_add_alpha(png_, 0xff, PNG_FILLER_AFTER);
        const int passes = png_set_interlace_handling(png_);
        png_read_update_info(png_, info_);
        const auto width = static_cast<std::size_t>(bitmap.width);
        bitmap.pixels.reserve(width * bitmap.height);
        for (int pass = 0; pass < passes; ++pass) {
            for (int y = 0; y < bitmap.height; ++y) {
                // Memory is touched only as far as the data proves sound.
                if (pass == 0) bitmap.pixels.resize(width * (y + 1));
                png_read_row(png_, reinterpret_cast<png_bytep>(&bitmap.pixels[width * y]), nullptr);
            }
        }
        png_read_end(png_, nullptr);
        return true;
    }

    static void supply(png_structp png, png_bytep out, std::size_t count) {
        std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest_;
        if (count > rest.size()) png_error(png, cut_short);
        std::memcpy(out, rest.data(), count);
        rest.remove_prefix(count);
    }

    static void fail(png_structp png, const char* message) {
        static_cast<PngReader*>(png_get_error_ptr(png))->failure_ = message;
        png_longjmp(png, 1);
    }

    std::string_view rest_;
    std::string failure_;
    png_structp png_ = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, [](png_structp, const char*) {});
    png_infop info_ = png_create_info_struct(png_);
};

} // namespace

Result<Bitmap> decode_png(std::string_view bytes) {
    return PngReader{bytes}.decode();
}

Result<std::string> Bitmap::encode_png() const {
    if (const auto valid = check_bitmap(*this); !valid) return valid.error();
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = width;
    image.height = height;
    image.format = PNG_FORMAT_RGBA;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    if (!png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels.data(), 0, nullptr)) {
        return Error{std::string{"cannot encode the image: "} + image.message};
    }
    bytes.resize(size);
    bytes.shrink_to_fit();
    return bytes;
}

} // namespace stage
