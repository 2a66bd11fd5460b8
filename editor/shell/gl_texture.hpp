#pragma once

#include <stage/gl_renderer.hpp>

namespace stage::editor {

enum class Magnify { smoothly, as_squares };

/// Puts a bitmap that has pixels in the texture `name`, or in a new one for 0, and gives its name.
unsigned upload_texture(const GlRenderer::Loader& loader, unsigned name, const Bitmap& bitmap, Magnify magnify);
/// Does nothing for 0.
void delete_texture(const GlRenderer::Loader& loader, unsigned name);

} // namespace stage::editor
