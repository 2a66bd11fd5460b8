#pragma once

#include "gl/frame_copy.hpp"
#include "gl/gathering.hpp"
#include "gl/light_maps.hpp"

namespace stage::gl {

/// Turns a batch of quads or sprites into a draw call. The copy and the light maps must be the frame's.
class BatchDrawer {
public:
    BatchDrawer(Device& gl, Programs& programs, FrameCopy& copy, const LightMaps& lights)
        : gl_(gl), programs_(programs), copy_(copy), lights_(lights), vertices_(gl), corners_(gl), pieces_(gl, 2),
          gathered_(gl, 2), no_pictures_(gl) {}

    /// Uploads the pieces that `draw_quads` is then given runs of.
    void begin(const Repair& repair);
    /// With `in_pieces`, the batch is one of that repair's.
    Result<> draw_quads(const Frame& frame, const Batch& batch, const Picture& target, bool in_pieces);
    Result<> draw_gathered(const Frame& frame, const Gathering& gathering);
    Result<> draw_sprites(const Frame& frame, const Batch& batch, const DrawEntry& entry, const Picture& target);

private:
    /// Without `pieces`, the batch is a run of the frame's own quads or entries.
    Result<> draw_quads(const Frame& frame, const Batch& batch, const Picture& target, Store* pieces, Surface* page);
    /// Sets all but the instances and what only one shader reads.
    Result<> prepare(Shader shader, std::uint32_t features, const Frame& frame, const Batch& batch, int texture,
                     const Picture& target);
    void draw_instances(std::size_t count);

    Device& gl_;
    Programs& programs_;
    FrameCopy& copy_;
    const LightMaps& lights_;
    VertexArray vertices_;
    /// Two triangles for each four vertices.
    Buffer corners_;
    bool has_corners_ = false;
    Store pieces_;
    Store gathered_;
    /// Stands in where a shader could read the pictures of groups, and there are none.
    Surface no_pictures_;
};

} // namespace stage::gl
