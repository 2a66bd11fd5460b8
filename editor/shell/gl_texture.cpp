#include "shell/gl_texture.hpp"

#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>

// The editor links no GL library.
#define STAGE_GL(function) reinterpret_cast<decltype(&(function))>(loader(#function))

namespace stage::editor {

unsigned upload_texture(const GlRenderer::Loader& loader, unsigned name, const Bitmap& bitmap, Magnify magnify) {
    if (name == 0) STAGE_GL(glGenTextures)(1, &name);
    STAGE_GL(glBindTexture)(GL_TEXTURE_2D, name);
    STAGE_GL(glTexImage2D)(GL_TEXTURE_2D, 0, GL_RGBA8, bitmap.width, bitmap.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                           bitmap.pixels.data());
    STAGE_GL(glGenerateMipmap)(GL_TEXTURE_2D);
    STAGE_GL(glTexParameteri)(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    const GLint filter = magnify == Magnify::smoothly ? GL_LINEAR : GL_NEAREST;
    STAGE_GL(glTexParameteri)(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        STAGE_GL(glTexParameteri)(GL_TEXTURE_2D, axis, GL_CLAMP_TO_EDGE);
    return name;
}

void delete_texture(const GlRenderer::Loader& loader, unsigned name) {
    if (name != 0) STAGE_GL(glDeleteTextures)(1, &name);
}

} // namespace stage::editor

#undef STAGE_GL
