// Controls for flags, keywords, numbers, lengths and text.

#include "inspector/controls.hpp"

#include "inspector/icons.hpp"
#include "inspector/json_editor.hpp"
#include "inspector/pickers.hpp"
#include "inspector/property_kinds.hpp"
#include "inspector/value_text.hpp"

#include <algorithm>
#include <cmath>

namespace stage::editor {
namespace {

bool is_percent(const Json& value) {
    return value.string().ends_with('%');
}

/// The number in a number or a percentage.
double amount_of(const Json& value) {
    const std::string_view text = value.string();
    return is_percent(value) ? parse_lengths(text.substr(0, text.size() - 1)).number() : value.number();
}

Json length_of(double amount, bool percent) {
    return percent ? Json{Json{amount}.compact() + "%"} : Json{amount};
}

/// The keyboard's way to a keyword: the list under the last item, with a search.
Change search_keywords(Kit& kit, const Domain& domain) {
    if (kit.text_boxes.take_focus()) open_popup_below("offers");
    const auto offers = [&](std::string_view /*filter*/) {
        std::vector<Offer> all;
        all.reserve(domain.choices.size());
        for (const Domain::Choice& choice : domain.choices) all.push_back({std::string{choice.name}});
        return all;
    };
    const std::optional<std::string> picked = pick_popup(kit, {offers});
    return picked ? Change::to(*picked) : Change{};
}

Change keyword_control(Kit& kit, const Domain& domain, const Shown& shown, float width) {
    const ImU32 color = is_token(shown.written) ? palette::token : shown.own ? palette::text : palette::faint;
    const std::string text = shown.mixed ? "Mixed" : text_of(shown.written);
    if (!begin_dropdown("keywords", text, shown.mixed ? palette::faint : color, width))
        return search_keywords(kit, domain);
    Change change;
    for (const Domain::Choice& choice : domain.choices) {
        const bool is_present = choice.name == text;
        if (menu_item(is_present ? icon::check : nullptr, choice.name)) change = Change::to(choice.name);
    }
    ImGui::EndPopup();
    return change;
}

Change length_control(Kit& kit, const Domain& domain, const Shown& shown, float width) {
    Change change;
    const auto units = [&] {
        // What takes no percentage is a factor, not a distance.
        const char* plain = domain.takes_percent ? "px" : "×";
        const char* unit = is_percent(shown.present) ? "%" : shown.present.is_number() ? plain : icon::open;
        if (icon_button(unit, "Unit", palette::faint)) ImGui::OpenPopup("units");
        if (!ImGui::BeginPopup("units")) return;
        const bool has_amount = shown.present.is_number() || is_percent(shown.present);
        const double amount = has_amount ? amount_of(shown.present) : domain.min < 0 ? 0 : 100;
        if (menu_item(nullptr, "Number", plain)) change = Change::to(length_of(amount, false));
        if (menu_item(nullptr, "Percent", "%", domain.takes_percent)) change = Change::to(length_of(amount, true));
        if (menu_item(nullptr, "Automatic", "auto", domain.takes_auto)) change = Change::to("auto");
        ImGui::EndPopup();
    };
    change |= value_field(kit, shown, parse_lengths, width, {}, {ImGui::GetFrameHeight(), units});
    return change;
}

/// One value for all, or a list that repeats, as `count` parts.
Json::Array spread(const Json& value, std::size_t count) {
    Json::Array parts;
    for (std::size_t i = 0; i < count; ++i)
        parts.push_back(value.items().empty() ? value : value[i % value.items().size()]);
    return parts;
}

Json gathered(Json::Array parts) {
    while (parts.size() > 1 && std::equal(parts.begin() + parts.size() / 2, parts.end(), parts.begin()))
        parts.resize(parts.size() / 2);
    return parts.size() == 1 ? parts.front() : Json{parts};
}

/// Edges, corners and gaps: one field that takes the short forms, and unfolds into one for each part.
Change sides_control(Kit& kit, const PropertyInfo& property, const Shown& shown, float width,
                     const std::vector<const char*>& names) {
    const ImGuiID key = ImGui::GetID("unfolded");
    const bool unfolded = ImGui::GetStateStorage()->GetBool(key);
    const auto toggle = [&] {
        if (icon_button(unfolded ? icon::fold : icon::unfold, "Each part by itself", palette::faint))
            ImGui::GetStateStorage()->SetBool(key, !unfolded);
    };
    Change change = value_field(kit, shown, parse_lengths, width, {}, {ImGui::GetFrameHeight(), toggle});
    if (!unfolded) return change;

    // A token that stands for several parts cannot stand for one.
    const bool splits_token = is_token(shown.written) && shown.present.is_array();
    const Json::Array written = spread(splits_token ? shown.present : shown.written, names.size());
    const Json::Array present = spread(shown.present, names.size());
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (i % 2 == 1) ImGui::SameLine();
        const Shown part{written[i], present[i], shown.own, shown.mixed};
        change |= part_field(kit, names[i], part, Scrub::of(property), half_of(width)).within([&](Json value) {
            Json::Array parts = written;
            parts[i] = std::move(value);
            return gathered(std::move(parts));
        });
    }
    return change;
}

Change vector_control(Kit& kit, const PropertyInfo& property, const Shown& shown, float width) {
    constexpr std::array names{"X", "Y", "Z"};
    const double usual = property.name == "half" ? 0.5 : property.name == "model_scale" ? 1 : 0;
    const Json::Array parts = spread(shown.written.is_null() ? usual : shown.written, names.size());
    const Scrub scrub{0.01, usual > 0 ? 0 : -limits::number, limits::number};
    const float gap = px(2);
    Change change;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (i > 0) ImGui::SameLine(0, gap);
        const Shown part{parts[i], parts[i], shown.own, shown.mixed};
        const auto put = [&](Json value) {
            Json::Array all = parts;
            all[i] = std::move(value);
            return all;
        };
        change |= part_field(kit, names[i], part, scrub, (width - 2 * gap) / 3).within(put, usual);
    }
    return change;
}

