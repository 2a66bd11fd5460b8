#include "inspector/widgets.hpp"

#include "inspector/icons.hpp"

#include <algorithm>
#include <utility>

namespace stage::editor {

void tooltip(std::string_view text) {
    if (text.empty() || !ImGui::IsItemHovered() || ImGui::IsItemActive()) return;
    if (ImGui::GetCurrentContext()->HoveredIdTimer < tooltip_seconds) return;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(10, 8));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(6));
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(px(320));
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
    ImGui::PopStyleVar(2);
}

float text_width(std::string_view text) {
    return text.empty() ? 0 : ImGui::CalcTextSize(text.data(), text.data() + text.size()).x;
}

void draw_text(const ImRect& box, std::string_view text, ImU32 color, float align) {
    constexpr std::size_t most_bytes = 400;
    std::string line{text.substr(0, std::min(text.find('\n'), most_bytes))};
    if (line.size() < text.size() || text_width(line) > box.GetWidth()) {
        const char* end = line.data();
        ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), box.GetWidth() - text_width("…"), 0, line.data(),
                                        line.data() + line.size(), &end);
        line.resize(end - line.data());
        line += "…";
    }
    const ImVec2 room = box.GetSize() - ImVec2{text_width(line), ImGui::GetFontSize()};
    const ImVec2 corner = box.Min + room * ImVec2{align, 0.5F};
    if (room.x >= 0) ImGui::GetWindowDrawList()->AddText(ImFloor(corner), ImGui::GetColorU32(color), line.c_str());
}

void draw_frame(const ImRect& box, ImU32 color) {
    ImGui::GetWindowDrawList()->AddRectFilled(box.Min, box.Max, ImGui::GetColorU32(color), px(5));
}

ImRect item_box() {
    return {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
}

ImU32 item_highlight() {
    return ImGui::IsItemActive() ? palette::press : ImGui::IsItemHovered() ? palette::hover : palette::none;
}

void label(std::string_view text, ImU32 color) {
    ImGui::Dummy({std::min(text_width(text), ImGui::GetContentRegionAvail().x), ImGui::GetFrameHeight()});
    draw_text(item_box(), text, color);
}

void heading(const Kit& kit, std::string_view text) {
    imgui::push_font(kit.theme.strong());
    label(text, palette::text);
    ImGui::PopFont();
}

void wrapped_text(std::string_view text, ImU32 color) {
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::TextWrapped("%.*s", static_cast<int>(text.size()), text.data());
    ImGui::PopStyleColor();
}

bool icon_button(const char* icon, std::string_view tip, ImU32 color, float width) {
    const float height = ImGui::GetFrameHeight();
    const bool pressed = ImGui::InvisibleButton(icon, {width > 0 ? width : height, height});
    draw_frame(item_box(), item_highlight());
    draw_text(item_box(), icon, ImGui::IsItemHovered() ? palette::text : color, 0.5F);
    tooltip(tip);
    return pressed;
}

bool text_button(const char* icon, std::string_view text) {
    const IdScope id{text};
    const bool pressed = ImGui::InvisibleButton("button", {text_width(text) + px(34), ImGui::GetFrameHeight()});
    const ImRect box = item_box();
    const ImU32 color = ImGui::IsItemHovered() ? palette::text : palette::muted;
    draw_frame(box, item_highlight());
    draw_text({box.Min + px(5, 0), box.Max}, icon, color);
    draw_text({box.Min + px(26, 0), box.Max}, text, color);
    return pressed;
}

bool menu_item(const char* icon, std::string_view text, std::string_view aside, bool enabled) {
    const IdScope id{text};
    const float least = px(aside.empty() ? 48 : 72) + text_width(text) + text_width(aside);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImRect box{corner, corner + ImVec2{std::max(least, ImGui::GetContentRegionAvail().x), px(26)}};
    // It asks the popup for the least width, and then takes all that there is.
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{});
    ImGui::ItemSize({least, box.GetHeight()});
    ImGui::PopStyleVar();
    const ImGuiID key = ImGui::GetID("item");
    if (!ImGui::ItemAdd(box, key)) return false;
    bool hovered = false;
    const bool pressed = enabled && ImGui::ButtonBehavior(box, key, &hovered, nullptr);
    if (hovered) draw_frame(box, palette::accent_fill);
    const ImU32 quiet = hovered ? palette::text : enabled ? palette::muted : palette::faint;
    const ImRect words{box.Min + px(30, 0), box.Max - px(8, 0)};
    draw_text({box.Min + px(6, 0), box.Max}, icon ? icon : "", quiet);
    draw_text(words, text, enabled ? palette::text : palette::faint);
    draw_text(words, aside, hovered ? palette::text : palette::faint, 1);
    if (pressed) ImGui::CloseCurrentPopup();
    return pressed;
}

