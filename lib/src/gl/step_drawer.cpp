#include "gl/step_drawer.hpp"

#include "gl/extra_features.hpp"
#include "gl/shading.hpp"
#include "paint/step_bounds.hpp"

namespace stage::gl {
namespace {

Space seen_of(const Frame& frame, const Batch& batch) {
    const Effects& effects = frame.effects[batch.effect];
    return seen_by(frame, batch, effects.space, effects.sway);
}

/// What it takes to keep just the effect's box, inside its row's clips. Its bounds alone may do.
std::uint32_t shape_features(const Frame& frame, const Batch& batch) {
    const Effects& effects = frame.effects[batch.effect];
    const Space seen = seen_of(frame, batch);
    const bool is_whole_pixels = seen.world == 0 && seen.to_screen.upright() && effects.radii == Vec4{};
    return (is_whole_pixels ? 0 : extra_feature::shaped_box) |
           (seen.clip < 0 ? 0 : feature::shaped_clip | extra_feature::lensed);
}

/// The format of the bound framebuffer's attachment, as near as can be. Samples resolve only into their own format.
GLint format_of(const Device& gl, GLenum attachment) {
    const auto ask = [&](GLenum name) {
        GLint value = 0;
        gl.GetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, attachment, name, &value);
        return value;
    };
    const bool has_alpha = ask(GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE) > 0;
    const bool is_float = ask(GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE) == GL_FLOAT;
    switch (ask(GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE)) {
    case 10: return GL_RGB10_A2;
    case 11: return GL_R11F_G11F_B10F;
    case 16: return is_float ? GL_RGBA16F : GL_RGBA16;
    case 32: return GL_RGBA32F;
    default: return has_alpha ? GL_RGBA8 : GL_RGB8;
    }
}

/// The one buffer of the bound framebuffer that the renderer draws into.
GLenum drawn_buffer(const Device& gl) {
    GLint buffer = GL_NONE;
    gl.GetIntegerv(GL_DRAW_BUFFER0, &buffer);
    if (buffer == GL_FRONT || buffer == GL_LEFT || buffer == GL_FRONT_AND_BACK) return GL_FRONT_LEFT;
    return buffer == GL_BACK ? GL_BACK_LEFT : buffer;
}

} // namespace

Result<> StepDrawer::use(const Frame& frame, const Batch& batch, std::uint32_t features) {
    const Effects& effects = frame.effects[batch.effect];
    Result<> used = features & extra_feature::game_shader
                        ? programs_.use(Shader::step, features, effects.shader, effects.shader_path)
                        : programs_.use(Shader::step, features);
    if (!used) return used;
    const Space seen = seen_of(frame, batch);
    const Affine from_box = box_to_screen(seen, effects.box);
    copy_.bind_tables();
    show_lens(programs_, frame, batch);
    programs_.set("u_opacity", effects.opacity * (batch.step == Step::blur ? seen.tint[3] : 1));
    programs_.set("u_clip", static_cast<int>(seen.clip));
    programs_.set("u_from_box", from_box);
    programs_.set("u_to_box", from_box.inverse().value_or(Affine{}));
    programs_.set("u_box_size", effects.box.size());
    programs_.set("u_box_radii", effects.radii);
    return {};
}

Result<> StepDrawer::fill(const Frame& frame, const Batch& batch, const Picture& target, const PixelRect& pixels) {
    if (auto used = use(frame, batch, extra_feature::fill | shape_features(frame, batch)); !used) return used;
    programs_.set("u_color", to_vec4(frame.effects[batch.effect].color));
    set_mixing(gl_, Mixing::over);
    target.cover(gl_, programs_, pixels);
    return {};
}

Result<> StepDrawer::blur(const Frame& frame, const Batch& batch, const Picture& target, const PixelRect& pixels) {
    const Result<Picture> sharp = copy_of(target, pixels);
    if (!sharp) return sharp.error();
    const Result<Blurred> blurred = blur_.run(*sharp, frame.effects[batch.effect].blur / 2);
    if (!blurred) return blurred.error();
    if (auto used = use(frame, batch, extra_feature::blur | shape_features(frame, batch)); !used) return used;
    sharp->show_to(programs_);
    blurred->show_to(programs_);
    set_mixing(gl_, Mixing::replace);
    target.cover(gl_, programs_, pixels);
    return {};
}

