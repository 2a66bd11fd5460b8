// Inspector: one row, from its name to the edit that it makes.

#include "inspector/inspector.hpp"

#include "inspector/icons.hpp"
#include "inspector/json_editor.hpp"
#include "inspector/property_kinds.hpp"
#include "inspector/value_text.hpp"

#include <stage/property_json.hpp>

#include <algorithm>
#include <sstream>

namespace stage::editor {
namespace {

using Source = ValueSource::Kind;

std::string toggled(const std::string& classes, const std::string& name, bool on) {
    std::string result;
    std::istringstream words{classes};
    for (std::string word; words >> word;) {
        if (word != name) result += word + ' ';
    }
    return on ? result + name : result.substr(0, result.size() - 1);
}

/// Neighbours differ in their last words, so the first are the ones to go.
std::string fitted_name(std::string_view name, float width) {
    std::string shown{name};
    while (text_width(shown) > width && name.find(' ') != std::string_view::npos) {
        name.remove_prefix(name.find(' ') + 1);
        shown = (imgui::has_glyph(u'…') ? "…" : "..") + std::string{name};
    }
    return shown;
}

ImU32 mark_of(Source source) {
    switch (source) {
    case Source::initial: return palette::none;
    case Source::inherited: return palette::faint;
    case Source::own: return palette::own;
    case Source::binding: return palette::bound;
    default: return palette::accent;
    }
}

std::string described(const ValueSource& source) {
    std::string text;
    switch (source.kind) {
    case Source::initial: return "the default";
    case Source::inherited: return "inherited from a node around it";
    case Source::binding: return "bound to " + source.name;
    case Source::own: text = "its own value"; break;
    case Source::type: text = "from the style of every " + source.name; break;
    case Source::prefab: text = "from the prefab " + source.name; break;
    case Source::style: text = "from the class " + source.name; break;
    }
    if (source.state != State::always) text += ", while " + std::string{name_of(source.state)};
    if (source.themed["string"].is_string()) return text + ", the message " + text_of(source.themed["string"]);
    if (source.themed.is_null()) return text;
    return text + (source.themed.is_object() ? ", with tokens" : ", " + text_of(source.themed));
}

/// The grid's names are too long for a row, and their heading says the first word.
std::string row_title(const PropertyInfo& property) {
    return title_of(property.name.substr(property.name.starts_with("grid_") ? 5 : 0));
}

/// What a value is once its tokens are read; null if the property does not take it.
Json resolved(Node node, const PropertyInfo& property, const Json& value) {
    const Result<Json> read = resolve_value(node, property.name, value);
    return read ? *read : Json{};
}

/// Whether the row is so far out of view that the room it last took will do. Tab still reaches those just outside.
bool skip_row() {
    const float height = ImGui::GetStateStorage()->GetFloat(ImGui::GetID("height"), ImGui::GetFrameHeight());
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    if (ImGui::IsRectVisible(corner - px(0, 96), corner + ImVec2{1, height} + px(0, 96))) return false;
    ImGui::Dummy({1, height});
    return true;
}

Change token_items(Node node, const PropertyInfo& property) {
    Change change;
    bool any_fits = false;
    for (const std::string& name : node.scene().token_names()) {
        const Json value = resolved(node, property, "$" + name);
        // A color is a string too, and would pass for any name.
        const auto color = Color::parse(value.string());
        if (value.is_null() || (color && std::holds_alternative<String>(property.initial))) continue;
        if (!std::exchange(any_fits, true)) ImGui::Separator();
        if (menu_item(color ? nullptr : icon::token, name, value.is_object() ? "" : text_of(value)))
            change = Change::to("$" + name);
        if (color) draw_swatch({item_box().Min + px(6, 5), item_box().Min + px(22, 21)}, *color);
    }
    return change;
}

Change message_item(Scene scene, const Shown& shown) {
    if (shown.written.is_object())
        return menu_item(icon::label, "Use plain text") ? Change::to(shown.present) : Change{};
    const std::vector<std::string> keys = message_keys(scene);
    if (!menu_item(icon::message, "Use a message", keys.empty() ? "the scene has none" : "", !keys.empty())) return {};
    const auto same = std::ranges::find_if(keys, [&](const std::string& key) {
        const Result<std::string> text = scene.translate(key);
        return text && *text == shown.present.string();
    });
    return Change::to(Json::Object{{"string", same == keys.end() ? keys.front() : *same}});
}

} // namespace

float Inspector::begin_row(std::string_view name, ImU32 mark, std::string_view help) {
    const float width = ImGui::GetContentRegionAvail().x;
    // Rows line up whether or not they have a scrollbar beside them.
    const float name_width =
        std::floor(std::max(px(104), (width + ImGui::GetCurrentWindow()->ScrollbarSizes.x) * 0.31F));
    ImGui::InvisibleButton("name", {name_width, ImGui::GetFrameHeight()});
    const ImRect box = item_box();
    ImGui::GetWindowDrawList()->AddCircleFilled({box.Min.x + px(4), box.GetCenter().y}, px(5) / 2, mark);
    const bool is_own = mark == palette::own || mark == palette::bound;
    const ImRect room{box.Min + px(12, 0), box.Max};
    draw_text(room, fitted_name(name, room.GetWidth()), is_own ? palette::text : palette::muted);
    tooltip(help);
    return std::max(width - name_width - ImGui::GetStyle().ItemSpacing.x - 2 * button_width(), px(96));
}

void Inspector::end_row(Subject& subject, const std::string& row, Change change, const Setter& set) {
    using Kind = Change::Kind;
    if (ImGui::IsItemActive()) busy_key_ = row;
    if (change) {
        // Escape lets go of a text box in the frame in which it changes it.
        if (const ImGuiID active = ImGui::GetActiveID(); active != 0 && active != gesture_item_) subject.end_gesture();
        gesture_item_ = ImGui::GetActiveID();
        has_gesture_ = true;
        Result<> done;
        if (change.kind == Kind::set) done = set(std::move(change.value));
        if (change.kind == Kind::reset) done = set(std::nullopt);
        if (change.kind == Kind::refuse) done = Error{std::string{change.value.string()}};
        // A refused 5000 must not leave behind the 500 that was typed on the way.
        if (!done || change.kind == Kind::revert) subject.cancel_gesture();
        refused_key_ = done ? "" : row;
        refusal_ = done.error().text();
    }
    if (refused_key_ != row) return;
    ImGui::Indent(px(12));
    wrapped_text(refusal_, palette::danger);
    ImGui::Unindent(px(12));
}

void Inspector::end_row(Subject& subject, const std::string& key, State state, Change change) {
    end_row(subject, key, std::move(change),
            [&](std::optional<Json> value) { return subject.set(key, std::move(value), state); });
}

void Inspector::draw_name_row(Subject& subject, const std::string& key, std::string_view help) {
    const IdScope id{key};
    const Json* own = subject.own().find(key);
    const float width = begin_row(title_of(key), own ? palette::own : palette::none, help) + 2 * button_width();
    ImGui::SameLine();
    Change change;
    const auto menu = [&] { change = draw_class_menu(subject); };
    const Shown shown{own ? *own : Json{}, "none", own != nullptr, subject.is_mixed(key, State::always)};
    change |= value_field(kit_, shown, parse_name, width, {},
                          key == "class" ? Adornment{ImGui::GetFrameHeight(), menu} : Adornment{});
    end_row(subject, key, State::always, std::move(change));
}

Change Inspector::draw_class_menu(const Subject& subject) {
    if (icon_button(icon::open, "Add or remove a style", palette::faint)) ImGui::OpenPopup("styles");
    if (!begin_list_popup("styles")) return {};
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
    const bool is_in_use = property.name == busy_key_ || property.name == open_binding_;
    if (!is_in_use && skip_row()) return;
    const float top = ImGui::GetCursorPosY();
    Change change = draw_value(subject, property);
    end_row(subject, property.name, state_, std::move(change));
    if (state_ == State::always) draw_binding(subject, property.name, property.domain.use == StringUse::text);
    ImGui::GetStateStorage()->SetFloat(ImGui::GetID("height"),
                                       ImGui::GetCursorPosY() - top - ImGui::GetStyle().ItemSpacing.y);
}

Change Inspector::draw_value(Subject& subject, const PropertyInfo& property) {
    const Node node = subject.node();
    const Json* own = own_block(subject).find(property.name);
    ValueSource source = source_of(node, property.name);
    const bool is_bound = source.kind == Source::binding;
    Shown shown{{}, node.get_json(property.name), own != nullptr, subject.is_mixed(property.name, state_)};
    const bool is_message = !own && property.domain.use == StringUse::text && source.themed.is_object();
    // The editor's canvas holds a selected dialog open.
    if (property.name == "open" && source.kind == Source::initial) shown.present = false;
    shown.written = own ? *own : is_message ? source.themed : shown.present;
    if (own && (state_ != State::always || is_bound)) shown.present = resolved(node, property, *own);
    // In a style or a state's block, the subject's own values are not the node's.
    if (own && source.kind != Source::own && !(is_bound && state_ == State::always)) source = {Source::own, {}, state_};

    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImRect line{corner, corner + ImVec2{ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()}};
    const bool hovered =
        ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) && line.Contains(ImGui::GetMousePos());
    if (hovered)
        hovered_source_ = title_of(property.name) + ": " + (shown.mixed ? "differs among them" : described(source));
    ImGui::BeginGroup();
    const ImU32 mark = !own && source.kind == Source::own ? palette::accent : mark_of(source.kind);
    const float width = begin_row(row_title(property), mark, property.name + "\n" + property.help);
    Change change = shown.mixed ? Change{} : scrub_item(kit_, shown, Scrub::of(property));
    ImGui::SameLine();
    const float control_end = ImGui::GetCursorScreenPos().x + width;
    ImGui::BeginGroup();
    change |= draw_control(kit_, property, shown, width, node);
    ImGui::EndGroup();

