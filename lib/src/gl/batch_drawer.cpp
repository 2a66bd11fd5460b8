#include "gl/batch_drawer.hpp"

#include "base/rects.hpp"
#include "gl/extra_features.hpp"
#include "gl/shading.hpp"
#include "paint/step_bounds.hpp"

#include <algorithm>
#include <cmath>

namespace stage::gl {
namespace {

/// `Lens::time` as `u_clock`.
std::uint32_t clock_of(const Lens& lens) {
    return static_cast<std::uint32_t>(std::llround(std::ldexp(lens.time / Sway::period, 32)));
}

} // namespace

void BatchDrawer::begin(const Repair& repair) {
    if (!repair.pieces().empty()) pieces_.replace(std::as_bytes(repair.pieces()));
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
    return draw_quads(frame, batch, target, in_pieces ? &pieces_ : nullptr, nullptr);
}

Result<> BatchDrawer::draw_gathered(const Frame& frame, const Gathering& gathering) {
    Batch batch = gathering.batch();
    batch.first = 0;
    batch.count = static_cast<std::uint32_t>(gathering.pieces().size());
    gathered_.replace(std::as_bytes(gathering.pieces()));
    return draw_quads(frame, batch, gathering.canvas(), &gathered_, gathering.page());
}

Result<> BatchDrawer::draw_quads(const Frame& frame, const Batch& batch, const Picture& target, Store* pieces,
                                 Surface* page) {
    const bool is_listed = batch.lens >= 0;
    ListCopy* const list = batch.list < 0 ? nullptr : &copy_.list(frame, batch);
    std::uint32_t features = copy_.extra_features() | (list ? list->features : 0);
    if (is_listed) {
        if (frame.lenses[batch.lens].fog_density > 0) features |= extra_feature::mist;
        if (page) features |= extra_feature::pictures;
        if (const auto held = no_pictures_.hold({0, 0, 1, 1}, GL_RGBA8); !held) return held.error();
        (page ? *page : no_pictures_).bind(blurred_unit);
    }
    if (auto ready = prepare(Shader::quad, features, frame, batch, batch.image_texture, target); !ready) return ready;
    copy_.bind_glyphs(batch.glyph_texture);
    if (auto bound = copy_.bind_quads(); !bound) return bound;
    Store& instances = pieces ? *pieces : list ? list->entries : pieces_;
    if (auto bound = instances.bind(instance_unit, "the quads in view"); !bound) return bound;
    programs_.set("u_windowed", int{pieces != nullptr});
    programs_.set("u_first", static_cast<int>(batch.first));
    if (is_listed) {
        const Lens& lens = frame.lenses[batch.lens];
        Vec4 fog = to_vec4(lens.fog_color);
        fog[3] = lens.fog_density;
        programs_.set("u_lens_area", lens.area);
        programs_.set("u_haze", to_vec4(lens.haze_color));
        programs_.set("u_fog", fog);
        programs_.set("u_clock", clock_of(lens));
    }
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
                             Affine::rotation(static_cast<float>(quad.turn) * degrees_a_turn);
    const std::optional<Affine> from_screen = Affine{to_screen.a, to_screen.b, to_screen.c, to_screen.d}.inverse();
    const PixelRect scissor =
        common_pixels(pixels_under(frame, {.to_screen = {}, .scissor = seen.scissor}, everywhere, 0), target.area);
    if (set.sprites.empty() || set.frames.empty() || set.texture < 0 || scissor.empty() || !from_screen) return {};
    SpriteCopy& copy = copy_.sprites(frame, quad.detail[0]);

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
    if (auto bound = copy.frames.bind(quad_unit, "a sprites node's frames"); !bound) return bound;
    if (auto bound = copy.sprites.bind(instance_unit, "a node's sprites"); !bound) return bound;
    // One sprite that leaves the viewport sends hundreds through a software rasterizer's clipper.
    const int spare = std::min(gl_.max_viewport[0] - frame.width, gl_.max_viewport[1] - frame.height);
    const int margin = std::clamp(spare / 2, 0, 256);
    const PixelRect viewport = target.place_of({-margin, -margin, frame.width + 2 * margin, frame.height + 2 * margin});
    gl_.Viewport(viewport.x, viewport.y, viewport.width, viewport.height);
    programs_.set("u_margin", static_cast<float>(margin));
    target.aim(gl_, scissor);
    draw_instances(set.sprites.size());
    return {};
}

void BatchDrawer::draw_instances(std::size_t count) {
    // Past this many, the indices of one block are used again, and the shader makes nothing of the last one's excess.
    constexpr std::size_t block = 4096;
    gl_.BindVertexArray(vertices_.name());
    if (!std::exchange(has_corners_, true)) {
        std::vector<std::array<GLushort, 6>> corners(block);
        for (int first = 0; auto& six : corners) {
            std::ranges::transform(std::array{0, 1, 2, 2, 1, 3}, six.begin(),
                                   [&](int corner) { return first + corner; });
            first += 4;
        }
        gl_.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, corners_.name());
        gl_.BufferData(GL_ELEMENT_ARRAY_BUFFER, block * sizeof corners[0], corners.data(), GL_STATIC_DRAW);
    }
    const std::size_t blocks = (count + block - 1) / block;
    const std::size_t each = (count + blocks - 1) / blocks;
    programs_.set("u_block", static_cast<int>(each));
    programs_.set("u_count", static_cast<int>(count));
    gl_.DrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(6 * each), GL_UNSIGNED_SHORT, nullptr,
                              static_cast<GLsizei>(blocks));
    ++gl_.stats.draw_calls;
}

} // namespace stage::gl
