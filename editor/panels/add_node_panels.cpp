#include "document/node_actions.hpp"
#include "inspector/icons.hpp"
#include "inspector/value_text.hpp"
#include "panels/assets_panel.hpp"
#include "panels/hierarchy_panel.hpp"
#include "panels/inspector_panel.hpp"
#include "panels/palette_panel.hpp"

#include <algorithm>

namespace stage::editor {
namespace {

/// Takes the selection out of `paths` if it is all in there, and otherwise puts it in.
Result<> toggle(const Document& document, std::set<NodePath>& paths) {
    const std::vector<NodePath>& selected = document.selected();
    if (std::ranges::all_of(selected, [&](const NodePath& path) { return paths.contains(path); })) {
        for (const NodePath& path : selected) paths.erase(path);
    } else {
        paths.insert(selected.begin(), selected.end());
    }
    return {};
}

void add_edit_commands(Context& context) {
    Document& document = context.document;
    // A text box has its own cut, copy and paste.
    const auto is_free = [&context] { return !ImGui::GetIO().WantTextInput && !context.view.playing; };
    const auto add = [&](const char* name, const char* icon, const char* shortcut, std::function<Result<>()> action,
                         bool starts_section = false) {
        const bool needs_selection = std::string_view{name} != "Paste";
        context.commands.add(
            {"Edit",
             name,
             icon,
             {shortcut},
             [&context, action = std::move(action)] { context.note(action()); },
             [=, &document] { return is_free() && !(needs_selection && document.selection().empty()); },
             starts_section});
    };
    const auto copy = [&context] {
        ImGui::SetClipboardText(copy_selection(context.document, context.stage).c_str());
        return Result<>{};
    };
    add("Cut", icon::cut, "Ctrl+X", [copy, &document] { return copy(), delete_selection(document); }, true);
    add("Copy", icon::duplicate, "Ctrl+C", copy);
    add("Paste", icon::paste, "Ctrl+V", [&context] {
        const char* text = ImGui::GetClipboardText();
        return paste_nodes(context.document, context.stage, text ? text : "");
    });
    add("Duplicate", icon::duplicate, "Ctrl+D", [&document] { return duplicate_selection(document); });
    add("Delete", icon::trash, "Delete", [&document] { return delete_selection(document); });
    add("Move up", icon::up, "Alt+Up", [&document] { return reorder_selection(document, -1); }, true);
    add("Move down", icon::down, "Alt+Down", [&document] { return reorder_selection(document, 1); });
    add("Wrap in a panel", icon::wrap, "Ctrl+G", [&document] { return wrap_selection(document); });
    add("Unwrap", nullptr, "Ctrl+Shift+G", [&document] { return unwrap_selection(document); });
    add(
        "Hide or show", icon::hidden, "Ctrl+Shift+H",
        [&context] { return toggle(context.document, context.view.hidden); }, true);
    add("Lock or unlock", icon::node_lock, "Ctrl+Shift+L",
        [&context] { return toggle(context.document, context.view.locked); });
}

} // namespace

void add_node_panels(Context& context) {
    add_edit_commands(context);
    for (const std::string& kind : PalettePanel::kinds_of(context.stage)) {
        context.commands.add({"Add", title_of(kind), PalettePanel::icon_for_kind(kind), {}, [&context, kind] {
                                  context.note(add_node(context.document, kind));
                              }});
    }
    context.add_panel<HierarchyPanel>();
    context.add_panel<PalettePanel>();
    context.add_panel<InspectorPanel>();
    context.add_panel<AssetsPanel>();
}

} // namespace stage::editor
