#include "gl/frame_copy.hpp"

#include "gl/extra_features.hpp"
#include "gl/shading.hpp"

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
    : gl_(gl), quads_(gl), spaces_(gl, "the table of transforms"), clips_(gl, "the table of clips"),
      gradients_(gl, "the table of gradients"), quad_texture_(gl), game_sampler_(gl) {}

Result<> FrameCopy::update(const Frame& frame) {
    if (held_.is(frame)) return {};
    const bool everything = !held_.precedes(frame);
    drop_unused(frame);
    held_.clear();
    if (everything) extra_features_ = 0;

    const Range all_quads = all_of(frame.quads);
    update_quads(frame.quads, everything ? std::span{&all_quads, 1} : frame.changed_quads);
    const Range all_rows = all_of(frame.spaces);
    Result<> done;
    for (const Range rows : everything ? std::span{&all_rows, 1} : frame.changed_rows) {
        extra_features_ |= extra_feature::of(part_of(frame.spaces, rows));
        if (done) done = spaces_.update(frame.spaces, rows);
        if (done) done = clips_.update(frame.clips, rows);
    }
    if (done) done = update_gradients(frame.gradients, everything ? all_of(frame.gradients) : frame.changed_gradients);
    if (done) done = update_pages(frame.textures, everything);
    if (done) held_.set(frame);
    return done;
}

void FrameCopy::update_quads(std::span<const Quad> quads, std::span<const Range> changed) {
    const Range all = all_of(quads);
    gl_.BindBuffer(GL_ARRAY_BUFFER, quads_.name());
    if (quads.size() > quad_capacity_) {
        quad_capacity_ = quads.size() + quads.size() / 2;
        gl_.BufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(quad_capacity_ * sizeof(Quad)), nullptr,
                       GL_DYNAMIC_DRAW);
        changed = {&all, 1};
    }
    for (const Range range : changed) {
        const auto part = part_of(quads, range);
        if (part.empty()) continue;
        extra_features_ |= extra_feature::of(part);
        gl_.BufferSubData(GL_ARRAY_BUFFER, static_cast<GLintptr>(range.first * sizeof(Quad)),
                          static_cast<GLsizeiptr>(part.size_bytes()), part.data());
        gl_.count_upload(part.size_bytes());
        gl_.stats.quads_uploaded += part.size();
    }
}

Result<> FrameCopy::update_gradients(std::span<const Gradient> gradients, Range changed) {
    gradient_rows_.resize(gradients.size());
    std::size_t row = changed.first;
    for (const Gradient& gradient : part_of(gradients, changed)) gradient_rows_[row++] = GradientRow{gradient};
    return gradients_.update<GradientRow>(gradient_rows_, changed);
}

Result<> FrameCopy::update_pages(std::span<const Texture> textures, bool everything) {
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
            page.allocate(format, source.width, source.height);
        }
        const PixelRect area = everything || fresh ? PixelRect{0, 0, source.width, source.height} : source.changed;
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

Result<> FrameCopy::bind_quads(const Frame& frame) {
    constexpr std::size_t texels = sizeof(Quad) / table_texels.bytes;
    if (std::cmp_greater(frame.quads.size() * texels, gl_.max_buffer_texels))
        return Error{fmt::format("the stage has {} quads, over this GPU's limit of {} for one with a world or effects",
                                 frame.quads.size(), gl_.max_buffer_texels / texels)};
    gl_.ActiveTexture(GL_TEXTURE0 + quad_unit);
    gl_.BindTexture(GL_TEXTURE_BUFFER, quad_texture_.name());
    if (std::exchange(texture_capacity_, quad_capacity_) != quad_capacity_)
        gl_.TexBuffer(GL_TEXTURE_BUFFER, table_texels.internal, quads_.name());
    return {};
}

void FrameCopy::bind_glyphs(int texture) {
    if (texture >= 0) pages_[texture].bind(glyph_unit);
}

Result<> FrameCopy::show_images(Programs& programs, const Frame& frame, int texture) {
    if (texture < 0) return {};
    const GameTexture& game = frame.textures[texture].game;
    pages_[texture].bind(image_unit);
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
    std::erase_if(lists_, [&](const auto& list) {
        return is_other || std::ranges::find(frame.lists, list.first, &DrawList::version) == frame.lists.end();
    });
    std::erase_if(sprite_sets_, [&](const auto& set) {
        return is_other || set.first >= frame.sprite_sets.size() || frame.sprite_sets[set.first].sprites.empty();
    });
}

ListCopy& FrameCopy::list(const Frame& frame, const Batch& batch) {
    const DrawList& list = frame.lists[batch.list];
    const auto [entry, is_new] = lists_.try_emplace(list.version, gl_);
    ListCopy& copy = entry->second;
    if (is_new) {
        gl_.replace(copy.entries.name(), std::as_bytes(list.entries));
        copy.features = extra_feature::of(list.entries);
    }
    return copy;
}

Result<SpriteCopy*> FrameCopy::sprites(const Frame& frame, std::uint32_t row) {
    const SpriteSet& set = frame.sprite_sets[row];
    SpriteCopy& copy = sprite_sets_.try_emplace(row, gl_).first->second;
    if (copy.version == set.version) return &copy;
    std::vector<std::array<Vec4, 2>> frames;
    frames.reserve(set.frames.size());
    for (const auto& [texels, rect] : set.frames) frames.push_back({std::bit_cast<Vec4>(rect), to_vec4(texels)});
    if (auto done = copy.frames.update<std::array<Vec4, 2>>(frames, all_of(set.frames)); !done) return done.error();
    gl_.replace(copy.sprites.name(), std::as_bytes(set.sprites));
    copy.version = set.version;
    return &copy;
}

} // namespace stage::gl
