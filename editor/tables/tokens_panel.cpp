#include "tables/tokens_panel.hpp"

#include "document/table_actions.hpp"
#include "inspector/icons.hpp"
#include "inspector/value_text.hpp"

#include <cmath>

namespace stage::editor {

TokensPanel::TokensPanel(Context& context) : TablePanel(context, "Tokens", icon::token, Dock::right) {}

void TokensPanel::draw_body() {
    search_field(kit_, filter_, "Filter tokens", room_before(1));
    if (row_button(icon::add, "New token")) ImGui::OpenPopup("new");
    if (ImGui::BeginPopup("new")) {
        draw_new_menu();
        ImGui::EndPopup();
    }
    const Pane pane{"tokens", {}, {}};
    draw_by_source(
        kit_, catalog_.entries("tokens"), filter_,
        "A token names a value that many nodes and styles share. Add one, or change one below for this scene.",
        [this](const Catalog::Entry& token) { draw_token(token); });
}

void TokensPanel::draw_new_menu() {
    const std::pair<const char*, Json> kinds[] = {
        {"color", "#7fd4ff"},
        {"number", 8},
        {"gradient", Json::Object{{"gradient", "linear"}, {"stops", Json::Array{"#31407a", "#1b2240"}}}},
        {"shadow", Json::Object{{"y", 4}, {"blur", 12}, {"color", "#00000080"}}},
        {"switch", true},
        {"word", "center"}};
    for (const auto& kind : kinds) {
        if (!menu_item(nullptr, title_of(kind.first))) continue;
        later([this, kind]() -> Result<> {
            const Result<std::string> name = add_entry(document_, "tokens", kind.first, kind.second);
            if (!name) return name.error();
            filter_.clear();
            to_name_ = *name;
            return {};
        });
    }
}

void TokensPanel::draw_token(const Catalog::Entry& token) {
    const bool is_hovered = is_line_hovered();
    const float name_width = std::floor(room() * 0.36F);
    if (token.is_own() && token.hides.empty()) {
        if (token.name == to_name_) {
            to_name_.clear();
            kit_.text_boxes.focus_next();
        }
        entry_name_field("tokens", token.name, name_width);
    } else {
        ImGui::Dummy({name_width, ImGui::GetFrameHeight()});
        draw_text({item_box().Min + px(7, 0), item_box().Max}, token.name,
                  token.is_own() ? palette::own : palette::muted);
    }
    ImGui::SameLine();
    const float width = room_before(1);
    const ImVec2 end = ImGui::GetCursorScreenPos() + ImVec2{width, 0};
    ImGui::BeginGroup();
    const Change change = draw_value(token, width);
    ImGui::EndGroup();
    // An emptied field is on its way to another value.
    if (change.kind != Change::Kind::reset) edit(change, {"tokens", token.name});

    ImGui::SameLine();
    ImGui::SetCursorScreenPos(end);
    if (!token.is_own() || (!is_hovered && token.hides.empty())) return ImGui::Dummy({0, ImGui::GetFrameHeight()});
    if (token.hides.empty() ? icon_button(icon::trash, "Delete; what reads it keeps its value", palette::faint)
                            : icon_button(icon::reset, "Go back to that of " + token.hides, palette::faint))
        delete_later("tokens", token.name);
}

Change TokensPanel::draw_value(const Catalog::Entry& token, float width) {
    const Shown shown{*token.value, catalog_.expanded(*token.value), token.is_own()};
    const Json& present = shown.present;
    if (Color::parse(present.string())) return color_control(kit_, shown, width);
    if (present.find("gradient")) return fill_control(kit_, shown, width);
    if (present.is_object()) return shadow_control(kit_, shown, width);
    if (present.is_bool()) return flag_control(shown);
    if (present.is_number()) {
        const bool is_whole = present.number() == std::floor(present.number()) && std::abs(present.number()) > 1;
        return part_field(kit_, "#", shown, {is_whole ? 1 : 0.01}, width);
    }
    if (present.is_array() || present.string().ends_with('%')) return value_field(kit_, shown, parse_lengths, width);
    return value_field(kit_, shown, parse_name, width);
}

} // namespace stage::editor
