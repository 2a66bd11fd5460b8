#include "gl/gathering.hpp"

#include "base/rects.hpp"

namespace stage::gl {
namespace {

/// A group's picture in the place of a `DrawEntry`; see `lay_picture` in quad.vert.
struct LaidPicture {
    std::uint32_t no_quad = ~0U;
    std::array<Half, 4> unused = {};
    Vec2 origin;
    float opacity = 1;
};

bool can_share(int texture, int other) {
    return texture < 0 || other < 0 || texture == other;
}

} // namespace

bool Gathering::suits(const Frame& frame) {
    constexpr std::size_t least_steps = 16;
    return frame.effects.size() >= least_steps;
}

bool Gathering::suits(const Batch& batch) {
    constexpr std::uint32_t most_entries = 256;
    return batch.list >= 0 && batch.count <= most_entries &&
           !(batch.features & (feature::command | feature::sprites | feature::multiply));
}

bool Gathering::suits(const Frame& frame, const Batch& open, const PixelRect& pixels) {
    constexpr int most_pixels = 256 * 256;
    const Effects& effects = frame.effects[open.effect];
    return open.lens >= 0 && pixels.width * pixels.height <= most_pixels && effects.blend == Blend::normal &&
           effects.mask_texture < 0 && effects.shader.empty() && !effects.post;
}

bool Gathering::begin_on(const Frame& frame, const Picture& target) {
    if (!pieces_.empty()) return target.framebuffer == canvas_.framebuffer;
    batch_ = {};
    page_ = nullptr;
    canvas_ = {
        .framebuffer = target.framebuffer, .area = Window::of(frame).rect(), .is_rehearsal = target.is_rehearsal};
    return true;
}

void Gathering::place(const DrawEntry& entry, const Window& window, const Picture& target) {
    const PixelRect there = target.place_of({});
    pieces_.push_back({entry, window.within(Window::of(target.area)), {there.x, canvas_.area.height - there.y}});
}

bool Gathering::add(const Frame& frame, const Batch& batch, const Picture& target, const Repair* repair) {
    if (!begin_on(frame, target)) return false;
    if (batch_.list < 0) batch_ = batch;
    const bool is_lit_alike = !((batch.features ^ batch_.features) & feature::pixel_light) && batch.hdr == batch_.hdr;
    if (batch.list != batch_.list || !is_lit_alike || !can_share(batch.image_texture, batch_.image_texture) ||
        !can_share(batch.glyph_texture, batch_.glyph_texture))
        return false;
    batch_.features |= batch.features;
    batch_.image_texture = std::max(batch_.image_texture, batch.image_texture);
    batch_.glyph_texture = std::max(batch_.glyph_texture, batch.glyph_texture);
    if (repair) {
        for (const Piece& piece : repair->pieces().subspan(batch.first, batch.count))
            place(piece.entry, piece.window, target);
    } else {
        for (const DrawEntry& entry : frame.lists[batch.list].entries.subspan(batch.first, batch.count))
            place(entry, Window::of(frame), target);
    }
    return true;
}

bool Gathering::add(const Frame& frame, const Batch& open, const Picture& group, const Picture& target,
                    const PixelRect& pixels) {
    if (!begin_on(frame, target) || (page_ && page_ != group.surface)) return false;
    if (batch_.lens < 0) batch_.lens = open.lens;
    page_ = group.surface;
    const LaidPicture laid{.origin = to_rect(group.place_of({})).position(),
                           .opacity = frame.effects[open.effect].opacity};
    place(std::bit_cast<DrawEntry>(laid), Window::of(pixels), target);
    return true;
}

} // namespace stage::gl
