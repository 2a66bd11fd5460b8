#include "gl/arena.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace stage::vector {

void Arena::place(std::span<const Piece* const> pieces, std::vector<std::uint32_t>& texels) {
    staged_.clear();
    texels.resize(pieces.size());
    if (held_.empty()) recent_.clear();
    recent_.resize(std::max(recent_.size(), pieces.size()));
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const Geometry& geometry = *pieces[i]->geometry;
        const std::uint64_t hash = geometry.hash();
        texels[i] = recent_[i].second;
        if (recent_[i].first == hash) continue;
        const auto [entry, is_new] = held_.try_emplace(hash, static_cast<std::uint32_t>(used_ + staged_.size()));
        texels[i] = entry->second;
        recent_[i] = *entry;
        if (!is_new) continue;
        for (const Geometry::Primitive& primitive : geometry.primitives())
            staged_.insert(staged_.end(), primitive.begin(), primitive.end());
        staged_.insert(staged_.end(), geometry.extras().begin(), geometry.extras().end());
        gl_.stats.quads_uploaded += geometry.primitives().size();
    }
}

bool Arena::hold(std::span<const Piece* const> pieces, std::vector<std::uint32_t>& texels) {
    constexpr std::size_t least_capacity = 1 << 16;
    place(pieces, texels);
    if (staged_.empty()) return true;
    gl_.BindBuffer(GL_ARRAY_BUFFER, buffer_);
    if (used_ + staged_.size() > capacity_) {
        // If it filled this soon, what one frame draws is most of it.
        const bool is_tight = draws_since_emptied_ < 256;
        const std::size_t old_capacity = capacity_;
        draws_since_emptied_ = 0;
        if (std::exchange(used_, 0) > 0) {
            held_.clear();
            place(pieces, texels);
        }
        constexpr std::size_t most_by_doubling = 1 << 22;
        const std::size_t doubled = is_tight ? std::min(2 * old_capacity, most_by_doubling) : 0;
        const std::size_t wanted = std::max({least_capacity, old_capacity, doubled, 2 * staged_.size()});
        capacity_ = std::min(padded_texels(wanted), gl_.max_texels);
        if (staged_.size() > capacity_) {
            gl_.fail(fmt::format("a run of line art needs {} texels, over this GPU's limit of {}", staged_.size(),
                                 gl_.max_texels));
            held_.clear();
            capacity_ = 0;
            return false;
        }
        gl_.BufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(capacity_ * sizeof(Texel)), nullptr, GL_DYNAMIC_DRAW);
    }
    const std::size_t bytes = staged_.size() * sizeof(Texel);
    gl_.BufferSubData(GL_ARRAY_BUFFER, static_cast<GLintptr>(used_ * sizeof(Texel)), static_cast<GLsizeiptr>(bytes),
                      staged_.data());
    used_ += staged_.size();
    ++draws_since_emptied_;
    ++gl_.stats.uploads;
    gl_.stats.uploaded_bytes += bytes;
    return true;
}

} // namespace stage::vector
