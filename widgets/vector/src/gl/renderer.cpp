#include "gl/arena.hpp"
#include "gl/run.hpp"

#include <stage/vector/renderer.hpp>

#include <algorithm>
#include <list>

namespace stage {

using namespace vector;

/// It is called with the `GlRenderer`'s own state in force, which that puts back afterwards, but for texture buffers.
class VectorRenderer::Backend {
public:
    explicit Backend(const GlRenderer::Loader& load) : gl(load) {}

    Device gl;

    void draw(std::span<const GlCommand> commands) {
        if (gl.max_texels == 0) return;
        if (!arena_) make_objects();
        std::array<GLint, 2> hosts = {};
        for (GLuint unit = 0; unit < hosts.size(); ++unit) {
            gl.ActiveTexture(GL_TEXTURE0 + unit);
            gl.GetIntegerv(GL_TEXTURE_BINDING_BUFFER, &hosts[unit]);
        }
        gl.BindVertexArray(vertex_array_);
        first_ = &commands.front();
        std::array<GLint, 4> box = {};
        gl.GetIntegerv(GL_SCISSOR_BOX, box.data());
        const PixelRect& own = first_->scissor;
        const PixelRect& placed = first_->gl_scissor;
        const int bottom = own.y + own.height + placed.y;
        to_pixels_ = {static_cast<float>(own.x - placed.x), static_cast<float>(bottom)};
        window_ = {box[0] + own.x - placed.x, bottom - box[1] - box[3], box[2], box[3]};

        for (const GlCommand& command : commands) add(command);
        flush();
        for (GLuint unit = 0; unit < hosts.size(); ++unit) {
            gl.ActiveTexture(GL_TEXTURE0 + unit);
            gl.BindTexture(GL_TEXTURE_BUFFER, static_cast<GLuint>(hosts[unit]));
        }
    }

private:
    /// The vertices of a run. They stay good for as long as its pieces have the same primitives, however they move.
    struct Order {
        std::vector<Run::Stretch> stretches;
        std::uint32_t slot_texels = 0;
        std::size_t primitives = 0;
        GLuint buffer = 0;
    };
    static constexpr std::size_t most_orders = 64;

    void make_objects() {
        arena_.emplace(gl);
        vertex_array_ = gl.new_vertex_array();
        for (GLuint* buffer : {&table_, &corners_, &motes_}) *buffer = gl.new_buffer();
        for (GLuint& texture : textures_) texture = gl.new_texture();
    }

    void add(const GlCommand& command) {
        if (const bool multiplies = command.blend == Blend::multiply; multiplies != multiplies_) {
            flush();
            multiplies_ = multiplies;
        }
        const Drawing& drawing = Drawing::of(command.payload);
        for (const Piece& piece : drawing.pieces) run_.add(piece, command);
        for (const Drawing::Swarm& swarm : drawing.swarms) {
            flush();
            run_.add(swarm.outline, command);
            flush(swarm.motes);
        }
    }

    /// The last used is first.
    const Order& order_of_run() {
        auto order = std::ranges::find_if(orders_, [&](const Order& each) {
            return each.slot_texels == run_.slot_texels() && each.stretches == run_.stretches();
        });
        const bool is_known = order != orders_.end();
        if (!is_known && orders_.size() < most_orders) orders_.push_back({.stretches = {}, .buffer = gl.new_buffer()});
        orders_.splice(orders_.begin(), orders_, is_known ? order : std::prev(orders_.end()));
        Order& front = orders_.front();
        if (is_known) return front;

        front.stretches = run_.stretches();
        front.slot_texels = run_.slot_texels();
        vertices_.clear();
        for (std::uint32_t slot = 0; const Run::Stretch stretch : front.stretches) {
            for (std::uint32_t i = 0; i < stretch.count; ++i)
                vertices_.insert(vertices_.end(), 4, {stretch.texel + 4 * i, slot});
            slot += front.slot_texels;
        }
        front.primitives = vertices_.size() / 4;
        gl.fill(GL_ARRAY_BUFFER, front.buffer, std::as_bytes(std::span{vertices_}), GL_DYNAMIC_DRAW);
        return front;
    }

