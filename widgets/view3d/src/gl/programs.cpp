#include "gl/programs.hpp"

#include "embedded/view3d_surface_frag.hpp"
#include "embedded/view3d_surface_glsl.hpp"
#include "embedded/view3d_surface_vert.hpp"

#include <fmt/core.h>

#include <charconv>

namespace stage::view3d {
namespace {

/// The first line of a driver's log, which has the number of the source and then that of the line: `0:12(3): ...`,
/// `0(12) : ...` or `ERROR: 0:12: ...`.
Error located(const std::string& log, const std::string& path) {
    Error error{"this shader does not compile: " + log.substr(0, log.find('\n')), path};
    const std::size_t source = log.find_first_of("0123456789");
    if (source < 12 && source + 2 < log.size())
        std::from_chars(log.data() + source + 2, log.data() + log.size(), error.problems.front().line);
    return error;
}

} // namespace

const Result<Programs::Program>& Programs::get(const Variant& variant,
                                               const std::shared_ptr<const SurfaceShader>& shader) {
    Variants& variants = shader ? games_[shader] : own_;
    const auto known = variants.find(variant);
    return (known != variants.end() ? known : variants.emplace(variant, link(variant, shader.get())).first)->second;
}

Result<Programs::Program> Programs::link(const Variant& variant, const SurfaceShader* shader) const {
    const bool displaces = shader && shader->glsl.find("#ifdef VERTEX") != std::string::npos;
    const bool shades = shader && !variant.depth_only;
    std::string macros =
        fmt::format("#define LIGHTS {}\n#define SHADOW_MAPS {}\n", variant.lights, variant.shadow_maps);
    for (const auto& [is_on, name] : {std::pair{variant.textured, "TEXTURED"},
                                      {variant.alpha != Alpha::ignored, "CUT"},
                                      {variant.alpha == Alpha::blends, "BLENDED"},
                                      {variant.depth_only, "DEPTH_ONLY"},
                                      {displaces, "DISPLACED"},
                                      {shades, "SHADED"}}) {
        if (is_on) macros += fmt::format("#define {}\n", name);
    }
    const auto source = [&](const char* stage, std::string_view own, bool has_games) {
        return fmt::format("{}{}{}{}#line 1\n{}\n", stage, macros, embedded::view3d_surface_glsl(), own,
                           has_games ? shader->glsl : "");
    };
    const Result<Name> name =
        gl_.link(source("#define VERTEX\n#define VARYING out\n", embedded::view3d_surface_vert(), displaces),
                 source("#define VARYING in\n", embedded::view3d_surface_frag(), shades));
    if (!name && shader) return located(name.error().text(), shader->path);
    if (!name) return Error{"the GL driver refused the shader for 3D views: " + name.error().text()};
    const auto place = [&](const char* uniform) { return gl_.GetUniformLocation(*name, uniform); };
    return Program{*name, place("u_texture_size"), place("u_finish"), place("u_glow")};
}

} // namespace stage::view3d
