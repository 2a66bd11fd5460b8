#include "inspector/widgets.hpp"

#include "inspector/icons.hpp"
#include "inspector/plain_icons.hpp"

#include <algorithm>
#include <utility>

namespace stage::editor {
namespace {

/// Whether ImGui's font has all of it, and none of it needs shaping.
bool is_simple(std::string_view text) {
    for (const char *at = text.data(), *end = at + text.size(); at < end;) {
        unsigned character = 0;
        at += std::max(ImTextCharFromUtf8(&character, at, end), 1);
        const bool is_shaped = (character >= 0x300 && character < 0x370) || (character >= 0x590 && character < 0x1e00);
        if (character >= 0x80 && (is_shaped || character >= 0x2600 || !imgui::has_glyph(character))) return false;
    }
    return true;
}

Typed draw_box(Kit& kit, const char* id, const TextBox& box, float width) {
    const std::shared_ptr<StageDrawn> drawn = kit.stage_drawn.lock();
    const ImGuiID item = ImGui::GetID(id);
    // A box is not swapped for the other kind while it is typed in.
    const bool is_drawn = drawn && (item == ImGui::GetActiveID() ? drawn->is_typing_in(item)
                                                                 : ImGui::IsRectVisible({width, px(200)}) &&
                                                                       (box.prose || !is_simple(box.text)));
    return is_drawn ? drawn->draw_box(id, box, width, kit.text_boxes.take_focus())
                    : kit.text_boxes.draw(id, box, width);
}

} // namespace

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
    if (draw_plain_icon(box, text, color, align)) return;
    constexpr std::size_t most_bytes = 400;
    std::string line{text.substr(0, std::min(text.find('\n'), most_bytes))};
    if (line.size() < text.size() || text_width(line) > box.GetWidth()) {
        const char* ellipsis = imgui::has_glyph(u'…') ? "…" : "..";
        const char* end = line.data();
        ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), box.GetWidth() - text_width(ellipsis), 0, line.data(),
                                        line.data() + line.size(), &end);
        line.resize(end - line.data());
        line += ellipsis;
    }
    const ImVec2 room = box.GetSize() - ImVec2{text_width(line), ImGui::GetFontSize()};
    const ImVec2 corner = box.Min + room * ImVec2{align, 0.5F};
    if (room.x >= 0) ImGui::GetWindowDrawList()->AddText(ImFloor(corner), ImGui::GetColorU32(color), line.c_str());
}

float draw_any_text(const Kit& kit, const ImRect& box, std::string_view text, ImU32 color) {
    const std::string_view start = text.substr(0, 400);
    if (const auto drawn = kit.stage_drawn.lock(); drawn && !is_simple(start))
        return drawn->draw_line(box, text, color);
    draw_text(box, text, color);
    return std::min(text_width(start), box.GetWidth());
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

void open_popup_below(const char* id) {
    ImGui::OpenPopup(id);
    // Unlike a position that is set for the window, this one is still kept on the screen.
    ImGui::GetCurrentContext()->OpenPopupStack.back().OpenPopupPos = item_box().GetBL() + px(0, 2);
}

bool begin_dropdown(const char* id, std::string_view text, ImU32 color, float width) {
    const bool pressed = ImGui::InvisibleButton(id, {width, ImGui::GetFrameHeight()});
    const ImRect box = item_box();
    if (pressed) open_popup_below(id);
    draw_frame(box, ImGui::IsItemHovered() ? palette::hover : palette::field);
    draw_text({box.Min + px(7, 0), box.Max - px(22, 0)}, text, color);
    draw_text({box.Min, box.Max - px(4, 0)}, icon::open, palette::faint, 1);
    ImGui::SetNextWindowSizeConstraints({width, 0}, {FLT_MAX, px(420)});
    return ImGui::BeginPopup(id);
}

bool begin_list_popup(const char* id) {
    ImGui::SetNextWindowSizeConstraints({}, {FLT_MAX, px(420)});
    return ImGui::BeginPopup(id);
}

void offer_node(const char* icon, std::string_view name, const std::function<Json()>& node) {
    if (!ImGui::BeginDragDropSource()) return;
    const std::string text = node().compact();
    ImGui::SetDragDropPayload(node_payload, text.data(), text.size());
    ImGui::Dummy({text_width(name) + px(24), ImGui::GetTextLineHeight()});
    draw_text(item_box(), icon, palette::accent);
    draw_text(item_box(), name, palette::text, 1);
    ImGui::EndDragDropSource();
}

Json dragged_node(const ImGuiPayload& payload) {
    if (!payload.IsDataType(node_payload)) return {};
    const std::string_view text{static_cast<const char*>(payload.Data), static_cast<std::size_t>(payload.DataSize)};
    const Result<Json> node = Json::parse(text.substr(0, text.find('\0')));
    return node ? *node : Json{};
}

std::optional<Json> accept_node(const std::function<bool(const Json&)>& fits) {
    const ImGuiPayload* payload = ImGui::GetDragDropPayload();
    Json node = payload ? dragged_node(*payload) : Json{};
    if (!node.is_object() || !fits(node)) return std::nullopt;
    ImGui::GetWindowDrawList()->AddRect(item_box().Min, item_box().Max, palette::selected, px(5), 0, px(2));
    if (!ImGui::BeginDragDropTarget()) return std::nullopt;
    const bool dropped = ImGui::AcceptDragDropPayload(node_payload) != nullptr;
    ImGui::EndDragDropTarget();
    return dropped ? std::optional{std::move(node)} : std::nullopt;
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
    Typed typed = draw_box(kit, "##text", box, width - before.width - after.width);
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
                                                                  {"light3d", icon::type_light},
                                                                  {"view3d", icon::type_3d},
                                                                  {"box3d", icon::type_3d},
                                                                  {"prop3d", icon::type_3d},
                                                                  {"batch3d", icon::type_sprites},
                                                                  {"tilemap", icon::asset_map},
                                                                  {"sprites", icon::type_sprites},
                                                                  {"shape", icon::node_types},
                                                                  {"sketch", icon::brush},
                                                                  {"emitter", icon::light_marker},
                                                                  {"trail", icon::timeline}};
    const auto* found = std::ranges::find(icons, type, [](const auto& entry) { return entry.first; });
    return found == std::end(icons) ? icon::custom : found->second;
}

} // namespace stage::editor
