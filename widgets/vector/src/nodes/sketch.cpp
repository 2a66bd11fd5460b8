// The node type `sketch`, and Sketch.

#include "art/line_font.hpp"
#include "art/plane.hpp"
#include "nodes/art.hpp"

#include <deque>

namespace stage {
namespace vector {
namespace {

class SketchArt final : public Art {
public:
    static constexpr std::string_view type_name = "sketch";
    using Art::Art;

    /// Calls `strokes` with the geometry to add to, if the node is a sketch.
    template <class Strokes>
    static void draw_in(Node node, const Strokes& strokes) {
        SketchArt* art = node.type() == type_name ? static_cast<SketchArt*>(node.behavior()) : nullptr;
        if (!art) return;
        if (art->used_ == art->shown_ && art->used_++ == art->sheets_.size()) art->sheets_.emplace_back();
        strokes(art->sheets_[art->used_ - 1], art->studio_->halo, art->points_);
        node.repaint();
        node.wake();
    }

    /// What was drawn since the last paint is for the frame that is coming, and stays.
    bool tick(Node node, double /*seconds*/) override {
        for (std::size_t i = 0; i < shown_; ++i) sheets_[i].clear();
        if (used_ > shown_) std::swap(sheets_[0], sheets_[shown_]);
        used_ -= shown_;
        // It counts as shown even if the node is hidden, or that would gather strokes without end.
        shown_ = used_;
        node.repaint();
        return used_ > 0;
    }

private:
    void read(Node /*node*/) override {}
    void draw(Node /*node*/) override {
        for (std::size_t i = 0; i < used_; ++i) add(sheets_[i]);
        shown_ = used_;
    }

    /// Kept from frame to frame for their room. The first `shown_` go at the next update.
    std::deque<Geometry> sheets_;
    std::size_t used_ = 0;
    std::size_t shown_ = 0;
    std::vector<Vec2> points_;
};

} // namespace

NodeType sketch_type(const std::shared_ptr<Studio>& studio) {
    return {.name = std::string{SketchArt::type_name},
            .help = "Lines, fills and lettering that the game draws afresh in each frame.",
            .make_behavior = maker<SketchArt>(studio)};
}

} // namespace vector

using vector::Geometry;
using vector::Halo;
using vector::SketchArt;

void Sketch::segment(Vec2 from, Vec2 to, const Stroke& stroke) const {
    path(std::array{from, to}, false, stroke);
}

void Sketch::path(std::span<const Vec2> points, bool closed, const Stroke& stroke) const {
    SketchArt::draw_in(node_, [&](Geometry& sheet, Halo halo, auto&) { sheet.stroke(points, closed, stroke, halo); });
}

void Sketch::arc(Vec2 center, float radius, float from, float to, const Stroke& stroke, int steps) const {
    SketchArt::draw_in(node_, [&](Geometry& sheet, Halo halo, std::vector<Vec2>& points) {
        vector::trace_arc(center, radius, from, to, steps, points);
        const bool is_circle = !points.empty() && std::abs(to - from) >= 360;
        sheet.stroke(std::span{points}.first(points.size() - (is_circle ? 1 : 0)), is_circle, stroke, halo);
    });
}

void Sketch::fill(std::span<const Vec2> points, const Fill& fill) const {
    SketchArt::draw_in(node_, [&](Geometry& sheet, Halo, auto&) { sheet.fill(points, fill); });
}

void Sketch::disc(Vec2 center, float radius, const Fill& fill, int steps) const {
    SketchArt::draw_in(node_, [&](Geometry& sheet, Halo, std::vector<Vec2>& points) {
        vector::trace_arc(center, radius, 0, 360, steps, points);
        sheet.fill(points, fill);
    });
}

void Sketch::text(std::string_view text, Vec2 at, float height, const Stroke& stroke, TextAlign align) const {
    vector::trace_text(text, at, height, align, [&](std::span<const Vec2> points) { path(points, false, stroke); });
}

} // namespace stage
