#pragma once

#include "flight.hpp"

#include <stage/error.hpp>

namespace demo {

/// The game's own OpenGL drawing, which owes nothing to Stage. Its objects go with the context that it was made in.
class Scenery {
public:
    using GlFunction = void (*)();
    static stage::Result<Scenery> create(GlFunction (*load)(const char*));

    /// Each covers the whole window, whose `size` is in pixels. The title's lanterns keep clear of its menu.
    void draw_title(Vec2 size, float seconds, bool is_mirrored) const;
    void draw_flight(Vec2 size, const Flight& flight) const;
    /// To black, under a scene that is its own picture.
    static void clear();

private:
    /// In the order that glow.frag knows them.
    enum class Light { ember, sleet, lantern };

    /// Leaves GL ready for `draw_light`.
    void draw_landscape(Vec2 size, float distance) const;
    void draw_light(Light light, Vec2 center, float radius, float brightness) const;

    unsigned landscape_ = 0;
    unsigned lights_ = 0;
    unsigned vertex_array_ = 0;
};

} // namespace demo
