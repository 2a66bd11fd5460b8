#include "tables/easing_field.hpp"

#include <stage/easing.hpp>

#include <algorithm>

namespace stage::editor {
namespace {

constexpr std::size_t tiles_in_a_row = 6;

bool easing_tile(const Domain::Choice& choice, bool is_present) {
    const bool pressed = ImGui::InvisibleButton(choice.name.c_str(), px(98, 66));
    const ImRect box = item_box();
    draw_frame(box, is_present ? palette::selected : item_highlight());
    const ImRect plot{box.Min + px(26, 11), box.Max - px(26, 28)};
    ImGui::GetWindowDrawList()->AddRect(plot.Min, plot.Max, palette::hover);
    draw_curve(plot, from_value<Easing>(choice.keyword), ImGui::IsItemHovered() ? palette::text : palette::accent);
    draw_text({{box.Min.x, box.Max.y - px(22)}, box.Max}, choice.name, palette::muted, 0.5F);
    return pressed;
}

} // namespace

Easing easing_named(const PropertyInfo& easings, std::string_view name) {
    const auto found = std::ranges::find(easings.domain.choices, name, &Domain::Choice::name);
    return found == easings.domain.choices.end() ? Easing::linear : from_value<Easing>(found->keyword);
}

void draw_curve(const ImRect& box, Easing easing, ImU32 color) {
    constexpr int steps = 64;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (int step = 0; step <= steps; ++step) {
        const float time = static_cast<float>(step) / steps;
        list.PathLineTo(
            {ImLerp(box.Min.x, box.Max.x, time), ImLerp(box.Max.y, box.Min.y, static_cast<float>(ease(easing, time)))});
    }
    list.PathStroke(color, 0, px(3) / 2);
}

Change easing_field(const PropertyInfo& easings, std::string_view present, float width) {
    if (present.empty()) present = "linear";
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    draw_curve({corner + px(8, 7), corner + ImVec2{px(24), ImGui::GetFrameHeight() - px(7)}},
               easing_named(easings, present), palette::accent);
    draw_text({corner + px(31, 0), corner + ImVec2{width - px(20), ImGui::GetFrameHeight()}}, present, palette::text);
    if (!begin_dropdown("easings", "", palette::text, width)) return {};

    // The three that have no family go first, so that each family's three stand together.
    std::vector<Domain::Choice> choices = easings.domain.choices;
    std::ranges::stable_sort(choices, {},
                             [](const auto& choice) { return choice.name.find('-') != std::string::npos; });
    Change change;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{});
    for (std::size_t i = 0; i < choices.size(); ++i) {
        if (i % tiles_in_a_row != 0) ImGui::SameLine();
        if (!easing_tile(choices[i], choices[i].name == present)) continue;
        change = choices[i].name == "linear" ? Change{Change::Kind::reset} : Change::to(choices[i].name);
        ImGui::CloseCurrentPopup();
    }
    ImGui::PopStyleVar();
    ImGui::EndPopup();
    return change;
}

} // namespace stage::editor
