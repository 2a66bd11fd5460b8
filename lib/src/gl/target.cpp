#include "gl/target.hpp"

#include "base/straight_alpha.hpp"

#include <algorithm>

namespace stage::gl {
Result<> Target::update(const Frame& frame, Color backdrop, FrameDrawer& drawer) {
    // A frame with no area still has a texture to give.
    const int width = std::max(frame.width, 1);
    const int height = std::max(frame.height, 1);
    const bool same_size = texture_.is(picture_texels, width, height);
    const bool mend = same_size && shown_.precedes(frame) && backdrop == backdrop_ && repair_.plan(frame);
    shown_.clear();
    backdrop_ = backdrop;
    if (!same_size)
        if (auto resized = resize(width, height); !resized) return resized;

    const Picture picture{.framebuffer = framebuffer_.name(), .area = {0, 0, frame.width, frame.height}};
    const Window whole{0, 0, width, height};
    for (const Window& window : mend ? repair_.windows() : std::span{&whole, 1}) {
        picture.aim(gl_, window.rect());
        if (!mend) gl_.Disable(GL_SCISSOR_TEST);
        clear();
    }
    Result<> drawn = drawer.draw(frame, picture, mend ? &repair_ : nullptr);
    if (drawn) shown_.set(frame);
    return drawn;
}

Result<> Target::resize(int width, int height) {
    if (auto fits = gl_.check_size("the frame", width, height); !fits) return fits;
    texture_.allocate(picture_texels, width, height);
    gl_.BindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    gl_.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.name(), 0);
    if (gl_.CheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) return {};
    texture_.release();
    return Error{"the GL driver could not make a texture of the frame's size to draw into"};
}

void Target::clear() const {
    // Rounded here, as a driver may round a whole clear and a scissored one differently.
    const auto times_alpha = [this](int channel) {
        const int level = (channel * backdrop_.a + 127) / 255;
        return static_cast<float>(level) / 255;
    };
    const std::array color{times_alpha(backdrop_.r), times_alpha(backdrop_.g), times_alpha(backdrop_.b),
                           times_alpha(255)};
    gl_.ClearBufferfv(GL_COLOR, 0, color.data());
}

Bitmap Target::read() {
    const int width = texture_.width();
    const int height = texture_.height();
    if (width == 0) return {};
    Bitmap bitmap{width, height, std::vector<Color>(static_cast<std::size_t>(width) * height)};
    gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
    gl_.ReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, bitmap.pixels.data());

    const auto row = [&](std::ptrdiff_t y) { return bitmap.pixels.begin() + y * width; };
    for (int y = 0; y < height / 2; ++y) std::swap_ranges(row(y), row(y + 1), row(height - 1 - y));
    for (Color& pixel : bitmap.pixels) pixel = with_straight_alpha(pixel);
    return bitmap;
}

} // namespace stage::gl
