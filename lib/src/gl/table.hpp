#pragma once

#include "gl/device.hpp"

namespace stage::gl {

/// An array of rows for a shader to read: 16-byte texels, wrapped into the lines of a texture.
class Table {
public:
    /// Every GL 3.3 allows a texture this wide.
    static constexpr int width = 1024;

    /// `name` is for errors, and must outlive the table.
    Table(Device& gl, std::string_view name) : gl_(gl), name_(name), texture_(gl) {}

    /// Uploads the `changed` ones of the rows, or all of them if the table has to grow.
    template <class Row>
    Result<> update(std::span<const Row> rows, Range changed) {
        static_assert(sizeof(Row) % table_texels.bytes == 0);
        return update(std::as_bytes(rows), changed.first * sizeof(Row), changed.count * sizeof(Row));
    }
    void bind(Unit unit) { texture_.bind(unit); }

private:
    Result<> update(std::span<const std::byte> bytes, std::size_t offset, std::size_t count);
    void write(std::span<const std::byte> bytes, std::size_t first_texel, std::size_t end_texel);

    Device& gl_;
    std::string_view name_;
    Texture2d texture_;
};

/// A gradient as a row of a table.
struct GradientRow {
    /// Colors have straight alpha.
    struct Segment {
        Color from;
        Color to;
        float start = 0;
        /// The shader stops at the first segment that ends beyond its position, which is at most 2.
        float end = 4;
    };

    GradientRow() = default;
    explicit GradientRow(const Gradient& gradient);

    /// The direction of a linear gradient, then zeros; or the center and radius of a radial one, then 1.
    std::array<float, 4> shape = {};
    /// One from each stop.
    std::array<Segment, limits::gradient_stops> segments = {};
};

} // namespace stage::gl
