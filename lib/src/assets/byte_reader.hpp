#pragma once

#include <cstdint>
#include <string_view>

namespace stage {

/// Reads numbers out of a file that is not trusted. All that lies past its end reads as 0.
struct ByteReader {
    std::string_view bytes;
    bool big_endian = true;

    std::uint32_t u16(std::size_t at) const { return number(at, 2); }
    std::uint32_t u32(std::size_t at) const { return number(at, 4); }
    ByteReader from(std::size_t at) const { return {at < bytes.size() ? bytes.substr(at) : "", big_endian}; }

private:
    std::uint32_t number(std::size_t at, std::size_t size) const {
        if (at > bytes.size() || size > bytes.size() - at) return 0;
        std::uint32_t value = 0;
        for (std::size_t step = 0; step < size; ++step) {
            value = value << 8 | static_cast<std::uint8_t>(bytes[at + (big_endian ? step : size - 1 - step)]);
        }
        return value;
    }
};

} // namespace stage