Change any_control(Kit& kit, Scene scene, const Shown& shown, float width) {
    const Change change = json_field(kit, shown.mixed ? Json{} : shown.written, width, scene);
    return change.kind == Change::Kind::set && change.value.is_null() ? Change{Change::Kind::reset} : change;
}

} // namespace

Change Change::within(const std::function<Json(Json)>& put, const Json& empty) const {
    return kind == Kind::set ? to(put(value)) : kind == Kind::reset ? to(put(empty)) : *this;
}

Scrub Scrub::of(const PropertyInfo& property) {
    const bool is_factor = property.domain.max <= 100 || property.initial == Value{1.0F};
    return {is_factor ? 0.01 : 1, property.domain.min, property.domain.max};
}

Change scrub_item(Kit& kit, const Shown& shown, const Scrub& scrub) {
    if (!shown.present.is_number() && !is_percent(shown.present)) return {};
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    if (ImGui::IsItemActivated()) kit.drag_start = amount_of(shown.present);
    if (!ImGui::IsItemActive() || !ImGui::IsMouseDragging(ImGuiMouseButton_Left)) return {};
    const double moved = kit.drag_start + ImGui::GetMouseDragDelta().x / px(1) * scrub.step;
    // Dividing last gives 0.07 and not 0.07000000000000001; adding zero turns -0 into 0.
    const double rounded = std::round(moved / scrub.step) / std::round(1 / scrub.step) + 0.0;
    return Change::to(length_of(std::clamp(rounded, scrub.min, scrub.max), is_percent(shown.present)));
}

