// Geometry: strokes.

#include "art/geometry.hpp"

#include "art/plane.hpp"

#include <stage/premultiplied.hpp>

namespace stage::vector {
namespace {

/// Smoothing, and a hairline, reach about this far at the least scale that art is usually seen at.
constexpr float soft_edge = 2;
/// How much wider a full dwell makes a line; line_art.glsl has it too.
constexpr float dwell_growth = 0.8F;

/// False for NaN too.
float at_least_0(float number) {
    return number > 0 ? std::min(number, limits::number) : 0;
}

float glow_reach(const Stroke& stroke, Halo halo) {
    const float glow = at_least_0(stroke.glow * halo.strength);
    const float half = at_least_0(stroke.width) / 2;
    if (glow == 0) return 0;
    return stroke.glow_width > 0 ? half * std::max(at_least_0(stroke.glow_width), 1.0F)
                                 : half + 1 + 2 * glow + halo.reach;
}

/// 0 where the line goes straight on at `at`, and 1 where it turns right back.
float sharpness(Vec2 before, Vec2 at, Vec2 after) {
    const float lengths = length(at - before) * length(after - at);
    return lengths > 0 ? std::sqrt(std::clamp((1 - dot(at - before, after - at) / lengths) / 2, 0.0F, 1.0F)) : 1;
}

float length_of(std::span<const Knot> knots, bool closed) {
    float sum = closed ? length(knots.front().at - knots.back().at) : 0;
    for (std::size_t i = 1; i < knots.size(); ++i) sum += length(knots[i].at - knots[i - 1].at);
    return sum;
}

} // namespace

void Geometry::clear() {
    primitives_.clear();
    extras_.clear();
    segments_ = needs_ = 0;
    ink_ = {};
    overhang_ = 0;
    hash_ = 0;
}

std::uint64_t Geometry::hash() const {
    const auto of = [](const auto& items) {
        return std::hash<std::string_view>{}(
            {reinterpret_cast<const char*>(items.data()), std::span{items}.size_bytes()});
    };
    if (hash_ == 0) hash_ = (of(primitives_) * 31 + of(extras_)) | 1;
    return hash_;
}

std::optional<Geometry::Segment> Geometry::segment(std::size_t primitive) const {
    const auto read = std::bit_cast<Segment>(primitives_[primitive]);
    return read.flags & flag::band ? std::nullopt : std::optional{read};
}

std::uint32_t Geometry::add_paint(const Paint& paint, std::span<const Gradient::Stop> stops) {
    const auto index = static_cast<std::uint32_t>(extras_.size());
    for (const Texel& texel : std::bit_cast<std::array<Texel, 2>>(paint)) extras_.push_back(texel);
    // Each holds two stops. The last reaches beyond any position, which ends the shader's search.
    for (std::size_t i = 0; i < stops.size(); ++i) {
        const bool is_last = i + 1 == stops.size();
        const Gradient::Stop next = is_last ? Gradient::Stop{stops[i].color, 4} : stops[i + 1];
        extras_.push_back({std::bit_cast<std::uint32_t>(premultiplied(stops[i].color)),
                           std::bit_cast<std::uint32_t>(premultiplied(next.color)),
                           std::bit_cast<std::uint32_t>(stops[i].at), std::bit_cast<std::uint32_t>(next.at)});
    }
    hash_ = 0;
    return index;
}

std::uint32_t Geometry::add_paint(const Stroke& stroke, Halo halo, float length, bool closed) {
    Paint paint{at_least_0(stroke.glow * halo.strength), glow_reach(stroke, halo), at_least_0(stroke.dash)};
    std::vector<Gradient::Stop> stops;
    if (!stroke.ramp.empty()) {
        const std::size_t colors = std::min(stroke.ramp.size(), limits::palette_colors);
        const std::size_t spans = std::max<std::size_t>(closed ? colors : colors - 1, 1);
        for (std::size_t i = 0; i <= spans; ++i)
            stops.push_back({stroke.ramp[i % colors], static_cast<float>(i) / static_cast<float>(spans)});
        paint.ramp = 1;
        const float shift = is_usable(stroke.ramp_shift) ? stroke.ramp_shift : 0;
        paint.mapping = {length > 0 ? 1 / length : 0, shift - std::floor(shift)};
    }
    if (paint.glow > 0) needs_ |= need::glow;
    if (paint.ramp != 0 || paint.dash > 0 || stroke.dwell > 0) needs_ |= need::patterns;
    return add_paint(paint, stops);
}

void Geometry::keep_distinct() {
    std::erase_if(knots_, [](const Knot& knot) { return !is_usable(knot.at); });
    knots_.erase(std::ranges::unique(knots_, {}, &Knot::at).begin(), knots_.end());
}

void Geometry::add_chain(std::span<const Knot> knots, bool closed, const Stroke& stroke, std::uint32_t paint) {
    const std::size_t count = knots.size();
    const std::size_t segments = closed ? count : std::max<std::size_t>(count - 1, 1);
    const float dwell = std::min(at_least_0(stroke.dwell), 1.0F);
    Bounds bounds;
    float widest = 0;
    float along = 0;
    for (std::size_t i = 0; i < segments; ++i) {
        const Knot& from = knots[i];
        const Knot& to = knots[(i + 1) % count];
        const bool has_before = closed || i > 0;
        const bool has_after = closed || i + 1 < segments;
        const Vec2 before = has_before ? knots[(i + count - 1) % count].at : from.at;
        const Vec2 after = has_after ? knots[(i + 2) % count].at : to.at;
        std::uint32_t flags = (has_before ? flag::has_before : 0) | (has_after ? flag::has_after : 0);
        if (dwell > 0) {
            flags |= static_cast<std::uint32_t>(255 * dwell * sharpness(before, from.at, to.at)) << 8;
            flags |= static_cast<std::uint32_t>(255 * dwell * sharpness(from.at, to.at, after)) << 16;
        }
        const float start = std::exchange(along, along + length(to.at - from.at));
        const Segment segment{from.at,
                              to.at,
                              before,
                              after,
                              {premultiplied(from.color), premultiplied(stroke.to.value_or(to.color))},
                              {at_least_0(from.width), at_least_0(to.width)},
                              flags,
                              paint,
                              {start, along}};
        primitives_.push_back(std::bit_cast<Primitive>(segment));
        if (segment.colors[0] != segment.colors[1] || from.width != to.width) needs_ |= need::graded;
        bounds.add(from.at);
        bounds.add(to.at);
        widest = std::max({widest, segment.widths[0], segment.widths[1]});
    }
    const float halo = std::bit_cast<float>(extras_[paint][1]);
    const float reach = std::max(widest / 2 * (1 + dwell * dwell_growth), halo) + soft_edge;
    overhang_ = std::max(overhang_, reach);
    ink_ = united(ink_, bounds.rect(reach));
    segments_ += segments;
}

void Geometry::stroke(std::span<const Vec2> points, bool closed, const Stroke& stroke, Halo halo) {
    const bool is_clear = stroke.color.a == 0 && stroke.to.value_or(Color{}).a == 0 && stroke.ramp.empty();
    if (is_clear || !(stroke.width > 0)) return;
    knots_.clear();
    for (const Vec2 point : points)
        knots_.push_back({point, stroke.ramp.empty() ? stroke.color : rgb(0xffffff), stroke.width});
    keep_distinct();
    if (knots_.empty()) return;
    // One that ends where it began has a joint there, whatever it says.
    if (knots_.size() > 3 && knots_.front().at == knots_.back().at) {
        knots_.pop_back();
        closed = true;
    }
    closed &= knots_.size() > 2 && knots_.front().at != knots_.back().at;
    const std::uint32_t paint = add_paint(stroke, halo, stroke.ramp.empty() ? 0 : length_of(knots_, closed), closed);
    add_chain(knots_, closed, stroke.ramp.empty() ? stroke : Stroke{.dwell = stroke.dwell}, paint);
}

void Geometry::ribbon(std::span<const Knot> knots, const Stroke& stroke, Halo halo) {
    knots_.assign(knots.begin(), knots.end());
    keep_distinct();
    if (knots_.size() > 1) add_chain(knots_, false, stroke, add_paint(stroke, halo, length_of(knots_, false), false));
}

void Geometry::streaks(std::span<const Knot> ends, const Stroke& stroke, Halo halo) {
    const std::uint32_t paint = add_paint(stroke, halo, 0, false);
    for (; ends.size() > 1; ends = ends.subspan(2)) {
        if (is_usable(ends[0].at) && is_usable(ends[1].at)) add_chain(ends.first(2), false, stroke, paint);
    }
}

void Geometry::add_loose(const Geometry& from, std::size_t primitive) {
    if (primitives_.empty()) {
        extras_ = from.extras_;
        needs_ = from.needs_ & ~need::fills;
        overhang_ = from.overhang_;
    }
    auto loose = std::bit_cast<Segment>(from.primitives_[primitive]);
    loose.flags &= ~(flag::has_before | flag::has_after);
    primitives_.push_back(std::bit_cast<Primitive>(loose));
    ++segments_;
    hash_ = 0;
}

} // namespace stage::vector
