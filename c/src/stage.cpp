// The stage, its files and its scenes.

#include "boundary.hpp"

#include <stage/confined_files.hpp>
#include <stage/vector.hpp>
#include <stage/widgets.hpp>
#include <stage/world.hpp>
#ifdef STAGE_WITH_VIEW3D
#include <stage/view3d.hpp>
#endif

using namespace stage;
using namespace stage::c;

namespace {

class GameFiles : public Files {
public:
    explicit GameFiles(const StageFiles& calls) : calls_(calls) {}

    Result<std::string> read(const std::string& path, std::size_t max_bytes) override {
        if (const Result<> whole = check_path(path); !whole) return whole.error();
        const std::int64_t size = calls_.size && calls_.read ? calls_.size(path.c_str(), calls_.user) : -1;
        if (size < 0) return Error{"there is no such file", path};
        if (static_cast<std::uint64_t>(size) > max_bytes) return too_large(path, max_bytes);
        std::string bytes(static_cast<std::size_t>(size), '\0');
        if (!calls_.read(path.c_str(), bytes.data(), size, calls_.user)) return Error{"cannot read the file", path};
        return bytes;
    }

    Result<> write(const std::string& path, std::string_view bytes) override {
        if (!calls_.write) return Files::write(path, bytes);
        if (calls_.write(path.c_str(), bytes.data(), std::ssize(bytes), calls_.user)) return {};
        return Error{"cannot write the file", path};
    }

    std::uint64_t revision(const std::string& path) override {
        return calls_.revision ? calls_.revision(path.c_str(), calls_.user) : 0;
    }

private:
    StageFiles calls_;
};

bool add_types(Stage& ui) {
#ifdef STAGE_WITH_VIEW3D
    if (!add_view3d(ui)) return false;
#endif
    return add_widgets(ui) && add_vector(ui);
}

template <class MakeFiles>
StageUi* create(const MakeFiles& make_files) noexcept {
    try {
        auto ui = std::make_unique<StageUi>(make_files());
        return add_types(ui->stage) ? ui.release() : nullptr;
    } catch (...) {
        return nullptr;
    }
}

} // namespace

StageUi* stage_create(const StageFiles* files) {
    return create([&] { return files ? std::make_shared<GameFiles>(*files) : nullptr; });
}

StageUi* stage_create_confined(const char* folder) {
    return create([&] { return std::make_shared<ConfinedFiles>(copy(folder)); });
}

void stage_destroy(StageUi* ui) {
    delete ui;
}

const char* stage_error(const StageUi* ui) {
    return ui ? ui->error.c_str() : "there is no stage";
}

void stage_on_problem(StageUi* ui, void (*handler)(const char*, void*), void* user) {
    with(ui, [&](Stage& stage) {
        if (!handler) return stage.on_problem({});
        stage.on_problem([=](const Problem& problem) { handler(problem.text().c_str(), user); });
    });
}

void stage_set_viewport(StageUi* ui, int32_t width, int32_t height, float density) {
    with(ui, [&](Stage& stage) { stage.set_viewport(width, height, density); });
}

void stage_set_scale(StageUi* ui, float scale) {
    with(ui, [&](Stage& stage) { stage.set_scale(scale); });
}

void stage_set_safe_area(StageUi* ui, float top, float right, float bottom, float left) {
    with(ui, [&](Stage& stage) { stage.set_safe_area(top, right, bottom, left); });
}

void stage_use_system_fonts(StageUi* ui, bool use) {
    with(ui, [&](Stage& stage) { stage.use_system_fonts(use); });
}

bool stage_set_locale(StageUi* ui, const char* tag) {
    return with(ui, [&](Stage& stage) { return stage.set_locale(view(tag)); });
}

void stage_update(StageUi* ui, double seconds) {
    with(ui, [&](Stage& stage) { stage.update(seconds); });
}

bool stage_is_animating(StageUi* ui) {
    return with(ui, [](Stage& stage) { return stage.is_animating(); });
}

bool stage_add_image(StageUi* ui, const char* name, int32_t width, int32_t height, const void* pixels) {
    return with(ui, [&](Stage& stage) {
        // One that is too large is left empty, and refused for its size.
        Bitmap bitmap{width, height, {}};
        const auto* first = static_cast<const Color*>(pixels);
        if (first && std::min(width, height) > 0 && std::max(width, height) <= limits::image_side)
            bitmap.pixels.assign(first, first + std::ptrdiff_t{width} * height);
        return stage.add_image(view(name), bitmap);
    });
}

StageScene stage_load(StageUi* ui, const char* path) {
    return with(ui, [&](Stage& stage) { return stage.load(copy(path)); });
}

bool stage_preload(StageUi* ui, const char* path) {
    return with(ui, [&](Stage& stage) { return stage.preload(copy(path)); });
}

void stage_forget_preloaded(StageUi* ui, const char* path) {
    with(ui, [&](Stage& stage) { stage.forget_preloaded(copy(path)); });
}

StageScene stage_load_text(StageUi* ui, const char* text, const char* path) {
    return with(ui, [&](Stage& stage) {
        return view(path).empty() ? stage.load_text(view(text)) : stage.load_text(view(text), path);
    });
}

bool stage_reload_changed(StageUi* ui) {
    return with(ui, [&](Stage& stage) { return ui->check(stage.reload_changed()); });
}

StageScene stage_push_screen(StageUi* ui, const char* path) {
    return with(ui, [&](Stage& stage) { return stage.push_screen(copy(path)); });
}

void stage_pop_screen(StageUi* ui) {
    with(ui, [](Stage& stage) { stage.pop_screen(); });
}

bool stage_scene_exists(StageScene handle) {
    return with(handle, [](Scene scene) { return static_cast<bool>(scene); });
}

void stage_scene_unload(StageScene handle) {
    with(handle, [](Scene scene) { scene.unload(); });
}

bool stage_scene_save(StageScene handle, const char* path) {
    return with(handle, [&](Scene scene) { return scene.save(copy(path)); });
}

bool stage_scene_play(StageScene handle, const char* timeline) {
    return with(handle, [&](Scene scene) { return scene.play(view(timeline)); });
}

bool stage_scene_set_focus(StageScene handle, uint32_t view, double x, double y) {
    return with(handle, [&](Scene scene) { return World{scene}.view(view).set_focus({x, y}); });
}

bool stage_scene_set_zoom(StageScene handle, uint32_t view, double zoom) {
    return with(handle, [&](Scene scene) { return World{scene}.view(view).set_zoom(zoom); });
}