Change value_field(Kit& kit, const Shown& shown, Json (*parse)(std::string_view), float width, const Adornment& before,
                   const Adornment& after) {
    const std::string text = shown.own && !shown.mixed ? text_of(shown.written) : "";
    const ImU32 color = is_token(shown.written) ? palette::token : palette::text;
    const Typed typed =
        text_field(kit, {text, shown.mixed ? "Mixed" : text_of(shown.present), color}, width, before, after);
    if (!typed.text) return {};
    if (typed.is_original) return {Change::Kind::revert};
    return typed.text->empty() ? Change{Change::Kind::reset} : Change::to(parse(*typed.text));
}

Change plain_text_field(Kit& kit, const TextBox& box, float width, const Adornment& after) {
    const Typed typed = text_field(kit, box, width, {}, after);
    return !typed.text ? Change{} : typed.is_original ? Change{Change::Kind::revert} : Change::to(*typed.text);
}

Change flag_control(const Shown& shown, bool is_entered) {
    const bool on = !shown.mixed && (shown.written.is_bool() ? shown.written : shown.present).boolean();
    const bool pressed = ImGui::InvisibleButton("flag", {px(30), ImGui::GetFrameHeight()});
    const ImVec2 center = item_box().GetCenter();
    const ImU32 track = on && shown.own ? palette::accent_fill : on ? palette::selected : palette::press;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(center - px(15, 8), center + px(15, 8), track, px(8));
    if (shown.mixed) list.AddRectFilled(center - px(6, 1), center + px(6, 1), palette::text);
    if (!shown.mixed)
        list.AddCircleFilled(center + px(on ? 7 : -7, 0), px(6), shown.own ? palette::text : palette::muted);
    return pressed || is_entered ? Change::to(!on) : Change{};
}

Change part_field(Kit& kit, const char* name, const Shown& shown, const Scrub& scrub, float width) {
    const IdScope id{name};
    Change change;
    const float name_width = std::max(text_width(name), px(11)) + px(11);
    const auto draw_name = [&] {
        ImGui::InvisibleButton("name", {name_width, ImGui::GetFrameHeight()});
        draw_text({item_box().Min + px(7, 0), item_box().Max}, name, palette::muted);
        change = scrub_item(kit, shown, scrub);
    };
    change |= value_field(kit, shown, parse_lengths, width, {name_width, draw_name});
    return change;
}

float half_of(float width) {
    return (width - ImGui::GetStyle().ItemSpacing.x) / 2;
}

Change draw_control(Kit& kit, const PropertyInfo& property, const Shown& shown, float width, Node node) {
    const Value& type = property.initial;
    const StringUse use = property.domain.use;
    using std::holds_alternative;
    if (holds_alternative<bool>(type)) return flag_control(shown, kit.text_boxes.take_focus());
    if (holds_alternative<float>(type)) return value_field(kit, shown, parse_lengths, width);
    if (holds_alternative<Keyword>(type)) return keyword_control(kit, property.domain, shown, width);
    if (holds_alternative<Length>(type)) return length_control(kit, property.domain, shown, width);
    if (holds_alternative<Gap>(type)) return sides_control(kit, property, shown, width, {"Row", "Col"});
    if (holds_alternative<Edges>(type)) return sides_control(kit, property, shown, width, {"T", "R", "B", "L"});
    if (holds_alternative<Corners>(type)) return sides_control(kit, property, shown, width, {"TL", "TR", "BR", "BL"});
    if (holds_alternative<Color>(type)) return color_control(kit, shown, width);
    if (holds_alternative<Fill>(type)) return fill_control(kit, shown, width);
    if (holds_alternative<Shadow>(type)) return shadow_control(kit, shown, width);
    switch (use) {
    case StringUse::text:
    case StringUse::note: return text_control(kit, node.scene(), shown, width);
    case StringUse::json:
        if (names_vector(property.name)) return vector_control(kit, property, shown, width);
        return any_control(kit, node.scene(), shown, width);
    case StringUse::track_list:
    case StringUse::auto_tracks: return track_control(kit, use, shown, width);
    case StringUse::grid_lines: return value_field(kit, shown, parse_name, width);
    default: return name_control(kit, node, property, shown, width);
    }
}

} // namespace stage::editor
