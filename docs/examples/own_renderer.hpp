#pragma once

#include <stage/frame.hpp>

#include <cmath>

/// Stands for your engine's way to draw textured rectangles, with premultiplied alpha.
struct Device {
    virtual ~Device() = default;
    /// Makes or resizes texture `index` as needed, and copies that part of the page into it.
    virtual void upload(int index, const stage::Texture& page, stage::PixelRect part) = 0;
    /// Fills the rectangle from (0, 0) to `size`, as `to_screen` places it, with `color` times the tint of `space`,
    /// inside its scissor. Unless `texture` is -1, that is multiplied by those texels.
    virtual void draw(const stage::Affine& to_screen, stage::Vec2 size, stage::Color color, const stage::Space& space,
                      int texture, const stage::ImageDetail& texels) = 0;
};

class SmallRenderer {
public:
    void draw(const stage::Frame& frame, Device& device) {
        upload(frame, device);
        for (const stage::Batch& batch : frame.batches) {
            if (batch.step != stage::Step::draw) continue;
            for (std::uint32_t i = batch.first; i < batch.first + batch.count; ++i) {
                const stage::Quad& quad = frame.quads[batch.list < 0 ? i : frame.lists[batch.list].entries[i].quad];
                if (quad.kind() == stage::QuadKind::empty) continue;
                const stage::Space& space = frame.spaces[quad.space()];
                draw(quad, batch.lens < 0 ? space : frame.lenses[batch.lens].seen(space), device);
            }
        }
    }

private:
    void upload(const stage::Frame& frame, Device& device) {
        if (frame.source == source_ && frame.number == number_) return;
        const bool is_next = frame.source == source_ && frame.number == number_ + 1;
        for (int index = 0; const stage::Texture& page : frame.textures) {
            const stage::PixelRect part = is_next ? page.changed : stage::PixelRect{0, 0, page.width, page.height};
            if (!page.pixels.empty() && !part.empty()) device.upload(index, page, part);
            ++index;
        }
        source_ = frame.source;
        number_ = frame.number;
    }

    static void draw(const stage::Quad& quad, const stage::Space& space, Device& device) {
        stage::Affine place = space.to_screen * stage::Affine::translation(quad.rect.position()) *
                              stage::Affine::rotation(quad.turn * 360.0F / 65536);
        place.tx = std::floor(place.tx + stage::Space::snap_bias); // keeps text sharp
        place.ty = std::floor(place.ty + stage::Space::snap_bias);
        if (quad.kind() == stage::QuadKind::box) device.draw(place, quad.rect.size(), quad.color, space, -1, {});
        if (quad.kind() == stage::QuadKind::image || quad.kind() == stage::QuadKind::glyph)
            device.draw(place, quad.rect.size(), quad.color, space, quad.resource, quad.as<stage::ImageDetail>());
    }

    std::uint64_t source_ = 0;
    std::uint64_t number_ = 0;
};
