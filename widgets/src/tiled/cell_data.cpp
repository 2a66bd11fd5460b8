#include "tiled/cell_data.hpp"

#include <stage/messages.hpp>

#include <fmt/core.h>
#define ZLIB_CONST
#include <zlib.h>

#include <cmath>

namespace stage::widgets {
namespace {

using Bytes = std::vector<std::uint8_t>;
using Gids = std::vector<std::uint32_t>;

Error miscounted(std::size_t count) {
    return Error{fmt::format("data does not hold the {} cells that width and height call for", count)};
}

Result<Bytes> from_base64(std::string_view text) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    constexpr std::string_view ignored = "= \t\r\n";
    Bytes bytes;
    bytes.reserve(text.size() / 4 * 3 + 2);
    std::uint32_t bits = 0;
    int held = 0;
    for (const char letter : text) {
        const std::size_t value = digits.find(letter);
        if (value == digits.npos) {
            if (ignored.find(letter) == ignored.npos) return Error{"data is not base64"};
            continue;
        }
        bits = bits << 6 | static_cast<std::uint32_t>(value);
        held += 6;
        if (held < 8) continue;
        held -= 8;
        bytes.push_back(static_cast<std::uint8_t>(bits >> held));
    }
    return bytes;
}

/// Never inflates more than the cells take.
Result<Bytes> inflated(const Bytes& packed, std::size_t count) {
    constexpr std::size_t best_ratio = 1032;
    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    if (4 * count > best_ratio * packed.size()) return miscounted(count);
    // With a byte to spare, too much data is told apart from a stream that has yet to end.
    Bytes bytes(4 * count + 1);
    z_stream stream{};
    stream.next_in = packed.data();
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = bytes.data();
    stream.avail_out = static_cast<uInt>(bytes.size());
    const bool is_whole = inflateInit2(&stream, zlib_or_gzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    if (!is_whole && stream.avail_out > 0) return Error{"data cannot be inflated: it is cut short or damaged"};
    bytes.resize(stream.total_out);
    return bytes;
}

Result<Gids> from_text(std::string_view text, bool is_packed, std::size_t count) {
    Result<Bytes> bytes = from_base64(text);
    if (bytes && is_packed) bytes = inflated(*bytes, count);
    if (!bytes) return bytes.error();
    if (bytes->size() != 4 * count) return miscounted(count);
    Gids gids(count);
    for (std::size_t i = 0; i < bytes->size(); ++i) gids[i / 4] |= std::uint32_t{(*bytes)[i]} << (i % 4 * 8);
    return gids;
}

Result<Gids> from_numbers(std::span<const Json> numbers, std::size_t count) {
    if (numbers.size() != count) return miscounted(count);
    Gids gids;
    gids.reserve(count);
    for (const Json& number : numbers) {
        const std::optional<std::uint32_t> gid = gid_of(number);
        if (!gid) return Error{fmt::format("{} in data is not a tile's id", shown(number))};
        gids.push_back(*gid);
    }
    return gids;
}

} // namespace

std::optional<std::uint32_t> gid_of(const Json& json) {
    const double number = json.number();
    if (!json.is_number() || number < 0 || number > UINT32_MAX || number != std::floor(number)) return std::nullopt;
    return static_cast<std::uint32_t>(number);
}

Gids read_cell_data(const Fields& layer, const Fields& chunk, std::size_t count) {
    layer.choice("encoding", {"csv", "base64"});
    const bool is_packed = !layer.text("compression").empty();
    layer.choice("compression", {"zlib", "gzip"});
    if (!layer.is_sound() || count == 0) return {};
    const Json& data = chunk["data"];
    Result<Gids> gids =
        data.is_string() ? from_text(data.string(), is_packed, count) : from_numbers(chunk.list("data"), count);
    if (gids) return *std::move(gids);
    chunk.fail("data", gids.error().text());
    return {};
}

} // namespace stage::widgets
