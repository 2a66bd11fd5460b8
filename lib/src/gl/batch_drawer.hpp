#pragma once

#include "gl/frame_copy.hpp"
#include "gl/light_maps.hpp"
#include "gl/repair.hpp"

namespace stage::gl {

/// Turns a batch of quads or sprites into a draw call. The copy and the light maps must be the frame's.
class BatchDrawer {
public:
    BatchDrawer(Device& gl, Programs& programs, FrameCopy& copy, const LightMaps& lights)
        : gl_(gl), programs_(programs), copy_(copy), lights_(lights), quad_vertices_(gl), entry_vertices_(gl),
          sprite_vertices_(gl), pieces_(gl) {}

    /// Uploads the pieces that `draw_quads` is then given runs of.
    void begin(const Repair& repair);
    /// With `in_pieces`, the batch is one of that repair's.
    Result<> draw_quads(const Frame& frame, const Batch& batch, const Picture& target, bool in_pieces);
    Result<> draw_sprites(const Frame& frame, const Batch& batch, const DrawEntry& entry, const Picture& target);

private:
    /// Sets all but the instances and what only one shader reads.
    Result<> prepare(Shader shader, std::uint32_t features, const Frame& frame, const Batch& batch, int texture,
                     const Picture& target);
    void draw_instances(std::size_t count);

    Device& gl_;
    Programs& programs_;
    FrameCopy& copy_;
    const LightMaps& lights_;
    VertexArray quad_vertices_;
    VertexArray entry_vertices_;
    VertexArray sprite_vertices_;
    Buffer pieces_;
};

} // namespace stage::gl
