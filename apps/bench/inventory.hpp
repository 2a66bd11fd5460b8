#pragma once

#include <stage/bitmap.hpp>
#include <stage/geometry.hpp>

#include <array>
#include <charconv>

/// The inventory, as both sides draw it.
namespace bench {

inline constexpr int screen_width = 1920;
inline constexpr int screen_height = 1080;
inline constexpr float font_size = 14;

inline constexpr int slot_count = 500;
inline constexpr int node_count = 3 * slot_count + 1;
inline constexpr stage::Vec2 slot_size{56, 48};
inline constexpr float slot_gap = 4;
inline constexpr float slot_radius = 6;
inline constexpr int icon_count = 64;
inline constexpr int icon_side = 32;

inline constexpr stage::Color slot_color = stage::rgb(0x283044);
inline constexpr stage::Color border_color = stage::rgb(0x5a6684);
inline constexpr stage::Color text_color = stage::rgb(0xeef1f7);

stage::Bitmap make_icon(int number);

/// From 1 to 999, and another in each frame.
constexpr int count_in(int slot, int frame) {
    return static_cast<int>((slot * 37LL + frame * 101LL) % 999) + 1;
}

/// Six digits. No number comes again within 900,000, which is 1,800 frames of the whole inventory.
constexpr int fresh_count_in(int slot, int frame) {
    return static_cast<int>((static_cast<long long>(frame) * slot_count + slot) * 7919 % 900'000) + 100'000;
}

/// The ten slots that change in a frame of `tick` lie all over the screen.
constexpr int ticking_slot(int nth, int frame) {
    return (frame % slot_count * 7 + nth * 50) % slot_count;
}

constexpr stage::Color color_in(int slot, int frame) {
    const auto channel = [&](int step) {
        return static_cast<std::uint8_t>(32 + (slot * step + frame % 4096 * (step + 2)) % 97);
    };
    return {channel(3), channel(5), channel(11), 255};
}

class Digits {
public:
    explicit Digits(int number)
        : length_(std::to_chars(text_.data(), text_.data() + text_.size(), number).ptr - text_.data()) {}
    std::string_view view() const { return {text_.data(), static_cast<std::size_t>(length_)}; }

private:
    std::array<char, 12> text_{};
    std::ptrdiff_t length_;
};

/// The frames of each workload, for either side.
template <class Inventory>
void tick(Inventory& inventory, int frame) {
    for (int nth = 0; nth < 10; ++nth) {
        const int slot = ticking_slot(nth, frame);
        inventory.set_count(slot, count_in(slot, frame));
        const int other = (slot + 25) % slot_count;
        inventory.set_color(other, color_in(other, frame));
    }
    inventory.finish_frame();
}

template <auto Count, class Inventory>
void churn(Inventory& inventory, int frame) {
    for (int slot = 0; slot < slot_count; ++slot) inventory.set_count(slot, Count(slot, frame));
    inventory.finish_frame();
}

template <class Inventory>
void resize(Inventory& inventory, int width) {
    inventory.set_width(static_cast<float>(width));
    inventory.finish_frame();
}

} // namespace bench
