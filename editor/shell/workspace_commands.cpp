// Workspace: the commands, and the keys.

#include "shell/workspace.hpp"

#include "inspector/icons.hpp"
#include "shell/problems_panel.hpp"

namespace stage::editor {

Workspace::Workspace(Kit& kit, Stage& stage, Files& files, Document& document, const GlRenderer::Loader& gl_loader)
    : document_(document), renderer_(gl_loader), context_(kit, stage, document, renderer_),
      saving_(kit, files, document) {
    context_.gl_loader = gl_loader;
    add_file_commands();
    add_edit_commands();
    add_node_panels(context_);
    add_canvas(context_);
    add_table_panels(context_);
    context_.add_panel<ProblemsPanel>();
}

void Workspace::add_file_commands() {
    commands_.add({"File", "Save", icon::save, {"Ctrl+S"}, [this] { saving_.save(); }});
    commands_.add({"File", "Save as…", nullptr, {"Ctrl+Shift+S"}, [this] { saving_.save_as(); }});
    commands_.add({.menu = "File",
                   .name = "Quit",
                   .shortcuts = {"Ctrl+Q"},
                   .run = [this] { request_close(); },
                   .starts_section = true});
}

void Workspace::add_edit_commands() {
    commands_.add({"Edit",
                   "Undo",
                   icon::undo,
                   {"Ctrl+Z"},
                   [this] { document_.undo(); },
                   [this] { return document_.can_undo(); }});
    commands_.add({"Edit",
                   "Redo",
                   icon::redo,
                   {"Ctrl+Shift+Z", "Ctrl+Y"},
                   [this] { document_.redo(); },
                   [this] { return document_.can_redo(); }});
}

void Workspace::press(KeyChord chord) {
    context_.notice = {};
    const bool is_escape = chord == KeyChord{Key::escape};
    if (saving_.is_asking()) {
        if (is_escape) saving_.cancel();
        return;
    }
    if (is_escape && !ImGui::GetIO().WantTextInput) ImGui::ClosePopupsOverWindow(nullptr, true);
    // A key without Ctrl belongs to whatever is open or held.
    if (was_busy_ && !chord.modifiers.ctrl) return;
    if (context_.requests.keyboard || commands_.press(chord)) return;
    for (const std::unique_ptr<Panel>& panel : context_.panels()) {
        if (panel->press(chord)) return;
    }
    if (is_escape) document_.select({});
}

void Workspace::request_close() {
    saving_.close();
}

std::string Workspace::title() const {
    return (document_.modified() ? "*" : "") + document_.file().name() + " - Stage Editor";
}

} // namespace stage::editor
