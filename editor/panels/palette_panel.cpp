#include "panels/palette_panel.hpp"

#include "document/node_actions.hpp"
#include "document/starters.hpp"
#include "inspector/icons.hpp"
#include "inspector/node_types.hpp"
#include "inspector/pickers.hpp"
#include "inspector/value_text.hpp"
#include "shell/docks.hpp"

#include <algorithm>

namespace stage::editor {

std::vector<std::string> PalettePanel::kinds_of(const Stage& stage) {
    std::vector<std::string> kinds{"panel",  "label", "button", "image", "row",
                                   "column", "grid",  "list",   "field", "layer"};
    for (const std::string& type : stage.type_names()) {
        if (std::ranges::count(kinds, type) == 0 && !is_part_type(type)) kinds.push_back(type);
    }
    return kinds;
}

const char* PalettePanel::icon_for_kind(std::string_view kind) {
    if (kind == "row") return icon::type_row;
    return kind == "column" ? icon::type_column : kind == "grid" ? icon::type_grid : icon_for_type(kind);
}

PalettePanel::PalettePanel(Context& context)
    : Panel("Nodes", icon::node_types, Dock::lower_left), context_(context), kinds_(kinds_of(context.stage)) {}

void PalettePanel::draw() {
    search_field(context_.kit, filter_, "Find a type or a prefab", ImGui::GetContentRegionAvail().x);
    const Pane pane{"entries", {}, {}};
    draw_entries(kinds_, false);
    draw_entries(context_.document.live().scene().prefab_names(), true);
}

void PalettePanel::draw_entries(const std::vector<std::string>& names, bool are_prefabs) {
    const IdScope group{are_prefabs ? "prefabs" : "types"};
    const float room = ImGui::GetContentRegionAvail().x;
    const int columns = std::max(static_cast<int>(room / px(108)), 1);
    const float width = std::floor(room / static_cast<float>(columns));
    int count = 0;
    for (const std::string& name : names) {
        if (!mentions(name, filter_)) continue;
        if (are_prefabs && count == 0) label("Prefabs", palette::faint);
        if (count++ % columns != 0) ImGui::SameLine(0, 0);
        const IdScope id{name};
        const bool clicked = ImGui::InvisibleButton("entry", {std::max(width, 1.0F), px(24)});
        if (!ImGui::IsItemVisible()) continue;
        const ImRect box = item_box();
        const char* icon = are_prefabs ? icon::instance : icon_for_kind(name);
        const std::string title = are_prefabs ? name : title_of(name);
        draw_frame(box, item_highlight());
        draw_text({box.Min + px(5, 0), box.Max}, icon, are_prefabs ? palette::token : palette::muted);
        draw_any_text(context_.kit, {box.Min + px(27, 0), box.Max}, title, palette::text);
        if (const NodeType* type = context_.stage.find_type(name); type && !are_prefabs) tooltip(type->help);

        const auto node = [&] { return are_prefabs ? Json::Object{{"prefab", name}} : starter_node(name); };
        const bool is_layer = !are_prefabs && name == "layer";
        if (!is_layer) offer_node(icon, title, node);
        if (clicked) context_.note(add_nodes(context_.document, {node()}, is_layer));
    }
}

} // namespace stage::editor
