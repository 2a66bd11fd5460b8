#pragma once

#include "gl/programs.hpp"
#include "gl/uploads.hpp"
#include "space/lighting.hpp"

namespace stage::view3d {

/// What is kept of one view from frame to frame.
struct Painting {
    /// Premultiplied, with its bottom row first.
    Name texture;
    int width = 0;
    int height = 0;
    /// The view's, when it was drawn.
    std::uint64_t version = 0;
    Result<> status;

    Name framebuffer;
    /// It is drawn with several samples to a pixel, and then copied.
    Name sampled;
    std::array<Name, 2> renderbuffers;

    Name shadows;
    std::size_t shadow_maps = 0;
    /// They stay good while only the camera moves.
    std::uint64_t shadowed_contents = 0;
    Settings shadowed_settings;
};

/// Draws the contents of views.
class Painter {
public:
    explicit Painter(Device& gl) : gl_(gl), programs_(gl), uploads_(gl) {}

    /// Brings a painting up to date. It is called with a `GlRenderer`'s state in force, and leaves that so.
    /// A rehearsal draws it again in any case, with what is out of sight.
    void paint(const View& view, int width, int height, float aspect, bool is_rehearsal, Painting& painting);
    /// With the program and all the state that are in force.
    void draw_bare(const Contents& contents, const Pass& pass);
    void drop_unused();

private:
    void resize(Painting& painting, int width, int height) const;
    void draw_shadows(const View& view, const Lighting& lighting, Painting& painting);
    /// With no lighting, it draws depths alone.
    void draw(const View& view, const Pass& pass, const Lighting* lighting, Result<>& status);
    void set_shared(GLuint program, const Settings& settings, const Pass& pass, const Lighting* lighting) const;

    Device& gl_;
    Programs programs_;
    Uploads uploads_;
    Plan plan_;
};

} // namespace stage::view3d
