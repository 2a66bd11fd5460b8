// The commands that need no window.

#include "commands.hpp"

#include "common/json_file.hpp"
#include "common/types.hpp"
#include "session.hpp"
#include "state.hpp"

#include <stage/headless_gl.hpp>
#include <stage/world.hpp>

#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace stage::app {
namespace {

Result<> print(const Json& json) {
    if (std::puts(json.pretty().c_str()) >= 0 && std::fflush(stdout) == 0) return {};
    return Error{"cannot write to standard output: " + std::generic_category().message(errno)};
}

/// Goes on past a bad file, so that one run reports them all.
template <class Visit>
Result<> for_each_scene(const Options& options, const Visit& visit) {
    Stage ui;
    if (Result<> added = add_types(ui, options.types); !added) return added;
    Error all;
    for (const std::string& path : options.scenes) {
        const Result<> done = visit(ui, path);
        all.problems.insert(all.problems.end(), done.error().problems.begin(), done.error().problems.end());
    }
    return all;
}

} // namespace

Result<> render(const Options& options) {
    Stage ui;
    if (Result<> started = start_session(ui, options); !started) return started;
    const Result<HeadlessGl> context = HeadlessGl::create();
    if (!context) return context.error();
    GlRenderer renderer{HeadlessGl::get_proc_address};
    if (const auto drawn = renderer.draw_to_texture(ui.frame(), rgb(0x000000)); !drawn) return drawn.error();
    const Result<std::string> png = renderer.read_texture().encode_png();
    return png ? DiskFiles{}.write(options.output, *png) : png.error();
}

Result<> dump(const Options& options) {
    Json::Array events;
    Stage ui;
    on_reported_events(ui, [&](Json event) { events.push_back(std::move(event)); });
    if (Result<> started = start_session(ui, options); !started) return started;
    return print(state_of(ui, std::move(events)));
}

Result<> check(const Options& options) {
    return for_each_scene(options, [](Stage& ui, const std::string& path) -> Result<> {
        const Result<Scene> scene = ui.load(path);
        if (!scene) return scene.error();
        for (const Problem& problem : World{*scene}.advice()) fmt::print(stderr, "{} (warning)\n", problem.text());
        scene->unload();
        return {};
    });
}

Result<> format(const Options& options) {
    return for_each_scene(options, [](Stage&, const std::string& path) -> Result<> {
        const Result<JsonFile> file = JsonFile::read(path);
        if (!file) return file.error();
        if (!file->json.find("stage")) return Error{R"(this is not a scene: it has no key "stage")", path};
        const std::string tidy = file->json.pretty() + '\n';
        if (tidy.size() > limits::scene_bytes)
            return Error{fmt::format("not rewritten: it would be over the limit of {} MiB", limits::scene_bytes >> 20),
                         path};
        return tidy == file->text ? Result<>{} : DiskFiles{}.write(path, tidy);
    });
}

Result<> schema(const Options& options) {
    Stage ui;
    const Result<> added = add_types(ui, options.types);
    return added ? print(ui.schema()) : added;
}

} // namespace stage::app
