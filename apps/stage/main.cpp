#include "commands.hpp"
#include "common/report.hpp"

#include <stage/limits.hpp>
#include <stage/messages.hpp>
#include <stage/stage.hpp>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <charconv>
#include <filesystem>

namespace stage::app {
namespace {

constexpr int bad_command_line = 2;

/// Whether all of `text` is a number from `least` to `most`.
template <class T>
bool read_number(std::string_view text, T least, T most, T& number) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size() && number >= least && number <= most;
}

void read_size(std::string_view text, Options& options) {
    const std::size_t cross = text.find('x');
    if (cross == std::string_view::npos || !read_number(text.substr(0, cross), 1, limits::image_side, options.width) ||
        !read_number(text.substr(cross + 1), 1, limits::image_side, options.height)) {
        throw CLI::ValidationError{fmt::format("--size takes the likes of 1280x720, each side from 1 to {}, not \"{}\"",
                                               limits::image_side, text)};
    }
}

void read_scale(std::string_view text, Options& options) {
    if (!read_number(text, 1.0F / 64, 64.0F, options.scale))
        throw CLI::ValidationError{fmt::format("--scale takes a number from 1/64 to 64, not \"{}\"", text)};
}

void read_locale(const std::string& tag, Options& options) {
    if (const Result<> known = Stage{}.set_locale(tag); !known)
        throw CLI::ValidationError{"--locale: " + known.error().text()};
    options.locale = tag;
}

/// A slip after `-o` must not put a picture in a scene's place.
std::string spoils_a_file(const std::string& path) {
    std::error_code absent;
    const bool has_contents = std::filesystem::file_size(path, absent) > 0 && !absent;
    const bool is_png = path.ends_with(".png") || path.ends_with(".PNG");
    return has_contents && !is_png ? path + " is there already, and is not named as a PNG" : "";
}

/// What the commands that run a scene take.
CLI::App* takes_scene(CLI::App* command, Options& options) {
    command->add_option("SCENE", options.scene, "The scene file")->required()->type_name("");
    command
        ->add_option_function<std::string>(
            "--size", [&](const std::string& text) { read_size(text, options); }, "In pixels; 1280x720 by default")
        ->type_name("WxH");
    command
        ->add_option_function<std::string>(
            "--scale", [&](const std::string& text) { read_scale(text, options); }, "The UI scale; 1 by default")
        ->type_name("F");
    command
        ->add_option_function<std::string>(
            "--locale", [&](const std::string& tag) { read_locale(tag, options); }, "Such as pt-BR; en by default")
        ->type_name("TAG");
    command->add_flag_callback(
        "--no-system-fonts", [&] { options.system_fonts = false; }, "Use only the scene's fonts, as on any machine");
    command
        ->add_option_function<std::string>(
            "--script", [&](const std::string& path) { options.script = path; }, "A JSON array of steps to run first")
        ->type_name("FILE");
    command
        ->add_option_function<std::string>(
            "--data", [&](const std::string& path) { options.data = path; },
            "A JSON object to set over the scene's data")
        ->type_name("FILE");
    return command;
}

void takes_scenes(CLI::App* command, Options& options) {
    command->add_option("SCENE", options.scenes, "The scene files")->required()->type_name("");
}

int run(int argc, char** argv) {
    CLI::App app{"Shows, tests and tidies Stage scenes.", "stage"};
    app.footer("Exit status: 0 fine, 1 a bad scene or a failed expectation, 2 a bad command line.");
    app.set_version_flag("--version", "stage " STAGE_VERSION);
    app.require_subcommand(0, 1);

    Options options;
    Result<> (*chosen)(const Options&) = nullptr;
    const auto add = [&](const char* name, decltype(chosen) function, const char* help) {
        CLI::App* command = app.add_subcommand(name, help)->callback([&chosen, function] { chosen = function; });
        command->add_option("--types", options.types, "A game's own node types, from Stage::export_types")
            ->type_name("FILE")
            ->allow_extra_args(false);
        return command;
    };
    takes_scene(add("view", view, "Open a scene in a window, and reload it on save"), options);
    CLI::App* renders = takes_scene(add("render", render, "Draw a scene to a PNG file, with no display"), options);
    renders->add_option("-o,--output", options.output, "The file to write")
        ->required()
        ->type_name("OUT.png")
        ->check(spoils_a_file);
    renders->add_option("--backend", options.backend, "What draws; gl by default")
        ->check(CLI::IsMember({"gl", "software"}));
    takes_scene(add("dump", dump, "Print a scene's state as JSON"), options);
    takes_scenes(add("check", check, "Report all that is wrong in scenes"), options);
    takes_scenes(add("fmt", format, "Rewrite scenes as the editor would save them"), options);
    add("schema", schema, "Print the JSON Schema of scenes");
    add("reference", reference, "Print every property and type as Markdown");

    std::vector<std::string> names;
    for (const CLI::App* command : app.get_subcommands({})) names.push_back(command->get_name());
    if (argc > 1 && argv[1][0] != '-' && std::ranges::count(names, argv[1]) == 0) {
        fmt::print(stderr, "{}\n", unknown_name("command", argv[1], names));
        return bad_command_line;
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : bad_command_line;
    }
    if (!chosen) {
        std::fputs(app.help().c_str(), stderr);
        return bad_command_line;
    }
    const Result<> done = chosen(options);
    return done ? 0 : report(done.error());
}

} // namespace
} // namespace stage::app

int main(int argc, char** argv) {
    try {
        return stage::app::run(argc, argv);
    } catch (const std::bad_alloc&) {
        return stage::app::report(
            stage::Error{"stage: out of memory: this is within the limits, but too large for the machine"});
    }
}
