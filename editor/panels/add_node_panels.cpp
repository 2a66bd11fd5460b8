#include "document/node_actions.hpp"
#include "inspector/icons.hpp"
#include "inspector/value_text.hpp"
#include "panels/hierarchy_panel.hpp"
#include "panels/inspector_panel.hpp"

namespace stage::editor {
namespace {

void add_node_commands(Context& context) {
    const auto add = [&](const char* name, const char* icon, const char* shortcut, Result<> (*action)(Document&),
                         bool starts_section = false) {
        context.commands.add({"Edit",
                              name,
                              icon,
                              {shortcut},
                              [&context, action] { context.note(action(context.document)); },
                              [&context] { return !context.document.selection().empty(); },
                              starts_section});
    };
    add("Duplicate", icon::duplicate, "Ctrl+D", duplicate_selection, true);
    add("Delete", icon::trash, "Delete", delete_selection);
    add("Move up", icon::up, "Alt+Up", [](Document& document) { return reorder_selection(document, -1); }, true);
    add("Move down", icon::down, "Alt+Down", [](Document& document) { return reorder_selection(document, 1); });
    for (const std::string& type : context.stage.type_names()) {
        context.commands.add({"Add", title_of(type), icon_for_type(type), {}, [&context, type] {
                                  context.note(add_node(context.document, type));
                              }});
    }
}

} // namespace

void add_node_panels(Context& context) {
    add_node_commands(context);
    context.add_panel<HierarchyPanel>();
    context.add_panel<InspectorPanel>();
}

} // namespace stage::editor
