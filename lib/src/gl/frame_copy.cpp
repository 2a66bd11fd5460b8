#include "gl/frame_copy.hpp"

#include "gl/extra_features.hpp"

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
      gradients_(gl, "the table of gradients") {}

Result<> FrameCopy::update(const Frame& frame) {
    if (held_.is(frame)) return {};
    const bool everything = !held_.precedes(frame);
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

void FrameCopy::bind_pages(const Batch& batch) {
    if (batch.image_texture >= 0) pages_[batch.image_texture].bind(image_unit);
    if (batch.glyph_texture >= 0) pages_[batch.glyph_texture].bind(glyph_unit);
}

} // namespace stage::gl
