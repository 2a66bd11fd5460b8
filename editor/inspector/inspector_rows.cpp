// Inspector: one row, from its name to the edit that it makes.

#include "inspector/inspector.hpp"

#include "inspector/icons.hpp"
#include "inspector/value_text.hpp"

#include <stage/property_json.hpp>

#include <algorithm>
#include <sstream>

namespace stage::editor {
namespace {

/// The width of each of the two buttons that end a row.
float button_width() {
    return px(20);
}

bool takes_tokens(const PropertyInfo& property) {
    return property.domain.use != StringUse::text && property.domain.use != StringUse::json;
}

std::string toggled(const std::string& classes, const std::string& name, bool on) {
    std::string result;
    std::istringstream words{classes};
    for (std::string word; words >> word;) {
        if (word != name) result += word + ' ';
    }
    return on ? result + name : result.substr(0, result.size() - 1);
}

} // namespace

float Inspector::begin_row(std::string_view name, bool own, std::string_view help) {
    const float width = ImGui::GetContentRegionAvail().x;
    // Rows line up whether or not they have a scrollbar beside them.
    const float name_width =
        std::floor(std::max(px(104), (width + ImGui::GetCurrentWindow()->ScrollbarSizes.x) * 0.31F));
    ImGui::InvisibleButton("name", {name_width, ImGui::GetFrameHeight()});
    const ImRect box = item_box();
    if (own)
        ImGui::GetWindowDrawList()->AddCircleFilled({box.Min.x + px(4), box.GetCenter().y}, px(5) / 2, palette::own);
    draw_text({box.Min + px(12, 0), box.Max}, name, own ? palette::text : palette::muted);
    tooltip(help);
    return std::max(width - name_width - ImGui::GetStyle().ItemSpacing.x - 2 * button_width(), px(96));
}

void Inspector::end_row(Subject& subject, const std::string& key, State state, Change change) {
    using Kind = Change::Kind;
    if (change) {
        // Escape lets go of a text box in the frame in which it changes it.
        if (const ImGuiID active = ImGui::GetActiveID(); active != 0 && active != gesture_item_) subject.end_gesture();
        gesture_item_ = ImGui::GetActiveID();
        Result<> done;
        if (change.kind == Kind::set) done = subject.set(key, std::move(change.value), state);
        if (change.kind == Kind::reset) done = subject.set(key, std::nullopt, state);
        if (change.kind == Kind::refuse) done = Error{std::string{change.value.string()}};
        // A refused 5000 must not leave behind the 500 that was typed on the way.
        if (!done || change.kind == Kind::revert) subject.cancel_gesture();
        refused_key_ = done ? "" : key;
        refusal_ = done.error().text();
    }
    if (refused_key_ != key) return;
    ImGui::Indent(px(12));
    wrapped_text(refusal_, palette::danger);
    ImGui::Unindent(px(12));
}

void Inspector::draw_name_row(Subject& subject, const std::string& key, std::string_view help) {
    const IdScope id{key};
    const Json* own = subject.own().find(key);
    const float width = begin_row(title_of(key), own, help) + 2 * button_width();
    ImGui::SameLine();
    Change change;
    const auto menu = [&] { change = draw_class_menu(subject); };
    change |= value_field(
        kit_, {own ? *own : Json{}, "none", own != nullptr}, [](std::string_view text) { return Json{text}; }, width,
        {}, key == "class" ? Adornment{ImGui::GetFrameHeight(), menu} : Adornment{});
    if (ImGui::IsItemActive()) busy_key_ = key;
    end_row(subject, key, State::always, std::move(change));
}

Change Inspector::draw_class_menu(const Subject& subject) {
    if (icon_button(icon::open, "Add or remove a style", palette::faint)) ImGui::OpenPopup("styles");
    if (!ImGui::BeginPopup("styles")) return {};
    Change change;
    const std::string classes{subject.own()["class"].string()};
    const std::vector<std::string> types = stage_.type_names();
    for (const std::string& name : subject.node().scene().style_names()) {
        const bool has = toggled(classes, name, false) != toggled(classes, "", false);
        if (!has && std::ranges::count(types, name) > 0) continue;
        if (menu_item(has ? icon::check : nullptr, name)) change = Change::to(toggled(classes, name, !has));
    }
    ImGui::EndPopup();
    return change;
}

void Inspector::draw_property(Subject& subject, const PropertyInfo& property) {
    const IdScope id{property.name};
    const Json* own = own_block(subject).find(property.name);
    Shown shown{{}, subject.node().get_json(property.name), own != nullptr};
    shown.written = own ? *own : shown.present;
    if (own && state_ != State::always) shown.present = resolved(subject.node(), property, *own);

    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImRect line{corner, corner + ImVec2{ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()}};
    ImGui::BeginGroup();
    const float width = begin_row(title_of(property.name), shown.own, property.name + "\n" + property.help);
    Change change = scrub_item(kit_, shown, Scrub::of(property));
    ImGui::SameLine();
    const float control_end = ImGui::GetCursorScreenPos().x + width;
    ImGui::BeginGroup();
    change |= draw_control(kit_, property, shown, width);
    ImGui::EndGroup();

    ImGui::SameLine();
    ImGui::SetCursorScreenPos({control_end, corner.y});
    const bool hovered =
        ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) && line.Contains(ImGui::GetMousePos());
    change |= draw_token_menu(subject.node(), property, hovered && takes_tokens(property));
    ImGui::SameLine(0, 0);
    if (!shown.own) {
        ImGui::Dummy({button_width(), 0});
    } else if (icon_button(icon::reset, "Reset, so that the styles decide", palette::faint, button_width())) {
        change = {Change::Kind::reset};
    }
    ImGui::EndGroup();
    if (ImGui::IsItemActive()) busy_key_ = property.name;
    end_row(subject, property.name, state_, std::move(change));
}

Json Inspector::resolved(Node node, const PropertyInfo& property, const Json& value) {
    const std::optional<Value> read = from_json(property, value);
    if (!read) return {};
    if (!std::holds_alternative<Themed>(*read)) return to_json(property, *read);
    const auto [entry, is_new] = resolved_.try_emplace({property.name, value.compact()});
    if (is_new) {
        // Only a node can read a scene's tokens, so one is borrowed.
        const Node layer = node.scene().add_layer();
        const Node reader = node.parent() ? layer.add(node.type()) : layer;
        if (reader.set_json(property.name, value)) entry->second = reader.get_json(property.name);
        layer.remove();
    }
    return entry->second;
}

Change Inspector::draw_token_menu(Node node, const PropertyInfo& property, bool visible) {
    if (!visible) {
        ImGui::Dummy({button_width(), 0});
    } else if (icon_button(icon::token, "Use a token", palette::faint, button_width())) {
        ImGui::OpenPopup("tokens");
    }
    ImGui::SetNextWindowSizeConstraints({}, {FLT_MAX, px(420)});
    if (!ImGui::BeginPopup("tokens")) return {};
    Change change;
    bool any_fits = false;
    for (const std::string& name : node.scene().token_names()) {
        const Json value = resolved(node, property, "$" + name);
        if (value.is_null()) continue;
        any_fits = true;
        const auto color = Color::parse(value.string());
        if (menu_item(color ? nullptr : icon::token, name, value.is_object() ? "" : text_of(value)))
            change = Change::to("$" + name);
        if (color) draw_swatch({item_box().Min + px(6, 5), item_box().Min + px(22, 21)}, *color);
    }
    if (!any_fits) menu_item(nullptr, "No token fits this property", {}, false);
    ImGui::EndPopup();
    return change;
}

} // namespace stage::editor
