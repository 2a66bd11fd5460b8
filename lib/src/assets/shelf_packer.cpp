#include "assets/shelf_packer.hpp"

#include <algorithm>
#include <bit>

namespace stage {
namespace {

/// Rounds up by at most a quarter, so that rectangles of nearly one height share shelves.
int shelf_height_for(int height) {
    const int step = std::max(1, static_cast<int>(std::bit_floor(static_cast<unsigned>(height))) / 4);
    return (height + step - 1) / step * step;
}

} // namespace

bool ShelfPacker::Gaps::has(int length) const {
    return std::ranges::any_of(gaps_, [&](const Gap& gap) { return gap.end - gap.start >= length; });
}

std::optional<int> ShelfPacker::Gaps::take(int length) {
    const auto gap = std::ranges::find_if(gaps_, [&](const Gap& each) { return each.end - each.start >= length; });
    if (gap == gaps_.end()) return std::nullopt;
    const int start = gap->start;
    gap->start += length;
    if (gap->start == gap->end) gaps_.erase(gap);
    return start;
}

void ShelfPacker::Gaps::give_back(int start, int length) {
    if (length == 0) return;
    Gap joined{start, start + length};
    auto after = std::ranges::lower_bound(gaps_, start, {}, &Gap::end);
    while (after != gaps_.end() && after->start <= joined.end) {
        joined = {std::min(joined.start, after->start), std::max(joined.end, after->end)};
        after = gaps_.erase(after);
    }
    gaps_.insert(after, joined);
}

void ShelfPacker::grow(int width, int height) {
    for (Shelf& shelf : shelves_) shelf.columns.give_back(width_, width - width_);
    rows_.give_back(height_, height - height_);
    width_ = width;
    height_ = height;
}

std::optional<PixelRect> ShelfPacker::take(int width, int height) {
    if (width > width_) return std::nullopt;
    Shelf* best = nullptr;
    for (Shelf& shelf : shelves_) {
        if (shelf.height >= height && (!best || shelf.height < best->height) && shelf.columns.has(width)) best = &shelf;
    }
    // A shelf that is much too tall is the last resort.
    if (!best || best->height > height + height / 2) {
        const int rounded = shelf_height_for(height);
        const int tall = rows_.has(rounded) ? rounded : height;
        if (const auto y = rows_.take(tall)) {
            best = &shelves_.emplace_back(Shelf{*y, tall, {}});
            best->columns.give_back(0, width_);
        }
    }
    if (!best) return std::nullopt;
    return PixelRect{*best->columns.take(width), best->y, width, height};
}

void ShelfPacker::give_back(const PixelRect& rect) {
    const auto shelf = std::ranges::find(shelves_, rect.y, &Shelf::y);
    shelf->columns.give_back(rect.x, rect.width);
    if (!shelf->columns.has(width_)) return;
    rows_.give_back(shelf->y, shelf->height);
    shelves_.erase(shelf);
}

} // namespace stage
