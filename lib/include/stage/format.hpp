#pragma once

namespace stage {

/// The newest version of the scene format that this Stage reads, and the one that it writes: a scene's `stage` key.
inline constexpr int format_version = 1;

} // namespace stage
