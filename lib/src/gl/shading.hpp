#pragma once

#include "gl/programs.hpp"

namespace stage::gl {

/// Of a `Quad::turn`.
inline constexpr float degrees_a_turn = 360.0F / 65'536;

Vec4 to_vec4(Color color);
/// Its x, y, width and height.
Vec4 to_vec4(const ImageDetail& texels);

/// Sets `u_lens` to the batch's, or to none.
void show_lens(Programs& programs, const Frame& frame, const Batch& batch);

/// An entry's haze and its lens's fog as one premultiplied color, to be laid over what is lit.
Vec4 mist_of(const Frame& frame, const Batch& batch, const DrawEntry& entry);

/// The field whose light is added to that of the batch's entries, or -1.
int light_field_of(const Frame& frame, const Batch& batch);

} // namespace stage::gl
