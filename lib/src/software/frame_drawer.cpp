#include "software/frame_drawer.hpp"

#include "software/tone.hpp"

namespace stage::software {
namespace {

std::size_t bytes_of(const PixelRect& area, Surface::Format format) {
    return static_cast<std::size_t>(area.width) * area.height * Surface::pixel_bytes(format);
}

Rgba exposure_of(const Post& post) {
    return {post.exposure, post.exposure, post.exposure, 1};
}

} // namespace

Surface FrameDrawer::Picture::cleared(const PixelRect& area, Surface::Format format) {
    memory_.assign(bytes_of(area, format) / sizeof(Rgba) + 1, Rgba{});
    return {reinterpret_cast<std::byte*>(memory_.data()), area, area.width * Surface::pixel_bytes(format), format};
}

bool FrameDrawer::draw(const Frame& frame, const Surface& canvas, std::span<const PixelRect> windows,
                       std::optional<Rgba> backdrop) {
    frame_ = &frame;
    is_whole_ = true;
    if (!frame.effects.empty()) find_step_bounds(frame, bounds_);
    batches.begin(frame, canvas.area);
    for (const PixelRect& window : windows) {
        if (backdrop) canvas.fill(window, *backdrop, Surface::Mode::replace);
        draw_batches(0, frame.batches.size(), {canvas, window});
    }
    return is_whole_;
}

void FrameDrawer::draw_batches(std::size_t first, std::size_t end, const Target& target) {
    for (std::size_t i = first; i < end; ++i) {
        const Batch& batch = frame_->batches[i];
        if (batch.step == Step::draw) {
            batches.draw(batch, target.surface, target.window);
            continue;
        }
        if (const PixelRect area = common_pixels(bounds_[i].pixels, target.window); !area.empty()) {
            if (batch.step == Step::open) draw_group(i, area, target);
            if (batch.step == Step::blur) blur(batch, area, target.surface);
            if (batch.step == Step::fill) fill(batch, area, target.surface);
        }
        if (batch.step == Step::open) i = bounds_[i].close;
    }
}

void FrameDrawer::draw_group(std::size_t open, const PixelRect& area, const Target& under) {
    const Batch& batch = frame_->batches[open];
    const bool is_hdr = batch.hdr || frame_->effects[batch.effect].post;
    const auto format = is_hdr ? Surface::Format::floats : Surface::Format::rgba;
    const std::size_t bytes = under.bytes + bytes_of(area, format);
    if (bytes > most_picture_bytes) {
        is_whole_ = false;
        return;
    }
    if (pictures_.size() == under.depth) pictures_.emplace_back();
    const Surface picture = pictures_[under.depth].cleared(area, format);
    draw_batches(open + 1, bounds_[open].close, {picture, area, under.depth + 1, bytes});
    lay_picture(batch, picture, under.surface);
}

Surface FrameDrawer::draw_mask(const Batch& batch, const PixelRect& area) {
    const Effects& effects = frame_->effects[batch.effect];
    const Surface mask = mask_.cleared(area, Surface::Format::rgba);
    const Affine to_screen = box_to_screen(seen_by(*frame_, batch, effects.space, effects.sway), effects.mask_box);
    Quad image;
    image.detail = std::bit_cast<decltype(image.detail)>(effects.mask);
    pen_.aim(mask, area);
    pen_.set({});
    images_.draw(image, Footprint::of({0, 0, effects.mask_box.width, effects.mask_box.height}, to_screen), 1,
                 frame_->textures[effects.mask_texture]);
    return mask;
}

void FrameDrawer::develop(const Surface& picture, const Post& post, int y, std::span<Rgba> colors) {
    picture.read(picture.area.x, y, colors);
    const Rgba exposure = exposure_of(post);
    if (const Rgba amount = post.bloom; post.bloom > 0) {
        for (const Rgba* glow = blur_.row(y - picture.area.y).data(); Rgba & color : colors)
            color = color * exposure + *glow++ * amount;
    } else {
        for (Rgba& color : colors) color *= exposure;
    }
    tone_map(colors, post.tone_map);
}

void FrameDrawer::lay_picture(const Batch& batch, const Surface& picture, const Surface& under) {
    const Effects& effects = frame_->effects[batch.effect];
    const PixelRect& area = picture.area;
    if (effects.post && effects.post->bloom > 0) {
        blur_.load(area.width, area.height, effects.post->bloom_radius / 2, [&](int y, std::span<Rgba> colors) {
            picture.read(area.x, area.y + y, colors);
            const Rgba exposure = exposure_of(*effects.post) * Rgba{1, 1, 1, 0};
            const Rgba threshold = Rgba{1, 1, 1, 0} * effects.post->bloom_threshold;
            for (Rgba& color : colors) color = max(color * exposure - threshold, 0);
        });
    }
    const Surface mask = effects.mask_texture >= 0 ? draw_mask(batch, area) : Surface{};
    row_.resize(area.width);
    pen_.aim(under, area);
    pen_.set({.clarity = effects.opacity, .blend = effects.blend});
    pen_.begin(area);
    for (int y = area.y; y < area.y + area.height; ++y) {
        const std::span<Rgba> colors = pen_.row(columns_of(area));
        effects.post ? develop(picture, *effects.post, y, colors) : picture.read(area.x, y, colors);
        if (mask.pixels) {
            mask.read(area.x, y, row_);
            for (const Rgba* kept = row_.data(); Rgba & color : colors) color *= alpha_of(*kept++);
        }
        pen_.lay(columns_of(area), y);
    }
}

Space FrameDrawer::clip_to_box(const Batch& batch) {
    const Effects& effects = frame_->effects[batch.effect];
    const Space space = seen_by(*frame_, batch, effects.space, effects.sway);
    clips_.set(*frame_, batch, space);
    clips_.add(effects.box.size(), effects.radii, box_to_screen(space, effects.box));
    return space;
}

void FrameDrawer::blur(const Batch& batch, const PixelRect& area, const Surface& surface) {
    const Effects& effects = frame_->effects[batch.effect];
    const float share = effects.opacity * clip_to_box(batch).tint[3];
    if (share <= 0) return;
    blur_.load(area.width, area.height, effects.blur / 2,
               [&](int y, std::span<Rgba> colors) { surface.read(area.x, area.y + y, colors); });
    const Run columns = columns_of(area);
    row_.resize(2 * static_cast<std::size_t>(area.width));
    const std::span<Rgba> colors = std::span{row_}.first(area.width);
    const std::span<Rgba> shares = std::span{row_}.last(area.width);
    for (int y = area.y; y < area.y + area.height; ++y) {
        const std::span<const Rgba> blurred = blur_.row(y - area.y);
        if (share == 1 && clips_.leaves_whole(rect_of(columns, {y, y + 1}))) {
            surface.lay(area.x, y, blurred, Surface::Mode::replace);
            continue;
        }
        std::ranges::fill(shares, Rgba{share});
        clips_.cut(columns, y, shares);
        surface.read(area.x, y, colors);
        for (std::size_t i = 0; i < colors.size(); ++i) colors[i] = mix(colors[i], blurred[i], shares[i]);
        surface.lay(area.x, y, colors, Surface::Mode::replace);
    }
}

void FrameDrawer::fill(const Batch& batch, const PixelRect& area, const Surface& surface) {
    clip_to_box(batch);
    pen_.aim(surface, area, &clips_);
    pen_.set({});
    pen_.begin(area);
    for (int y = area.y; y < area.y + area.height; ++y)
        pen_.fill(columns_of(area), y, Rgba::of(frame_->effects[batch.effect].color));
}

} // namespace stage::software
