#pragma once

#include "gl/programs.hpp"

namespace stage::gl {

/// The whole GLSL of one stage of a variant.
std::string source_of(Shader shader, std::uint32_t features, GLenum stage);

/// A game's GLSL as a fragment stage to link with `Shader::step`. Its lines keep their numbers.
std::string game_source(std::string_view glsl);
/// What a compiler said of that, with the file and lines.
Error game_error(std::string_view log, std::string_view path);

} // namespace stage::gl
