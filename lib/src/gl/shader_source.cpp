#include "gl/shader_source.hpp"

#include "embedded/blur_frag.hpp"
#include "embedded/bright_frag.hpp"
#include "embedded/common_glsl.hpp"
#include "embedded/composite_frag.hpp"
#include "embedded/instance_glsl.hpp"
#include "embedded/light_frag.hpp"
#include "embedded/pixel_glsl.hpp"
#include "embedded/pulling_glsl.hpp"
#include "embedded/quad_frag.hpp"
#include "embedded/quad_glsl.hpp"
#include "embedded/quad_vert.hpp"
#include "embedded/sprite_frag.hpp"
#include "embedded/sprite_vert.hpp"
#include "embedded/step_frag.hpp"
#include "embedded/viewport_vert.hpp"
#include "gl/extra_features.hpp"
#include "gl/table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <ranges>

#define STAGE_QUOTED(...) #__VA_ARGS__
#define STAGE_EXPANDED(...) STAGE_QUOTED(__VA_ARGS__)

namespace stage::gl {
namespace {

constexpr std::pair<std::uint32_t, const char*> feature_macros[] = {
    {feature::box, "BOX"},
    {feature::gradient, "GRADIENT"},
    {feature::shadow, "SHADOW"},
    {feature::image | feature::shaped_image, "IMAGE"},
    {feature::glyph, "GLYPH"},
    {feature::arc, "ARC"},
    {feature::shaped_image, "SHAPED_IMAGE"},
    {feature::shaped_clip, "SHAPED_CLIP"},
    {feature::sprites, "SPRITES"},
    {feature::pixel_light, "PIXEL_LIGHT"},
    {extra_feature::odd_corners, "ODD_CORNERS"},
    {extra_feature::turned, "TURNED"},
    {extra_feature::lensed, "LENSED"},
    {extra_feature::sway, "SWAY"},
    {feature::pixel_light | extra_feature::mist | extra_feature::hdr, "SHADED"},
    {extra_feature::hdr, "HDR"},
    {extra_feature::game_texture, "GAME_TEXTURE"},
    {extra_feature::coarse_light, "COARSE_LIGHT"},
    {extra_feature::two_outputs, "TWO_OUTPUTS"},
    {extra_feature::nearest, "NEAREST"},
    {extra_feature::fill, "FILL"},
    {extra_feature::blur, "BLUR"},
    {extra_feature::shaped_box, "SHAPED_BOX"},
    {extra_feature::mask, "MASK"},
    {extra_feature::game_shader, "GAME_SHADER"},
    {extra_feature::post, "POST"},
    {extra_feature::bloom, "BLOOM"},
    {extra_feature::pictures, "PICTURES"},
};

std::string prelude(std::uint32_t features, GLenum stage) {
    std::string text = fmt::format(
        "#version 330 core\n#define VARYING {}\n#define TABLE_WIDTH {}\n#define GRADIENT_TEXELS {}\n"
        "#define SNAP_BIAS {}\n#define LIGHTS_PER_PASS {}\n#define BLUR_TAPS {}\n#define GREATEST_HALF 65504.0\n"
        "#define LIGHT_FALLOFF(distance, range) " STAGE_EXPANDED(STAGE_LIGHT_FALLOFF(distance, range)) "\n",
        stage == GL_VERTEX_SHADER ? "out" : "in", Table::width, sizeof(GradientRow) / table_texels.bytes,
        Space::snap_bias, lights_per_pass, blur_taps);
    for (const auto& [bits, macro] : feature_macros)
        if (features & bits) text += fmt::format("#define {}\n", macro);
    return text.append(embedded::common_glsl());
}

std::string_view vertex_stage(Shader shader) {
    if (shader == Shader::quad) return embedded::quad_vert();
    return shader == Shader::sprite ? embedded::sprite_vert() : embedded::viewport_vert();
}

std::string_view fragment_stage(Shader shader) {
    switch (shader) {
    case Shader::quad: return embedded::quad_frag();
    case Shader::sprite: return embedded::sprite_frag();
    case Shader::composite: return embedded::composite_frag();
    case Shader::light: return embedded::light_frag();
    case Shader::bright: return embedded::bright_frag();
    case Shader::blur: return embedded::blur_frag();
    case Shader::step: break;
    }
    return embedded::step_frag();
}

/// Drivers begin a message with `0:12(5): `, `0(12) : ` or `ERROR: 0:12: `. Without that, the line is 0.
Problem problem_in(std::string_view message, std::string_view path) {
    Problem problem{std::string{path}, 0, 0, std::string{message}};
    if (message.starts_with("ERROR: ")) message.remove_prefix(std::string_view{"ERROR: "}.size());
    if (!message.starts_with("0:") && !message.starts_with("0(")) return problem;
    message.remove_prefix(2);
    std::from_chars(message.data(), message.data() + message.size(), problem.line);
    if (const std::size_t colon = message.find(": "); colon != std::string_view::npos)
        problem.message = message.substr(colon + 2);
    return problem;
}

} // namespace

std::string source_of(Shader shader, std::uint32_t features, GLenum stage) {
    const bool vertex = stage == GL_VERTEX_SHADER;
    std::string text = prelude(features, stage);
    if (shader == Shader::quad) text += embedded::quad_glsl();
    if (shader <= Shader::sprite && vertex) text += embedded::pulling_glsl();
    if (shader == Shader::quad && vertex) text += embedded::instance_glsl();
    if (!vertex) text += embedded::pixel_glsl();
    return text.append("#line 1\n").append(vertex ? vertex_stage(shader) : fragment_stage(shader));
}

std::string game_source(std::string_view glsl) {
    std::string body{glsl};
    // Editors want the line, and there can be only one.
    if (const std::size_t version = body.find("#version"); version != std::string::npos) body.replace(version, 2, "//");
    return "#version 330 core\nuniform vec2 size;\nuniform float time;\nuniform vec4 values;\n"
           "vec4 content(vec2 uv);\n#line 1\n" +
           body + "\n";
}

Error game_error(std::string_view log, std::string_view path) {
    Error error;
    for (const auto line : std::views::split(log, '\n')) {
        const std::string_view message{line.begin(), line.end()};
        if (std::ranges::any_of(message, [](char c) { return c > '9'; }))
            error.problems.push_back(problem_in(message, path));
    }
    return error;
}

} // namespace stage::gl
