#include "tables/rows.hpp"

#include "inspector/icons.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace stage::editor {

float room() {
    return std::max(ImGui::GetContentRegionAvail().x, px(8));
}

float room_before(int buttons) {
    return std::max(room() - static_cast<float>(buttons) * ImGui::GetFrameHeight(), px(8));
}

void section(const Kit& kit, std::string_view title, int buttons) {
    const ImVec2 corner = ImGui::GetCursorScreenPos() + px(0, 3);
    ImGui::GetWindowDrawList()->AddLine(corner, corner + ImVec2{room(), 0}, palette::line);
    ImGui::Dummy(px(0, 3));
    ImGui::Dummy({room_before(buttons), ImGui::GetFrameHeight()});
    imgui::push_font(kit.theme.strong());
    draw_text({item_box().Min + px(2, 0), item_box().Max}, title, palette::text);
    ImGui::PopFont();
}

void row_name(std::string_view name, std::string_view help) {
    ImGui::Dummy({px(104), ImGui::GetFrameHeight()});
    draw_text({item_box().Min + px(2, 0), item_box().Max}, name, palette::muted);
    tooltip(help);
    ImGui::SameLine();
}

bool entry_row(const char* icon, std::string_view name, std::string_view aside, int buttons, bool selected,
               ImU32 icon_color) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImRect line{corner, corner + ImVec2{room(), ImGui::GetFrameHeight()}};
    draw_frame(line, selected ? palette::selected : is_line_hovered() ? palette::field : palette::none);
    const bool clicked = ImGui::InvisibleButton("row", {room_before(buttons), line.GetHeight()});
    const ImRect words{corner + px(28, 0), item_box().Max - px(6, 0)};
    draw_text({corner + px(5, 0), line.Max}, icon ? icon : "", icon_color);
    draw_text(words, name, palette::text);
    draw_text({words.Min + ImVec2{text_width(name) + px(12), 0}, words.Max}, aside, palette::faint, 1);
    return clicked;
}

bool row_button(const char* icon, std::string_view tip, ImU32 color, bool shown) {
    ImGui::SameLine(0, 0);
    if (shown) return icon_button(icon, tip, color);
    ImGui::Dummy({ImGui::GetFrameHeight(), ImGui::GetFrameHeight()});
    return false;
}

bool is_line_hovered() {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    return ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
           ImGui::IsMouseHoveringRect(corner, corner + ImVec2{room(), ImGui::GetFrameHeight()});
}

bool action_button(const char* icon, std::string_view text, std::string_view tip, bool is_primary) {
    const IdScope id{text};
    const float lead = px(icon ? 27 : 10);
    const bool pressed = ImGui::InvisibleButton("button", {lead + text_width(text) + px(10), ImGui::GetFrameHeight()});
    const ImRect box = item_box();
    draw_frame(box, is_primary ? palette::accent_fill : palette::field);
    draw_frame(box, item_highlight());
    draw_text({box.Min + px(6, 0), box.Max}, icon ? icon : "", is_primary ? palette::text : palette::muted);
    draw_text({box.Min + ImVec2{lead, 0}, box.Max}, text, palette::text);
    tooltip(tip);
    return pressed;
}

void empty_note(std::string_view text) {
    ImGui::Indent(px(2));
    wrapped_text(text, palette::faint);
    ImGui::Unindent(px(2));
}

void draw_by_source(const Kit& kit, const std::vector<Catalog::Entry>& entries, std::string_view filter,
                    std::string_view if_none_is_own, const std::function<void(const Catalog::Entry&)>& draw) {
    std::string_view source;
    if (entries.empty() || !entries.front().is_own()) empty_note(if_none_is_own);
    for (const Catalog::Entry& entry : entries) {
        if (!mentions(entry.name, filter)) continue;
        if (entry.source != source) section(kit, "From " + entry.source);
        source = entry.source;
        const IdScope id{entry.name};
        draw(entry);
    }
}

Change choice_field(std::span<const std::string_view> choices, std::string_view present, float width) {
    if (!begin_dropdown("choices", present, palette::text, width)) return {};
    Change change;
    for (const std::string_view choice : choices) {
        if (menu_item(choice == present ? icon::check : nullptr, choice)) change = Change::to(choice);
    }
    ImGui::EndPopup();
    return change;
}

Change words_field(Kit& kit, std::string_view text, std::string hint, float width, bool multiline) {
    const Change typed = plain_text_field(kit, {.text = text, .hint = std::move(hint), .multiline = multiline}, width);
    return typed.value == Json{""} ? Change{Change::Kind::reset} : typed;
}

Change number_field(Kit& kit, const char* name, const Json* number, const Json& hint, const Scrub& scrub, float width) {
    const Json& value = number ? *number : hint;
    Change change = part_field(kit, name, {value, value, number != nullptr}, scrub, width);
    if (change.kind != Change::Kind::set) return change;
    if (change.value.is_number() && change.value.number() >= scrub.min && change.value.number() <= scrub.max)
        return change;
    return {Change::Kind::refuse, fmt::format("expected a number from {} to {}", scrub.min, scrub.max)};
}

std::string count_of(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

} // namespace stage::editor
