#include "families.hpp"

namespace stage {

Result<> widgets::add_family(Stage& ui, std::initializer_list<NodeType (*)()> types, std::string_view theme) {
    for (const auto describe : types) {
        if (Result<> added = ui.add_type(describe()); !added) return added;
    }
    return ui.add_theme(theme);
}

Result<> add_widgets(Stage& ui) {
    if (ui.find_type("scroll_view") && ui.find_type("radio_group")) return {};
    for (const auto add : {widgets::add_controls, widgets::add_popups, widgets::add_tiles}) {
        if (Result<> added = add(ui); !added) return added;
    }
    return {};
}

} // namespace stage
