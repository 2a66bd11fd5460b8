#include "embedded/view3d_lay_frag.hpp"
#include "embedded/view3d_lay_vert.hpp"
#include "gl/painter.hpp"

#include <stage/stage.hpp>
#include <stage/view3d.hpp>

#include <fmt/core.h>

namespace stage {

using namespace view3d;

namespace {

/// A larger picture is drawn at this size, and stretched.
constexpr float longest_side = 4096;
constexpr std::size_t most_clips = 64;

/// An upright picture has its edges on whole pixels, as the node's box does.
Affine snapped(const Affine& to_screen, Vec2 size) {
    if (!to_screen.upright()) return to_screen;
    const auto snap = [](Vec2 at) {
        return Vec2{std::floor(at.x + Space::snap_bias), std::floor(at.y + Space::snap_bias)};
    };
    const Vec2 first = snap(to_screen(Vec2{}));
    const Vec2 span = snap(to_screen(size)) - first;
    return {span.x / size.x, 0, 0, span.y / size.y, first.x, first.y};
}

void append(std::vector<float>& numbers, const Clip& clip) {
    const auto [a, b, c, d, tx, ty] = clip.from_screen;
    numbers.insert(numbers.end(), {a, b, c, d, tx, ty, clip.size.x, clip.size.y});
    numbers.insert(numbers.end(), clip.radii.begin(), clip.radii.end());
}

} // namespace

class View3dRenderer::Backend {
public:
    explicit Backend(const GlRenderer::Loader& load) : gl(load) {
        if (!gl.is_ready)
            status = Error{"3D views need an OpenGL 3.3 context that is current when their renderer is made"};
    }

    Device gl;
    Painter painter{gl};
    MadeFor<Painting> paintings;
    Result<> status;

    void draw(std::span<const GlCommand> commands) {
        if (!gl.is_ready) return;
        drop_unowned(paintings);
        painter.drop_unused();
        for (const GlCommand& command : commands) {
            const View& view = View::of(command.payload);
            const Affine to_screen = snapped(command.to_screen, command.size);
            const std::optional<Affine> from_screen = to_screen.inverse();
            if (!from_screen) continue;
            const Vec2 pixels{std::hypot(to_screen.a, to_screen.b) * command.size.x,
                              std::hypot(to_screen.c, to_screen.d) * command.size.y};
            const float share = std::min(longest_side / std::max(pixels.x, pixels.y), 1.0F);
            const auto whole = [&](float side) { return std::max(static_cast<int>(std::lround(side * share)), 1); };
            Painting& painting = paintings[view.contents];
            painter.paint(view, whole(pixels.x), whole(pixels.y), command.size.x / command.size.y, command.is_rehearsal,
                          painting);
            lay(painting.texture, {*from_screen, command.size, view.radii}, command);
        }
    }

    /// Of a view in its own lights, with a solid box and a translucent one, with and without a clip around it.
    void rehearse() {
        Stage ui;
        if (!add_view3d(ui)) return;
        const Node node = ui.add_scene().add_layer().add("view3d");
        for (const Color color : {rgb(0xffffff), rgba(0xffffff80)})
            std::ignore = View3d{node}.add_box({}, {1, 1, 1}, color);
        ui.set_viewport(16, 16);
        const auto quads = ui.frame().quads;
        const auto quad = std::ranges::find(quads, QuadKind::command, &Quad::kind);
        if (quad == quads.end()) return;
        std::array<GlCommand, 2> commands;
        commands[1].clips.emplace_back();
        for (GlCommand& command : commands) {
            command.payload = quad->detail;
            // No power of two, as few views are: llvmpipe tells them apart.
            command.size = {24, 24};
            command.is_rehearsal = true;
        }
        draw(commands);
    }

private:
    GLuint program_for(std::size_t clips) {
        const auto [entry, is_new] = programs_.try_emplace(clips);
        if (!is_new) return entry->second;
        const Result<Name> program = gl.link(std::string{embedded::view3d_lay_vert()},
                                             fmt::format("#define CLIPS {}\n{}", clips, embedded::view3d_lay_frag()));
        if (!program) status = Error{"the GL driver refused the shader for 3D views: " + program.error().text()};
        return entry->second = program ? *program : Name{};
    }

