// PrefabsPanel: the selected instance, and its overrides.

#include "tables/prefabs_panel.hpp"

#include "document/node_names.hpp"
#include "document/scene_rewrite.hpp"
#include "inspector/icons.hpp"

#include <stage/property_json.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace stage::editor {
namespace {

std::string keys_in(const Json& values) {
    std::vector<std::string_view> keys;
    for (const Json::Member& member : values.members()) keys.push_back(member.key);
    return fmt::format("{}", fmt::join(keys, ", "));
}

} // namespace

void PrefabsPanel::draw_instance(const Json& instance) {
    const std::string name{instance["prefab"].string()};
    const bool has_overrides = instance.find("overrides") || !overrides_of(instance, "").members().empty();
    ImGui::Dummy({room_before(4), ImGui::GetFrameHeight()});
    imgui::push_font(kit_.theme.strong());
    draw_text({item_box().Min + px(2, 0), item_box().Max}, "Instance of " + name, palette::text);
    ImGui::PopFont();
    draw_override_buttons(std::nullopt, has_overrides);
    for (const char* command : {"Unpack the instance", "Edit the prefab"}) {
        ImGui::SameLine(0, 0);
        context_.commands.draw_button(command);
    }

    const Json prefabs = catalog_.merged("prefabs");
    const std::vector<InnerNode> nodes = inner_nodes(prefabs, name);
    draw_visible_rows(nodes.size(), ImGui::GetFrameHeight(),
                      [&](std::size_t i) { draw_inner_node(instance, nodes[i], false); });
    for (const Json::Member& kept : instance["overrides"].members()) {
        const IdScope id{kept.key};
        if (std::ranges::count(nodes, kept.key, &InnerNode::id) == 0)
            draw_inner_node(instance, {kept.key, &kept.value, 1}, true);
    }
    ImGui::Spacing();
}

void PrefabsPanel::draw_inner_node(const Json& instance, const InnerNode& inner, bool is_missing) {
    const bool is_top = inner.depth == 0;
    const std::string id = is_top ? "" : inner.id;
    const bool is_named = is_top || !id.empty();
    const std::string overridden = is_named ? keys_in(overrides_of(instance, id)) : "";
    const std::string_view type = type_of(*inner.json, false);
    const char* icon = is_missing ? icon::warning : inner.json->find("prefab") ? icon::instance : icon_for_type(type);
    const ImU32 color = is_missing ? palette::danger : !overridden.empty() ? palette::own : palette::muted;
    const bool is_hovered = is_line_hovered();

    const float indent = px(12) * static_cast<float>(std::min(inner.depth, 12));
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + indent);
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, is_named ? 1 : 0.5F);
    const bool clicked = entry_row(icon, id.empty() ? type : id, overridden, 2, false, color);
    ImGui::PopStyleVar();
    tooltip(is_missing ? "The prefab has no such node any more. The override is kept until you revert it."
            : is_named ? ""
                       : "Only a node with an id can be overridden. Give it one in the prefab.");
    if (clicked && is_top) context_.show("Inspector");
    if (clicked && !is_missing) afterwards([=, this] { inner_id_ = id; });
    draw_override_buttons(id, is_hovered && !overridden.empty());
}

void PrefabsPanel::draw_override_buttons(const std::optional<std::string>& id, bool shown) {
    const NodePath path = document_.selection();
    if (row_button(icon::apply, id ? "Apply to the prefab" : "Apply all overrides to the prefab", palette::muted,
                   shown))
        later([=, this] { return apply_overrides(document_, path, id); });
    if (row_button(icon::reset, id ? "Revert to the prefab" : "Revert all overrides", palette::muted, shown))
        later([=, this] { return revert_overrides(document_, path, id); });
}

void PrefabsPanel::draw_override() {
    if (icon_button(icon::back, "All inner nodes")) afterwards([this] { inner_id_.clear(); });
    ImGui::SameLine(0, 0);
    ImGui::Dummy({room_before(2), ImGui::GetFrameHeight()});
    draw_text({item_box().Min + px(4, 0), item_box().Max},
              fmt::format("{}  ›  {}", short_name(*instance(), false), inner_id_), palette::text);
    draw_override_buttons(inner_id_, !own().members().empty());
    inspector_.draw(*this);
}

Node PrefabsPanel::node() const {
    if (const Node live = document_.live().node(document_.selection())) return live.find(inner_id_);
    if (std::exchange(stand_in_revision_, document_.revision()) != document_.revision() || !stand_in_) {
        stand_in_.remove();
        stand_in_ = document_.live().scene().add_overlay();
        stand_in_.set(prop::display, Display::none);
        Json copy = Json::Object{{"prefab", (*instance())["prefab"]}};
        Json values = own();
        // Only a row has the item that these may read.
        values.erase("bind");
        if (values.is_object()) member_of(copy, "overrides").set(inner_id_, std::move(values));
        static_cast<void>(stand_in_.add_json(copy));
    }
    return stand_in_.first_child().find(inner_id_);
}

const Json& PrefabsPanel::own() const {
    return (*instance())["overrides"][inner_id_];
}

Result<> PrefabsPanel::set(const std::string& key, std::optional<Json> value, State state) {
    ValuePath path{"overrides", inner_id_};
    if (state != State::always) path.insert(path.end(), {"states", name_of(state)});
    path.emplace_back(key);
    return edit_strictly(document_, [&] { return document_.set_value(document_.selection(), path, std::move(value)); });
}

} // namespace stage::editor
