#include "gl/blur.hpp"

#include "base/rects.hpp"

#include <cmath>

namespace stage::gl {
namespace {

/// In texels. With less, a halved picture would show its texels when it is enlarged.
constexpr float least_deviation = 2.5F;
/// A halved picture has this many texels around it that lie wholly outside, so that its edge is still the sharp one's.
constexpr int border = 2;

/// The weights 1, 3, 3 and 1 along each axis. A plain mean would turn fine stripes into broad ones.
constexpr std::array<Vec4, 2> halving_taps{{{0.75F, 0.75F, 0.25F}, {0.75F, -0.75F, 0.25F}}};

/// Each is filtered from two texels. The middle texel is shared by the two sides.
std::vector<Vec4> gaussian_taps(float deviation, Vec2 direction) {
    const auto weight = [deviation](float at) {
        return at == 0 ? 0.5F : std::exp(-at * at / (2 * deviation * deviation));
    };
    std::vector<Vec4> taps;
    float sum = 0;
    for (std::size_t i = 0; i < blur_taps; ++i) {
        const auto near = static_cast<float>(2 * i);
        if (near > 3.3F * deviation) break;
        const float both = weight(near) + weight(near + 1);
        const Vec2 offset = direction * (near + weight(near + 1) / both);
        taps.push_back({offset.x, offset.y, both});
        sum += 2 * both;
    }
    for (Vec4& tap : taps) tap[2] /= sum;
    return taps;
}

} // namespace

void Blurred::show_to(Programs& programs) const {
    surface->bind(blurred_unit);
    programs.set("u_to_blurred", from_screen);
}

Result<Blurred> Blur::run(const Picture& sharp, float deviation) {
    if (auto used = programs_.use(Shader::blur); !used) return used.error();
    set_mixing(gl_, Mixing::replace);
    constexpr float greatest_deviation = 1e6F;
    deviation = std::min(std::max(0.0F, deviation), greatest_deviation);

    Result<Picture> picture = sharp;
    int outside = 0;
    float scale = 1;
    while (picture && deviation >= 2 * scale * least_deviation) {
        const auto halved = [outside](int side) { return (side - outside + 1) / 2 + 1 + border; };
        const Vec2 to_center{2, static_cast<float>(1 - 2 * border + outside)};
        picture = pass(*picture, halved(picture->area.width), halved(picture->area.height), to_center, halving_taps);
        outside = border;
        scale *= 2;
    }

    // Halving and enlarging have done some of the blurring.
    const float done = scale == 1 ? 0 : (scale * scale - 1) / 4 + (2 * scale * scale + 1) / 12;
    const float rest = std::sqrt(deviation * deviation - done) / scale;
    for (const Vec2 direction : {Vec2{1, 0}, Vec2{0, 1}}) {
        if (picture)
            picture =
                pass(*picture, picture->area.width, picture->area.height, {1, 0.5F}, gaussian_taps(rest, direction));
    }
    if (!picture) return picture.error();
    const Rect area = to_rect(sharp.area);
    const auto shift = static_cast<float>(outside);
    return Blurred{picture->surface,
                   {1 / scale, 0, 0, -1 / scale, shift - area.x / scale, shift + area.bottom() / scale}};
}

Result<Picture> Blur::pass(const Picture& from, int width, int height, Vec2 to_center, std::span<const Vec4> taps) {
    const PixelRect area{0, 0, width, height};
    Result<Picture> to = surfaces_[from.surface == surfaces_.data() ? 1 : 0].hold(area, GL_RGBA16F);
    if (!to) return to;
    const Vec2 last = to_rect(from.area).size() - Vec2{0.5F, 0.5F};
    from.surface->bind(picture_unit);
    programs_.set("u_to_center", to_center);
    programs_.set("u_limits", Vec4{0.5F, 0.5F, last.x, last.y});
    programs_.set("u_taps", taps);
    programs_.set("u_count", static_cast<int>(taps.size()));
    to->aim(gl_, area);
    programs_.cover(area, {0, 0, static_cast<float>(width), static_cast<float>(height)});
    return to;
}

} // namespace stage::gl
