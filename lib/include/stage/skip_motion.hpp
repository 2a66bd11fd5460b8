#pragma once

#include <stage/scene.hpp>

namespace stage {

/// For tools: an update that takes tweens, transitions, timelines and controls an hour on, in the whole stage that the
/// scene is on. Sequences and the ambient clock, which have no end to reach, stay where they are.
void skip_motion(Scene scene);

} // namespace stage
