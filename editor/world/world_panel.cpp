#include "world/world_panel.hpp"

#include "document/node_actions.hpp"

#include <algorithm>
#include <cmath>

namespace stage::editor {

void add_world_panels(Context& context) {
    // A prefab's bench has no world of its own.
    if (context.outer) return;
    add_layers_panel(context);
    add_views_panel(context);
    add_lights_panel(context);
    add_masks_panel(context);
    add_sequences_panel(context);
}

void WorldPanel::draw_body() {
    shown_at_ = ImGui::GetFrameCount();
    draw_rows();
}

void WorldPanel::show() {
    shown_at_ = ImGui::GetFrameCount();
    context_.show(title());
    context_.request_frame();
}

void WorldPanel::update() {
    TablePanel::update();
    Hand& hand = context_.shared<Hand>();
    const std::optional<KeyChord> key = ImGui::GetIO().WantTextInput ? std::nullopt : context_.keys.pressed;
    const auto is_a_mode = [&](const Command& command) {
        return command.menu == "View" && command.checked && !key->modifiers.ctrl &&
               std::ranges::count(command.shortcuts, key, KeyChord::parse) > 0;
    };
    const bool leaves = key && std::ranges::any_of(context_.commands.all(), is_a_mode);
    if (std::ranges::count(hands_, hand) > 0 && (leaves || !is_shown() || context_.view.playing)) hand = Hand::empty;
}

bool WorldPanel::press(KeyChord chord) {
    Hand& hand = context_.shared<Hand>();
    if (chord != KeyChord{Key::escape} || std::ranges::count(hands_, hand) == 0) return false;
    hand = Hand::empty;
    return true;
}

void WorldPanel::add_command(std::string name, const char* icon, Action action, std::function<bool()> enabled,
                             bool starts_section) {
    const auto run = [this, action = std::move(action)] {
        show();
        context_.note(as_one_step(document_, action));
    };
    const auto can_run = [this, enabled = std::move(enabled)] {
        return !context_.view.playing && (!enabled || enabled());
    };
    context_.commands.add({"World", std::move(name), icon, {}, run, can_run, starts_section});
}

void WorldPanel::add_hand(std::string name, const char* icon, std::vector<std::string> shortcuts, Hand hand,
                          std::function<bool()> enabled) {
    hands_.push_back(hand);
    Hand& held = context_.shared<Hand>();
    const auto run = [this, hand, &held] {
        held = held == hand ? Hand::empty : hand;
        show();
        // The camera's mode would keep the pointer from the tool.
        context_.commands.choose("Select and move");
    };
    const auto can_run = [this, enabled = std::move(enabled)] {
        return !context_.view.playing && (!enabled || enabled());
    };
    context_.commands.add({"World", std::move(name), icon, std::move(shortcuts), run, can_run, false,
                           [hand, &held] { return held == hand; }});
}

void WorldPanel::command_button(std::string_view name, std::string_view text, bool continues_line) {
    const Command& command = *std::ranges::find(context_.commands.all(), name, &Command::name);
    if (continues_line) ImGui::SameLine();
    if (continues_line && room() < text_width(text) + px(37)) ImGui::NewLine();
    ImGui::BeginDisabled(!command.enabled());
    const std::string tip = command.name + (command.shortcuts.empty() ? "" : "   " + command.shortcuts.front());
    if (action_button(command.icon, text, tip, command.checked && command.checked())) context_.commands.choose(command);
    ImGui::EndDisabled();
}

Change WorldPanel::row(std::string_view name, std::string_view help, const Shown& shown, const Control& control,
                       std::optional<Scrub> scrub) {
    const IdScope id{name};
    const bool is_hovered = is_line_hovered();
    ImGui::BeginGroup();
    ImGui::InvisibleButton("name", {std::min(px(104), std::floor(room() * 0.36F)), ImGui::GetFrameHeight()});
    draw_text({item_box().Min + px(2, 0), item_box().Max}, name, palette::muted);
    tooltip(help);
    Change change = scrub ? scrub_item(kit_, shown, *scrub) : Change{};
    ImGui::SameLine();
    const float width = room_before(1);
    const ImVec2 end = ImGui::GetCursorScreenPos() + ImVec2{width, 0};
    ImGui::BeginGroup();
    change |= control(width);
    ImGui::EndGroup();
    if (shown.own && is_hovered) {
        ImGui::SameLine();
        ImGui::SetCursorScreenPos(end);
        if (icon_button(icon::reset, "Reset", palette::faint)) change = {Change::Kind::reset};
    }
    ImGui::EndGroup();
    return change;
}

Shown WorldPanel::shown_at(const ValuePath& path, const Json& usual) const {
    const Json* own = document_.value({}, path);
    return own ? Shown{*own, catalog_.expanded(*own), true} : Shown{usual, usual};
}

void WorldPanel::property_row(const NodePath& path, const std::string& key, std::string_view name) {
    const Node node = document_.live().node(path);
    const std::vector<const PropertyInfo*> properties = context_.stage.properties_of(node.type());
    const auto found = std::ranges::find(properties, key, &PropertyInfo::name);
    if (!node || found == properties.end()) return;
    const PropertyInfo& property = **found;
    const Json* own = document_.value(path, {key});
    const Shown shown{own ? *own : node.get_json(key), node.get_json(key), own != nullptr};
    const auto control = [&](float width) { return draw_control(kit_, property, shown, width, node); };
    edit(row(name.empty() ? title_of(key) : name, property.help, shown, control, Scrub::of(property)),
         [this, path, key](std::optional<Json> value) { return document_.set(path, key, std::move(value)); });
}

void WorldPanel::number_row(std::string_view name, std::string_view help, const ValuePath& path, const Json& usual,
                            const Scrub& scrub) {
    const Shown shown = shown_at(path, usual);
    edit(row(
             name, help, shown, [&](float width) { return value_field(kit_, shown, parse_lengths, width); }, scrub),
         path);
}

void WorldPanel::parts_row(std::string_view name, std::string_view help, const ValuePath& path, const Json& usual,
                           const std::vector<const char*>& parts, const Scrub& scrub) {
    const Shown shown = shown_at(path, usual);
    const auto part_of = [](const Json& value, std::size_t i) { return value.is_array() ? value[i] : value; };
    // A token that stands for all the parts cannot stand for one.
    const Json& whole = is_token(shown.written) ? shown.present : shown.written;
    const auto control = [&](float width) {
        Change change;
        for (std::size_t i = 0; i < parts.size(); ++i) {
            if (i % 2 == 1) ImGui::SameLine();
            const auto put = [&](Json value) {
                Json::Array all;
                for (std::size_t each = 0; each < parts.size(); ++each) all.push_back(part_of(whole, each));
                all[i] = std::move(value);
                return all;
            };
            const Shown part{part_of(whole, i), part_of(shown.present, i), shown.own};
            change |= part_field(kit_, parts[i], part, scrub, half_of(width)).within(put, part_of(usual, i));
        }
        return change;
    };
    edit(row(name, help, shown, control), path);
}

void WorldPanel::choice_row(std::string_view name, std::string_view help, const ValuePath& path,
                            std::span<const std::string_view> choices, std::string_view usual) {
    const Shown shown = shown_at(path, usual);
    edit(row(name, help, shown, [&](float width) { return choice_field(choices, shown.present.string(), width); }),
         path);
}

void WorldPanel::flag_row(std::string_view name, std::string_view help, const ValuePath& path, bool usual) {
    const Shown shown = shown_at(path, usual);
    const Change change = row(name, help, shown, [&](float) { return flag_control(shown); });
    edit(change && change.value == Json{usual} ? Change{Change::Kind::reset} : change, path);
}

void WorldPanel::color_row(std::string_view name, std::string_view help, const ValuePath& path, const Json& usual) {
    const Shown shown = shown_at(path, usual);
    edit(row(name, help, shown, [&](float width) { return color_control(kit_, shown, width); }), path);
}

void WorldPanel::warning(std::string_view text) {
    ImGui::Dummy({px(20), ImGui::GetTextLineHeight()});
    draw_text(item_box(), icon::warning, palette::own, 0.5F);
    ImGui::SameLine();
    wrapped_text(text, palette::own);
}

} // namespace stage::editor
