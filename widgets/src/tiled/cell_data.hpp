#pragma once

#include "tiled/fields.hpp"

namespace stage::widgets {

/// The global tile ids, with their flags, in the `data` of a layer or one of its chunks. There are exactly `count`,
/// or none if something is wrong.
std::vector<std::uint32_t> read_cell_data(const Fields& layer, const Fields& chunk, std::size_t count);

/// Nothing unless it is a whole number of 32 bits.
std::optional<std::uint32_t> gid_of(const Json& json);

} // namespace stage::widgets