    /// Two triangles for each four vertices.
    void have_corners(std::size_t primitives) {
        if (primitives <= cornered_) return;
        cornered_ = std::bit_ceil(primitives);
        std::vector<std::uint32_t> corners;
        for (std::uint32_t i = 0; i < 4 * cornered_; i += 4)
            corners.insert(corners.end(), {i, i + 1, i + 2, i + 2, i + 1, i + 3});
        gl.fill(GL_ELEMENT_ARRAY_BUFFER, corners_, std::as_bytes(std::span{corners}), GL_STATIC_DRAW);
    }

    void point_at(std::span<const Mote> motes) {
        for (const GLuint location : {1, 2})
            (motes.empty() ? gl.DisableVertexAttribArray : gl.EnableVertexAttribArray)(location);
        if (motes.empty()) return;
        gl.fill(GL_ARRAY_BUFFER, motes_, std::as_bytes(motes), GL_STREAM_DRAW);
        gl.VertexAttribPointer(1, 4, GL_FLOAT, GL_FALSE, sizeof(Mote), nullptr);
        gl.VertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Mote),
                               reinterpret_cast<const void*>(offsetof(Mote, color)));
        gl.VertexAttribDivisor(1, 1);
        gl.VertexAttribDivisor(2, 1);
    }

    void bind_table(GLuint unit, GLenum format, GLuint buffer) {
        gl.ActiveTexture(GL_TEXTURE0 + unit);
        gl.BindTexture(GL_TEXTURE_BUFFER, textures_[unit]);
        gl.TexBuffer(GL_TEXTURE_BUFFER, format, buffer);
    }

    void set_blend(GLenum source) const {
        if (gl.ARB_draw_buffers_blend)
            return gl.BlendFuncSeparateiARB(0, source, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        gl.BlendFuncSeparate(source, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }

    /// Draws the run: once, or once for each mote.
    void flush(std::span<const Mote> motes = {}) {
        if (!run_.pieces().empty() && arena_->hold(run_.pieces(), texels_)) {
            run_.lay_out(texels_, window_);
            if (gl.use(run_.features() | (motes.empty() ? 0 : variant::swarm), first_->frame_size, to_pixels_))
                submit(motes);
        }
        run_.clear();
    }

    void submit(std::span<const Mote> motes) {
        gl.fill(GL_ARRAY_BUFFER, table_, std::as_bytes(run_.table()), GL_STREAM_DRAW);
        bind_table(0, GL_RGBA32UI, arena_->buffer());
        bind_table(1, GL_RGBA32F, table_);
        const Order& order = order_of_run();
        have_corners(order.primitives);
        gl.BindBuffer(GL_ARRAY_BUFFER, order.buffer);
        gl.VertexAttribIPointer(0, 2, GL_INT, 0, nullptr);
        gl.EnableVertexAttribArray(0);
        point_at(motes);
        set_blend(multiplies_ ? GL_DST_COLOR : GL_ONE);
        gl.DrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(6 * order.primitives), GL_UNSIGNED_INT, nullptr,
                                 static_cast<GLsizei>(std::max<std::size_t>(motes.size(), 1)));
        ++gl.stats.draw_calls;
    }

    std::optional<Arena> arena_;
    GLuint vertex_array_ = 0;
    GLuint table_ = 0;
    GLuint corners_ = 0;
    GLuint motes_ = 0;
    std::array<GLuint, 2> textures_ = {};
    std::size_t cornered_ = 0;
    std::list<Order> orders_;

    // Of the commands at hand.
    const GlCommand* first_ = nullptr;
    Vec2 to_pixels_;
    PixelRect window_;
    bool multiplies_ = false;
    Run run_;
    std::vector<std::uint32_t> texels_;
    std::vector<std::array<std::uint32_t, 2>> vertices_;
};

VectorRenderer::VectorRenderer(GlRenderer& renderer, const GlRenderer::Loader& load)
    : renderer_(renderer), backend_(std::make_unique<Backend>(load)) {
    renderer_.on_pipeline(pipeline, std::bind_front(&Backend::draw, backend_.get()));
}

VectorRenderer::~VectorRenderer() {
    renderer_.on_pipeline(pipeline, {});
}

Result<> VectorRenderer::status() const {
    return backend_->gl.status;
}

GlStats VectorRenderer::stats() const {
    return backend_->gl.stats;
}

} // namespace stage
