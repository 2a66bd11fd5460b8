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
        if (!bounded_.is(frame)) find_step_bounds(frame, bounds_);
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
    draw_gathered();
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
    const std::size_t outer_groups = groups_.size();
    for (std::size_t i = first; i < end; ++i) {
        const Batch& batch = frame_->batches[i];
        if (batch.step == Step::draw) {
            draw_batch(i, target);
            continue;
        }
        const bool opens = batch.step == Step::open;
        if (opens && groups_.size() == outer_groups && !wanted(i).empty()) draw_groups(i, end, target, depth);
        const bool has_picture = groups_.size() > outer_groups && groups_.back().open == i;
        for (const Window& window : windows_) {
            const PixelRect pixels = common_pixels(bounds_[i].pixels, window.rect());
            if (pixels.empty()) continue;
            if (has_picture) lay_group(i, groups_.back().picture, target, pixels);
            if (opens) continue;
            draw_gathered();
            if (batch.step == Step::fill) note(offscreen_->steps.fill(*frame_, batch, target, pixels));
            if (batch.step == Step::blur) note(offscreen_->steps.blur(*frame_, batch, target, pixels));
        }
        if (has_picture) groups_.pop_back();
        if (opens) i = bounds_[i].close;
    }
}

void FrameDrawer::lay_group(std::size_t open, const Picture& group, const Picture& target, const PixelRect& pixels) {
    const Batch& batch = frame_->batches[open];
    if (Gathering::suits(*frame_) && Gathering::suits(*frame_, batch, bounds_[open].pixels))
        return gather(batch, group, target, pixels);
    draw_gathered();
    note(offscreen_->steps.close(*frame_, batch, group, target, pixels));
}

/// A group's picture does not depend on what is under it. So as many siblings as fit are drawn on one page now, which
/// saves two changes of framebuffer for each.
void FrameDrawer::draw_groups(std::size_t first, std::size_t end, const Picture& target, int depth) {
    draw_gathered();
    const auto is_hdr = [this](const Batch& open) { return open.hdr || frame_->effects[open.effect].post; };
    const bool hdr = is_hdr(frame_->batches[first]);
    Shelves shelves{frame_->width, frame_->height};
    const std::size_t outer_groups = groups_.size();
    for (std::size_t i = first; i < end; ++i) {
        if (frame_->batches[i].step != Step::open) continue;
        if (Picture picture{.area = wanted(i), .is_rehearsal = target.is_rehearsal}; !picture.area.empty()) {
            if (is_hdr(frame_->batches[i]) != hdr || !shelves.place(picture)) break;
            groups_.push_back({i, picture});
        }
        i = bounds_[i].close;
    }

    const std::size_t bytes = static_cast<std::size_t>(shelves.used().width) * shelves.used().height * (hdr ? 8 : 4);
    Surface& surface = offscreen_->pages.try_emplace({depth, hdr}, gl_).first->second;
    const Result<Picture> page = open_bytes_ + bytes > most_open_bytes
                                     ? Error{"groups are nested so deeply that their pictures would take over 1 GiB"}
                                     : surface.hold(shelves.used(), hdr ? GL_RGBA16F : GL_RGBA8);
    if (!page) {
        groups_.resize(outer_groups);
        return note(page.error());
    }
    page->aim(gl_, page->area);
    gl_.ClearBufferfv(GL_COLOR, 0, Vec4{}.data());
    open_bytes_ += bytes;
    for (std::size_t i = outer_groups; i < groups_.size(); ++i) {
        groups_[i].picture.framebuffer = page->framebuffer;
        groups_[i].picture.surface = &surface;
        // A copy, as the groups inside it are added to the same vector.
        const Group group = groups_[i];
        draw_run(group.open + 1, bounds_[group.open].close, group.picture, depth + 1);
    }
    open_bytes_ -= bytes;
    std::ranges::reverse(std::span{groups_}.subspan(outer_groups));
}

template <class... What>
void FrameDrawer::gather(const What&... what) {
    while (!gathering_.add(*frame_, what...)) draw_gathered();
}

void FrameDrawer::draw_gathered() {
    if (!gathering_.pieces().empty()) note(batches_.draw_gathered(*frame_, gathering_));
    gathering_.clear();
}

void FrameDrawer::draw_batch(std::size_t index, const Picture& target) {
    const Batch& batch = repair_ ? repair_->batches()[index] : frame_->batches[index];
    if (batch.count == 0 || batch.features == 0) return;
    if (Gathering::suits(*frame_) && Gathering::suits(batch)) return gather(batch, target, repair_);
    draw_gathered();
    const Batch& whole = frame_->batches[index];
    if (batch.features & feature::command) return commands.run(*frame_, whole, target, windows_);
    if (!(batch.features & feature::sprites))
        return note(batches_.draw_quads(*frame_, batch, target, repair_ != nullptr));
    for (std::uint32_t i = whole.first; i < whole.first + whole.count; ++i)
        note(batches_.draw_sprites(*frame_, whole, entry_at(*frame_, whole, i), target));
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