    ImGui::SameLine();
    ImGui::SetCursorScreenPos({control_end, corner.y});
    change |= draw_row_menu(subject, property, shown, hovered);
    ImGui::SameLine(0, 0);
    if (!shown.own && !shown.mixed) {
        ImGui::Dummy({button_width(), 0});
    } else if (icon_button(icon::reset, "Reset, so that the styles decide", palette::faint, button_width())) {
        change = {Change::Kind::reset};
    }
    if (property.domain.use == StringUse::json && !names_vector(property.name) && !shown.mixed &&
        has_rows(shown.written, node.scene()))
        change |= json_control(kit_, shown.written, line.GetWidth() - button_width(), node.scene());
    ImGui::EndGroup();
    return change;
}

Change Inspector::draw_row_menu(const Subject& subject, const PropertyInfo& property, const Shown& shown,
                                bool visible) {
    if (!visible) {
        ImGui::Dummy({button_width(), 0});
    } else if (icon_button(icon::token, "Use a token, a binding or a message", palette::muted, button_width())) {
        ImGui::OpenPopup("sources");
    }
    if (!begin_list_popup("sources")) return {};
    const bool can_bind = subject.kind() != Subject::Kind::style && state_ == State::always;
    if (menu_item(icon::binding, "Bind to data", {}, can_bind)) start_binding(property.name);
    Change change;
    if (property.domain.use == StringUse::text) change = message_item(subject.node().scene(), shown);
    if (property.domain.takes_tokens()) change = token_items(subject.node(), property);
    ImGui::EndPopup();
    return change;
}

} // namespace stage::editor
