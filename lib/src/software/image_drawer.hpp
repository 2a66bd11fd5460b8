#pragma once

#include "software/pen.hpp"

namespace stage::software {

/// Draws images, glyphs and sprites. A texture of the game's has no pixels here, and draws nothing.
class ImageDrawer {
public:
    /// Two neighboring columns or rows of a texture, and the second's share.
    struct Tap {
        int first = 0;
        int second = 0;
        float share = 0;
    };

    explicit ImageDrawer(Pen& pen) : pen_(pen) {}

    void draw(const Quad& quad, const Footprint& it, Rgba color, const Texture& texture);
    void draw_sprites(const Quad& quad, const Space& space, const SpriteSet& set, const Texture& texture);

private:
    /// A row of the texture, filtered along x for each column on screen.
    struct Line {
        int row = -1;
        std::vector<Rgba> colors;
    };

    template <class Sampler>
    void draw(const Quad& quad, const Footprint& it, const PixelRect& area, Rgba color, const Sampler& sampler);
    template <class Sampler>
    const Rgba* line(const Sampler& sampler, int row, int row_to_keep);

    Pen& pen_;
    std::vector<Tap> columns_;
    std::array<Line, 2> lines_;
};

} // namespace stage::software
