// The two renderers.

#include "boundary.hpp"

#include <stage/vector/renderer.hpp>
#ifdef STAGE_WITH_VIEW3D
#include <stage/view3d/renderer.hpp>
#endif

using namespace stage;
using namespace stage::c;

struct StageGlRenderer {
    explicit StageGlRenderer(StageGlLoader loader) : load(loader) {}

    /// Why some line art or 3D view was left out, if any was.
    Result<> status() const {
#ifdef STAGE_WITH_VIEW3D
        if (!views.status()) return views.status();
#endif
        return lines.status();
    }

    StageGlLoader load;
    GlRenderer quads{load};
    VectorRenderer lines{quads, load};
#ifdef STAGE_WITH_VIEW3D
    View3dRenderer views{quads, load};
#endif
};

StageGlRenderer* stage_gl_create(StageGlLoader load) {
    try {
        return load ? new StageGlRenderer{load} : nullptr;
    } catch (...) {
        return nullptr;
    }
}

void stage_gl_destroy(StageGlRenderer* renderer) {
    delete renderer;
}

bool stage_gl_prepare(StageUi* ui, StageGlRenderer* renderer) {
    return with(ui, [&](Stage& stage) -> Result<> {
        if (!renderer) return Error{"there is no renderer"};
        const Result<> prepared = renderer->quads.prepare();
        return prepared ? renderer->quads.prepare(stage.frame()) : prepared;
    });
}

bool stage_gl_draw(StageUi* ui, StageGlRenderer* renderer) {
    return with(ui, [&](Stage& stage) -> Result<> {
        if (!renderer) return Error{"there is no renderer"};
        const Result<> drawn = renderer->quads.draw(stage.frame());
        return drawn ? renderer->status() : drawn;
    });
}

uint32_t stage_gl_draw_to_texture(StageUi* ui, StageGlRenderer* renderer) {
    return with(ui, [&](Stage& stage) -> Result<unsigned> {
        if (!renderer) return Error{"there is no renderer"};
        Result<unsigned> texture = renderer->quads.draw_to_texture(stage.frame());
        if (const Result<> rest = renderer->status(); texture && !rest) return rest.error();
        return texture;
    });
}

bool stage_software_draw(StageUi* ui, void* pixels, int32_t width, int32_t height, int32_t pitch, int32_t order) {
    return with(ui, [&](Stage& stage) -> Result<> {
        const auto known = enumerator(order, PixelBuffer::Order::bgra);
        if (!known) return Error{"the order of pixels must be STAGE_PIXELS_RGBA or STAGE_PIXELS_BGRA"};
        if (!ui->software) ui->software.emplace();
        return ui->software->draw(stage.frame(), PixelBuffer{pixels, width, height, pitch, *known});
    });
}
