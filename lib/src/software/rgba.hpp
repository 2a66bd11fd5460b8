#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>

#if defined(__SSE2__) && !defined(STAGE_NO_SIMD)
#include <emmintrin.h>
#define STAGE_SSE2
#endif

namespace stage::software {

/// Four floats that are worked on together: mostly a premultiplied color, in which white is 1.
class Rgba {
public:
    using Floats = std::array<float, 4>;

    Rgba() = default;
    Rgba(float all) : Rgba(all, all, all, all) {}
    Rgba(float r, float g, float b, float a) : lanes_{r, g, b, a} {}
    explicit Rgba(const Floats& floats) : Rgba(floats[0], floats[1], floats[2], floats[3]) {}

    /// From any four bytes, such as a `Color`.
    template <class Bytes>
    static Rgba of(Bytes bytes) {
        return levels(std::bit_cast<std::uint32_t>(bytes)) * (1.0F / 255);
    }
    Floats floats() const { return std::bit_cast<Floats>(lanes_); }
    Rgba& operator+=(Rgba other) { return *this = *this + other; }
    Rgba& operator*=(Rgba other) { return *this = *this * other; }
    friend Rgba mix(Rgba from, Rgba to, Rgba share) { return from + (to - from) * share; }
    friend Rgba saturate(Rgba x) { return min(max(x, 0), 1); }

#ifdef STAGE_SSE2
    /// Rounded, and held from 0 to 255.
    std::uint32_t bytes() const {
        const __m128i whole = _mm_cvtps_epi32((min(*this, 1) * 255).lanes_);
        const __m128i words = _mm_packs_epi32(whole, whole);
        return static_cast<std::uint32_t>(_mm_cvtsi128_si32(_mm_packus_epi16(words, words)));
    }
    template <int R, int G, int B, int A>
    Rgba shuffled() const {
        return Rgba{_mm_shuffle_ps(lanes_, lanes_, _MM_SHUFFLE(A, B, G, R))};
    }
    bool is_zero() const { return _mm_movemask_ps(_mm_cmpneq_ps(lanes_, _mm_setzero_ps())) == 0; }
    friend Rgba operator+(Rgba x, Rgba y) { return Rgba{_mm_add_ps(x.lanes_, y.lanes_)}; }
    friend Rgba operator-(Rgba x, Rgba y) { return Rgba{_mm_sub_ps(x.lanes_, y.lanes_)}; }
    friend Rgba operator*(Rgba x, Rgba y) { return Rgba{_mm_mul_ps(x.lanes_, y.lanes_)}; }
    friend Rgba operator/(Rgba x, Rgba y) { return Rgba{_mm_div_ps(x.lanes_, y.lanes_)}; }
    friend Rgba min(Rgba x, Rgba y) { return Rgba{_mm_min_ps(x.lanes_, y.lanes_)}; }
    friend Rgba max(Rgba x, Rgba y) { return Rgba{_mm_max_ps(x.lanes_, y.lanes_)}; }
    friend Rgba sqrt(Rgba x) { return Rgba{_mm_sqrt_ps(x.lanes_)}; }
    /// Towards 0; each must fit an int.
    friend Rgba trunc(Rgba x) { return Rgba{_mm_cvtepi32_ps(_mm_cvttps_epi32(x.lanes_))}; }

private:
    explicit Rgba(__m128 lanes) : lanes_(lanes) {}
    static Rgba levels(std::uint32_t bytes) {
        const __m128i words = _mm_unpacklo_epi8(_mm_cvtsi32_si128(static_cast<int>(bytes)), _mm_setzero_si128());
        return Rgba{_mm_cvtepi32_ps(_mm_unpacklo_epi16(words, _mm_setzero_si128()))};
    }

    __m128 lanes_ = {};
#else
    std::uint32_t bytes() const {
        const Floats levels = (saturate(*this) * 255 + 0.5F).lanes_;
        const auto byte = [&](int i) { return static_cast<std::uint8_t>(levels[i]); };
        return std::bit_cast<std::uint32_t>(std::array{byte(0), byte(1), byte(2), byte(3)});
    }
    template <int R, int G, int B, int A>
    Rgba shuffled() const {
        return {lanes_[R], lanes_[G], lanes_[B], lanes_[A]};
    }
    bool is_zero() const { return lanes_ == Floats{}; }
    // clang-format off
    friend Rgba operator+(Rgba x, Rgba y) { return x.with(y, [](float a, float b) { return a + b; }); }
    friend Rgba operator-(Rgba x, Rgba y) { return x.with(y, [](float a, float b) { return a - b; }); }
    friend Rgba operator*(Rgba x, Rgba y) { return x.with(y, [](float a, float b) { return a * b; }); }
    friend Rgba operator/(Rgba x, Rgba y) { return x.with(y, [](float a, float b) { return a / b; }); }
    friend Rgba min(Rgba x, Rgba y) { return x.with(y, [](float a, float b) { return a < b ? a : b; }); }
    friend Rgba max(Rgba x, Rgba y) { return x.with(y, [](float a, float b) { return a > b ? a : b; }); }
    friend Rgba sqrt(Rgba x) { return x.with(x, [](float a, float) { return std::sqrt(a); }); }
    friend Rgba trunc(Rgba x) { return x.with(x, [](float a, float) { return std::trunc(a); }); }
    // clang-format on

private:
    template <class Operation>
    Rgba with(Rgba other, Operation operation) const {
        const auto lane = [&](int i) { return operation(lanes_[i], other.lanes_[i]); };
        return {lane(0), lane(1), lane(2), lane(3)};
    }
    static Rgba levels(std::uint32_t word) {
        const auto bytes = std::bit_cast<std::array<std::uint8_t, 4>>(word);
        const auto level = [&](int i) { return static_cast<float>(bytes[i]); };
        return {level(0), level(1), level(2), level(3)};
    }

    Floats lanes_ = {};
#endif
};

/// In every lane.
inline Rgba alpha_of(Rgba color) {
    return color.shuffled<3, 3, 3, 3>();
}

inline Rgba premultiplied(Rgba straight) {
    return straight * max(alpha_of(straight), {0, 0, 0, 1});
}

/// From 0 to 1; what is not a number gives 0.
inline float saturated(float x) {
    return std::min(1.0F, std::max(0.0F, x));
}

} // namespace stage::software
