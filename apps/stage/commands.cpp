// The commands that need no window.

#include "commands.hpp"

#include "advice.hpp"
#include "common/json_file.hpp"
#include "common/types.hpp"
#include "script/state.hpp"
#include "session.hpp"

#include <stage/headless_gl.hpp>
#include <stage/messages.hpp>
#include <stage/software_renderer.hpp>
#include <stage/vector/renderer.hpp>
#include <stage/view3d/renderer.hpp>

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

constexpr Color backdrop = rgb(0x000000);

Result<Bitmap> drawn_with_gl(const Frame& frame) {
    const Result<HeadlessGl> context = HeadlessGl::create();
    if (!context) return Error{context.error().text() + " (--backend software needs neither)"};
    GlRenderer renderer{HeadlessGl::get_proc_address};
    const VectorRenderer lines{renderer, HeadlessGl::get_proc_address};
    const View3dRenderer views{renderer, HeadlessGl::get_proc_address};
    if (const auto drawn = renderer.draw_to_texture(frame, backdrop); !drawn) return drawn.error();
    if (!lines.status()) return lines.status().error();
    if (!views.status()) return views.status().error();
    return renderer.read_texture();
}

Result<Bitmap> drawn_in_software(const Frame& frame, const std::string& scene) {
    SoftwareRenderer renderer;
    Result<Bitmap> picture = renderer.draw_to_bitmap(frame, backdrop);
    for (const std::string& name : renderer.not_drawn())
        fmt::print(stderr, "{}: not drawn in software: {} (warning)\n", scene, name);
    return picture;
}

} // namespace

Result<> render(const Options& options) {
    Stage ui;
    if (Result<> started = start_session(ui, options); !started) return started;
    const Result<Bitmap> picture =
        options.backend == "software" ? drawn_in_software(ui.frame(), options.scene) : drawn_with_gl(ui.frame());
    if (!picture) return picture.error();
    const Result<std::string> png = picture->encode_png();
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
        for (const Problem& problem : advice_on(*scene)) fmt::print(stderr, "{} (warning)\n", problem.text());
        scene->unload();
        // Or the next scene would be judged by this one's.
        ui.data().erase("");
        return {};
    });
}

Result<> format(const Options& options) {
    return for_each_scene(options, [](Stage&, const std::string& path) -> Result<> {
        const Result<JsonFile> file = JsonFile::read(path);
        if (!file) return file.error();
        if (!file->json.find("stage")) return Error{R"(this is not a scene: it has no key "stage")", path};
        const std::string tidy = file->json.pretty() + '\n';
        if (Result<> fits = check_scene_size(tidy, path); !fits) return fits;
        return tidy == file->text ? Result<>{} : DiskFiles{}.write(path, tidy);
    });
}

Result<> schema(const Options& options) {
    Stage ui;
    const Result<> added = add_types(ui, options.types);
    return added ? print(ui.schema()) : added;
}

} // namespace stage::app
