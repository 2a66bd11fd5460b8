#include "gl/frame_drawer.hpp"

#include "base/rects.hpp"

namespace stage::gl {
namespace {

/// Textures for effects are kept through this many frames with none, as a fade is often followed by another.
constexpr int frames_kept = 300;
constexpr std::size_t most_open_bytes = std::size_t{1} << 30;

/// Packs rectangles in rows.
class Shelves {
public:
    Shelves(int width, int height) : width_(width), height_(height) {}

    /// Gives a picture its place, if there is room.
    bool place(Picture& picture) {
        if (x_ + picture.area.width > width_) {
            x_ = 0;
            y_ = used_.height;
        }
        if (y_ + picture.area.height > height_) return false;
        picture.x = std::exchange(x_, x_ + picture.area.width);
        picture.y = y_;
        used_ = united(used_, picture.place_of(picture.area));
        return true;
    }
    const PixelRect& used() const { return used_; }

private:
    int width_;
    int height_;
    int x_ = 0;
    int y_ = 0;
    PixelRect used_;
};

} // namespace

Result<> FrameDrawer::load(const Frame& frame) {
    if (auto copied = copy_.update(frame); !copied) return copied;
    if (frame.effects.empty()) {
        if (offscreen_ && ++offscreen_->idle_frames > frames_kept) offscreen_.reset();
    } else {
        if (!offscreen_) offscreen_.emplace(gl_, programs_, copy_);
        offscreen_->idle_frames = 0;
        if (!bounded_.is(frame)) bounds_ = step_bounds(frame);
        bounded_.set(frame);
    }
    return lights_.update(frame);
}

Result<> FrameDrawer::draw(const Frame& frame, const Picture& target, const Repair* repair) {
    if (target.area.empty() || (repair && repair->windows().empty())) return {};
    const Window whole = Window::of(frame);
    frame_ = &frame;
    repair_ = repair;
    windows_ = repair ? repair->windows() : std::span{&whole, 1};
    if (repair) batches_.begin(*repair);
    draw_run(0, frame.batches.size(), target, 0);
    windows_ = {};
    return std::exchange(error_, {});
}

Result<> FrameDrawer::composite(Texture2d& texture, const Picture& target) {
    if (target.area.empty()) return {};
    if (auto used = programs_.use(Shader::composite); !used) return used;
    const Rect area = to_rect(target.area);
    texture.bind(image_unit);
    target.aim(gl_, target.area);
    set_mixing(gl_, Mixing::over);
    programs_.cover(target.area, {0, 0, area.width, area.height});
    return {};
}

void FrameDrawer::draw_run(std::size_t first, std::size_t end, const Picture& target, int depth) {
    // The pictures of the next groups, last first.
    std::vector<Picture> ready;
    for (std::size_t i = first; i < end; ++i) {
        const Batch& batch = frame_->batches[i];
        if (batch.step == Step::draw) {
            draw_batch(i, target);
            continue;
        }
        const bool opens = batch.step == Step::open;
        if (opens && ready.empty() && !wanted(i).empty()) ready = draw_groups(i, end, depth);
        StepDrawer& steps = offscreen_->steps;
        for (const Window& window : windows_) {
            const PixelRect pixels = common_pixels(bounds_[i].pixels, window.rect());
            if (pixels.empty()) continue;
            if (batch.step == Step::fill) note(steps.fill(*frame_, batch, target, pixels));
            if (batch.step == Step::blur) note(steps.blur(*frame_, batch, target, pixels));
            if (opens && !ready.empty()) note(steps.close(*frame_, batch, ready.back(), target, pixels));
        }
        if (!opens) continue;
        if (!ready.empty() && !wanted(i).empty()) ready.pop_back();
        i = bounds_[i].close;
    }
}

/// A group's picture does not depend on what is under it. So as many siblings as fit are drawn on one page now, which
/// saves two changes of framebuffer for each.
std::vector<Picture> FrameDrawer::draw_groups(std::size_t first, std::size_t end, int depth) {
    const auto is_hdr = [this](const Batch& open) { return open.hdr || frame_->effects[open.effect].post; };
    const bool hdr = is_hdr(frame_->batches[first]);
    Shelves shelves{frame_->width, frame_->height};
    std::vector<std::size_t> opens;
    std::vector<Picture> pictures;
    for (std::size_t i = first; i < end; ++i) {
        if (frame_->batches[i].step != Step::open) continue;
        if (Picture picture{.area = wanted(i)}; !picture.area.empty()) {
            if (is_hdr(frame_->batches[i]) != hdr || !shelves.place(picture)) break;
            opens.push_back(i);
            pictures.push_back(picture);
        }
        i = bounds_[i].close;
    }

    const std::size_t bytes = static_cast<std::size_t>(shelves.used().width) * shelves.used().height * (hdr ? 8 : 4);
    if (open_bytes_ + bytes > most_open_bytes) {
        note(Error{"groups are nested so deeply that their pictures would take over 1 GiB"});
        return {};
    }
    Surface& surface = offscreen_->pages.try_emplace({depth, hdr}, gl_).first->second;
    const Result<Picture> page = surface.hold(shelves.used(), hdr ? GL_RGBA16F : GL_RGBA8);
    if (!page) {
        note(page.error());
        return {};
    }
    page->aim(gl_, page->area);
    gl_.ClearBufferfv(GL_COLOR, 0, Vec4{}.data());
    open_bytes_ += bytes;
    for (std::size_t i = 0; i < opens.size(); ++i) {
        pictures[i].framebuffer = page->framebuffer;
        pictures[i].surface = &surface;
        draw_run(opens[i] + 1, bounds_[opens[i]].close, pictures[i], depth + 1);
    }
    open_bytes_ -= bytes;
    std::ranges::reverse(pictures);
    return pictures;
}

void FrameDrawer::draw_batch(std::size_t index, const Picture& target) {
    const Batch& batch = repair_ ? repair_->batches()[index] : frame_->batches[index];
    if (batch.count == 0 || batch.features == 0) return;
    if (!(batch.features & (feature::command | feature::sprites)))
        return note(batches_.draw_quads(*frame_, batch, target, repair_ != nullptr));

    const Batch& whole = frame_->batches[index];
    for (std::uint32_t i = whole.first; i < whole.first + whole.count; ++i) {
        const DrawEntry entry = entry_at(*frame_, whole, i);
        if (batch.features & feature::sprites) {
            note(batches_.draw_sprites(*frame_, whole, entry, target));
        } else {
            for (const Window& window : windows_) commands.add(*frame_, whole, entry, target, window.rect());
        }
    }
    commands.run(*frame_, target);
}

PixelRect FrameDrawer::wanted(std::size_t index) const {
    PixelRect all;
    for (const Window& window : windows_) all = united(all, common_pixels(bounds_[index].pixels, window.rect()));
    return all;
}

void FrameDrawer::note(const Result<>& result) {
    for (const Problem& problem : result.error().problems) {
        if (std::ranges::find(error_.problems, problem.text(), &Problem::text) == error_.problems.end())
            error_.problems.push_back(problem);
    }
}

} // namespace stage::gl
