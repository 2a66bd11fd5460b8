#include "base/easing.hpp"

#include <cmath>
#include <numbers>

namespace stage {
namespace {

// `Easing` lists these curves in turn, each with these ends.
enum class Curve : std::uint8_t { sine, quad, cubic, quart, quint, expo, circ, back, elastic, bounce };
enum class Ends : std::uint8_t { in, out, in_out };

/// cubic-bezier(0.25, 0.1, 0.25, 1). Its x rises steadily, so Newton's method needs few steps.
double css_ease(double time) {
    double s = time;
    for (int step = 0; step < 5; ++step) s -= (((s - 0.75) * s + 0.75) * s - time) / ((3 * s - 1.5) * s + 0.75);
    return ((-1.7 * s + 2.4) * s + 0.3) * s;
}

/// A fall, then three parabolas that each rise a quarter as high as the one before.
double bounce_out(double time) {
    const double t = time * 2.75;
    const auto arc = [t](double middle, double height) { return 1 - height + (t - middle) * (t - middle); };
    if (t < 1) return arc(0, 1);
    if (t < 2) return arc(1.5, 0.25);
    return t < 2.5 ? arc(2.25, 0.0625) : arc(2.625, 0.015625);
}

/// Two curves are retuned where they have only half the time.
double ease_in(Curve curve, double t, bool halved) {
    switch (curve) {
    case Curve::sine: return 1 - std::cos(t * std::numbers::pi / 2);
    case Curve::quad: return t * t;
    case Curve::cubic: return t * t * t;
    case Curve::quart: return t * t * (t * t);
    case Curve::quint: return t * t * (t * t) * t;
    case Curve::expo: return std::exp2(10 * t - 10);
    case Curve::circ: return 1 - std::sqrt(1 - t * t);
    case Curve::back: {
        const double overshoot = halved ? 1.70158 * 1.525 : 1.70158;
        return t * t * ((overshoot + 1) * t - overshoot);
    }
    case Curve::elastic:
        return std::exp2(10 * t - 10) * std::cos((t - 1) * 2 * std::numbers::pi / (halved ? 0.45 : 0.3));
    case Curve::bounce: break;
    }
    return 1 - bounce_out(1 - t);
}

} // namespace

double ease(Easing easing, double time) {
    if (time <= 0) return 0;
    if (time >= 1) return 1;
    if (easing == Easing::linear) return time;
    if (easing == Easing::ease) return css_ease(time);
    if (easing >= Easing::step) return 0;
    const unsigned number = static_cast<unsigned>(easing) - static_cast<unsigned>(Easing::in_sine);
    const auto ends = static_cast<Ends>(number % 3);
    const bool halved = ends == Ends::in_out;
    const bool reversed = halved ? time >= 0.5 : ends == Ends::out;
    const double t = reversed ? 1 - time : time;
    const double share = ease_in(static_cast<Curve>(number / 3), halved ? 2 * t : t, halved) * (halved ? 0.5 : 1);
    return reversed ? 1 - share : share;
}

} // namespace stage
