#include "gl/frame_copy.hpp"

#include "gl/extra_features.hpp"
#include "gl/shading.hpp"
#include "paint/changed_ranges.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace stage::gl {
namespace {

template <class T>
Range all_of(std::span<const T> items) {
    return {0, static_cast<std::uint32_t>(items.size())};
}

/// As far as the items go.
template <class T>
std::span<const T> part_of(std::span<const T> items, Range range) {
    const auto rest = items.subspan(std::min<std::size_t>(range.first, items.size()));
    return rest.first(std::min<std::size_t>(range.count, rest.size()));
}

} // namespace

FrameCopy::FrameCopy(Device& gl)
    : gl_(gl), quads_(gl, 4), spaces_(gl, "the table of transforms"), clips_(gl, "the table of clips"),
      gradients_(gl, "the table of gradients"), blank_images_(gl), blank_glyphs_(gl), game_sampler_(gl) {}

Result<> FrameCopy::update(const Frame& frame) {
    if (held_.is(frame)) return {};
    const bool everything = !held_.precedes(frame);
    drop_unused(frame);
    held_.clear();
    if (everything) extra_features_ = 0;

    const Range all_quads = all_of(frame.quads);
    update_quads(frame.quads, everything ? std::span{&all_quads, 1} : frame.changed_quads);
    const Range all_rows = all_of(frame.spaces);
    Result<> done = update_rows(frame, everything ? std::span{&all_rows, 1} : frame.changed_rows);
    if (done) done = update_gradients(frame.gradients, everything ? all_of(frame.gradients) : frame.changed_gradients);
    if (done) done = update_pages(frame.textures, everything);
    if (done) held_.set(frame);
    return done;
}

void FrameCopy::update_quads(std::span<const Quad> quads, std::span<const Range> changed) {
    const Range all = all_of(quads);
    std::size_t changed_count = 0;
    for (const Range range : changed) changed_count += range.count;
    // With new storage, the driver need neither wait for the last frame's draws nor keep a copy aside.
    const bool is_outgrown = quads.size_bytes() > quads_.capacity();
    if (is_outgrown || 4 * changed_count > 3 * quads.size()) {
        quads_.allocate(is_outgrown ? (quads.size() + quads.size() / 2) * sizeof(Quad) : quads_.capacity());
        changed = {&all, 1};
    }
    for (const Range range : changed) {
        const auto part = part_of(quads, range);
        if (part.empty()) continue;
        extra_features_ |= extra_feature::of(part);
        quads_.write(range.first * sizeof(Quad), std::as_bytes(part));
        gl_.stats.quads_uploaded += part.size();
    }
}

Result<> FrameCopy::update_rows(const Frame& frame, std::span<const Range> changed) {
    // A write to a texture costs a driver as much as copying this many rows.
    constexpr std::uint32_t bridged = 64;
    Range rows;
    for (std::size_t i = 0; i < changed.size(); ++i) {
        extra_features_ |= extra_feature::of(part_of(frame.spaces, changed[i]));
        rows = hull(rows, changed[i]);
        if (i + 1 < changed.size() && changed[i + 1].first <= rows.first + rows.count + bridged) continue;
        if (auto done = spaces_.update(frame.spaces, rows); !done) return done;
        if (auto done = clips_.update(frame.clips, std::exchange(rows, {})); !done) return done;
    }
    return {};
}

Result<> FrameCopy::update_gradients(std::span<const Gradient> gradients, Range changed) {
    gradient_rows_.resize(gradients.size());
    std::size_t row = changed.first;
    for (const Gradient& gradient : part_of(gradients, changed)) gradient_rows_[row++] = GradientRow{gradient};
    return gradients_.update<GradientRow>(gradient_rows_, changed);
}

