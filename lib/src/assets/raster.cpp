#include "assets/raster.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace stage {
namespace {

std::uint8_t to_byte(float value) {
    return static_cast<std::uint8_t>(std::lrint(std::clamp(value, 0.0F, 255.0F)));
}

int round_up(float value) {
    return static_cast<int>(std::ceil(value));
}

int round_down(float value) {
    return static_cast<int>(std::floor(value));
}

/// Calls `visit(index, share)` for each of `count` source texels, from `first`, that lies under scaled texel `at`.
void for_each_under(int at, float scale, int first, int count, const auto& visit) {
    const float from = static_cast<float>(at) / scale - static_cast<float>(first);
    const float to = from + 1 / scale;
    for (int index = std::max(round_down(from), 0); index < std::min(round_up(to), count); ++index) {
        const auto edge = static_cast<float>(index);
        visit(index, (std::min(to, edge + 1) - std::max(from, edge)) * scale);
    }
}

/// Blurs the rows and makes them columns, so that doing it twice blurs both ways.
Raster blur_and_transpose(const Raster& source, const std::vector<float>& weights) {
    const int reach = static_cast<int>(weights.size() / 2);
    Raster out{source.top, source.left - reach, source.height, source.width + 2 * reach};
    std::vector<float> sums(out.height);
    for (int y = 0; y < source.height; ++y) {
        std::ranges::fill(sums, 0);
        for (int x = 0; x < source.width; ++x) {
            const auto alpha = static_cast<float>(source.alpha(x, y));
            for (std::size_t tap = 0; alpha > 0 && tap < weights.size(); ++tap) sums[x + tap] += alpha * weights[tap];
        }
        for (int x = 0; x < out.height; ++x) *out.at(y, x) = to_byte(sums[x]);
    }
    return out;
}

} // namespace

Raster resampled(const Raster& source, float scale) {
    const auto scaled = [&](int texels) { return static_cast<float>(texels) * scale; };
    const int left = round_down(scaled(source.left));
    const int top = round_down(scaled(source.top));
    Raster out{left, top, round_up(scaled(source.left + source.width)) - left,
               round_up(scaled(source.top + source.height)) - top, source.channels};
    for (int y = 0; y < out.height; ++y) {
        for (int x = 0; x < out.width; ++x) {
            std::array<float, 4> sums{};
            for_each_under(top + y, scale, source.top, source.height, [&](int row, float down) {
                for_each_under(left + x, scale, source.left, source.width, [&](int column, float across) {
                    const std::uint8_t* texel = source.at(column, row);
                    for (int i = 0; i < out.channels; ++i) sums[i] += static_cast<float>(texel[i]) * down * across;
                });
            });
            std::transform(sums.begin(), sums.begin() + out.channels, out.at(x, y), to_byte);
        }
    }
    return out;
}

// A round pen is stamped on each texel of the edge, whose coverage says how far into it the edge lies. Unlike an
// offset curve, this has no trouble with overlapping contours, thick pens or bitmaps.
Raster stroked(const Raster& source, float radius, bool hollow) {
    const int reach = round_up(radius);
    const int side = 2 * reach + 1;
    std::vector<int> pen;
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) pen.push_back(round_down(255 * (radius - std::hypotf(x, y))));
    }
    Raster out{source.left - reach, source.top - reach, source.width + 2 * reach, source.height + 2 * reach};
    const auto raise = [](std::uint8_t& texel, int to) { texel = std::clamp<int>(to, texel, 255); };
    for (int y = 0; y < source.height; ++y) {
        for (int x = 0; x < source.width; ++x) {
            const int alpha = source.alpha(x, y);
            raise(*out.at(x + reach, y + reach), alpha);
            const int least_neighbor = std::min(
                {source.alpha(x - 1, y), source.alpha(x + 1, y), source.alpha(x, y - 1), source.alpha(x, y + 1)});
            if (alpha == 0 || least_neighbor == 255) continue;
            for (int row = 0; row < side; ++row) {
                std::uint8_t* texels = out.at(x, y + row);
                for (int column = 0; column < side; ++column) raise(texels[column], pen[row * side + column] + alpha);
            }
        }
    }
    for (int y = 0; hollow && y < source.height; ++y) {
        for (int x = 0; x < source.width; ++x) *out.at(x + reach, y + reach) -= source.alpha(x, y);
    }
    return out;
}

Raster blurred(const Raster& source, float deviation) {
    const int reach = round_up(3 * deviation);
    std::vector<float> weights;
    for (int x = -reach; x <= reach; ++x) {
        weights.push_back(std::exp(static_cast<float>(-x * x) / (2 * deviation * deviation)));
    }
    const float sum = std::reduce(weights.begin(), weights.end());
    for (float& weight : weights) weight /= sum;
    return blur_and_transpose(blur_and_transpose(source, weights), weights);
}

} // namespace stage
