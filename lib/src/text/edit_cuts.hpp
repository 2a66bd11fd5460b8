#pragma once

#include "text/edit_segments.hpp"

namespace stage {

/// Where the block of edited text that starts at `begin` ends. Blocks are shaped apart, so that an edit shapes little.
///
/// A block ends after a line feed. A long paragraph is also cut where that does not show: outside brackets, between
/// a space and a letter that has a direction of its own. Only a long stretch with no such place is cut elsewhere.
/// `wanted` is an offset to cut at if that will do, as the blocks after it need then not change.
std::size_t find_cut(std::string_view text, std::size_t begin, std::size_t wanted, Segmenter& segmenter);

} // namespace stage
