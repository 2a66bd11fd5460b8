#pragma once

#include <stage/geometry.hpp>
#include <stage/keywords.hpp>

#include <functional>
#include <span>
#include <string_view>

namespace stage::vector {

/// Calls `visit` with each open path of the text. `at` is as in `Sketch::text`.
void trace_text(std::string_view text, Vec2 at, float height, TextAlign align,
                const std::function<void(std::span<const Vec2>)>& visit);

} // namespace stage::vector
