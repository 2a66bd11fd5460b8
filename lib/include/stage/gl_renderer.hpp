#pragma once

#include <stage/bitmap.hpp>
#include <stage/error.hpp>
#include <stage/frame.hpp>

#include <functional>
#include <memory>

namespace stage {

/// What a node asked for with `Canvas::command`.
struct GlCommand {
    std::array<std::uint32_t, 3> payload = {};
    /// Maps the rectangle from (0, 0) to `size` onto pixels, with y down.
    Affine to_screen;
    Vec2 size;
    /// The pixels that it may touch.
    PixelRect scissor;
    /// Premultiplied.
    std::array<float, 4> tint = {1, 1, 1, 1};

    /// `scissor` as `glScissor` takes it. Inside a group, the framebuffer holds only a part of the frame.
    PixelRect gl_scissor = {};
    /// The rounded or turned clips that it is in, besides the scissor.
    std::vector<Clip> clips = {};
    /// The pixels that the viewport spans.
    Vec2 frame_size = {};
    std::uint16_t pipeline = 0;
    /// What the node asks for. GL is set to blend premultiplied colors normally.
    Blend blend = Blend::normal;

    /// A tinted color becomes `rgb * light * (1 - fog.a) + fog.rgb * alpha`. The light is that at its center.
    LightLevel light = {1, 1, 1};
    /// Premultiplied; it includes the haze.
    std::array<float, 4> fog = {};
    /// To light each pixel instead: `own_light` plus the light of the field, if there is one.
    LightLevel own_light = {1, 1, 1};
    const LightField* light_field = nullptr;
    /// Whether light and colors may exceed 1.
    bool hdr = false;
    /// It comes from `GlRenderer::prepare`, and `gl_scissor` is empty. Drawing as usual has the driver compile.
    bool is_rehearsal = false;
};

/// Counts since the renderer was made.
struct GlStats {
    std::uint64_t draw_calls = 0;
    std::uint64_t uploads = 0;
    std::uint64_t uploaded_bytes = 0;
    std::uint64_t quads_uploaded = 0;
    std::uint64_t shaders_compiled = 0;
};

/// Draws frames with OpenGL 3.3 core, and leaves GL's state as it found it. Make, use and destroy it with its context
/// current. It holds nothing that cannot be made again, so after a lost context just make another.
class GlRenderer {
public:
    using Function = void (*)();
    using Loader = std::function<Function(const char*)>;

    /// Takes the likes of `glfwGetProcAddress` or `SDL_GL_GetProcAddress`.
    template <class Address>
    explicit GlRenderer(Address (*load)(const char*))
        : GlRenderer(Loader{[load](const char* name) { return reinterpret_cast<Function>(load(name)); }}) {}
    explicit GlRenderer(const Loader& load);
    ~GlRenderer();
    GlRenderer(const GlRenderer&) = delete;
    GlRenderer& operator=(const GlRenderer&) = delete;

    /// Draws the whole frame over the bound framebuffer, from its corner. If a game's shader does not compile, the
    /// error names its file and line, and the frame is drawn without it; that holds for all three ways to draw.
    Result<> draw(const Frame& frame);

    /// Brings the renderer's own texture up to date, redrawing only what changed, and gives its GL name.
    /// The texture is premultiplied RGBA8 with its bottom row first, and `backdrop` where nothing is drawn.
    Result<unsigned> draw_to_texture(const Frame& frame, Color backdrop = {});
    /// As `draw`, by way of that texture, unless the frame blurs or multiplies what is under it.
    Result<> draw_cached(const Frame& frame);
    /// That texture's name, for when `draw_to_texture` gave an error in its place; 0 if there is none.
    unsigned texture() const;
    /// What it holds.
    Bitmap read_texture();

    /// Compiles, ahead of time, shaders that can draw any screen but for per-pixel light, the HDR lane, multiplying and
    /// the game's own textures and shaders. Call it while loading, with the framebuffer bound that frames will be drawn
    /// on, once the pipelines are in place. It changes no pixel.
    ///
    /// After either form, a batch for which no shader was made to measure takes one with more features, in place of
    /// waiting for its own. That draws the same, and on a software rasterizer more slowly.
    Result<> prepare();
    /// The same for all that this frame needs, made to measure. Its textures are uploaded too, and the other
    /// form would drop them, so call this one last.
    Result<> prepare(const Frame& frame);

    /// Draws what nodes left to the game. The scissor box is set. The hook may change any GL state; what the renderer
    /// does not itself use, such as the depth function, stays as the hook leaves it. Into the texture, it runs once for
    /// each damaged rectangle that the command touches, so a node whose picture changes must `repaint`.
    void on_command(std::function<void(const GlCommand&)> hook);
    /// Takes one pipeline's commands in place of that hook, a whole run of neighbors at once, back to front. The
    /// scissor box holds them all, and each must be kept to its own. An empty hook gives the pipeline up.
    /// `prepare()` calls `rehearse` as it would the hook, but with an empty scissor box.
    void on_pipeline(std::uint16_t pipeline, std::function<void(std::span<const GlCommand>)> hook,
                     std::function<void()> rehearse = {});

    GlStats stats() const;

private:
    class Backend;
    std::unique_ptr<Backend> backend_;
};

} // namespace stage
