#pragma once

#include <string_view>

namespace stage::editor {

/// Whether only another node makes nodes of this type, as its parts, so that a designer is not offered it.
inline bool is_part_type(std::string_view type) {
    return type == "map_layer";
}

} // namespace stage::editor
