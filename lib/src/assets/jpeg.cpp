#include "assets/byte_reader.hpp"
#include "assets/codecs.hpp"

#include <csetjmp>
#include <cstdio>

#include <jpeglib.h>

#include <jerror.h>

namespace stage {
namespace {

constexpr int exif_marker = JPEG_APP0 + 1;
/// Each scan of a progressive file costs a pass over the whole image; encoders write about ten.
constexpr int max_scans = 100;

Error damaged_jpeg(std::string_view cause) {
    return Error{std::string{"the JPEG image is damaged: "}.append(cause)};
}

/// 1 is as stored, and 2 to 8 are the other ways to turn and mirror it.
std::uint32_t exif_orientation(const jpeg_decompress_struct& jpeg) {
    constexpr std::string_view signature{"Exif\0\0", 6};
    constexpr std::uint32_t orientation_tag = 0x112;
    for (const jpeg_marker_struct* marker = jpeg.marker_list; marker; marker = marker->next) {
        const std::string_view data{reinterpret_cast<const char*>(marker->data), marker->data_length};
        if (!data.starts_with(signature)) continue;
        ByteReader tiff{data.substr(signature.size())};
        tiff.big_endian = tiff.bytes.starts_with("MM");
        const ByteReader directory = tiff.from(tiff.u32(4));
        for (std::size_t index = 0; index < directory.u16(0); ++index) {
            const ByteReader entry = directory.from(2 + 12 * index);
            if (entry.u16(0) == orientation_tag) return entry.u16(8);
        }
    }
    return 1;
}

Bitmap oriented(Bitmap stored, std::uint32_t orientation) {
    if (orientation < 2 || orientation > 8) return stored;
    const bool transposed = orientation >= 5;
    const bool from_right = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool from_bottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    Bitmap shown{transposed ? stored.height : stored.width, transposed ? stored.width : stored.height, {}};
    shown.pixels.reserve(stored.pixels.size());
    for (int y = 0; y < shown.height; ++y) {
        for (int x = 0; x < shown.width; ++x) {
            const int column = transposed ? y : x;
            const int row = transposed ? x : y;
            shown.pixels.push_back(stored.at(from_right ? stored.width - 1 - column : column,
                                             from_bottom ? stored.height - 1 - row : row));
        }
    }
    return shown;
}

/// Files hold inks inverted, with 255 for none.
void convert_inks(Bitmap& bitmap) {
    for (Color& pixel : bitmap.pixels) {
        const std::uint8_t key = pixel.a;
        pixel = {multiply_bytes(pixel.r, key), multiply_bytes(pixel.g, key), multiply_bytes(pixel.b, key), 255};
    }
}

/// libjpeg leaves a failed call by `longjmp`, so all that has a destructor lives here, outside the frames that it
/// skips.
class JpegReader {
public:
    JpegReader() {
        jpeg_.err = jpeg_std_error(&errors_);
        jpeg_.client_data = this;
        errors_.error_exit = fail;
        errors_.emit_message = warn;
        progress_.progress_monitor = count_scans;
    }
    ~JpegReader() { jpeg_destroy_decompress(&jpeg_); }
    JpegReader(const JpegReader&) = delete;
    JpegReader& operator=(const JpegReader&) = delete;

    Result<Bitmap> decode(std::string_view bytes) {
        if (!read_header(bytes)) return damaged_jpeg(failure_);
        if (const auto size = check_image_size(jpeg_.image_width, jpeg_.image_height); !size) return size.error();
        if (jpeg_.arith_code) return Error{"the JPEG image is arithmetic-coded; save it with Huffman coding"};
        const std::size_t data_size = bytes.substr(bytes.size() - jpeg_.src->bytes_in_buffer).rfind("\xff\xd9");
        if (data_size == std::string_view::npos) return damaged_jpeg("it is cut short");
        // Every block takes at least a bit.
        if (block_count() / 8 > data_size) return damaged_jpeg("it has too little data for its size");

        const std::uint32_t orientation = exif_orientation(jpeg_);
        const bool inks = jpeg_.out_color_space == JCS_CMYK;
        if (!inks) jpeg_.out_color_space = JCS_EXT_RGBA;
        Bitmap bitmap{static_cast<int>(jpeg_.image_width), static_cast<int>(jpeg_.image_height), {}};
        if (!read_pixels(bitmap)) return damaged_jpeg(failure_);
        if (inks) convert_inks(bitmap);
        return oriented(std::move(bitmap), orientation);
    }

private:
    bool read_header(std::string_view bytes) {
        if (setjmp(escape_)) return false;
        jpeg_create_decompress(&jpeg_);
        jpeg_.progress = &progress_;
        jpeg_mem_src(&jpeg_, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
        jpeg_save_markers(&jpeg_, exif_marker, 0xffff);
        jpeg_read_header(&jpeg_, TRUE);
        return true;
    }

    bool read_pixels(Bitmap& bitmap) {
        if (setjmp(escape_)) return false;
        jpeg_start_decompress(&jpeg_);
        const auto width = static_cast<std::size_t>(bitmap.width);
        bitmap.pixels.reserve(width * bitmap.height);
        for (int y = 0; y < bitmap.height; ++y) {
            // Memory is touched only as far as the data proves sound.
            bitmap.pixels.resize(width * (y + 1));
            auto* row = reinterpret_cast<JSAMPROW>(&bitmap.pixels[width * y]);
            jpeg_read_scanlines(&jpeg_, &row, 1);
        }
        return true;
    }

    std::size_t block_count() const {
        std::size_t blocks = 0;
        for (const auto& component : std::span(jpeg_.comp_info, jpeg_.num_components)) {
            blocks += std::size_t{component.width_in_blocks} * component.height_in_blocks;
        }
        return blocks;
    }

    [[noreturn]] void escape(const char* cause) {
        failure_ = cause;
        std::longjmp(escape_, 1);
    }

    static JpegReader& owner(j_common_ptr jpeg) { return *static_cast<JpegReader*>(jpeg->client_data); }

    static void fail(j_common_ptr jpeg) {
        char message[JMSG_LENGTH_MAX];
        jpeg->err->format_message(jpeg, message);
        owner(jpeg).escape(message);
    }

    /// libjpeg only warns when it makes up pixels that it cannot read.
    static void warn(j_common_ptr jpeg, int level) {
        const int code = jpeg->err->msg_code;
        const bool harmless = code == JWRN_EXTRANEOUS_DATA || code == JWRN_JFIF_MAJOR || code == JWRN_ADOBE_XFORM ||
                              code == JWRN_NOT_SEQUENTIAL;
        if (level < 0 && !harmless) fail(jpeg);
    }

    static void count_scans(j_common_ptr jpeg) {
        if (owner(jpeg).jpeg_.input_scan_number > max_scans) owner(jpeg).escape("it has too many scans");
    }

    jpeg_decompress_struct jpeg_{};
    jpeg_error_mgr errors_{};
    jpeg_progress_mgr progress_{};
    std::jmp_buf escape_{};
    std::string failure_;
};

} // namespace

Result<Bitmap> decode_jpeg(std::string_view bytes) {
    return JpegReader{}.decode(bytes);
}

} // namespace stage
