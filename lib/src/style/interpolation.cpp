#include "style/interpolation.hpp"

#include <cmath>

namespace stage {
namespace {

/// Gives the value between two of one type, and notes where there is none.
struct Between {
    double share;
    const Domain& domain;
    bool exists = true;

    float number(float a, float b, float min = -limits::number, float max = limits::number) const {
        return interpolate(a, b, share, min, max);
    }

    template <class T>
    T operator()(const T& a, const T& /*b*/) {
        exists = false;
        return a;
    }

    float operator()(float a, float b) { return number(a, b, domain.min, domain.max); }

    Length operator()(Length a, Length b) {
        // Zero is the same in units as in percent.
        exists &= a.unit == b.unit || (!a.is_auto() && !b.is_auto() && (a.value == 0 || b.value == 0));
        return a == b ? a : Length{(*this)(a.value, b.value), b.value == 0 ? a.unit : b.unit};
    }

    Gap operator()(const Gap& a, const Gap& b) { return {(*this)(a.row, b.row), (*this)(a.column, b.column)}; }

    Edges operator()(const Edges& a, const Edges& b) {
        return {(*this)(a.top, b.top), (*this)(a.right, b.right), (*this)(a.bottom, b.bottom), (*this)(a.left, b.left)};
    }

    Corners operator()(const Corners& a, const Corners& b) {
        return {(*this)(a.top_left, b.top_left), (*this)(a.top_right, b.top_right),
                (*this)(a.bottom_right, b.bottom_right), (*this)(a.bottom_left, b.bottom_left)};
    }

    Color operator()(Color a, Color b) { return interpolate(a, b, share); }

    Shadow operator()(const Shadow& a, const Shadow& b) {
        return {number(a.x, b.x), number(a.y, b.y), number(a.blur, b.blur, 0, limits::blur), number(a.spread, b.spread),
                (*this)(a.color, b.color)};
    }

    /// Against a gradient, a colour is that gradient with the colour at every stop.
    Fill operator()(const Fill& a, const Fill& b) {
        if (!a.gradient() && !b.gradient()) return (*this)(a.color(), b.color());
        const Gradient& from = a.gradient() ? *a.gradient() : *b.gradient();
        const Gradient& to = b.gradient() ? *b.gradient() : from;
        exists = from.shape == to.shape && from.stops.size() == to.stops.size();
        if (!exists) return a;
        Gradient made{from.shape,
                      {},
                      number(from.angle, to.angle),
                      number(from.center_x, to.center_x),
                      number(from.center_y, to.center_y),
                      number(from.radius, to.radius, std::min(from.radius, to.radius) / 2)};
        for (std::size_t i = 0; i < from.stops.size(); ++i) {
            const auto color = [i](const Fill& fill) {
                return fill.gradient() ? fill.gradient()->stops[i].color : fill.color();
            };
            const float least = i == 0 ? 0 : made.stops.back().at;
            made.stops.push_back({(*this)(color(a), color(b)), number(from.stops[i].at, to.stops[i].at, least, 1)});
        }
        return made;
    }

    Value of(const Value& a, const Value& b) {
        return std::visit([&]<class T>(const T& held) { return to_value<T>((*this)(held, std::get<T>(b))); }, a);
    }
};

} // namespace

bool can_interpolate(const Value& from, const Value& to) {
    const Domain any;
    Between between{0, any};
    between.of(from, to);
    return between.exists;
}

Value interpolate(const Value& from, const Value& to, double share, const Domain& domain) {
    if (share == 0 || share == 1) return share == 0 ? from : to;
    Between between{share, domain};
    Value value = between.of(from, to);
    if (!between.exists) value = share < 0.5 ? from : to;
    return value;
}

} // namespace stage
