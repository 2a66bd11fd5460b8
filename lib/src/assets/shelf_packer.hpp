#pragma once

#include <stage/geometry.hpp>

#include <vector>

namespace stage {

/// Hands out rectangles of an area that can grow, on shelves of like height. Room that is given back is used again.
class ShelfPacker {
public:
    /// The area only ever grows.
    void grow(int width, int height);
    std::optional<PixelRect> take(int width, int height);
    void give_back(const PixelRect& rect);
    bool empty() const { return shelves_.empty(); }

private:
    /// The free stretches of a line: sorted, and never touching.
    class Gaps {
    public:
        std::optional<int> take(int length);
        void give_back(int start, int length);
        bool has(int length) const;

    private:
        struct Gap {
            int start;
            int end;
        };
        std::vector<Gap> gaps_;
    };

    struct Shelf {
        int y;
        int height;
        Gaps columns;
    };

    int width_ = 0;
    int height_ = 0;
    Gaps rows_;
    std::vector<Shelf> shelves_;
};

} // namespace stage
