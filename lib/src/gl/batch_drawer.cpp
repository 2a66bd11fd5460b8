#include "gl/batch_drawer.hpp"

#include "base/rects.hpp"
#include "gl/extra_features.hpp"
#include "gl/shading.hpp"
#include "paint/step_bounds.hpp"

#include <cmath>
#include <cstddef>

namespace stage::gl {
namespace {

/// Bytes are normalized, and 32-bit unsigned integers stay integers.
struct Attribute {
    GLint count;
    GLenum type;
    std::size_t offset;
};

constexpr std::size_t detail = offsetof(Quad, detail);

// Each in the order of its locations in the shader.
constexpr Attribute quad_attributes[] = {
    {4, GL_FLOAT, offsetof(Quad, rect)},
    {4, GL_UNSIGNED_BYTE, offsetof(Quad, color)},
    {2, GL_UNSIGNED_INT, offsetof(Quad, tag)},
    {4, GL_HALF_FLOAT, offsetof(Quad, radii)},
    {4, GL_UNSIGNED_BYTE, detail + offsetof(BoxDetail, border_color)},
    {4, GL_HALF_FLOAT, detail + offsetof(BoxDetail, border_width)},
    {4, GL_HALF_FLOAT, detail + offsetof(ShadowDetail, x)},
    {4, GL_UNSIGNED_SHORT, detail + offsetof(ImageDetail, x)},
    {1, GL_FLOAT, detail + offsetof(ImageDetail, texel_size)},
};
constexpr Attribute entry_attributes[] = {
    {1, GL_UNSIGNED_INT, offsetof(DrawEntry, quad)},
    {4, GL_HALF_FLOAT, offsetof(DrawEntry, light)},
    {2, GL_FLOAT, offsetof(DrawEntry, sway)},
    {1, GL_UNSIGNED_INT, offsetof(DrawEntry, sway) + offsetof(Sway, phase)},
};
constexpr Attribute sprite_attributes[] = {
    {4, GL_FLOAT, offsetof(Sprite, x)},
    {4, GL_UNSIGNED_BYTE, offsetof(Sprite, tint)},
    {1, GL_UNSIGNED_INT, offsetof(Sprite, frame)},
};
constexpr GLuint window_location = std::size(quad_attributes);

/// Instances in a buffer. GL 3.3 has no base instance, so the attributes themselves are moved to the first.
struct Instances {
    GLuint buffer = 0;
    std::size_t stride = 0;
    std::size_t first = 0;

    void point(const Device& gl, GLuint location, const Attribute& attribute) const {
        const auto [count, type, offset] = attribute;
        const auto* start = reinterpret_cast<const void*>(first * stride + offset);
        if (type == GL_UNSIGNED_INT)
            gl.VertexAttribIPointer(location, count, type, static_cast<GLsizei>(stride), start);
        else
            gl.VertexAttribPointer(location, count, type, type == GL_UNSIGNED_BYTE, static_cast<GLsizei>(stride),
                                   start);
        gl.VertexAttribDivisor(location, 1);
        gl.EnableVertexAttribArray(location);
    }

