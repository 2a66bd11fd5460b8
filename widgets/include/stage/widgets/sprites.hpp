#pragma once

#include <stage/node.hpp>
#include <stage/sprite.hpp>

namespace stage {

namespace limits {
/// In one node.
inline constexpr std::size_t sprites = 1 << 24;
} // namespace limits

namespace prop {
/// The text of a JSON array of objects.
inline constexpr Property<String> instances{"instances"};
} // namespace prop

/// A handle to a `sprites` node. With any other node it reads as empty and refuses writes.
/// Its spans are the memory that the renderer uploads. They last until the count or `instances` changes.
class Sprites {
public:
    explicit Sprites(Node node) : node_(node) {}

    /// Keeps those that there are, as far as they go.
    Result<> resize(std::size_t count) const;
    /// Back to front. Call it in each frame in which you write to them, as that is what has them drawn again.
    std::span<Sprite> edit() const;
    std::span<const Sprite> read() const;

private:
    Node node_;
};

} // namespace stage
