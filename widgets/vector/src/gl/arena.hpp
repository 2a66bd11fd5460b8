#pragma once

#include "art/drawing.hpp"
#include "gl/device.hpp"

#include <unordered_map>

namespace stage::vector {

/// The GPU's copy of geometries, known by their contents. New ones go after the last; when it is full it starts again,
/// and what is still drawn is uploaded afresh.
class Arena {
public:
    explicit Arena(Device& gl) : gl_(gl), buffer_(gl.new_buffer()) {}

    /// Makes it hold the geometries of these pieces, and gives the texel of each. False if the GPU cannot.
    bool hold(std::span<const Piece* const> pieces, std::vector<std::uint32_t>& texels);
    GLuint buffer() const { return buffer_; }
    std::size_t capacity() const { return capacity_; }

private:
    /// Gives those that are new a place after `used_`, and stages them.
    void place(std::span<const Piece* const> pieces, std::vector<std::uint32_t>& texels);

    Device& gl_;
    GLuint buffer_;
    std::size_t capacity_ = 0;
    std::size_t used_ = 0;
    /// Those that added to it.
    std::size_t draws_since_emptied_ = 0;
    std::unordered_map<std::uint64_t, std::uint32_t> held_;
    /// The hashes and texels of the last pieces. The next are mostly the same, which spares looking them up.
    std::vector<std::pair<std::uint64_t, std::uint32_t>> recent_;
    std::vector<Texel> staged_;
};

} // namespace stage::vector
