#include "assets/sheet_plan.hpp"

#include <stage/limits.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace stage {
namespace {

/// Along one axis.
struct Cells {
    int count;
    int side;
};

Result<Cells> divide(Cells given, const Grid& grid, int picture, std::string_view noun) {
    auto [count, side] = given;
    if (side == 0) {
        count = std::max(count, 1);
        const int room = picture - 2 * grid.margin - (count - 1) * grid.spacing;
        if (room >= count && room % count == 0) return Cells{count, room / count};
        return Error{fmt::format(R"(the picture's {} pixels do not divide into {} equal {}; )"
                                 R"(check that number, or give "cell", "margin" or "spacing")",
                                 picture, count, noun)};
    }
    const int fitting = std::max((picture - grid.margin + grid.spacing) / (side + grid.spacing), 0);
    if (fitting >= std::max(count, 1)) return Cells{count == 0 ? fitting : count, side};
    return Error{fmt::format("the picture's {} pixels hold only {} {} of {} pixels", picture, fitting, noun, side)};
}

} // namespace

Result<SheetPlan> plan_grid(const Grid& grid, int picture_width, int picture_height) {
    const Result<Cells> across = divide({grid.columns, grid.cell_width}, grid, picture_width, "columns");
    const Result<Cells> down = divide({grid.rows, grid.cell_height}, grid, picture_height, "rows");
    if (!across || !down) return across ? down.error() : across.error();
    if (across->count * down->count > limits::frames)
        return Error{fmt::format("over the limit of {} frames in a sheet", limits::frames)};

    SheetPlan plan;
    const Vec2 size{static_cast<float>(across->side), static_cast<float>(down->side)};
    for (int row = 0; row < down->count; ++row) {
        for (int column = 0; column < across->count; ++column) {
            const PixelRect source{grid.margin + column * (across->side + grid.spacing),
                                   grid.margin + row * (down->side + grid.spacing), across->side, down->side};
            plan.frames.push_back({{.size = size, .source = source}, {0, 0, source.width, source.height}});
        }
    }
    return plan;
}

} // namespace stage
