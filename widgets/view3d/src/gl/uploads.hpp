#pragma once

#include "gl/device.hpp"
#include "space/plan.hpp"

namespace stage::view3d {

/// The GPU's copies of meshes and pictures, and of the instances of the plan at hand.
class Uploads {
public:
    explicit Uploads(Device& gl) : gl_(gl) {}

    void load(const Plan& plan);
    /// One call of the plan that was loaded, with the program that is in use.
    void draw(const Plan::Call& call);
    /// Binds a material's picture to the active unit.
    Result<> bind_picture(const Material& material);
    void drop_unused();

private:
    struct Buffers {
        Name vertex_array;
        Name vertices;
        Name indices;
    };

    void bind(const std::shared_ptr<const Mesh>& mesh);
    void point_at(GLuint location, GLint width, std::size_t stride, std::size_t offset) const;

    Device& gl_;
    Name instances_;
    MadeFor<Buffers> meshes_;
    MadeFor<Name> pictures_;
};

} // namespace stage::view3d