Result<> FrameCopy::update_pages(std::span<const Texture> textures, bool everything) {
    if (blank_images_.width() == 0) {
        blank_images_.allocate(color_texels, 2, 2);
        blank_glyphs_.allocate(coverage_texels, 2, 2);
    }
    while (pages_.size() > textures.size()) pages_.pop_back();
    while (pages_.size() < textures.size()) pages_.emplace_back(gl_);
    for (std::size_t i = 0; i < textures.size(); ++i) {
        const Texture& source = textures[i];
        Texture2d& page = pages_[i];
        if (source.pixels.empty()) {
            page.release();
            continue;
        }
        const TexelFormat& format = source.format == Texture::Format::rgba ? color_texels : coverage_texels;
        const bool fresh = !page.is(format, source.width, source.height);
        if (fresh) {
            if (auto fits = gl_.check_size("an image or atlas page", source.width, source.height); !fits) return fits;
            page.resize(format, source.width, source.height);
        }
        const PixelRect whole{0, 0, source.width, source.height};
        const PixelRect area = everything ? whole : source.written.value_or(fresh ? whole : source.changed);
        if (area.empty()) continue;
        const std::size_t first = static_cast<std::size_t>(area.y) * source.width + area.x;
        page.write(area, &source.pixels[first * format.bytes], source.width);
    }
    return {};
}

void FrameCopy::bind_tables() {
    spaces_.bind(space_unit);
    clips_.bind(clip_unit);
    gradients_.bind(gradient_unit);
}

Result<> FrameCopy::bind_quads() {
    return quads_.bind(quad_unit, "the stage's quads");
}

void FrameCopy::bind_glyphs(int texture) {
    (texture < 0 ? blank_glyphs_ : pages_[texture]).bind(glyph_unit);
}

Result<> FrameCopy::show_images(Programs& programs, const Frame& frame, int texture) {
    const GameTexture game = texture < 0 ? GameTexture{} : frame.textures[texture].game;
    (texture < 0 ? blank_images_ : pages_[texture]).bind(image_unit);
    gl_.BindSampler(image_unit, game.name == 0 ? 0 : game_sampler_.name());
    if (game.name == 0) return {};
    if (!gl_.IsTexture(game.name))
        return Error{fmt::format("an image names the game's texture {}, which this GL context lacks", game.name)};
    gl_.BindTexture(GL_TEXTURE_2D, game.name);
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        gl_.SamplerParameteri(game_sampler_.name(), filter, GL_NEAREST);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        gl_.SamplerParameteri(game_sampler_.name(), axis, GL_CLAMP_TO_EDGE);
    programs.set("u_game_texture", Vec4{static_cast<float>(game.width), static_cast<float>(game.height),
                                        game.bottom_up ? 1.0F : 0.0F, game.premultiplied ? 0.0F : 1.0F});
    return {};
}

void FrameCopy::drop_unused(const Frame& frame) {
    const bool is_other = !held_.shares_source(frame);
    for (ListCopy& list : lists_) {
        const auto is_it = [&](const DrawList& shown) { return shown.version == list.version; };
        if (is_other || std::ranges::none_of(frame.lists, is_it)) list.version.reset();
    }
    while (lists_.size() > frame.lists.size() && !lists_.back().version) lists_.pop_back();
    std::erase_if(sprite_sets_, [&](const auto& set) {
        return is_other || set.first >= frame.sprite_sets.size() || frame.sprite_sets[set.first].sprites.empty();
    });
}

ListCopy& FrameCopy::list(const Frame& frame, const Batch& batch) {
    const DrawList& list = frame.lists[batch.list];
    const auto with = [this](std::optional<std::uint64_t> version) {
        return std::ranges::find(lists_, version, &ListCopy::version);
    };
    if (const auto held = with(list.version); held != lists_.end()) return *held;
    const auto spare = with(std::nullopt);
    ListCopy& copy = spare != lists_.end() ? *spare : lists_.emplace_back(gl_);
    copy.entries.replace(std::as_bytes(list.entries));
    copy.features = extra_feature::of(list.entries);
    copy.version = list.version;
    return copy;
}

SpriteCopy& FrameCopy::sprites(const Frame& frame, std::uint32_t row) {
    const SpriteSet& set = frame.sprite_sets[row];
    SpriteCopy& copy = sprite_sets_.try_emplace(row, gl_).first->second;
    if (copy.version == set.version) return copy;
    const auto row_of = [](const SpriteFrame& shown) {
        return std::array{std::bit_cast<Vec4>(shown.rect), to_vec4(shown.texels)};
    };
    if (!std::ranges::equal(set.frames, copy.frame_rows, {}, row_of)) {
        copy.frame_rows.resize(set.frames.size());
        std::ranges::transform(set.frames, copy.frame_rows.begin(), row_of);
        copy.frames.replace(std::as_bytes(std::span{copy.frame_rows}));
    }
    copy.sprites.replace(std::as_bytes(set.sprites));
    copy.version = set.version;
    return copy;
}

} // namespace stage::gl