    void point(const Device& gl, VertexArray& vertices, std::span<const Attribute> attributes) const {
        gl.BindVertexArray(vertices.name());
        gl.BindBuffer(GL_ARRAY_BUFFER, buffer);
        for (GLuint location = 0; location < attributes.size(); ++location) point(gl, location, attributes[location]);
    }
};

/// `Lens::time` as `u_clock`.
std::uint32_t clock_of(const Lens& lens) {
    return static_cast<std::uint32_t>(std::llround(std::ldexp(lens.time / Sway::period, 32)));
}

} // namespace

void BatchDrawer::begin(const Repair& repair) {
    const auto bytes = repair.bytes();
    if (!bytes.empty()) gl_.replace(pieces_.name(), bytes);
}

Result<> BatchDrawer::prepare(Shader shader, std::uint32_t features, const Frame& frame, const Batch& batch,
                              int texture, const Picture& target) {
    const Mixing mixing = batch.features & feature::multiply ? target.multiplying() : Mixing::over;
    const int field = light_field_of(frame, batch);
    // These make no difference to a shader's text.
    features |= batch.features & ~(feature::multiply | feature::additive | (field < 0 ? feature::pixel_light : 0));
    features |= extra_feature::of(frame, texture);
    if (field >= 0 && lights_.is_coarse(field)) features |= extra_feature::coarse_light;
    if (mixing == Mixing::multiply) features |= extra_feature::two_outputs;
    if (batch.lens >= 0) features |= extra_feature::lensed | (batch.hdr ? extra_feature::hdr : 0);
    if (auto used = programs_.use(shader, features); !used) return used;

    const PixelRect whole{0, 0, frame.width, frame.height};
    const PixelRect viewport = target.place_of(whole);
    gl_.Viewport(viewport.x, viewport.y, viewport.width, viewport.height);
    set_mixing(gl_, mixing);
    programs_.set("u_frame_size", to_rect(whole).size());
    copy_.bind_tables();
    if (batch.lens >= 0) show_lens(programs_, frame, batch);
    if (field >= 0) lights_.of(field).show_to(programs_);
    return copy_.show_images(programs_, frame, texture);
}

Result<> BatchDrawer::draw_quads(const Frame& frame, const Batch& batch, const Picture& target, bool in_pieces) {
    const bool is_listed = batch.list >= 0;
    std::uint32_t features = copy_.extra_features();
    if (is_listed) {
        features |= copy_.list(frame, batch).features;
        if (frame.lenses[batch.lens].fog_density > 0) features |= extra_feature::mist;
    }
    if (auto ready = prepare(Shader::quad, features, frame, batch, batch.image_texture, target); !ready) return ready;
    copy_.bind_glyphs(batch.glyph_texture);
    programs_.set("u_windowed", int{in_pieces});
    if (is_listed) {
        if (auto bound = copy_.bind_quads(frame); !bound) return bound;
        const Lens& lens = frame.lenses[batch.lens];
        Vec4 fog = to_vec4(lens.fog_color);
        fog[3] = lens.fog_density;
        programs_.set("u_lens_area", lens.area);
        programs_.set("u_haze", to_vec4(lens.haze_color));
        programs_.set("u_fog", fog);
        programs_.set("u_clock", clock_of(lens));
    }

    const std::size_t size = is_listed ? sizeof(DrawEntry) : sizeof(Quad);
    Instances instances{is_listed ? copy_.list(frame, batch).entries.name() : copy_.quad_buffer(), size, batch.first};
    if (in_pieces) instances = {pieces_.name(), size + sizeof(Window), batch.first};
    is_listed ? instances.point(gl_, entry_vertices_, entry_attributes)
              : instances.point(gl_, quad_vertices_, quad_attributes);
    in_pieces ? instances.point(gl_, window_location, {4, GL_INT, size})
              : gl_.DisableVertexAttribArray(window_location);
    target.aim(gl_, target.area);
    draw_instances(batch.count);
    return {};
}

Result<> BatchDrawer::draw_sprites(const Frame& frame, const Batch& batch, const DrawEntry& entry,
                                   const Picture& target) {
    const Quad& quad = frame.quads[entry.quad];
    if (quad.kind() != QuadKind::sprites) return {};
    const SpriteSet& set = frame.sprite_sets[quad.detail[0]];
    const Space seen = seen_by(frame, batch, quad.space(), entry.sway);
    const Affine to_screen = seen.to_screen * Affine::translation(quad.rect.position()) *
                             Affine::rotation(static_cast<float>(quad.turn) * (360.0F / 65'536));
    const std::optional<Affine> from_screen = Affine{to_screen.a, to_screen.b, to_screen.c, to_screen.d}.inverse();
    const PixelRect scissor =
        common_pixels(pixels_under(frame, {.to_screen = {}, .scissor = seen.scissor}, everywhere, 0), target.area);
    if (set.sprites.empty() || set.frames.empty() || set.texture < 0 || scissor.empty() || !from_screen) return {};
    const Result<SpriteCopy*> copy = copy_.sprites(frame, quad.detail[0]);
    if (!copy) return copy.error();

    const Vec4 mist = mist_of(frame, batch, entry);
    const Vec4 light{float{entry.light[0]}, float{entry.light[1]}, float{entry.light[2]}, 1 - mist[3]};
    const bool is_plain = light == Vec4{1, 1, 1, 1} && !(quad.tag & Quad::additive);
    const std::uint32_t features =
        (is_plain ? 0 : extra_feature::mist) | (quad.tag & Quad::nearest ? extra_feature::nearest : 0);
    if (auto ready = prepare(Shader::sprite, features, frame, batch, set.texture, target); !ready) return ready;
    Vec4 tint = to_vec4(quad.color);
    for (std::size_t i = 0; i < tint.size(); ++i) tint[i] *= seen.tint[i];
    constexpr float hair = 0.5F - Space::snap_bias;
    programs_.set("u_to_screen", to_screen);
    programs_.set("u_nudge", (*from_screen)(Vec2{hair, hair}));
    programs_.set("u_tint", tint);
    programs_.set("u_light", light);
    programs_.set("u_mist", Vec4{mist[0], mist[1], mist[2], quad.tag & Quad::additive ? 0.0F : 1.0F});
    programs_.set("u_clip", static_cast<int>(seen.clip));
    programs_.set("u_frame_count", static_cast<int>(set.frames.size()));
    (*copy)->frames.bind(space_unit);
    Instances{(*copy)->sprites.name(), sizeof(Sprite)}.point(gl_, sprite_vertices_, sprite_attributes);
    target.aim(gl_, scissor);
    draw_instances(set.sprites.size());
    return {};
}

void BatchDrawer::draw_instances(std::size_t count) {
    gl_.DrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(count));
    ++gl_.stats.draw_calls;
}

} // namespace stage::gl
