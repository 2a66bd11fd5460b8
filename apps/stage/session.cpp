#include "session.hpp"

#include "common/json_file.hpp"
#include "common/types.hpp"
#include "script/script.hpp"

namespace stage::app {
namespace {

Result<> merge_data(Stage& ui, const std::string& path) {
    const Result<JsonFile> file = JsonFile::read(path);
    if (!file) return file.error();
    Error error = ui.data().merge(file->json).error();
    for (Problem& problem : error.problems) problem = file->problem(file->json.offset(), problem.message);
    return error;
}

} // namespace

Result<> start_session(Stage& ui, const Options& options) {
    if (Result<> added = add_types(ui, options.types); !added) return added;
    ui.set_viewport(options.width, options.height);
    ui.set_scale(options.scale);
    ui.use_system_fonts(options.system_fonts);
    if (Result<> set = ui.set_locale(options.locale); !set) return set;
    if (const Result<Scene> scene = ui.load(options.scene); !scene) return scene.error();
    if (Result<> merged = options.data ? merge_data(ui, *options.data) : Result<>{}; !merged) return merged;
    ui.update(0);
    if (!options.script) return {};
    const Result<JsonFile> script = JsonFile::read(*options.script);
    return script ? run_script(ui, *script) : script.error();
}

} // namespace stage::app