    void blend_by(GLenum source) const {
        if (gl.ARB_draw_buffers_blend)
            return gl.BlendFuncSeparateiARB(0, source, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        gl.BlendFuncSeparate(source, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }

    void lay(GLuint texture, const Clip& shape, const GlCommand& command) {
        const std::size_t clips = std::min(command.clips.size() + 1, most_clips);
        const GLuint program = program_for(clips);
        if (program == 0) return;
        numbers_.clear();
        append(numbers_, shape);
        for (const Clip& clip : command.clips) append(numbers_, clip);

        const PixelRect& own = command.scissor;
        const PixelRect& placed = command.gl_scissor;
        const auto place = [&](const char* name) { return gl.GetUniformLocation(program, name); };
        gl.UseProgram(program);
        gl.Uniform4fv(place("u_clips"), static_cast<GLsizei>(3 * clips), numbers_.data());
        gl.Uniform4fv(place("u_tint"), 1, command.tint.data());
        gl.Uniform4f(place("u_light"), command.light[0], command.light[1], command.light[2],
                     command.blend == Blend::add ? 0 : 1);
        gl.Uniform4fv(place("u_fog"), 1, command.fog.data());
        gl.Uniform2f(place("u_to_pixels"), static_cast<float>(own.x - placed.x),
                     static_cast<float>(own.y + own.height + placed.y));

        if (no_vertices_ == 0) no_vertices_ = gl.new_vertex_array();
        gl.BindVertexArray(no_vertices_);
        gl.ActiveTexture(GL_TEXTURE0);
        gl.BindTexture(GL_TEXTURE_2D, texture);
        gl.Scissor(placed.x, placed.y, placed.width, placed.height);
        blend_by(command.blend == Blend::multiply ? GL_DST_COLOR : GL_ONE);
        gl.DrawArrays(GL_TRIANGLES, 0, 3);
        blend_by(GL_ONE);
    }

    std::map<std::size_t, Name> programs_;
    Name no_vertices_;
    std::vector<float> numbers_;
};

View3dRenderer::View3dRenderer(GlRenderer& renderer, const GlRenderer::Loader& load)
    : renderer_(renderer), backend_(std::make_unique<Backend>(load)) {
    renderer_.on_pipeline(pipeline, std::bind_front(&Backend::draw, backend_.get()),
                          std::bind_front(&Backend::rehearse, backend_.get()));
}

View3dRenderer::~View3dRenderer() {
    renderer_.on_pipeline(pipeline, {});
}

Result<> View3dRenderer::draw_into(Node node, unsigned program, const Mat4& view_projection) {
    const Device& gl = backend_->gl;
    const View* view = View::of(node);
    if (!gl.is_ready) return backend_->status;
    if (!view) return Error{"this node is not a view3d"};
    GLint linked = GL_FALSE;
    if (gl.IsProgram(program)) gl.GetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) return Error{fmt::format("{} is not a linked GL program", program)};

    const GLint games_program = gl.integer(GL_CURRENT_PROGRAM);
    const GLint vertex_array = gl.integer(GL_VERTEX_ARRAY_BINDING);
    const GLint buffer = gl.integer(GL_ARRAY_BUFFER_BINDING);
    gl.UseProgram(program);
    gl.UniformMatrix4fv(gl.GetUniformLocation(program, "view_projection"), 1, GL_FALSE, view_projection.data());
    backend_->painter.drop_unused();
    backend_->painter.draw_bare(*view->contents, {{view_projection}, view->settings.culling});
    gl.BindBuffer(GL_ARRAY_BUFFER, buffer);
    gl.BindVertexArray(vertex_array);
    gl.UseProgram(games_program);
    return {};
}

Result<> View3dRenderer::status() const {
    if (!backend_->status) return backend_->status;
    for (const auto& [contents, painting] : backend_->paintings) {
        if (!contents.expired() && !painting.status) return painting.status;
    }
    return {};
}

View3dRenderer::Stats View3dRenderer::stats() const {
    return backend_->gl.stats;
}

} // namespace stage
