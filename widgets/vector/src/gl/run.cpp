#include "gl/run.hpp"

#include "gl/device.hpp"

#include <algorithm>
#include <utility>

namespace stage::vector {
namespace {

bool is_shaded(const GlCommand& command) {
    return command.light != LightLevel{1, 1, 1} || command.light_field || command.fog[3] != 0 ||
           command.blend == Blend::add || !command.clips.empty();
}

Run::Floats edges_of(const PixelRect& rect) {
    return {static_cast<float>(rect.x), static_cast<float>(rect.y), static_cast<float>(rect.x + rect.width),
            static_cast<float>(rect.y + rect.height)};
}

/// Whether its scissor takes off more than the window's does.
bool is_cut(const GlCommand& command, const Run::Floats& window) {
    const Rect whole = command.to_screen(Rect{0, 0, command.size.x, command.size.y});
    const Run::Floats kept = edges_of(command.scissor);
    return kept[0] > std::max(whole.x, window[0]) || kept[1] > std::max(whole.y, window[1]) ||
           kept[2] < std::min(whole.right(), window[2]) || kept[3] < std::min(whole.bottom(), window[3]);
}

} // namespace

void Run::add(const Piece& piece, const GlCommand& command) {
    pieces_.push_back(&piece);
    commands_.push_back(&command);
}

void Run::clear() {
    pieces_.clear();
    commands_.clear();
}

std::uint32_t Run::slot_texels() const {
    return features_ & variant::shaded ? 8 : 4;
}

void Run::find_features(const PixelRect& window) {
    features_ = 0;
    const Floats edges = edges_of(window);
    for (std::size_t i = 0; i < pieces_.size(); ++i) {
        const GlCommand& command = *commands_[i];
        features_ |= pieces_[i]->geometry->needs();
        if (is_shaded(command)) features_ |= variant::shaded;
        if (Drawing::of(command.payload).overflows || is_cut(command, edges)) features_ |= variant::cut;
    }
}

void Run::write_shading(const GlCommand& command, std::size_t slot) {
    const LightField* field = command.light_field;
    if (field && std::exchange(field_, field) != field) {
        lights_ = table_.size();
        for (const PointLight& light : field->lights) {
            table_.push_back({light.position.x, light.position.y, light.range});
            table_.push_back({light.level[0], light.level[1], light.level[2]});
        }
    }
    const std::size_t clips = table_.size();
    for (const Clip& clip : command.clips) {
        for (const Floats& texel : std::bit_cast<std::array<Floats, 4>>(clip)) table_.push_back(texel);
    }
    for (std::size_t i = 0; i < 3; ++i)
        table_[slot + 4][i] = field ? command.own_light[i] + field->ambient[i] : command.light[i];
    table_[slot + 5] = command.fog;
    const auto number = [](std::size_t whole) { return static_cast<float>(whole); };
    table_[slot + 6] = {number(clips), number(command.clips.size()), number(lights_),
                        number(field ? field->lights.size() : 0)};
    table_[slot + 7] = {command.hdr ? limits::number : 1, command.blend == Blend::add ? 0.0F : 1.0F};
}

void Run::lay_out(std::span<const std::uint32_t> texels, const PixelRect& window) {
    constexpr std::uint32_t primitive_texels = std::tuple_size_v<Geometry::Primitive>;
    find_features(window);
    field_ = nullptr;
    stretches_.clear();
    table_.resize(pieces_.size() * slot_texels());
    for (std::size_t i = 0; i < pieces_.size(); ++i) {
        const Piece& piece = *pieces_[i];
        const GlCommand& command = *commands_[i];
        stretches_.push_back({texels[i] + piece.primitives.first * primitive_texels, piece.primitives.count});

        const Vec2 corner = Drawing::of(command.payload).ink.position();
        const Affine map = command.to_screen * (Affine::translation(Vec2{} - corner) * piece.to_node);
        const std::size_t extras = texels[i] + piece.geometry->primitives().size() * primitive_texels;
        const std::size_t slot = i * slot_texels();
        table_[slot] = {map.a, map.b, map.c, map.d};
        table_[slot + 1] = {map.tx, map.ty, static_cast<float>(extras >> 12), static_cast<float>(extras & 4095)};
        for (std::size_t channel = 0; channel < 4; ++channel)
            table_[slot + 2][channel] = command.tint[channel] * piece.alpha;
        table_[slot + 3] = edges_of(command.scissor);
        if (features_ & variant::shaded) write_shading(command, slot);
    }
}

} // namespace stage::vector
