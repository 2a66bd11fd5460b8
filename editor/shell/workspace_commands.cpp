// Workspace: its own commands.

#include "shell/workspace.hpp"

#include "inspector/icons.hpp"
#include "shell/picker.hpp"

#include <algorithm>
#include <utility>

namespace stage::editor {
namespace {

constexpr double least_scale = 0.75;
constexpr double most_scale = 3;

bool always() {
    return true;
}

} // namespace

void Workspace::save() {
    files_.save([this] { context().say("Saved " + session_.active()->document->file().path()); });
}

void Workspace::add_file_commands(Commands& commands) {
    const auto has_recent = [this] { return !session_.settings["recent"].items().empty(); };
    const auto has_file = [this] { return session_.active()->document->file().exists(); };
    const auto recover = [this] {
        files_.offer_recovery(std::nullopt);
        if (!dialogs_.is_open()) context().say("No work was left unsaved.");
    };
    commands.add({"File", "New scene", icon::new_scene, {"Ctrl+N"}, [this] { files_.open({}); }});
    commands.add({"File", "Open…", icon::open_scene, {"Ctrl+O"}, [this] { files_.ask_open(); }});
    commands.add({"File", "Open recent…", icon::recent, {"Ctrl+Shift+O"}, [this] { files_.ask_recent(); }, has_recent});
    commands.add({"File", "Save", icon::save, {"Ctrl+S"}, [this] { save(); }, always, true});
    commands.add({"File", "Save as…", nullptr, {"Ctrl+Shift+S"}, [this] { files_.save_as(); }});
    commands.add({"File", "Revert to the file", nullptr, {}, [this] { files_.revert(); }, has_file});
    commands.add({"File", "Recover unsaved work…", nullptr, {}, recover});
    commands.add({"File", "Close the scene", icon::close, {"Ctrl+W"}, [this] { files_.close(); }, always, true});
    commands.add({"File", "Quit", nullptr, {"Ctrl+Q"}, [this] { files_.quit(); }});
}

void Workspace::add_edit_commands(Context& context) {
    Document& document = context.document;
    const auto can_undo = [&] { return document.can_undo(); };
    const auto can_redo = [&] { return document.can_redo(); };
    context.commands.add({"Edit", "Undo", icon::undo, {"Ctrl+Z"}, [&] { document.undo(); }, can_undo});
    context.commands.add({"Edit", "Redo", icon::redo, {"Ctrl+Shift+Z", "Ctrl+Y"}, [&] { document.redo(); }, can_redo});
}

void Workspace::add_window_commands(Context& context) {
    Commands& commands = context.commands;
    const auto palette = [this, &commands] { open_palette(commands); };
    commands.add({"Window", "Command palette…", icon::search, {"Ctrl+P", "Ctrl+Shift+P", "Ctrl+K"}, palette});
    bool is_first = true;
    for (const std::unique_ptr<Panel>& owned : context.panels()) {
        const Panel& panel = *owned;
        commands.add({"Window",
                      "Show " + panel.title(),
                      panel.icon(),
                      {},
                      [this, &panel] { docks_.show(panel); },
                      always,
                      std::exchange(is_first, false)});
    }
    const auto scale_by = [this](double step) {
        return [this, step] {
            session_.settings.set("scale", std::clamp(interface_scale() + step, least_scale, most_scale));
        };
    };
    const auto reset = [this] {
        docks_ = {};
        session_.settings.set("scale", 1);
    };
    const auto has_tabs = [this] { return session_.scenes().size() > 1; };
    commands.add({"Window",
                  "Fold or open the bottom panels",
                  nullptr,
                  {"Ctrl+J"},
                  [this] { docks_.toggle_bottom(); },
                  always,
                  true});
    commands.add({"Window", "Larger interface", nullptr, {}, scale_by(0.25)});
    commands.add({"Window", "Smaller interface", nullptr, {}, scale_by(-0.25)});
    commands.add({"Window", "Reset the window", nullptr, {}, reset});
    commands.add({"Window", "Next scene", nullptr, {"Ctrl+Tab"}, [this] { switch_tab(1); }, has_tabs, true});
    commands.add({"Window", "Previous scene", nullptr, {"Ctrl+Shift+Tab"}, [this] { switch_tab(-1); }, has_tabs});
}

float Workspace::interface_scale() const {
    const Json& scale = session_.settings["scale"];
    return scale.is_number() ? static_cast<float>(std::clamp(scale.number(), least_scale, most_scale)) : 1;
}

void Workspace::switch_tab(int step) {
    const auto& scenes = session_.scenes();
    const std::ptrdiff_t index = std::ranges::find(scenes, session_.active()) - scenes.begin();
    session_.activate(scenes[(index + step + std::ssize(scenes)) % std::ssize(scenes)]);
}

void Workspace::open_palette(Commands& commands) {
    std::vector<PickerDialog::Item> items;
    for (const Command& command : commands.all()) {
        if (!command.enabled() || command.name == "Command palette…") continue;
        items.push_back({command.icon, command.menu.empty() ? command.name : command.menu + ": " + command.name,
                         shown_shortcut(command), [&commands, &command] { commands.choose(command); }});
    }
    dialogs_.open<PickerDialog>("Type a command", std::move(items));
}

} // namespace stage::editor
