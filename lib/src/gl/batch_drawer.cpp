#include "gl/batch_drawer.hpp"

#include <cstddef>

namespace stage::gl {
namespace {

struct Attribute {
    GLint count;
    GLenum type;
    std::size_t offset;
};

constexpr std::size_t detail = offsetof(Quad, detail);

/// In the order of their locations in quad.vert. Bytes are normalized, and 32-bit unsigned integers stay integers.
constexpr Attribute attributes[] = {
    {4, GL_FLOAT, offsetof(Quad, rect)},
    {4, GL_UNSIGNED_BYTE, offsetof(Quad, color)},
    {2, GL_UNSIGNED_INT, offsetof(Quad, tag)},
    {4, GL_HALF_FLOAT, offsetof(Quad, radii)},
    {4, GL_UNSIGNED_BYTE, detail + offsetof(BoxDetail, border_color)},
    {4, GL_HALF_FLOAT, detail + offsetof(BoxDetail, border_width)},
    {4, GL_HALF_FLOAT, detail + offsetof(ShadowDetail, x)},
    {4, GL_UNSIGNED_SHORT, detail + offsetof(ImageDetail, x)},
    {1, GL_FLOAT, detail + offsetof(ImageDetail, texel_size)},
    {4, GL_INT, offsetof(Repair::Piece, window)},
};
constexpr GLuint window_location = std::size(attributes) - 1;

} // namespace

void scissor_to(const Device& gl, const Frame& frame, const Window& window) {
    gl.Enable(GL_SCISSOR_TEST);
    gl.Scissor(window.left, frame.height - window.bottom, window.right - window.left, window.bottom - window.top);
}

Result<> BatchDrawer::draw_all(const Frame& frame, const State& state) {
    for (const Batch& batch : frame.batches) {
        if (batch.features & feature::command) {
            for (const Quad& quad : frame.quads.subspan(batch.first, batch.count))
                run_command(frame, state, quad, Window::of(frame));
        } else if (auto drawn = draw_batch(frame, batch, Instances::quads); !drawn) {
            return drawn;
        }
    }
    return {};
}

Result<> BatchDrawer::draw_repair(const Frame& frame, const State& state, const Repair& repair) {
    const auto pieces = repair.pieces();
    if (pieces.empty()) return {};
    gl_.BindBuffer(GL_ARRAY_BUFFER, pieces_.name());
    gl_.BufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(pieces.size_bytes()), pieces.data(), GL_STREAM_DRAW);
    gl_.count_upload(pieces.size_bytes());
    for (const Batch& batch : repair.batches()) {
        if (batch.features & feature::command) {
            for (const Repair::Piece& piece : pieces.subspan(batch.first, batch.count))
                run_command(frame, state, piece.quad, piece.window);
        } else if (auto drawn = draw_batch(frame, batch, Instances::pieces); !drawn) {
            return drawn;
        }
    }
    return {};
}

Result<> BatchDrawer::composite(Texture2d& texture) {
    if (auto used = programs_.use_composite(); !used) return used;
    texture.bind(image_unit);
    gl_.BindVertexArray(no_vertices_.name());
    gl_.DrawArrays(GL_TRIANGLES, 0, 3);
    ++gl_.stats.draw_calls;
    return {};
}

Result<> BatchDrawer::draw_batch(const Frame& frame, const Batch& batch, Instances instances) {
    if (batch.count == 0 || batch.features == 0) return {};
    const std::uint32_t features = batch.features | copy_.extra_features();
    if (auto used = programs_.use_quads(features, frame, instances == Instances::pieces); !used) return used;
    copy_.bind_tables();
    copy_.bind_pages(batch);
    point_at(instances, batch.first);
    gl_.DrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(batch.count));
    ++gl_.stats.draw_calls;
    return {};
}

// GL 3.3 has no base instance, so the attributes themselves are moved to a batch's first.
void BatchDrawer::point_at(Instances instances, std::uint32_t first) {
    const bool pieces = instances == Instances::pieces;
    const GLsizei stride = pieces ? sizeof(Repair::Piece) : sizeof(Quad);
    gl_.BindVertexArray(vertices_.name());
    gl_.BindBuffer(GL_ARRAY_BUFFER, pieces ? pieces_.name() : copy_.quad_buffer());
    for (GLuint location = 0; location < std::size(attributes); ++location) {
        const auto [count, type, offset] = attributes[location];
        const auto* start = reinterpret_cast<const void*>(std::size_t{first} * stride + offset);
        if (type == GL_UNSIGNED_INT)
            gl_.VertexAttribIPointer(location, count, type, stride, start);
        else
            gl_.VertexAttribPointer(location, count, type, type == GL_UNSIGNED_BYTE, stride, start);
        gl_.VertexAttribDivisor(location, 1);
        gl_.EnableVertexAttribArray(location);
    }
    if (!pieces) gl_.DisableVertexAttribArray(window_location);
}

void BatchDrawer::run_command(const Frame& frame, const State& state, const Quad& quad, const Window& window) {
    if (quad.kind() != QuadKind::command || !on_command) return;
    const Window scissor = pixels_under(frame, quad, 0).within(window);
    if (scissor.empty()) return;
    const Space& space = frame.spaces[quad.space()];
    const Affine turn = Affine::rotation(static_cast<float>(quad.turn) * (360.0F / 65'536));

    // With none of the renderer's objects bound, the hook cannot change one by mistake.
    state.apply(gl_);
    scissor_to(gl_, frame, scissor);
    on_command({quad.detail, space.to_screen * Affine::translation(quad.rect.position()) * turn, quad.rect.size(),
                scissor.rect(), space.tint});
    state.apply(gl_);
}

} // namespace stage::gl
