#include "gl/device.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace stage::gl {

Device::Device(const GlRenderer::Loader& load) : GladGLContext{} {
    const auto call = [](void* loader, const char* name) { return (*static_cast<GlRenderer::Loader*>(loader))(name); };
    GlRenderer::Loader loader = load;
    usable = loader && gladLoadGLContextUserPtr(this, call, &loader) != 0 && VERSION_3_3;
    if (!usable) return;
    GLint profile = 0;
    GetIntegerv(GL_CONTEXT_PROFILE_MASK, &profile);
    compatibility_profile = (profile & GL_CONTEXT_COMPATIBILITY_PROFILE_BIT) != 0;
    GetIntegerv(GL_MAX_TEXTURE_SIZE, &max_texture_side);
    GetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &max_buffer_texels);
    GetIntegerv(GL_MAX_VIEWPORT_DIMS, max_viewport.data());
}

void Device::blend_by(GLenum source, GLenum destination, GLenum source_alpha, GLenum destination_alpha) const {
    // Where each draw buffer has a function of its own, the plain call would overwrite them all.
    if (ARB_draw_buffers_blend)
        BlendFuncSeparateiARB(0, source, destination, source_alpha, destination_alpha);
    else
        BlendFuncSeparate(source, destination, source_alpha, destination_alpha);
}

Result<> Device::check_size(std::string_view what, std::size_t width, std::size_t height) const {
    if (std::cmp_less_equal(std::max(width, height), max_texture_side)) return {};
    return Error{fmt::format("{} needs a texture of {}x{}, over this GPU's limit of {} a side", what, width, height,
                             max_texture_side)};
}

void Texture2d::allocate(const TexelFormat& format, int width, int height) {
    format_ = &format;
    width_ = width;
    height_ = height;
    bind(image_unit);
    gl_.TexImage2D(GL_TEXTURE_2D, 0, format.internal, width, height, 0, format.channels, format.type, nullptr);
    gl_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, format.min_filter);
    gl_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, format.filter);
    gl_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    gl_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
}

void Texture2d::resize(const TexelFormat& format, int width, int height) {
    if (format_ != &format) return allocate(format, width, height);
    const int kept_width = std::min(width, width_);
    const int kept_height = std::min(height, height_);
    TextureName old = std::move(object_);
    Framebuffer source{gl_};
    Framebuffer target{gl_};
    allocate(format, width, height);
    gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, source.name());
    gl_.FramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, old.name(), 0);
    gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, target.name());
    gl_.FramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, name(), 0);
    gl_.Disable(GL_SCISSOR_TEST);
    gl_.BlitFramebuffer(0, 0, kept_width, kept_height, 0, 0, kept_width, kept_height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

void Texture2d::release() {
    object_.reset();
    format_ = nullptr;
    width_ = height_ = 0;
}

void Texture2d::write(const PixelRect& area, const void* texels, int row_length) {
    if (area.empty()) return;
    bind(image_unit);
    gl_.PixelStorei(GL_UNPACK_ROW_LENGTH, row_length);
    gl_.TexSubImage2D(GL_TEXTURE_2D, 0, area.x, area.y, area.width, area.height, format_->channels, format_->type,
                      texels);
    gl_.count_upload(static_cast<std::size_t>(area.width) * area.height * format_->bytes);
}

void Texture2d::bind(Unit unit) {
    gl_.ActiveTexture(GL_TEXTURE0 + unit);
    gl_.BindTexture(GL_TEXTURE_2D, format_ ? name() : 0);
}

void Store::give(std::size_t bytes, GLenum usage) {
    // llvmpipe compiles a shader again if a buffer's size is a power of two, or its second byte is 0.
    capacity_ = bytes | 0x300;
    gl_->BindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    gl_->BufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(capacity_), nullptr, usage);
}

void Store::allocate(std::size_t bytes) {
    give(bytes, GL_DYNAMIC_DRAW);
}

void Store::replace(std::span<const std::byte> bytes) {
    give(bytes.size(), GL_STREAM_DRAW);
    write(0, bytes);
}

void Store::write(std::size_t offset, std::span<const std::byte> bytes) {
    gl_->BindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    gl_->BufferSubData(GL_ARRAY_BUFFER, static_cast<GLintptr>(offset), static_cast<GLsizeiptr>(bytes.size()),
                       bytes.data());
    gl_->count_upload(bytes.size());
}

Result<> Store::bind(Unit unit, std::string_view what) {
    if (std::cmp_greater(capacity_ / texel(), gl_->max_buffer_texels))
        return Error{fmt::format("{} take {} bytes, over this GPU's limit of {}", what, capacity_,
                                 gl_->max_buffer_texels * texel())};
    if (capacity_ == 0) allocate(0);
    gl_->ActiveTexture(GL_TEXTURE0 + unit);
    gl_->BindTexture(GL_TEXTURE_BUFFER, texture_.name());
    if (std::exchange(texture_capacity_, capacity_) != capacity_)
        gl_->TexBuffer(GL_TEXTURE_BUFFER, words_ == 2 ? GL_RG32UI : GL_RGBA32UI, buffer_.name());
    return {};
}

} // namespace stage::gl
