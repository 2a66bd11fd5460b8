// Stage: the stack of screens.

#include "stage/core.hpp"

#include <stage/stage.hpp>

namespace stage {
namespace {

void enter(Core& core, Scene screen) {
    core.screens.push_back(screen);
    core.focus.barriers.push_screen(screen, *core.scenes.index_of(screen));
    screen.play("enter");
}

/// An `exit` that repeats would never let the screen go.
bool has_exit(const Core& core, Scene screen) {
    const Table<TimelineRef>& timelines = core.scenes[*core.scenes.index_of(screen)].header.timelines;
    const auto found = timelines.find("exit");
    return found != timelines.end() && found->second->mode == Timeline::Mode::once;
}

} // namespace

Result<Scene> Stage::push_screen(const std::string& path) {
    Result<Scene> screen = load(path);
    if (screen) enter(*core_, *screen);
    return screen;
}

void Stage::pop_screen() {
    std::erase_if(core_->screens, [](Scene screen) { return !screen; });
    if (core_->in_pass || core_->screens.empty()) return;
    const Scene screen = core_->screens.back();
    core_->screens.pop_back();
    core_->focus.barriers.retire_screen(screen);
    if (!has_exit(*core_, screen)) return screen.unload();
    screen.stop("enter");
    if (!screen.play("exit")) return screen.unload();
    core_->leaving_screens.push_back(screen);
}

Result<Scene> Stage::replace_screen(const std::string& path) {
    Result<Scene> screen = load(path);
    if (!screen) return screen;
    pop_screen();
    if (*screen) enter(*core_, *screen);
    return screen;
}

std::vector<Scene> Stage::screens() const {
    std::vector<Scene> stack = core_->screens;
    std::erase_if(stack, [](Scene screen) { return !screen; });
    return stack;
}

} // namespace stage
