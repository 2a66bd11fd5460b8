#pragma once

#include <cstdint>

/// The enumerations that built-in properties take. Scene files spell them as CSS does, with `-` for `_`.
namespace stage {

enum class Display : std::uint8_t { flex, none, free, grid };
enum class GridFlow : std::uint8_t { row, column };
enum class Position : std::uint8_t { relative, absolute };
enum class FlexDirection : std::uint8_t { row, row_reverse, column, column_reverse };
enum class FlexWrap : std::uint8_t { nowrap, wrap, wrap_reverse };
enum class Direction : std::uint8_t { ltr, rtl };
enum class Overflow : std::uint8_t { visible, hidden, scroll };

/// Each alignment property takes those of these that CSS gives it.
enum class Align : std::uint8_t {
    automatic,
    normal,
    stretch,
    start,
    end,
    flex_start,
    flex_end,
    center,
    baseline,
    left,
    right,
    space_between,
    space_around,
    space_evenly,
};

enum class TextAlign : std::uint8_t { start, end, left, right, center };
enum class TextWrap : std::uint8_t { wrap, nowrap, anywhere };
enum class TextOverflow : std::uint8_t { clip, ellipsis };
enum class FontStyle : std::uint8_t { normal, italic };
enum class Fit : std::uint8_t { fill, contain, cover, tile };
enum class Filter : std::uint8_t { linear, nearest };
enum class FocusScope : std::uint8_t { none, remember, trap };

/// Each is its curve in Robert Penner's set; `ease` is CSS's.
enum class Easing : std::uint8_t {
    // clang-format off
    linear, ease,
    in_sine, out_sine, in_out_sine,
    in_quad, out_quad, in_out_quad,
    in_cubic, out_cubic, in_out_cubic,
    in_quart, out_quart, in_out_quart,
    in_quint, out_quint, in_out_quint,
    in_expo, out_expo, in_out_expo,
    in_circ, out_circ, in_out_circ,
    in_back, out_back, in_out_back,
    in_elastic, out_elastic, in_out_elastic,
    in_bounce, out_bounce, in_out_bounce,
    /// Holds the first value to the end.
    step,
    // clang-format on
};

enum class Pointer : std::uint8_t { automatic, none, block };

enum class Blend : std::uint8_t { normal, add, multiply };
enum class Hdr : std::uint8_t { automatic, on, off };
enum class SwayFrom : std::uint8_t { bottom, top, none };
enum class LayerSpace : std::uint8_t { screen, world };
enum class Projection : std::uint8_t { side_on, top_down };
enum class Sort : std::uint8_t { tree, depth, y };

} // namespace stage
