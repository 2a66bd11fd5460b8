#pragma once

#include "inspector/theme.hpp"

#include <string_view>

namespace stage::editor {

/// A game's own fonts have no icons. If `text` is one that the current font lacks, draws it in a few lines and says so.
bool draw_plain_icon(const ImRect& box, std::string_view text, ImU32 color, float align);

} // namespace stage::editor
