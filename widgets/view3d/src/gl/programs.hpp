#pragma once

#include "gl/device.hpp"
#include "nodes/view.hpp"

namespace stage::view3d {

/// The variants of the shader for surfaces, each compiled when it is first needed.
class Programs {
public:
    struct Variant {
        std::size_t lights = 0;
        std::size_t shadow_maps = 0;
        bool textured = false;
        Alpha alpha = Alpha::ignored;
        bool depth_only = false;

        auto operator<=>(const Variant&) const = default;
    };
    /// With the places of the uniforms that differ from call to call.
    struct Program {
        Name name;
        GLint texture_size = -1;
        GLint finish = -1;
        GLint glow = -1;
    };

    explicit Programs(Device& gl) : gl_(gl) {}

    /// With a game's shader, an error names its file and line.
    const Result<Program>& get(const Variant& variant, const std::shared_ptr<const SurfaceShader>& shader);
    void drop_unused() { drop_unowned(games_); }

private:
    using Variants = std::map<Variant, Result<Program>>;

    Result<Program> link(const Variant& variant, const SurfaceShader* shader) const;

    Device& gl_;
    Variants own_;
    MadeFor<Variants> games_;
};

} // namespace stage::view3d
