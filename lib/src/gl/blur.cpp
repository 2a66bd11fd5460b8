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
std::span<const Vec4> gaussian_taps(float deviation, Vec2 direction, std::array<Vec4, blur_taps>& room) {
    const auto weight = [deviation](float at) {
        return at == 0 ? 0.5F : std::exp(-at * at / (2 * deviation * deviation));
    };
    float sum = 0;
    std::size_t count = 0;
    while (count < room.size()) {
        const auto near = static_cast<float>(2 * count);
        if (near > 3.3F * deviation) break;
        const float both = weight(near) + weight(near + 1);
        const Vec2 offset = direction * (near + weight(near + 1) / both);
        room[count++] = {offset.x, offset.y, both};
        sum += 2 * both;
    }
    const auto taps = std::span{room}.first(count);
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
        picture = pass(*picture, GL_RGBA16F, halved(picture->area.width), halved(picture->area.height), to_center,
                       halving_taps);
        outside = border;
        scale *= 2;
    }

    // Halving and enlarging have done some of the blurring.
    const float done = scale == 1 ? 0 : (scale * scale - 1) / 4 + (2 * scale * scale + 1) / 12;
    const float rest = std::sqrt(deviation * deviation - done) / scale;
    // Bytes are far quicker to filter. Their rounding would show only in the long slopes of a picture that is enlarged.
    const GLint source = sharp.surface->format();
    const GLint format = scale == 1 && (source == GL_RGBA8 || source == GL_RGB8) ? GL_RGBA8 : GL_RGBA16F;
    for (const Vec2 direction : {Vec2{1, 0}, Vec2{0, 1}}) {
        std::array<Vec4, blur_taps> room;
        const auto taps = gaussian_taps(rest, direction, room);
        if (picture) picture = pass(*picture, format, picture->area.width, picture->area.height, {1, 0.5F}, taps);
    }
    if (!picture) return picture.error();
    const Rect area = to_rect(sharp.area);
    const auto shift = static_cast<float>(outside);
    return Blurred{picture->surface,
                   {1 / scale, 0, 0, -1 / scale, shift - area.x / scale, shift + area.bottom() / scale}};
}

Result<Picture> Blur::pass(const Picture& from, GLint format, int width, int height, Vec2 to_center,
                           std::span<const Vec4> taps) {
    const PixelRect area{0, 0, width, height};
    Surface* const pair = &surfaces_[format == GL_RGBA8 ? 2 : 0];
    Result<Picture> to = pair[from.surface == pair ? 1 : 0].hold(area, format);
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
