#pragma once

#include "gl/device.hpp"

#include <map>

namespace stage::gl {

/// The renderer's shaders, each compiled when it is first needed.
class Programs {
public:
    explicit Programs(Device& gl) : gl_(gl) {}
    ~Programs();
    Programs(const Programs&) = delete;
    Programs& operator=(const Programs&) = delete;

    /// Puts in use the variant of the quad shader with these `feature` bits.
    /// `windowed` says that each instance brings a rectangle to stay within.
    Result<> use_quads(std::uint32_t features, const Frame& frame, bool windowed);
    /// Puts in use the shader that copies the texture on `image_unit` over the viewport, from three vertices.
    Result<> use_composite();

private:
    struct Variant {
        GLuint program = 0;
        GLint frame_size = -1;
        GLint windowed = -1;
    };

    Result<GLuint> link(const std::string& prelude, std::string_view vertex, std::string_view fragment);

    Device& gl_;
    std::map<std::uint32_t, Variant> variants_;
    GLuint composite_ = 0;
};

} // namespace stage::gl
