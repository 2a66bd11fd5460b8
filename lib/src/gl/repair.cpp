#include "gl/repair.hpp"

#include "paint/step_bounds.hpp"

namespace stage::gl {
namespace {

/// A quick answer for a plain upright quad, as most of a large scene's are. False says nothing.
bool is_clear_of(const Rect& area, const Quad& quad, const Affine& place) {
    const bool is_plain = quad.turn == 0 && quad.kind() != QuadKind::shadow && quad.kind() != QuadKind::sprites;
    if (!is_plain || place.b != 0 || place.c != 0 || place.a < 0 || place.d < 0) return false;
    const Rect& box = quad.rect;
    if (box.width < 0 || box.height < 0) return false;
    return place.d * box.y + place.ty > area.bottom() || place.a * box.x + place.tx > area.right() ||
           place.d * box.bottom() + place.ty < area.y || place.a * box.right() + place.tx < area.x;
}

} // namespace

void Repair::Bands::add(std::size_t window, int from, int to) {
    for (int i = from / band; i <= (to - 1) / band; ++i) masks_[i] |= std::uint64_t{1} << window % 64;
}

std::uint64_t Repair::Bands::touching(int from, int to) const {
    std::uint64_t mask = 0;
    for (int i = from / band; i <= (to - 1) / band; ++i) mask |= masks_[i];
    return mask;
}

bool Repair::plan(const Frame& frame) {
    windows_.clear();
    pieces_.clear();
    batches_.clear();
    for (const PixelRect& rect : frame.damage) add_window(Window::of(rect).within(Window::of(frame)));
    if (windows_.empty()) return true;
    if (windows_.front() == Window::of(frame)) return false;

    Window all = windows_.front();
    columns_.reset(frame.width);
    rows_.reset(frame.height);
    for (std::size_t i = 0; i < windows_.size(); ++i) {
        columns_.add(i, windows_[i].left, windows_[i].right);
        rows_.add(i, windows_[i].top, windows_[i].bottom);
        all = all.around(windows_[i]);
    }
    reach_ = Rect{static_cast<float>(all.left), static_cast<float>(all.top), static_cast<float>(all.right - all.left),
                  static_cast<float>(all.bottom - all.top)}
                 .grown(Quad::pixel_margin + 1);

    return std::ranges::all_of(frame.batches, [&](const Batch& batch) { return add_batch(frame, batch); });
}

bool Repair::add_batch(const Frame& frame, Batch batch) {
    if (batch.step != Step::draw) {
        batches_.push_back(batch);
        // These read pixels other than those that they write.
        const Effects& effects = frame.effects[batch.effect];
        return batch.step != Step::blur && !effects.post && effects.shader.empty();
    }
    // Many large quads under many windows would multiply. The allowance is for the backgrounds of a small scene.
    const std::size_t most_pieces = 2 * frame.quads.size() + 32 * windows_.size();
    const auto count = [this] { return static_cast<std::uint32_t>(pieces_.size()); };
    const std::uint32_t first = count();
    if (batch.list < 0) {
        const Rect reach = reach_;
        for (std::uint32_t i = batch.first; i < batch.first + batch.count; ++i) {
            const Quad& quad = frame.quads[i];
            if (quad.kind() == QuadKind::empty || is_clear_of(reach, quad, frame.spaces[quad.space()].to_screen))
                continue;
            add_pieces({i}, pixels_under(frame, frame.spaces[quad.space()], quad.ink(), Quad::pixel_margin));
            if (pieces_.size() > most_pieces) return false;
        }
    } else {
        for (const DrawEntry& entry : frame.lists[batch.list].entries.subspan(batch.first, batch.count)) {
            const Quad& quad = frame.quads[entry.quad];
            const Space seen = seen_by(frame, batch, quad.space(), entry.sway);
            add_pieces(entry, pixels_under(frame, seen, quad.ink(), Quad::pixel_margin));
            if (pieces_.size() > most_pieces) return false;
        }
    }
    batch.first = first;
    batch.count = count() - first;
    batches_.push_back(batch);
    // Sprites cannot be sorted into windows.
    return !(batch.features & feature::sprites) || batch.count == 0;
}

void Repair::add_window(Window window) {
    if (window.empty()) return;
    const auto overlaps = [&window](const Window& other) { return !window.within(other).empty(); };
    for (auto other = std::ranges::find_if(windows_, overlaps); other != windows_.end();
         other = std::ranges::find_if(windows_, overlaps)) {
        window = window.around(*other);
        windows_.erase(other);
    }
    windows_.push_back(window);
}

void Repair::add_pieces(const DrawEntry& entry, const PixelRect& pixels) {
    if (pixels.empty()) return;
    const Window bounds = Window::of(pixels);
    std::uint64_t near = rows_.touching(bounds.top, bounds.bottom) & columns_.touching(bounds.left, bounds.right);
    for (; near != 0; near &= near - 1)
        for (std::size_t i = std::countr_zero(near); i < windows_.size(); i += 64)
            if (!bounds.within(windows_[i]).empty()) pieces_.push_back({entry, windows_[i]});
}

} // namespace stage::gl
