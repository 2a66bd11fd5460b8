#include "support/support.hpp"

#include <cstdio>

#include <jpeglib.h>
#include <zlib.h>

#include <filesystem>
#include <random>

using namespace stage;
using namespace stage::test;

namespace {

std::string error_of(std::string_view bytes) {
    return Bitmap::decode(bytes).error().text();
}

Bitmap noise(int width, int height) {
    std::mt19937 random{1};
    Bitmap bitmap = solid_bitmap(width, height, {});
    for (Color& pixel : bitmap.pixels) pixel = rgba(random());
    return bitmap;
}

void put_big_endian(std::string& bytes, std::size_t at, std::size_t size, std::uint64_t number) {
    for (; size > 0; --size, number >>= 8) bytes[at + size - 1] = static_cast<char>(number);
}

/// A sound file of one pixel whose header claims another size.
std::string png_claiming(std::uint32_t width, std::uint32_t height) {
    std::string bytes = must(noise(1, 1).encode_png());
    put_big_endian(bytes, 16, 4, width);
    put_big_endian(bytes, 20, 4, height);
    put_big_endian(bytes, 29, 4, crc32(0, reinterpret_cast<const Bytef*>(&bytes[12]), 17));
    return bytes;
}

struct JpegRecipe {
    J_COLOR_SPACE space = JCS_RGB;
    /// The samples of the top left quarter of a 32x16 picture; all others are 0.
    std::vector<JSAMPLE> corner = {255, 255, 255};
    bool progressive = false;
    std::string exif = {};
};

std::string jpeg_of(const JpegRecipe& recipe) {
    jpeg_error_mgr errors{};
    jpeg_compress_struct jpeg{};
    jpeg.err = jpeg_std_error(&errors);
    jpeg_create_compress(&jpeg);
    std::string bytes(1 << 16, '\0');
    auto* buffer = reinterpret_cast<unsigned char*>(bytes.data());
    unsigned long size = bytes.size();
    jpeg_mem_dest(&jpeg, &buffer, &size);
    jpeg.image_width = 32;
    jpeg.image_height = 16;
    jpeg.input_components = static_cast<int>(recipe.corner.size());
    jpeg.in_color_space = recipe.space;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, 100, TRUE);
    if (recipe.progressive) jpeg_simple_progression(&jpeg);
    jpeg_start_compress(&jpeg, TRUE);
    jpeg_write_marker(&jpeg, JPEG_APP0 + 1, reinterpret_cast<const JOCTET*>(recipe.exif.data()), recipe.exif.size());
    for (int y = 0; y < 16; ++y) {
        std::vector<JSAMPLE> row(32 * recipe.corner.size());
        for (std::size_t at = 0; y < 8 && at < row.size() / 2; ++at) row[at] = recipe.corner[at % recipe.corner.size()];
        JSAMPROW rows = row.data();
        jpeg_write_scanlines(&jpeg, &rows, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    bytes.resize(size);
    return bytes;
}

bool near(Color a, Color b) {
    return std::abs(a.r - b.r) <= 2 && std::abs(a.g - b.g) <= 2 && std::abs(a.b - b.b) <= 2 && a.a == b.a;
}

} // namespace

TEST_CASE("every file of PngSuite loads right" * doctest::skip(test_data().empty())) {
    std::map<std::string, Bitmap> suite;
    for (const auto& file : std::filesystem::directory_iterator{test_data() + "/png"}) {
        if (file.path().extension() == ".png") suite[file.path().stem()] = must(Bitmap::decode(read_file(file.path())));
    }
    REQUIRE(suite.size() == 161);

    // Digests of what stb_image decodes, for the files that start with each letter.
    const std::map<char, std::uint32_t> expected{
        {'b', 0x197561ee}, {'c', 0x018cb826}, {'e', 0xa5958766}, {'f', 0x51111c58}, {'g', 0x1b540c80},
        {'o', 0xfac203ac}, {'p', 0xe052fc0a}, {'s', 0xa404449a}, {'t', 0x4a35c9e1}, {'z', 0x7df243f8}};
    std::map<char, std::uint32_t> digests;
    for (const auto& [name, bitmap] : suite) {
        std::uint32_t& digest = digests[name[0]];
        for (const Color pixel : bitmap.pixels) {
            for (const std::uint8_t sample : {pixel.r, pixel.g, pixel.b, pixel.a}) digest = digest * 31 + sample;
        }
        INFO(name);
        if (name[3] == 'i' && !name.starts_with("bg")) CHECK(bitmap == suite.at(std::string{name}.replace(3, 1, "n")));
        if (name.starts_with("oi")) CHECK(bitmap == suite.at("basn" + name.substr(4)));
        if (name[0] == 'z') CHECK(bitmap == suite.at("z00n2c08"));
    }
    for (const auto& entry : expected) CHECK_MESSAGE(digests[entry.first] == entry.second, entry.first);
}

TEST_CASE("a PNG keeps every sample, under clear pixels too") {
    const Bitmap bitmap = noise(37, 21);
    CHECK(must(Bitmap::decode(must(bitmap.encode_png()))) == bitmap);
    CHECK(Bitmap{2, 2, {Color{}}}.encode_png().error().text() == "the bitmap is 2x2 but has 1 pixels");
}

TEST_CASE("an image that is cut short or damaged is refused") {
    CHECK(error_of("GIF89a") == "this is not a PNG or JPEG image");
    const std::string png = must(noise(5, 5).encode_png());
    for (const std::string& whole : {png, jpeg_of({}), jpeg_of({.progressive = true})}) {
        for (std::size_t size = 0; size < whole.size(); ++size) CHECK(!Bitmap::decode(whole.substr(0, size)));
    }
    for (std::size_t at = 0; at < png.size(); ++at) {
        std::string spoiled = png;
        spoiled[at] ^= 0x10;
        CHECK_MESSAGE(!Bitmap::decode(spoiled), at);
    }
    std::string jpeg = jpeg_of({.corner = {200, 30, 90}});
    CHECK(error_of(jpeg.erase(jpeg.size() - 12, 10)).starts_with("the JPEG image is damaged"));
}

TEST_CASE("a small file cannot claim a large image") {
    CHECK(error_of(png_claiming(16'385, 1)) == "the image is 16385x1, over the limit of 16384 pixels a side");
    CHECK(error_of(png_claiming(1, 2'000'000'000)).ends_with("pixels a side"));
    CHECK(error_of(png_claiming(16'384, 16'384)).ends_with("too little data for its size"));

    std::string jpeg = jpeg_of({.progressive = true});
    const std::size_t size_at = jpeg.find("\xff\xc2") + 5;
    put_big_endian(jpeg, size_at, 4, 16'384U << 16 | 16'384);
    CHECK(error_of(jpeg).ends_with("too little data for its size"));
    put_big_endian(jpeg, size_at, 4, 16U << 16 | 20'000);
    CHECK(error_of(jpeg) == "the image is 20000x16, over the limit of 16384 pixels a side");
}

TEST_CASE("JPEG images in colour, grey and ink") {
    const auto corner = [](const JpegRecipe& recipe) { return must(Bitmap::decode(jpeg_of(recipe))).at(2, 2); };
    CHECK(near(corner({.corner = {200, 30, 90}}), {200, 30, 90, 255}));
    CHECK(near(corner({.corner = {200, 30, 90}, .progressive = true}), {200, 30, 90, 255}));
    CHECK(near(corner({JCS_GRAYSCALE, {77}}), {77, 77, 77, 255}));
    CHECK(near(corner({JCS_CMYK, {255, 100, 0, 153}}), {153, 60, 0, 255}));
}

TEST_CASE("a JPEG is turned as its EXIF orientation says") {
    using namespace std::string_literals;
    // Where the stored top left corner shows, for orientations 1 to 8.
    constexpr std::array<std::array<int, 2>, 8> corners{
        {{0, 0}, {31, 0}, {31, 15}, {0, 15}, {0, 0}, {15, 0}, {15, 31}, {0, 31}}};
    for (char orientation = 1; orientation <= 8; ++orientation) {
        const std::string big = "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s + orientation + "\0\0"s;
        const std::string little = "Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0"s + orientation + "\0\0\0"s;
        for (const std::string& exif : {big, little}) {
            const Bitmap bitmap = must(Bitmap::decode(jpeg_of({.exif = exif})));
            const auto [x, y] = corners[orientation - 1];
            REQUIRE(bitmap.width == (orientation <= 4 ? 32 : 16));
            CHECK(near(bitmap.at(x, y), rgb(0xffffff)));
        }
    }
}
