#include <stage/premultiplied.hpp>
#include <stage/software_renderer.hpp>

#include "base/frame_mark.hpp"
#include "base/rects.hpp"
#include "base/straight_alpha.hpp"
#include "software/frame_drawer.hpp"

#include <fmt/core.h>

#include <set>

namespace stage {
namespace {

using software::Rgba;
using software::Surface;

Result<> check_size(const char* what, int width, int height) {
    if (std::min(width, height) >= 0 && std::max(width, height) <= limits::image_side) return {};
    return Error{
        fmt::format("{} is {}x{} pixels; each side must be from 0 to {}", what, width, height, limits::image_side)};
}

/// The part of a canvas that the frame lies on.
Result<Surface> surface_of(const PixelBuffer& canvas, const Frame& frame) {
    if (const Result<> fits = check_size("the canvas", canvas.width, canvas.height); !fits) return fits.error();
    const int row_bytes = 4 * canvas.width;
    if (canvas.pitch != 0 && canvas.pitch < row_bytes)
        return Error{fmt::format("the canvas's pitch is {} bytes, but a row of it takes {}", canvas.pitch, row_bytes)};
    if (!canvas.pixels && canvas.width > 0 && canvas.height > 0) return Error{"the canvas's pixels are null"};
    return Surface{static_cast<std::byte*>(canvas.pixels),
                   common_pixels({0, 0, canvas.width, canvas.height}, {0, 0, frame.width, frame.height}),
                   canvas.pitch != 0 ? canvas.pitch : row_bytes,
                   canvas.order == PixelBuffer::Order::bgra ? Surface::Format::bgra : Surface::Format::rgba};
}

std::int64_t area_of(const PixelRect& rect) {
    return std::int64_t{rect.width} * rect.height;
}

/// Whether any pixel depends on its neighbors.
bool spreads(const Frame& frame) {
    return std::ranges::any_of(frame.effects, [](const Effects& effects) { return effects.blur > 0 || effects.post; });
}

} // namespace

class SoftwareRenderer::Backend {
public:
    void choose_all(const Surface& surface) { windows.assign(surface.area.empty() ? 0 : 1, surface.area); }

    void choose_damage(const Frame& frame, const Surface& surface) {
        windows.clear();
        PixelRect bounds;
        // Each window costs a look at every quad, which takes about as long as drawing this many pixels.
        constexpr std::int64_t pixels_per_quad = 4;
        std::int64_t cost = 0;
        for (const PixelRect& rect : frame.damage) {
            const PixelRect window = common_pixels(rect, surface.area);
            if (window.empty()) continue;
            windows.push_back(window);
            bounds = united(bounds, window);
            cost += area_of(window) + pixels_per_quad * std::ssize(frame.quads);
        }
        if (windows.empty()) return;
        if (spreads(frame)) return choose_all(surface);
        if (cost > area_of(bounds)) windows.assign(1, bounds);
    }

    void draw(const Frame& frame, const Surface& surface, std::optional<Rgba> backdrop) {
        name_what_is_left_out(frame);
        if (!drawer.draw(frame, surface, windows, backdrop))
            not_drawn.push_back(fmt::format("a group that takes the open pictures over the limit of {} MiB",
                                            software::FrameDrawer::most_picture_bytes >> 20));
        for (const PixelRect& window : windows) stats.pixels_redrawn += area_of(window);
    }

    software::FrameDrawer drawer;
    std::vector<PixelRect> windows;
    std::vector<std::string> not_drawn;
    SoftwareStats stats;

