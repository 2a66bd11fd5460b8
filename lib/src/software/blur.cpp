#include "software/blur.hpp"

namespace stage::software {
namespace {

/// With this many points of the grid to a deviation, the error is under two levels.
constexpr float least_points = 3;
/// Past this, any picture is just the mean of its corners.
constexpr float greatest_deviation = 1e6F;
constexpr int no_row = -2;

} // namespace

std::vector<Blur::Gather> Blur::gathers(int pixels) const {
    std::vector<Gather> all((pixels + step_ - 2) / step_ + 3);
    const double area = static_cast<double>(step_) * step_;
    for (int center = -step_; Gather & gather : all) {
        const auto pixel = [&](int offset) { return std::clamp(center + offset, 0, pixels - 1); };
        gather.first = pixel(1 - step_);
        std::vector<double> tent(pixel(step_ - 1) - gather.first + 1);
        for (int offset = 1 - step_; offset < step_; ++offset)
            tent[pixel(offset) - gather.first] += (step_ - std::abs(offset)) / area;
        gather.weights.assign(tent.begin(), tent.end());
        center += step_;
    }
    return all;
}

void Blur::make_kernel(float deviation) {
    // Gathering and spreading each blur a little themselves.
    const auto step = static_cast<float>(step_);
    const float variance = std::max(deviation * deviation - (step * step - 1) / 3, 1e-6F) / (step * step);
    kernel_.resize(static_cast<std::size_t>(std::ceil(3 * std::sqrt(variance))) + 1);
    float total = -1;
    for (float offset = 0; float& weight : kernel_) {
        weight = std::exp(-offset * offset / (2 * variance));
        total += 2 * weight;
        ++offset;
    }
    for (float& weight : kernel_) weight /= total;
    taps_.resize(2 * kernel_.size() - 1);
}

void Blur::convolve(std::span<Rgba> sums) const {
    const std::size_t radius = kernel_.size() - 1;
    const Rgba* const* taps = &taps_[radius];
    const Rgba middle = kernel_[0];
    // Four sums at once, as each waits for its own additions.
    for (std::size_t x = 0; x < sums.size(); x += 4) {
        const Rgba* own = taps[0] + x;
        Rgba a = own[0] * middle, b = own[1] * middle, c = own[2] * middle, d = own[3] * middle;
        for (std::size_t i = 1; i <= radius; ++i) {
            const Rgba* before = *(taps - i) + x;
            const Rgba* after = taps[i] + x;
            const Rgba weight = kernel_[i];
            a += (before[0] + after[0]) * weight;
            b += (before[1] + after[1]) * weight;
            c += (before[2] + after[2]) * weight;
            d += (before[3] + after[3]) * weight;
        }
        sums[x] = a, sums[x + 1] = b, sums[x + 2] = c, sums[x + 3] = d;
    }
}

void Blur::load(int width, int height, float deviation, const Reader& read) {
    deviation = std::min(greatest_deviation, std::max(0.0F, deviation));
    step_ = std::max(1, static_cast<int>(deviation / least_points));
    make_kernel(deviation);
    const std::vector<Gather> across = gathers(width);
    const std::vector<Gather> down = gathers(height);
    columns_ = (static_cast<int>(across.size()) + 3) / 4 * 4;
    rows_ = static_cast<int>(down.size());
    if (const auto size = static_cast<std::size_t>(columns_) * rows_; grid_.size() < size) grid_.resize(size);
    upper_.resize(columns_);
    lower_.resize(columns_);
    upper_row_ = no_row;
    row_.resize(width);

    const auto radius = static_cast<std::ptrdiff_t>(kernel_.size()) - 1;
    std::vector<Rgba> gathered(width);
    std::vector<Rgba> padded(columns_ + 2 * radius);
    for (std::size_t i = 0; i < taps_.size(); ++i) taps_[i] = &padded[i];
    for (std::size_t grid_row = 0; grid_row < down.size(); ++grid_row) {
        const auto points = padded.begin() + radius;
        if (step_ == 1) {
            read(down[grid_row].first, {points + 1, row_.size()});
            points[0] = points[1];
            points[width + 1] = points[width];
        } else {
            std::ranges::fill(gathered, Rgba{});
            for (int y = down[grid_row].first; const Rgba weight : down[grid_row].weights) {
                read(y++, row_);
                for (const Rgba* pixel = row_.data(); Rgba & sum : gathered) sum += *pixel++ * weight;
            }
            std::ranges::transform(across, points, [&](const Gather& gather) {
                Rgba sum;
                for (const Rgba* pixel = &gathered[gather.first]; const float weight : gather.weights)
                    sum += *pixel++ * weight;
                return sum;
            });
        }
        const auto last = points + std::ssize(across) - 1;
        std::fill(padded.begin(), points, *points);
        std::fill(last + 1, padded.end(), *last);
        convolve(std::span{grid_}.subspan(grid_row * columns_, columns_));
    }
}

void Blur::convolve_down(int grid_row, std::vector<Rgba>& sums) {
    for (int row = grid_row + 1 - static_cast<int>(kernel_.size()); const Rgba*& tap : taps_)
        tap = &grid_[static_cast<std::size_t>(std::clamp(row++, 0, rows_ - 1)) * columns_];
    convolve(sums);
}

std::span<const Rgba> Blur::row(int y) {
    const int grid_row = y / step_ + 1;
    if (step_ == 1) {
        convolve_down(grid_row, upper_);
        return std::span{upper_}.subspan(1, row_.size());
    }
    if (grid_row != upper_row_) {
        std::swap(upper_, lower_);
        if (grid_row != upper_row_ + 1) convolve_down(grid_row, upper_);
        convolve_down(grid_row + 1, lower_);
        upper_row_ = grid_row;
    }
    const float per_pixel = 1 / static_cast<float>(step_);
    const Rgba share = static_cast<float>(y % step_) * per_pixel;
    const auto step = static_cast<std::size_t>(step_);
    Rgba right = mix(upper_[1], lower_[1], share);
    for (std::size_t x = 0, point = 2; x < row_.size(); ++point) {
        Rgba color = right;
        right = mix(upper_[point], lower_[point], share);
        const Rgba slope = (right - color) * per_pixel;
        for (const std::size_t end = std::min(x + step, row_.size()); x < end; ++x, color += slope) row_[x] = color;
    }
    return row_;
}

} // namespace stage::software