Result<Picture> StepDrawer::copy_of(const Picture& target, const PixelRect& pixels) {
    target.aim(gl_, pixels);
    const GLenum buffer = drawn_buffer(gl_);
    if (buffer == GL_NONE) return Error{"a blur needs a framebuffer with a color buffer to draw into"};
    const GLint format = format_of(gl_, buffer);
    Result<Picture> copy = copies_.try_emplace(format, gl_).first->second.hold(pixels, format);
    if (!copy) return copy;
    copy->aim(gl_, pixels);
    gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, target.framebuffer);
    // Which buffer is read is the framebuffer's own state, which `HostState` does not keep.
    GLint read_before = GL_NONE;
    gl_.GetIntegerv(GL_READ_BUFFER, &read_before);
    gl_.ReadBuffer(buffer);
    const PixelRect from = target.place_of(pixels);
    gl_.BlitFramebuffer(from.x, from.y, from.x + from.width, from.y + from.height, 0, 0, from.width, from.height,
                        GL_COLOR_BUFFER_BIT, GL_NEAREST);
    gl_.ReadBuffer(read_before);
    return copy;
}

Result<Blurred> StepDrawer::bloom_of(const Picture& group, const Post& post) {
    const Result<Picture> bright = bright_.hold(group.area, GL_RGBA16F);
    if (!bright) return bright.error();
    if (auto used = programs_.use(Shader::bright); !used) return used.error();
    group.show_to(programs_);
    programs_.set("u_exposure", post.exposure);
    programs_.set("u_threshold", post.bloom_threshold);
    set_mixing(gl_, Mixing::replace);
    bright->cover(gl_, programs_, group.area);
    return blur_.run(*bright, post.bloom_radius / 2);
}

Result<> StepDrawer::show_mask(const Frame& frame, const Batch& batch) {
    const Effects& effects = frame.effects[batch.effect];
    const Texture& page = frame.textures[effects.mask_texture];
    const bool is_coverage = page.format == Texture::Format::coverage;
    programs_.set("u_to_mask", box_to_screen(seen_of(frame, batch), effects.mask_box).inverse().value_or(Affine{}));
    programs_.set("u_mask_size", effects.mask_box.size());
    programs_.set("u_mask_texels", to_vec4(effects.mask));
    programs_.set("u_mask_channel", is_coverage ? Vec4{1, 0, 0, 0} : Vec4{0, 0, 0, 1});
    return copy_.show_images(programs_, frame, effects.mask_texture);
}

Result<> StepDrawer::close(const Frame& frame, const Batch& batch, const Picture& group, const Picture& target,
                           const PixelRect& pixels) {
    const Effects& effects = frame.effects[batch.effect];
    const Mixing mixing = effects.blend == Blend::multiply ? target.multiplying()
                          : effects.blend == Blend::add    ? Mixing::add
                                                           : Mixing::over;
    std::uint32_t features = mixing == Mixing::multiply ? extra_feature::two_outputs : 0;
    if (effects.mask_texture >= 0) features |= extra_feature::mask | extra_feature::of(frame, effects.mask_texture);
    if (effects.post) features |= extra_feature::post;
    Result<Blurred> bloom = Blurred{};
    if (effects.post && effects.post->bloom > 0) {
        features |= extra_feature::bloom;
        bloom = bloom_of(group, *effects.post);
        if (!bloom) return bloom.error();
    }

    Result<> shaded;
    if (!effects.shader.empty())
        shaded = use(frame, batch, features | extra_feature::game_shader | shape_features(frame, batch));
    if (effects.shader.empty() || !shaded) {
        if (auto used = use(frame, batch, features); !used) return used;
    } else {
        programs_.set("u_picture_area", group.area);
        programs_.set("size", effects.box.size());
        programs_.set("time", batch.lens < 0 ? 0 : frame.lenses[batch.lens].time);
        programs_.set("values", effects.shader_values);
    }
    if (effects.mask_texture >= 0)
        if (auto shown = show_mask(frame, batch); !shown) return shown;
    if (effects.post) {
        programs_.set("u_exposure", effects.post->exposure);
        programs_.set("u_bloom", effects.post->bloom);
        programs_.set("u_tone_map", static_cast<int>(effects.post->tone_map));
    }
    if (bloom->surface) bloom->show_to(programs_);
    group.show_to(programs_);
    set_mixing(gl_, mixing);
    target.cover(gl_, programs_, pixels);
    return shaded;
}

} // namespace stage::gl