    /// What `refresh` last drew.
    FrameMark shown;
    PixelBuffer shown_on;
    PixelRect shown_area;
    Color shown_over;

private:
    void name_what_is_left_out(const Frame& frame) {
        std::set<std::string> names;
        const auto check_texture = [&](int row) {
            if (row < 0 || frame.textures[row].game.name == 0) return;
            names.insert(fmt::format("the game's GL texture {}", frame.textures[row].game.name));
        };
        for (const Batch& batch : frame.batches) {
            check_texture(batch.image_texture);
            if (!(batch.features & (feature::command | feature::sprites))) continue;
            for (std::uint32_t i = batch.first; i < batch.first + batch.count; ++i) {
                const Quad& quad = frame.quads[entry_at(frame, batch, i).quad];
                if (quad.kind() == QuadKind::empty) continue;
                if (quad.kind() == QuadKind::sprites) check_texture(frame.sprite_sets[quad.detail[0]].texture);
                if (quad.kind() == QuadKind::command && !drawer.batches.hooks.contains(quad.resource))
                    names.insert(fmt::format("the commands of pipeline {}, which has no hook", quad.resource));
                break;
            }
        }
        for (const Effects& effects : frame.effects) {
            check_texture(effects.mask_texture);
            if (!effects.shader.empty()) names.insert(fmt::format("the shader {}", effects.shader_path.view()));
        }
        not_drawn.assign(names.begin(), names.end());
    }
};

SoftwareRenderer::SoftwareRenderer() : backend_(std::make_unique<Backend>()) {}

SoftwareRenderer::~SoftwareRenderer() = default;

Result<> SoftwareRenderer::draw(const Frame& frame, const PixelBuffer& canvas) {
    const Result<Surface> surface = surface_of(canvas, frame);
    if (!surface) return surface.error();
    if (canvas.pixels == backend_->shown_on.pixels) invalidate();
    backend_->choose_all(*surface);
    backend_->draw(frame, *surface, std::nullopt);
    return {};
}

Result<> SoftwareRenderer::draw(const Frame& frame, Bitmap& canvas) {
    if (Result<> fits = check_size("the bitmap", canvas.width, canvas.height); !fits) return fits;
    if (std::ssize(canvas.pixels) != std::int64_t{canvas.width} * canvas.height)
        return Error{
            fmt::format("the bitmap is {}x{}, but has {} pixels", canvas.width, canvas.height, canvas.pixels.size())};
    std::vector<Color> drawn(canvas.pixels.size());
    std::ranges::transform(canvas.pixels, drawn.begin(), [](Color color) { return premultiplied(color); });
    if (Result<> done = draw(frame, {drawn.data(), canvas.width, canvas.height}); !done) return done;
    // The way there and back would change translucent pixels that nothing has touched.
    for (std::size_t i = 0; i < drawn.size(); ++i)
        if (drawn[i] != premultiplied(canvas.pixels[i])) canvas.pixels[i] = with_straight_alpha(drawn[i]);
    return {};
}

Result<Bitmap> SoftwareRenderer::draw_to_bitmap(const Frame& frame, Color backdrop) {
    if (const Result<> fits = check_size("the frame", frame.width, frame.height); !fits) return fits.error();
    const auto count = static_cast<std::size_t>(frame.width) * frame.height;
    Bitmap bitmap{frame.width, frame.height, std::vector(count, premultiplied(backdrop))};
    if (const Result<> done = draw(frame, {bitmap.pixels.data(), frame.width, frame.height}); !done)
        return done.error();
    for (Color& pixel : bitmap.pixels) pixel = with_straight_alpha(pixel);
    return bitmap;
}

Result<std::span<const PixelRect>> SoftwareRenderer::refresh(const Frame& frame, const PixelBuffer& canvas,
                                                             Color backdrop) {
    const Result<Surface> surface = surface_of(canvas, frame);
    if (!surface) return surface.error();
    Backend& own = *backend_;
    if (canvas != own.shown_on || surface->area != own.shown_area || backdrop != own.shown_over) invalidate();
    if (own.shown.is(frame)) return std::span<const PixelRect>{};
    own.shown.precedes(frame) ? own.choose_damage(frame, *surface) : own.choose_all(*surface);
    own.draw(frame, *surface, Rgba::of(premultiplied(backdrop)));
    own.shown.set(frame);
    own.shown_on = canvas;
    own.shown_area = surface->area;
    own.shown_over = backdrop;
    return std::span<const PixelRect>{own.windows};
}

void SoftwareRenderer::invalidate() {
    backend_->shown.clear();
}

std::span<const std::string> SoftwareRenderer::not_drawn() const {
    return backend_->not_drawn;
}

void SoftwareRenderer::on_pipeline(std::uint16_t pipeline, std::function<void(CommandRun&)> hook) {
    auto& hooks = backend_->drawer.batches.hooks;
    hooks.erase(pipeline);
    if (hook) hooks.emplace(pipeline, std::move(hook));
    invalidate();
}

SoftwareStats SoftwareRenderer::stats() const {
    return backend_->stats;
}

} // namespace stage
