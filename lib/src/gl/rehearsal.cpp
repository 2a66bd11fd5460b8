#include "gl/rehearsal.hpp"

namespace stage::gl {
namespace {

/// Two frames that take every common path: one as it lies, and one through a list, with a step of each kind.
class Samples {
public:
    static constexpr int side = 64;

    Frame plain() const { return frame(0, plain_batches_); }
    Frame composed() const {
        Frame composed = frame(2, composed_batches_);
        composed.lists = {&list_, 1};
        composed.lenses = {&lens_, 1};
        composed.effects = effects_;
        return composed;
    }

private:
    static constexpr Rect box{0, 0, side, side};
    static constexpr std::uint32_t usual = feature::box | feature::image | feature::glyph;
    enum Effect : std::uint8_t { faded, masked, soft, hazy };

    static Quad quad_of(QuadKind kind, std::uint32_t bits = 0) {
        return {.rect = box, .color = {}, .tag = static_cast<std::uint32_t>(kind) << 24 | bits};
    }
    static Batch listed(std::uint32_t entry, std::uint32_t features, std::uint32_t count = 1) {
        return {.first = entry, .count = count, .features = features, .list = 0, .lens = 0};
    }
    static Batch step(Step step, Effect effect) { return {.lens = 0, .effect = effect, .step = step}; }

    Frame frame(std::uint64_t number, std::span<const Batch> batches) const {
        Frame frame;
        // No stage has this one.
        frame.source = ~std::uint64_t{0};
        frame.number = number;
        frame.width = frame.height = side;
        frame.quads = quads_;
        frame.batches = batches;
        frame.spaces = {&space_, 1};
        frame.textures = {&page_, 1};
        frame.sprite_sets = {&sprites_, 1};
        return frame;
    }

    std::array<Quad, 3> quads_{quad_of(QuadKind::box), quad_of(QuadKind::sprites),
                               quad_of(QuadKind::sprites, Quad::nearest)};
    Space space_{.to_screen = {}, .scissor = {0, 0, side, side}};
    std::array<std::uint8_t, 4> texel_ = {};
    Texture page_{.width = 1, .height = 1, .pixels = texel_, .changed = {}};
    Sprite sprite_;
    SpriteFrame sprite_frame_;
    SpriteSet sprites_{{&sprite_, 1}, {&sprite_frame_, 1}, 0};
    std::array<DrawEntry, 3> entries_{{{0}, {1}, {2}}};
    DrawList list_{entries_};
    Lens lens_{.to_screen = {}, .area = {0, 0, side, side}, .haze_color = {}, .fog_color = {}};
    std::array<Effects, 4> effects_{{{.box = box},
                                     {.box = box, .mask_texture = 0, .mask = {0, 0, 1, 1}, .mask_box = box},
                                     {.box = box, .blur = 2},
                                     {.box = box, .blur = 32}}};
    std::array<Batch, 2> plain_batches_{{{0, 1, usual}, {1, 2, feature::sprites}}};
    std::array<Batch, 11> composed_batches_{
        listed(0, usual),         listed(1, feature::sprites, 2), step(Step::open, faded), listed(0, usual),
        step(Step::close, faded), step(Step::open, masked),       listed(0, usual),        step(Step::close, masked),
        step(Step::fill, faded),  step(Step::blur, soft),         step(Step::blur, hazy)};
};

/// The part of a frame that a repair can draw, all of it damaged but one column.
class Mending {
public:
    explicit Mending(const Frame& whole) : damage_{0, 0, whole.width - 1, whole.height}, frame_(whole) {
        // What is left out only puts the batches out of step with their bounds, so it is emptied in place.
        batches_.assign(whole.batches.begin(), whole.batches.end());
        for (Batch& batch : batches_)
            if (batch.features & feature::sprites || batch.step == Step::blur) batch = {};
        frame_.batches = batches_;
        frame_.damage = {&damage_, 1};
    }

    Result<> draw(FrameDrawer& drawer, const Picture& target) {
        return repair_.plan(frame_) ? drawer.draw(frame_, target, &repair_) : Result<>{};
    }

private:
    PixelRect damage_;
    std::vector<Batch> batches_;
    Frame frame_;
    Repair repair_;
};

} // namespace

Rehearsal::Rehearsal(Device& gl, FrameDrawer& drawer, GLuint hosts_framebuffer)
    : gl_(gl), drawer_(drawer), scratch_(gl) {
    if (gl.CheckFramebufferStatus(GL_DRAW_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE)
        hosts_framebuffer_ = hosts_framebuffer;
}

template <class Draw>
Result<> Rehearsal::on_each_picture(const PixelRect& area, const Draw& draw) {
    const Result<Picture> scratch = scratch_.hold({0, 0, 1, 1}, GL_RGBA8);
    if (!scratch) return scratch.error();
    Result<> drawn = draw(Picture{.framebuffer = scratch->framebuffer, .area = area, .is_rehearsal = true});
    if (!hosts_framebuffer_) return drawn;
    return draw(Picture{.framebuffer = *hosts_framebuffer_, .area = area, .is_hosts = true, .is_rehearsal = true});
}

Result<> Rehearsal::of(const Frame& frame) {
    const auto draw = [&](const Picture& picture) {
        // Whatever fails in these fails in the last too.
        if (picture.is_hosts)
            std::ignore = drawer_.composite(drawer_.blank_page(), picture);
        else
            std::ignore = Mending{frame}.draw(drawer_, picture);
        return drawer_.draw(frame, picture);
    };
    Result<> done = drawer_.load(frame);
    if (!done) return done;
    for (const Choice choice : {Choice::exact, Choice::fullest}) {
        drawer_.choose(choice);
        done = on_each_picture(Window::of(frame).rect(), draw);
    }
    drawer_.choose(Choice::compiled);
    return done;
}

Result<> Rehearsal::of_samples() {
    const Samples samples;
    for (const Frame& frame : {samples.plain(), samples.composed()})
        if (Result<> done = of(frame); !done) return done;
    return on_each_picture({0, 0, Samples::side, Samples::side}, [this](const Picture& picture) {
        drawer_.commands.prepare(picture);
        return Result<>{};
    });
}

} // namespace stage::gl
