#pragma once

#include <stage/json.hpp>
#include <stage/sprite_sheet.hpp>

namespace stage {

/// How one frame or slice is cut from a sheet's picture.
struct Cut {
    /// Its `size` is in pixels.
    SheetFrame info;
    /// What is left after trimming, upright, from the top left of the whole. Empty if nothing is.
    PixelRect kept;
    /// The frame that a slice is cut from.
    int frame = 0;
};

/// A sheet, less its pixels.
struct SheetPlan {
    std::string picture;
    std::vector<Cut> frames = {};
    std::vector<Cut> slices = {};
    std::vector<SheetTag> tags = {};
};

/// Equal cells, counted along each row from the top. What is 0 follows from the rest.
struct Grid {
    int columns = 0;
    int rows = 0;
    int cell_width = 0;
    int cell_height = 0;
    int margin = 0;
    int spacing = 0;
};

Result<SheetPlan> plan_grid(const Grid& grid, int picture_width, int picture_height);

/// Reads what Aseprite or TexturePacker wrote. `picture` is left as the export names it.
Result<SheetPlan> plan_export(std::string_view text, std::string_view path);

/// Nothing unless it is a whole number in that range.
std::optional<int> whole_number(const Json& json, int least, int most);

} // namespace stage
