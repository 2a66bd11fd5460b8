#include "tables/strings_panel.hpp"

#include "document/scene_rewrite.hpp"
#include "inspector/icons.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace stage::editor {
namespace {

std::string default_locale_of(const Json& scene) {
    return scene["default_locale"].is_string() ? std::string{scene["default_locale"].string()} : "en";
}

} // namespace

StringsPanel::StringsPanel(Context& context) : TablePanel(context, "Strings", icon::message, Dock::bottom) {}

void StringsPanel::draw_body() {
    const std::pair now{document_.revision(), document_.live().loads()};
    if (std::exchange(read_at_, now) != now) tables_ = {document_, catalog_};
    draw_toolbar();
    if (tables_.columns.empty())
        return empty_note(
            "A message is a text with a key, written once for each locale. Any text property can show one.");

    const ImVec2 spacing = ImGui::GetStyle().ItemSpacing;
    const float gap = spacing.x;
    const float key_width = px(170);
    const auto count = static_cast<float>(tables_.columns.size());
    const float spare = room_before(1) - key_width - ImGui::GetStyle().ScrollbarSize;
    const float cell_width = std::max(std::floor(spare / count - gap), px(130));
    const float whole_width = key_width + count * (cell_width + gap) + ImGui::GetFrameHeight();
    {
        ImGui::SetNextWindowContentSize({whole_width + ImGui::GetStyle().ScrollbarSize, 0});
        const Pane heads{"heads", {0, ImGui::GetFrameHeight()}, {}, palette::none, no_scrolling};
        ImGui::SetScrollX(scroll_);
        ImGui::Dummy({key_width, ImGui::GetFrameHeight()});
        draw_text({item_box().Min + px(7, 0), item_box().Max}, "Key", palette::faint);
        for (const StringTables::Column& column : tables_.columns) draw_head(column, cell_width);
    }
    ImGui::SetNextWindowContentSize({whole_width, 0});
    const Pane pane{"messages", {}, {}, palette::none, ImGuiWindowFlags_HorizontalScrollbar};
    scroll_ = ImGui::GetScrollX();
    if (!ImGui::IsAnyItemActive() || !ImGui::IsWindowFocused()) {
        rows_ = tables_.keys;
        std::erase_if(rows_, [&](const std::string& key) {
            return !mentions(key, filter_) && std::ranges::none_of(tables_.columns, [&](const auto& column) {
                const auto message = column.messages.find(key);
                return message != column.messages.end() && mentions(message->second.text, filter_);
            });
        });
    }
    const float step = ImGui::GetFrameHeightWithSpacing();
    if (const auto added = std::ranges::find(rows_, to_name_); added != rows_.end())
        ImGui::SetScrollY(static_cast<float>(added - rows_.begin()) * step);
    draw_visible_rows(rows_.size(), step, [&](std::size_t row) {
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, spacing);
        draw_row(rows_[row], key_width, cell_width);
        ImGui::PopStyleVar();
    });
}

void StringsPanel::draw_toolbar() {
    search_field(kit_, filter_, "Filter messages", px(170));
    ImGui::SameLine();
    if (action_button(icon::add, "Message")) later([this] { return add_message(); });
    ImGui::SameLine();
    if (action_button(icon::add, "Locale")) ImGui::OpenPopup("locale");
    if (!ImGui::BeginPopup("locale")) return;
    label("A language tag, such as de or pt-BR");
    if (ImGui::IsWindowAppearing()) kit_.text_boxes.focus_next();
    name_field({}, "Tag", px(240), [this](const std::string& tag) { return add_locale(tag); });
    if (imgui::is_enter_pressed()) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

void StringsPanel::draw_head(const StringTables::Column& column, float width) {
    const IdScope id{column.locale};
    ImGui::SameLine();
    const bool is_default = column.locale == default_locale_of(document_.json());
    const std::string title = fmt::format("{}{}", column.locale, is_default ? "  (default)" : "");
    ImGui::SetNextWindowSize({px(340), 0});
    if (!begin_dropdown("locale", title, palette::muted, width)) return;
    draw_locale_menu(column);
    ImGui::EndPopup();
}

void StringsPanel::draw_locale_menu(const StringTables::Column& column) {
    const std::string& locale = column.locale;
    const ValuePath path{"strings", locale};
    const Json* own = document_.value({}, path);
    // Naming another file would drop the messages that are written in the scene.
    if (!own || own->is_string() || (own->is_object() && own->members().empty())) {
        row_name("File", "A JSON file of messages, relative to the scene.");
        name_field(own ? own->string() : "", "None", room(), [=, this](const std::string& file) {
            return set_strictly(document_, path, file.empty() ? Json{Json::Object{}} : Json{file});
        });
    } else if (!column.files.empty()) {
        empty_note(fmt::format("Also in {}", fmt::join(column.files, ", ")));
    }
    const std::string file = fmt::format("strings/{}.json", locale);
    if (own && own->is_object() && menu_item(icon::save, "Move to " + file))
        later([=, this] { return move_strings_to_file(document_, locale, file); });
    if (menu_item(icon::check, "Make it the default"))
        later([=, this] { return set_strictly(document_, {"default_locale"}, locale); });
    if (menu_item(icon::trash, "Remove from the scene", {}, own != nullptr))
        later([=, this] { return set_strictly(document_, path, std::nullopt); });
}

void StringsPanel::draw_row(const std::string& key, float key_width, float cell_width) {
    const IdScope id{key};
    const bool is_hovered = is_line_hovered();
    if (key == to_name_) {
        to_name_.clear();
        kit_.text_boxes.focus_next();
    }
    name_field(key, "Key", key_width, [=, this](const std::string& to) { return rename_message(document_, key, to); });
    bool has_own = false;
    for (const StringTables::Column& column : tables_.columns) {
        const IdScope cell{column.locale};
        const auto found = column.messages.find(key);
        const StringTables::Message message = found == column.messages.end() ? StringTables::Message{} : found->second;
        has_own |= message.is_own;
        ImGui::SameLine();
        const bool has_other = std::ranges::any_of(tables_.columns, [&](const StringTables::Column& other) {
            return &other != &column && other.messages.contains(key);
        });
        const TextBox box{
            .text = message.text, .color = message.is_own ? palette::text : palette::faint, .prose = true};
        edit(plain_text_field(kit_, box, cell_width), [=, this,
                                                       locale = column.locale](const std::optional<Json>& typed) {
            // An empty cell falls back to another locale, but the last one keeps the key.
            const std::string text{typed->string()};
            return set_message(document_, locale, key, text.empty() && has_other ? std::nullopt : std::optional{text});
        });
    }
    if (row_button(icon::trash, "Delete the message", palette::faint, is_hovered && has_own))
        later([=, this] { return delete_message(document_, key); });
}

Result<> StringsPanel::add_message() {
    filter_.clear();
    to_name_ = free_name("message", [&](const std::string& key) { return std::ranges::count(tables_.keys, key) > 0; });
    return set_message(document_, default_locale_of(document_.json()), to_name_, "");
}

Result<> StringsPanel::add_locale(const std::string& tag) {
    if (document_.value({}, {"strings", tag})) return Error{fmt::format("the scene has {} already", tag)};
    return set_strictly(document_, {"strings", tag}, Json::Object{});
}

} // namespace stage::editor
