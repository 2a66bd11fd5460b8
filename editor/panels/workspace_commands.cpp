// Workspace: the commands, and the keys.

#include "panels/workspace.hpp"

#include "document/node_actions.hpp"
#include "inspector/icons.hpp"
#include "inspector/value_text.hpp"

namespace stage::editor {

Workspace::Workspace(Kit& kit, Stage& stage, Files& files, Document& document, GlRenderer& renderer)
    : kit_(kit), stage_(stage), document_(document), hierarchy_(document), canvas_(stage, document, renderer),
      inspector_(kit, stage, document), saving_(kit, files, document) {
    add_file_commands();
    add_edit_commands();
    for (const std::string& type : stage.type_names())
        commands_.add(
            {"Add", title_of(type), icon_for_type(type), {}, [this, type] { note(add_node(document_, type)); }});
    add_view_commands();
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

    const auto add = [this](const char* name, const char* icon, const char* shortcut, Result<> (*action)(Document&),
                            bool starts_section = false) {
        commands_.add({"Edit",
                       name,
                       icon,
                       {shortcut},
                       [this, action] { note(action(document_)); },
                       [this] { return !document_.selection().empty(); },
                       starts_section});
    };
    add("Duplicate", icon::duplicate, "Ctrl+D", duplicate_selection, true);
    add("Delete", icon::trash, "Delete", delete_selection);
    add("Move up", icon::up, "Alt+Up", [](Document& document) { return reorder_selection(document, -1); }, true);
    add("Move down", icon::down, "Alt+Down", [](Document& document) { return reorder_selection(document, 1); });
}

void Workspace::add_view_commands() {
    constexpr float step = 1.25F;
    commands_.add({"View", "Zoom in", icon::add, {"Ctrl+="}, [this] { canvas_.set_zoom(canvas_.zoom() * step); }});
    commands_.add({"View", "Zoom out", icon::remove, {"Ctrl+-"}, [this] { canvas_.set_zoom(canvas_.zoom() / step); }});
    commands_.add({"View", "Fit to the panel", icon::fit, {"Ctrl+0"}, [this] { canvas_.fit(); }});
    commands_.add({"View", "Actual size", nullptr, {"Ctrl+1"}, [this] { canvas_.set_zoom(1); }});
    commands_.add({"View",
                   "Find a property",
                   icon::search,
                   {"Ctrl+F"},
                   [this] { inspector_.focus_filter(); },
                   [this] { return !document_.selection().empty(); },
                   true});
}

void Workspace::press(KeyChord chord) {
    failure_.clear();
    const bool is_escape = chord == KeyChord{Key::escape};
    if (saving_.is_asking()) {
        if (is_escape) saving_.cancel();
        return;
    }
    if (is_escape && !ImGui::GetIO().WantTextInput) ImGui::ClosePopupsOverWindow(nullptr, true);
    // A key without Ctrl belongs to whatever is open or held.
    if (was_busy_ && !chord.modifiers.ctrl) return;
    commands_.press(chord);
    if (is_escape) document_.select({});
    if (chord.key >= Key::left && chord.key <= Key::down && chord.modifiers == Modifiers{}) hierarchy_.walk(chord.key);
}

void Workspace::request_close() {
    saving_.close();
}

std::string Workspace::title() const {
    return (document_.modified() ? "*" : "") + document_.file().name() + " - Stage Editor";
}

} // namespace stage::editor
