#pragma once

#include <string_view>

namespace stage {

/// Whether a sheet's `file` is read as an export of Aseprite or TexturePacker, and not as a picture to cut.
constexpr bool is_sheet_export(std::string_view file) {
    return file.ends_with(".json") || file.ends_with(".JSON");
}

} // namespace stage
