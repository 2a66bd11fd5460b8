#include "software/surface.hpp"

#include <cstring>

namespace stage::software {
namespace {

using Format = Surface::Format;
using Mode = Surface::Mode;

template <Format Kind>
struct Codec {
    static constexpr std::ptrdiff_t size = Surface::pixel_bytes(Kind);

    static Rgba ordered(Rgba color) { return Kind == Format::bgra ? color.shuffled<2, 1, 0, 3>() : color; }
    static Rgba load(const std::byte* pixel) {
        if constexpr (Kind == Format::floats) {
            Rgba color;
            std::memcpy(static_cast<void*>(&color), pixel, size);
            return color;
        } else {
            std::uint32_t word = 0;
            std::memcpy(&word, pixel, size);
            return ordered(Rgba::of(word));
        }
    }
    static void store(std::byte* pixel, Rgba color) {
        if constexpr (Kind == Format::floats) {
            std::memcpy(pixel, &color, size);
        } else {
            const std::uint32_t word = ordered(color).bytes();
            std::memcpy(pixel, &word, size);
        }
    }
};

template <class Use>
void with_codec(Format format, const Use& use) {
    switch (format) {
    case Format::rgba: return use(Codec<Format::rgba>{});
    case Format::bgra: return use(Codec<Format::bgra>{});
    case Format::floats: return use(Codec<Format::floats>{});
    }
}

template <class Source>
void blend(Format format, std::byte* first, std::size_t count, Mode mode, Source source) {
    with_codec(format, [=](auto codec) {
        const auto each = [=](auto meet) {
            std::byte* pixel = first;
            for (std::size_t i = 0; i < count; ++i, pixel += codec.size)
                codec.store(pixel, meet(source(i), codec.load(pixel)));
        };
        switch (mode) {
        case Mode::over: return each([](Rgba top, Rgba under) { return top + under * (1 - alpha_of(top)); });
        case Mode::replace: return each([](Rgba top, Rgba) { return top; });
        case Mode::multiply:
            return each([format](Rgba top, Rgba under) {
                // Added light has more color than alpha; only in HDR may it brighten what it multiplies.
                const Rgba factor = top + 1 - alpha_of(top);
                return top * (1 - alpha_of(under)) + under * (format == Format::floats ? factor : min(factor, 1));
            });
        }
    });
}

using FourPixels = std::array<std::uint8_t, 16>;

/// Of a fixed size and in 16 bits, so that the compiler makes a few vector instructions of it.
template <std::size_t Bytes>
void veil(std::byte* pixels, const FourPixels& color, std::uint16_t kept) {
    std::array<std::uint8_t, Bytes> levels;
    std::memcpy(levels.data(), pixels, Bytes);
    for (std::size_t i = 0; i < Bytes; ++i) {
        const auto scaled = static_cast<std::uint16_t>(levels[i] * kept + 128);
        const auto under = static_cast<std::uint8_t>(static_cast<std::uint16_t>(scaled + (scaled >> 8)) >> 8);
        levels[i] = static_cast<std::uint8_t>(color[i] + std::min(under, static_cast<std::uint8_t>(~color[i])));
    }
    std::memcpy(pixels, levels.data(), Bytes);
}

void fill_bytes(std::byte* pixel, int count, std::uint32_t word, bool replace) {
    const auto color = std::bit_cast<FourPixels>(std::array{word, word, word, word});
    const auto kept = static_cast<std::uint16_t>(replace ? 0 : 255 - color[3]);
    if (kept == 0) {
        for (; count >= 4; count -= 4, pixel += 16) std::memcpy(pixel, color.data(), 16);
    } else {
        for (; count >= 4; count -= 4, pixel += 16) veil<16>(pixel, color, kept);
    }
    for (; count > 0; --count, pixel += 4) veil<4>(pixel, color, kept);
}

} // namespace

void Surface::read(int x, int y, std::span<Rgba> colors) const {
    with_codec(format, [colors, first = at(x, y)](auto codec) {
        for (const std::byte* pixel = first; Rgba & color : colors) {
            color = codec.load(pixel);
            pixel += codec.size;
        }
    });
}

void Surface::lay(int x, int y, std::span<const Rgba> colors, Mode mode) const {
    blend(format, at(x, y), colors.size(), mode, [colors](std::size_t i) { return colors[i]; });
}

void Surface::fill(Run columns, int y, Rgba color, Mode mode) const {
    if (columns.empty()) return;
    std::byte* first = at(columns.from, y);
    if (format == Format::floats || mode == Mode::multiply)
        return blend(format, first, columns.size(), mode, [color](std::size_t) { return color; });
    if (format == Format::bgra) color = Codec<Format::bgra>::ordered(color);
    fill_bytes(first, columns.size(), color.bytes(), mode == Mode::replace);
}

void Surface::fill(const PixelRect& rect, Rgba color, Mode mode) const {
    for (int y = rect.y; y < rect.y + rect.height; ++y) fill(columns_of(rect), y, color, mode);
}

} // namespace stage::software
