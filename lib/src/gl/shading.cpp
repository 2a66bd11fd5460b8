#include "gl/shading.hpp"

#include <cmath>

namespace stage::gl {

Vec4 to_vec4(Color color) {
    const auto share = [](std::uint8_t level) { return static_cast<float>(level) / 255; };
    return {share(color.r), share(color.g), share(color.b), share(color.a)};
}

Vec4 to_vec4(const ImageDetail& texels) {
    return {static_cast<float>(texels.x), static_cast<float>(texels.y), static_cast<float>(texels.width),
            static_cast<float>(texels.height)};
}

void show_lens(Programs& programs, const Frame& frame, const Batch& batch) {
    const Affine lens = batch.lens < 0 ? Affine{} : frame.lenses[batch.lens].to_screen;
    programs.set("u_lens", Vec4{lens.a, lens.d, lens.tx, lens.ty});
}

Vec4 mist_of(const Frame& frame, const Batch& batch, const DrawEntry& entry) {
    if (batch.lens < 0) return {};
    const Lens& lens = frame.lenses[batch.lens];
    Vec4 mist = to_vec4(lens.haze_color);
    Vec4 fog = to_vec4(lens.fog_color);
    mist[3] = fog[3] = 1;
    for (std::size_t i = 0; i < mist.size(); ++i)
        mist[i] = std::lerp(mist[i] * float{entry.haze}, fog[i], lens.fog_density);
    return mist;
}

int light_field_of(const Frame& frame, const Batch& batch) {
    return batch.features & feature::pixel_light && batch.lens >= 0 ? frame.lenses[batch.lens].light_field : -1;
}

} // namespace stage::gl
