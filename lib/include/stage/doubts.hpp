#pragma once

#include <stage/scene.hpp>

namespace stage {

/// Something in a scene that loads but is probably not meant. For tools, and for a game's own checks.
struct Doubt {
    /// Absent if it is about the scene as a whole.
    Node node;
    /// What was written: a key, and its string or one in its array. With no `value`, any will do.
    std::string key;
    std::string value;
    std::string message;
};

/// Each at its place in the scene's file, which is read again for this; with no line if it is not written there.
/// Those that say the same at one place are given once, and no more are given than `limits::problems`.
std::vector<Problem> locate_doubts(Scene scene, std::span<const Doubt> doubts);

} // namespace stage
