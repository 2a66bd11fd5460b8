#pragma once

#include "gl/picture.hpp"

#include <deque>

namespace stage::gl {

/// The light at each pixel of each of a frame's light fields.
class LightMaps {
public:
    LightMaps(Device& gl, Programs& programs) : gl_(gl), programs_(programs) {}

    /// Draws those that differ from the last frame's.
    Result<> update(const Frame& frame);
    const Picture& of(int field) const { return maps_[field].picture; }
    /// Whether that has one texel for four pixels, and its area is in those.
    bool is_coarse(int field) const { return maps_[field].is_coarse; }

private:
    struct Map {
        explicit Map(Device& gl) : surface(gl) {}

        Surface surface;
        Picture picture;
        bool is_coarse = false;
        LightLevel ambient = {};
        std::vector<PointLight> lights;
    };

    void bin(const LightField& field);
    void draw(const LightField& field, const Picture& picture);

    Device& gl_;
    Programs& programs_;
    std::deque<Map> maps_;
    std::vector<PointLight> halved_;
    /// Row by row, the `u_lights` of each tile.
    std::vector<std::vector<Vec4>> tiles_;
};

} // namespace stage::gl
