#include "tables/data_panel.hpp"

#include "document/scene_rewrite.hpp"
#include "document/table_actions.hpp"
#include "inspector/icons.hpp"
#include "inspector/json_editor.hpp"
#include "tables/rows.hpp"

namespace stage::editor {
namespace {

/// One line's worth, in time that does not grow with it.
std::string summary_of(const Json& value) {
    if (value.is_array()) return count_of(value.items().size(), "item");
    return value.is_object() ? count_of(value.members().size(), "value") : text_of(value);
}

} // namespace

DataPanel::DataPanel(Context& context) : TablePanel(context, "Data", icon::data, Dock::right) {}

void DataPanel::draw_body() {
    static const Json none = Json::Object{};
    const Pane pane{"data", {}, {}};
    const Json& data = document_.json()["data"].is_object() ? document_.json()["data"] : none;
    if (data.members().empty()) empty_note("Bindings read these values here, and in the game until it sets its own.");
    if (JsonEdit done = json_tree(kit_, data, room())) {
        const bool is_emptied = done.path.empty() && done.change.value == none;
        done.path.insert(done.path.begin(), "data");
        edit(is_emptied ? Change{Change::Kind::reset} : std::move(done.change),
             [this, path = std::move(done.path)](std::optional<Json> value) {
                 // On a prefab's bench, the scene's own nodes could not follow a rename.
                 return (context_.outer ? set_strictly : set_data)(document_, path, std::move(value));
             });
    }
    for (const Catalog::Source& source : catalog_.sources()) draw_imported(source);
}

void DataPanel::draw_imported(const Catalog::Source& source) {
    if (source.scene["data"].members().empty()) return;
    const IdScope source_id{source.name};
    section(kit_, "From " + source.name, 1);
    if (row_button(icon::open_scene, "Open that file")) context_.open_scene(document_.resolve(source.name));
    for (const Json::Member& member : source.scene["data"].members()) {
        const IdScope id{member.key};
        const bool is_hovered = is_line_hovered();
        entry_row(icon::data, member.key, summary_of(member.value), 1, false, palette::faint);
        if (row_button(icon::duplicate, "Copy it into this scene, to change it here", palette::muted,
                       is_hovered && !document_.value({}, {"data", member.key})))
            edit(Change::to(member.value), {"data", member.key});
    }
}

} // namespace stage::editor
