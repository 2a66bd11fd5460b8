#pragma once

#include "gl/device.hpp"

#include <map>
#include <unordered_map>

namespace stage::gl {

using Vec4 = std::array<float, 4>;

/// Each is named for its fragment stage's file. All but the first two cover the viewport.
enum class Shader : std::uint8_t { quad, sprite, composite, light, bright, blur, step };

/// Which variant is used, of those that have the features asked for and may have others that change no pixel.
enum class Choice : std::uint8_t {
    exact,
    fullest,
    compiled, ///< The leanest that is at hand or, with none, the fullest.
};

/// The sizes of arrays in the shaders.
inline constexpr std::size_t lights_per_pass = 64;
inline constexpr std::size_t blur_taps = 12;

/// The renderer's shaders, each variant compiled when it is first needed.
class Programs {
public:
    explicit Programs(Device& gl) : gl_(gl), no_vertices_(gl) {}
    ~Programs();
    Programs(const Programs&) = delete;
    Programs& operator=(const Programs&) = delete;

    Choice choice = Choice::exact;

    /// Puts in use a variant with these bits of `feature` and `extra_feature`, and with the game's GLSL if that is
    /// among them. One that was refused gives the same error again at no cost.
    Result<> use(Shader shader, std::uint32_t features = 0, const String& glsl = {}, const String& path = {});

    // These set a uniform of the program in use, if it has it. Names must be literals.
    void set(const char* name, int value) { gl_.Uniform1i(location(name), value); }
    void set(const char* name, std::uint32_t value) { gl_.Uniform1ui(location(name), value); }
    void set(const char* name, float value) { gl_.Uniform1f(location(name), value); }
    void set(const char* name, Vec2 value) { gl_.Uniform2f(location(name), value.x, value.y); }
    void set(const char* name, const Vec4& value) { set(name, std::span{&value, 1}); }
    void set(const char* name, std::span<const Vec4> values);
    void set(const char* name, const Affine& value);
    /// As its left, top, right and bottom.
    void set(const char* name, const PixelRect& value);

    /// Draws over a part of the framebuffer. `corners` are `v_pixel` at its bottom left and top right.
    void cover(const PixelRect& viewport, const Vec4& corners);

private:
    struct Program {
        GLuint name = 0;
        String glsl;
        Error error;
        std::unordered_map<const char*, GLint> locations;
    };

    std::uint32_t chosen(Shader shader, std::uint32_t features) const;
    GLint location(const char* name);
    Result<GLuint> link(Shader shader, std::uint32_t features, const String& glsl, const String& path);

    Device& gl_;
    std::map<std::tuple<Shader, std::uint32_t, std::string>, Program, std::less<>> programs_;
    Program* used_ = nullptr;
    VertexArray no_vertices_;
};

} // namespace stage::gl
