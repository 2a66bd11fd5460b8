#pragma once

// A circle among boxes, as seen from above.

#include "space/contents.hpp"

namespace stage::view3d {

bool is_blocked(const Contents& contents, Vec3 at, float radius);
View3d::Move slide(const Contents& contents, Vec3 from, Vec3 step, float radius);

} // namespace stage::view3d
