#include "gl/run.hpp"

#include "gl/device.hpp"

#include <algorithm>
#include <cmath>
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
    const Affine& map = command.to_screen;
    const Vec2 half = command.size / 2;
    const Vec2 center = map(half);
    const Vec2 reach{std::abs(map.a * half.x) + std::abs(map.c * half.y),
                     std::abs(map.b * half.x) + std::abs(map.d * half.y)};
    const Run::Floats kept = edges_of(command.scissor);
    const float across =
        std::max(kept[0] - std::max(center.x - reach.x, window[0]), std::min(center.x + reach.x, window[2]) - kept[2]);
    const float down =
        std::max(kept[1] - std::max(center.y - reach.y, window[1]), std::min(center.y + reach.y, window[3]) - kept[3]);
    // Less than this is rounding, and reaches no pixel's center.
    return std::max(across, down) > 0.25F;
}

} // namespace

bool Run::takes(const Piece& piece, std::span<const Mote> motes) const {
    if (pieces_.empty()) return true;
    if (motes.empty() || swarms_.empty()) return motes.empty() && swarms_.empty();
    // So many primitives that draw nothing cost about as much as another call.
    constexpr std::size_t most_wasted = 2048;
    // A mote names its slot in 16 bits.
    constexpr std::size_t most_swarms = 4096;
    const std::size_t used = mote_primitives_ + motes.size() * piece.primitives.count;
    const std::size_t drawn = (mote_count_ + motes.size()) * std::max(widest_, piece.primitives.count);
    return swarms_.size() < most_swarms && drawn <= used + most_wasted * swarms_.size();
}

void Run::add(const Piece& piece, const GlCommand& command, std::span<const Mote> motes) {
    pieces_.push_back(&piece);
    commands_.push_back(&command);
    if (motes.empty()) return;
    swarms_.push_back(motes);
    mote_count_ += motes.size();
    mote_primitives_ += motes.size() * piece.primitives.count;
    widest_ = std::max(widest_, piece.primitives.count);
}

void Run::clear() {
    pieces_.clear();
    commands_.clear();
    swarms_.clear();
    mote_count_ = mote_primitives_ = widest_ = 0;
}

std::uint32_t Run::slot_texels() const {
    return features_ & variant::shaded ? 8 : 4;
}

std::uint32_t Run::needs(const PixelRect& window) const {
    std::uint32_t features = swarms_.empty() ? 0 : variant::swarm;
    const Floats edges = edges_of(window);
    for (std::size_t i = 0; i < pieces_.size(); ++i) {
        const GlCommand& command = *commands_[i];
        features |= pieces_[i]->geometry->needs();
        if (is_shaded(command)) features |= variant::shaded;
        if (Drawing::of(command.payload).overflows || is_cut(command, edges)) features |= variant::cut;
    }
    return features;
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

void Run::lay_out(std::span<const std::uint32_t> texels, std::uint32_t features) {
    constexpr std::uint32_t primitive_texels = std::tuple_size_v<Geometry::Primitive>;
    // In pixels; it is that of a line three wide, with its soft edge.
    constexpr float thin_reach = 3.5F;
    features_ = features;
    is_thin_ = true;
    field_ = nullptr;
    stretches_.clear();
    table_.resize(pieces_.size() * slot_texels());
    for (std::size_t i = 0; i < pieces_.size(); ++i) {
        const Piece& piece = *pieces_[i];
        const GlCommand& command = *commands_[i];
        stretches_.push_back({texels[i] + piece.primitives.first * primitive_texels, piece.primitives.count});

        const Vec2 corner = Drawing::of(command.payload).ink.position();
        const Affine map = command.to_screen * (Affine::translation(Vec2{} - corner) * piece.to_node);
        const float overhang = piece.geometry->overhang();
        is_thin_ &= !(piece.geometry->needs() & need::fills) &&
                    overhang * overhang * std::abs(map.a * map.d - map.b * map.c) <= thin_reach * thin_reach;
        const std::size_t extras = texels[i] + piece.geometry->primitives().size() * primitive_texels;
        const std::size_t slot = i * slot_texels();
        table_[slot] = {map.a, map.b, map.c, map.d};
        table_[slot + 1] = {map.tx, map.ty, static_cast<float>(extras >> 12), static_cast<float>(extras & 4095)};
        for (std::size_t channel = 0; channel < 4; ++channel)
            table_[slot + 2][channel] = command.tint[channel] * piece.alpha;
        table_[slot + 3] = edges_of(command.scissor);
        if (features_ & variant::shaded) write_shading(command, slot);
    }
    table_.resize(padded_texels(table_.size()));
}

} // namespace stage::vector