bool begin_dropdown(const char* id, std::string_view text, ImU32 color, float width) {
    if (ImGui::InvisibleButton(id, {width, ImGui::GetFrameHeight()})) ImGui::OpenPopup(id);
    const ImRect box = item_box();
    draw_frame(box, ImGui::IsItemHovered() ? palette::hover : palette::field);
    draw_text({box.Min + px(7, 0), box.Max - px(22, 0)}, text, color);
    draw_text({box.Min, box.Max - px(4, 0)}, icon::open, palette::faint, 1);
    ImGui::SetNextWindowSizeConstraints({width, 0}, {FLT_MAX, px(420)});
    return ImGui::BeginPopup(id);
}

Typed text_field(Kit& kit, const TextBox& box, float width, const Adornment& before, const Adornment& after) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImRect frame{corner, corner + ImVec2{width, TextBoxes::height_of(box)}};
    const bool hovered = ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows) && frame.Contains(ImGui::GetMousePos());
    draw_frame(frame, hovered ? palette::hover : palette::field);
    if (ImGui::GetActiveID() == ImGui::GetID("##text"))
        ImGui::GetWindowDrawList()->AddRect(frame.Min, frame.Max, palette::accent, px(5), 0, px(1));

    ImGui::BeginGroup();
    if (before.draw) {
        before.draw();
        ImGui::SameLine(0, 0);
    }
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {before.draw ? px(2) : padding.x, padding.y});
    Typed typed = kit.text_boxes.draw("##text", box, width - before.width - after.width);
    ImGui::PopStyleVar();
    if (after.draw) {
        ImGui::SameLine(0, 0);
        after.draw();
    }
    ImGui::EndGroup();
    return typed;
}

void draw_visible_rows(std::size_t count, float height, const std::function<void(std::size_t)>& draw) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count), height);
    while (clipper.Step()) {
        for (auto row = static_cast<std::size_t>(clipper.DisplayStart); std::cmp_less(row, clipper.DisplayEnd); ++row) {
            const IdScope id{row};
            draw(row);
        }
    }
    ImGui::PopStyleVar();
}

const char* icon_for_type(std::string_view type) {
    constexpr std::pair<std::string_view, const char*> icons[] = {{"layer", icon::layer},
                                                                  {"panel", icon::panel},
                                                                  {"label", icon::label},
                                                                  {"image", icon::image},
                                                                  {"button", icon::button},
                                                                  {"field", icon::type_field},
                                                                  {"list", icon::type_list},
                                                                  {"checkbox", icon::type_checkbox},
                                                                  {"toggle", icon::type_toggle},
                                                                  {"radio", icon::type_radio},
                                                                  {"radio_group", icon::type_radio},
                                                                  {"slider", icon::type_slider},
                                                                  {"progress", icon::type_progress},
                                                                  {"stepper", icon::type_stepper},
                                                                  {"tabs", icon::type_tabs},
                                                                  {"scroll_view", icon::type_scroll},
                                                                  {"dropdown", icon::type_dropdown},
                                                                  {"menu", icon::type_menu},
                                                                  {"dialog", icon::type_dialog},
                                                                  {"toasts", icon::type_toasts},
                                                                  {"key_binding", icon::type_key},
                                                                  {"joystick", icon::type_joystick},
                                                                  {"light", icon::type_light},
                                                                  {"tilemap", icon::asset_map},
                                                                  {"sprites", icon::type_sprites}};
    const auto* found = std::ranges::find(icons, type, [](const auto& entry) { return entry.first; });
    return found == std::end(icons) ? icon::custom : found->second;
}

} // namespace stage::editor
