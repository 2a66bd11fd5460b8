#pragma once

#include "software/rgba.hpp"

#include <functional>
#include <span>
#include <vector>

namespace stage::software {

/// A Gaussian blur of a picture whose edges go on for ever. A wide one is taken on a grid coarser than the pixels, to
/// which they are gathered and from which they are spread linearly, so that the kernel stays short.
class Blur {
public:
    /// Fills a row, counted from the picture's top.
    using Reader = std::function<void(int y, std::span<Rgba> row)>;

    /// Reads all of the picture, which may then be overwritten.
    void load(int width, int height, float deviation, const Reader& read);
    /// Good until the next call. It is quickest from the top down.
    std::span<const Rgba> row(int y);

private:
    /// The pixels along one axis that a point of the grid is the weighted sum of.
    struct Gather {
        int first = 0;
        std::vector<float> weights;
    };
    std::vector<Gather> gathers(int pixels) const;
    void make_kernel(float deviation);
    /// `taps_` holds a row for each weight of the whole kernel.
    void convolve(std::span<Rgba> sums) const;
    void convolve_down(int grid_row, std::vector<Rgba>& sums);

    /// Pixels between points of the grid. Its first point is a step before the picture, and its last at least a step
    /// beyond, so that both are wholly of the edge's color.
    int step_ = 1;
    int columns_ = 0;
    int rows_ = 0;
    /// From the middle outwards.
    std::vector<float> kernel_;
    std::vector<const Rgba*> taps_;
    /// Blurred along x.
    std::vector<Rgba> grid_;

    /// Two rows of the grid, blurred both ways.
    int upper_row_ = 0;
    std::vector<Rgba> upper_;
    std::vector<Rgba> lower_;
    std::vector<Rgba> row_;
};

} // namespace stage::software
