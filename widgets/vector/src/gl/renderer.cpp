#include "gl/arena.hpp"
#include "gl/run.hpp"

#include <stage/vector/renderer.hpp>

#include <algorithm>
#include <list>
#include <utility>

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
        is_prepared_ |= first_->is_rehearsal;
        window_ = bounds_of(commands);
        widen_viewport();

        for (const GlCommand& command : commands) add(command);
        flush();
        for (GLuint unit = 0; unit < hosts.size(); ++unit) {
            gl.ActiveTexture(GL_TEXTURE0 + unit);
            gl.BindTexture(GL_TEXTURE_BUFFER, static_cast<GLuint>(hosts[unit]));
        }
    }

    /// Of a dot, alone and as a particle.
    void rehearse() {
        Geometry dot;
        dot.stroke(std::array{Vec2{}}, false, {}, {});
        const Piece piece{&dot, {0, 1}};
        const Mote mote;
        const Drawing drawing{{piece}, {{piece, {&mote, 1}}}, {}};
        GlCommand command;
        command.payload = drawing.payload(0);
        command.frame_size = {1, 1};
        command.is_rehearsal = true;
        draw({&command, 1});
    }

private:
    /// The vertices of a run. They stay good for as long as its pieces have the same primitives, however they move.
    struct Order {
        std::vector<Run::Stretch> stretches;
        std::uint32_t slot_texels = 0;
        bool is_thin = false;
        std::size_t primitives = 0;
        GLuint buffer = 0;
    };
    static constexpr std::size_t most_orders = 64;

    static PixelRect bounds_of(std::span<const GlCommand> commands) {
        PixelRect first = commands.front().scissor;
        int right = first.x;
        int bottom = first.y;
        for (const GlCommand& command : commands) {
            const PixelRect& own = command.scissor;
            first = {std::min(first.x, own.x), std::min(first.y, own.y)};
            right = std::max(right, own.x + own.width);
            bottom = std::max(bottom, own.y + own.height);
        }
        return {first.x, first.y, right - first.x, bottom - first.y};
    }

    /// One line that leaves the viewport sends a thousand through a software rasterizer's clipper. The scissor is
    /// cheaper.
    void widen_viewport() {
        const PixelRect& own = first_->scissor;
        const PixelRect& placed = first_->gl_scissor;
        const auto width = static_cast<int>(first_->frame_size.x);
        const auto height = static_cast<int>(first_->frame_size.y);
        const int margin = std::clamp(std::min(gl.max_viewport[0] - width, gl.max_viewport[1] - height) / 2, 0, 256);
        gl.Viewport(placed.x - own.x - margin, placed.y + own.y + own.height - height - margin, width + 2 * margin,
                    height + 2 * margin);
        viewport_ = Rect{0, 0, first_->frame_size.x, first_->frame_size.y}.grown(static_cast<float>(margin));
    }

    void make_objects() {
        arena_.emplace(gl);
        vertex_array_ = gl.new_vertex_array();
        for (GLuint* buffer : {&table_, &corners_, &motes_, &mote_slots_}) *buffer = gl.new_buffer();
        for (GLuint& texture : textures_) texture = gl.new_texture();
    }

    void add(const GlCommand& command) {
        if (const bool multiplies = command.blend == Blend::multiply; multiplies != multiplies_) {
            flush();
            multiplies_ = multiplies;
        }
        const Drawing& drawing = Drawing::of(command.payload);
        const auto add_piece = [&](const Piece& piece, std::span<const Mote> motes) {
            if (!run_.takes(piece, motes)) flush();
            run_.add(piece, command, motes);
        };
        for (const Piece& piece : drawing.pieces) add_piece(piece, {});
        for (const Drawing::Swarm& swarm : drawing.swarms) add_piece(swarm.outline, swarm.motes);
    }

    /// The last used is first.
    const Order& order_of_run() {
        auto order = std::ranges::find_if(orders_, [&](const Order& each) {
            return each.slot_texels == run_.slot_texels() && each.is_thin == run_.is_thin() &&
                   each.stretches == run_.stretches();
        });
        const bool is_known = order != orders_.end();
        if (!is_known && orders_.size() < most_orders) orders_.push_back({.stretches = {}, .buffer = gl.new_buffer()});
        orders_.splice(orders_.begin(), orders_, is_known ? order : std::prev(orders_.end()));
        Order& front = orders_.front();
        if (is_known) return front;

        front.stretches = run_.stretches();
        front.slot_texels = run_.slot_texels();
        front.is_thin = run_.is_thin();
        const std::size_t corners = front.is_thin ? 3 : 4;
        vertices_.clear();
        for (std::uint32_t slot = 0; const Run::Stretch stretch : front.stretches) {
            for (std::uint32_t i = 0; i < stretch.count; ++i)
                vertices_.insert(vertices_.end(), corners, {stretch.texel + 4 * i, slot});
            slot += front.slot_texels;
        }
        front.primitives = vertices_.size() / corners;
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

    /// These two give the count of primitives in an instance.
    std::size_t point_at_pieces() {
        const Order& order = order_of_run();
        gl.BindBuffer(GL_ARRAY_BUFFER, order.buffer);
        gl.VertexAttribIPointer(0, 2, GL_INT, 0, nullptr);
        gl.VertexAttribDivisor(0, 0);
        for (const GLuint location : {1, 2}) gl.DisableVertexAttribArray(location);
        return order.primitives;
    }

    std::size_t point_at_motes() {
        gl.BindBuffer(GL_ARRAY_BUFFER, motes_);
        gl.BufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(run_.mote_count() * sizeof(Mote)), nullptr,
                      GL_STREAM_DRAW);
        slots_.clear();
        for (std::uint32_t i = 0; const std::span<const Mote> motes : run_.swarms()) {
            gl.BufferSubData(GL_ARRAY_BUFFER, static_cast<GLintptr>(slots_.size() * sizeof(Mote)),
                             static_cast<GLsizeiptr>(motes.size_bytes()), motes.data());
            ++gl.stats.uploads;
            gl.stats.uploaded_bytes += motes.size_bytes();
            const std::array slot{static_cast<std::uint16_t>(run_.stretches()[i].count),
                                  static_cast<std::uint16_t>(i * run_.slot_texels())};
            slots_.insert(slots_.end(), motes.size(), std::bit_cast<std::uint32_t>(slot));
            ++i;
        }
        gl.VertexAttribPointer(1, 4, GL_FLOAT, GL_FALSE, sizeof(Mote), nullptr);
        gl.VertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Mote),
                               reinterpret_cast<const void*>(offsetof(Mote, color)));
        gl.fill(GL_ARRAY_BUFFER, mote_slots_, std::as_bytes(std::span{slots_}), GL_STREAM_DRAW);
        gl.VertexAttribIPointer(0, 2, GL_SHORT, 0, nullptr);
        for (const GLuint location : {0, 1, 2}) {
            gl.EnableVertexAttribArray(location);
            gl.VertexAttribDivisor(location, 1);
        }
        return run_.widest();
    }

    void bind_table(GLuint unit, GLenum format, GLuint buffer, std::size_t texels) {
        gl.ActiveTexture(GL_TEXTURE0 + unit);
        gl.BindTexture(GL_TEXTURE_BUFFER, textures_[unit]);
        if (std::exchange(texture_sizes_[unit], texels) != texels) gl.TexBuffer(GL_TEXTURE_BUFFER, format, buffer);
    }

    void set_blend(GLenum source) const {
        if (gl.ARB_draw_buffers_blend)
            return gl.BlendFuncSeparateiARB(0, source, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        gl.BlendFuncSeparate(source, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }

    void flush() {
        if (!run_.pieces().empty() && arena_->hold(run_.pieces(), texels_)) {
            const std::uint32_t needs = run_.needs(window_);
            submit(is_prepared_ && !first_->is_rehearsal ? gl.leanest_with(needs) : needs);
            if (first_->is_rehearsal) submit(needs | variant::harmless);
        }
        run_.clear();
    }

    /// Draws the run, with the variant that has these features.
    void submit(std::uint32_t features) {
        run_.lay_out(texels_, features);
        if (!gl.use(features, viewport_, run_.is_thin())) return;
        gl.fill(GL_ARRAY_BUFFER, table_, std::as_bytes(run_.table()), GL_STREAM_DRAW);
        bind_table(0, GL_RGBA32UI, arena_->buffer(), arena_->capacity());
        bind_table(1, GL_RGBA32F, table_, run_.table().size());
        const std::size_t primitives = run_.swarms().empty() ? point_at_pieces() : point_at_motes();
        gl.EnableVertexAttribArray(0);
        set_blend(multiplies_ ? GL_DST_COLOR : GL_ONE);
        const auto instances = static_cast<GLsizei>(std::max<std::size_t>(run_.mote_count(), 1));
        if (run_.is_thin()) {
            gl.DrawArraysInstanced(GL_TRIANGLES, 0, static_cast<GLsizei>(3 * primitives), instances);
        } else {
            have_corners(primitives);
            gl.DrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(6 * primitives), GL_UNSIGNED_INT, nullptr,
                                     instances);
        }
        ++gl.stats.draw_calls;
    }

    std::optional<Arena> arena_;
    GLuint vertex_array_ = 0;
    GLuint table_ = 0;
    GLuint corners_ = 0;
    GLuint motes_ = 0;
    GLuint mote_slots_ = 0;
    std::array<GLuint, 2> textures_ = {};
    /// Those that their buffers had when they were laid over them.
    std::array<std::size_t, 2> texture_sizes_ = {};
    std::size_t cornered_ = 0;
    std::list<Order> orders_;
    /// Whether a variant at hand is to be used in place of compiling one.
    bool is_prepared_ = false;

    // Of the commands at hand.
    const GlCommand* first_ = nullptr;
    PixelRect window_;
    Rect viewport_;
    bool multiplies_ = false;
    Run run_;
    std::vector<std::uint32_t> texels_;
    std::vector<std::array<std::uint32_t, 2>> vertices_;
    /// The `a_primitive` of each mote.
    std::vector<std::uint32_t> slots_;
};

VectorRenderer::VectorRenderer(GlRenderer& renderer, const GlRenderer::Loader& load)
    : renderer_(renderer), backend_(std::make_unique<Backend>(load)) {
    renderer_.on_pipeline(pipeline, std::bind_front(&Backend::draw, backend_.get()),
                          std::bind_front(&Backend::rehearse, backend_.get()));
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
