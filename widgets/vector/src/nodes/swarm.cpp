#include "nodes/swarm.hpp"

#include "art/plane.hpp"

namespace stage::vector {
namespace {

/// With a radius of 1.
void trace(const Swarm::Kind& kind, Geometry& geometry) {
    const auto polygon = [&](int corners, float first, float inner = 1) {
        std::vector<Vec2> points;
        trace_arc({}, 1, first, first + 360, corners, points);
        points.pop_back();
        for (std::size_t i = 1; i < points.size(); i += 2) points[i] = points[i] * inner;
        geometry.stroke(points, true, kind.stroke, kind.halo);
    };
    switch (kind.outline) {
    case ParticleKind::line: return polygon(2, 0);
    case ParticleKind::triangle: return polygon(3, -90);
    case ParticleKind::square: return polygon(4, 45);
    case ParticleKind::diamond: return polygon(4, -90, 0.6F);
    case ParticleKind::circle: return polygon(kind.circle_sides, 0);
    case ParticleKind::cross: return polygon(2, 0), polygon(2, 90);
    case ParticleKind::star: return polygon(10, -90, 0.45F);
    }
}

} // namespace

Swarm::Swarm(Kind kind) : kind_(std::move(kind)) {
    trace(kind_, outline_);
}

void Swarm::add(const Birth& birth) {
    const Mote& mote = birth.mote;
    const Rect spot = Rect{mote.at.x, mote.at.y}.grown(1);
    bounds_ = motes_.empty() ? spot : united(bounds_, spot);
    largest_ = std::max(motes_.empty() ? 0 : largest_, mote.size * std::max(kind_.shrink, 1.0F));
    motes_.push_back(mote);
    courses_.push_back({birth.velocity, birth.spin, 0, 1 / birth.life, mote.size, static_cast<float>(mote.color.a)});
}

/// By the exact solution under drag and gravity, so that where a particle is does not depend on the frame rate.
void Swarm::advance(float seconds) {
    const double drag = kind_.drag;
    const bool drags = drag * seconds > 1e-6;
    const double coasting = drags ? -std::expm1(-drag * seconds) / drag : seconds;
    const auto kept = static_cast<float>(1 - drag * coasting);
    const auto coasted = static_cast<float>(coasting);
    const auto fallen =
        static_cast<float>(kind_.gravity * (drags ? (seconds - coasting) / drag : seconds * seconds / 2));
    const float gained = kind_.gravity * coasted;
    const float growth = kind_.shrink - 1;

    Bounds bounds;
    std::size_t count = motes_.size();
    for (std::size_t i = 0; i < count;) {
        Course& course = courses_[i];
        Mote& mote = motes_[i];
        const float spent = course.spent + course.pace * seconds;
        if (spent >= 1) {
            course = courses_[--count];
            mote = motes_[count];
            continue;
        }
        const Vec2 at{mote.at.x + course.velocity.x * coasted, mote.at.y + course.velocity.y * coasted + fallen};
        course.spent = spent;
        course.velocity = {course.velocity.x * kept, course.velocity.y * kept + gained};
        mote.at = at;
        mote.rotation += course.spin * seconds;
        mote.size = course.first_size * (1 + growth * spent);
        mote.color.a = static_cast<std::uint8_t>(std::lrint(course.first_alpha * alpha_at(spent)));
        bounds.add(at);
        ++i;
    }
    motes_.resize(count);
    courses_.resize(count);
    bounds_ = bounds.rect(1);
}

void Swarm::clear() {
    motes_.clear();
    courses_.clear();
}

void Swarm::draw(Drawing& drawing, const Affine& to_node) const {
    const auto segments = static_cast<std::uint32_t>(outline_.primitives().size());
    if (motes_.empty() || segments == 0) return;
    drawing.swarms.push_back({{&outline_, {0, segments}, to_node}, motes_});
    drawing.ink = united(drawing.ink, to_node(bounds_.grown(largest_ + outline_.overhang())));
}

} // namespace stage::vector
