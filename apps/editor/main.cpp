#include "common/report.hpp"
#include "common/types.hpp"
#include "common/window.hpp"

#include <stage/editor.hpp>

#include <CLI/CLI.hpp>

#include <csignal>

int main(int argc, char** argv) {
    using namespace stage;
    std::vector<std::string> paths;
    std::vector<std::string> types;
    CLI::App command{"Edits Stage scenes.", "stage-editor"};
    command.set_version_flag("--version", "stage-editor " STAGE_VERSION);
    command.add_option("SCENE", paths, "Scene files, each for a tab; one that does not exist yet is started")
        ->type_name("");
    command.add_option("--types", types, "A game's own node types, from Stage::export_types")
        ->type_name("FILE")
        ->allow_extra_args(false);
    try {
        command.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return command.exit(error) == 0 ? 0 : 2;
    }

#ifdef SIGXFSZ
    // A limit on the size of files must fail the save, and not end the program with the work unsaved.
    std::signal(SIGXFSZ, SIG_IGN);
#endif

    Result<Editor> editor =
        Editor::open([&](Stage& ui) { return app::add_types(ui, types); }, paths.empty() ? "" : paths[0]);
    if (!editor) return app::report(editor.error());
    for (const std::string& path : paths) {
        if (const Result<> added = editor->add_scene(path); !added) return app::report(added.error());
    }
    const Result<app::Window> window = app::Window::open({.title = "Stage Editor", .width = 1280, .height = 720});
    if (!window) return app::report(window.error());
    editor->run(window->handle());
    return 0;
}
