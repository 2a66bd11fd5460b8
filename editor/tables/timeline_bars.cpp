// TimelinePanel: the toolbar above the lanes, and the bar for the selected keys below them.

#include "tables/timeline_panel.hpp"

#include "document/property_named.hpp"
#include "document/scene_rewrite.hpp"
#include "inspector/icons.hpp"
#include "inspector/value_text.hpp"
#include "tables/easing_field.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace stage::editor {
namespace {

constexpr Scrub time_scrub{0.01, 0};
constexpr std::string_view modes[] = {"once", "loop", "pingpong"};
/// Listed first, as they are what most timelines drive.
constexpr std::string_view usual_properties[] = {"x", "y", "opacity", "rotation", "scale_x", "scale_y", "tint"};

/// A switch that is written only while it is on.
Change switch_field(bool on) {
    const Change change = flag_control({on, on, true});
    return change && on ? Change{Change::Kind::reset} : change;
}

} // namespace

void TimelinePanel::edit_setting(Change done, const char* name) {
    edit(std::move(done), [this, name](const std::optional<Json>& value) {
        return change([&](Json& json) { set_setting(json, name, value); });
    });
}

void TimelinePanel::edit_keys(Change done, const char* name) {
    edit(std::move(done), [this, name](const std::optional<Json>& value) {
        return change([&](Json& json) { set_in_keys(json, selected_, name, value); });
    });
}

void TimelinePanel::draw_toolbar(const Json& timeline) {
    draw_timeline_menu(px(170) - ImGui::GetFrameHeight());
    if (row_button(icon::options, "Name and settings")) ImGui::OpenPopup("settings");
    ImGui::SetNextWindowSize({px(320), 0});
    if (ImGui::BeginPopup("settings")) {
        draw_settings(timeline);
        ImGui::EndPopup();
    }

    ImGui::SameLine(0, px(8));
    if (icon_button(clock_ ? icon::hold : icon::run, "Play or pause (Space)", palette::text)) toggle_playing();
    if (row_button(icon::halt, "Leave the preview (Escape)", is_previewing_ ? palette::own : palette::faint)) stop();
    ImGui::SameLine();
    const Json time = std::round(playhead_ * 100) / 100;
    const Change moved = number_field(kit_, "At", &time, {}, time_scrub, px(78));
    if (moved.kind == Change::Kind::set) seek(moved.value.number());
    ImGui::SameLine();
    label(fmt::format("of {:g} s", duration_of(timeline)), palette::faint);

    ImGui::SameLine(0, 0);
    ImGui::SameLine(0, std::max(room() - text_width("TrackMarker") - px(74) - ImGui::GetStyle().ItemSpacing.x, px(8)));
    if (action_button(icon::add, "Track",
                      document_.selection().empty()
                          ? "Animate whatever the timeline is played on, as nothing is selected"
                          : "Animate a property of the selected node"))
        ImGui::OpenPopup("offers");
    if (const auto property = pick_popup(kit_, {[this](std::string_view) { return properties_to_animate(); }}))
        later([this, property] { return add_track(*property); });
    ImGui::SameLine();
    if (action_button(icon::marker, "Marker", "Send the game an action at the playhead"))
        change_later([this](Json& json) { selected_ = {put_marker(json, playhead_, "action")}; });
}

void TimelinePanel::draw_timeline_menu(float width) {
    if (!begin_dropdown("timelines", name_, palette::text, width)) return;
    for (const Catalog::Entry& entry : catalog_.entries("timelines")) {
        if (!menu_item(entry.name == name_ ? icon::check : nullptr, entry.name, entry.source)) continue;
        afterwards([this, name = entry.name] { open(name); });
    }
    ImGui::Separator();
    if (menu_item(icon::add, "New timeline")) later([this] { return add_timeline(); });
    if (menu_item(icon::duplicate, "Duplicate")) {
        later([this] {
            const std::string copy = catalog_.new_name("timelines", name_);
            Result<> added = set_strictly(document_, {"timelines", copy}, *timeline());
            if (added) open(copy);
            return added;
        });
    }
    if (menu_item(icon::trash, "Delete", {}, document_.value({}, {"timelines", name_})))
        delete_later("timelines", name_);
    ImGui::EndPopup();
}

void TimelinePanel::draw_settings(const Json& timeline) {
    const auto row = [&](const char* key, std::string_view name, std::string_view help, const auto& draw) {
        const IdScope id{key};
        row_name(name, help);
        edit_setting(draw(), key);
    };
    if (const Catalog::Entry entry = *catalog_.find("timelines", name_); entry.is_own()) {
        row_name("Name");
        entry_name_field("timelines", name_, room(), [this](const std::string& name) { name_ = name; });
    } else {
        empty_note(fmt::format("From {}. An edit makes a copy in this scene.", entry.source));
    }
    row("mode", "Mode", "Whether it repeats.", [&] {
        const Change chosen = choice_field(modes, timeline.find("mode") ? timeline["mode"].string() : modes[0], room());
        return chosen.value.string() == modes[0] ? Change{Change::Kind::reset} : chosen;
    });
    row("duration", "Duration", "By default, the time of the last key or marker.", [&] {
        const double last = last_time_of(timeline);
        return number_field(kit_, "s", timeline.find("duration"), last, {0.01, last}, room());
    });
    row("autoplay", "Autoplay", "Starts when the scene is loaded.",
        [&] { return switch_field(timeline["autoplay"].boolean()); });
    row("remove", "Remove at end", "Removes the node that it was played on.",
        [&] { return switch_field(timeline["remove"].boolean()); });
    row("on_end", "On end", "The action that the game hears when it ends.",
        [&] { return words_field(kit_, timeline["on_end"].string(), "No action", room()); });
    row("note", "Note", {}, [&] { return words_field(kit_, timeline["note"].string(), "None", room()); });
}

std::vector<Offer> TimelinePanel::properties_to_animate() const {
    const Node node = document_.live().node(document_.selection());
    std::vector<Offer> offers;
    for (const PropertyInfo* property : context_.stage.properties_of(node ? node.type() : "layer")) {
        if (property->domain.in_states && !std::holds_alternative<String>(property->initial))
            offers.push_back({property->name, title_of(property->group)});
    }
    std::ranges::stable_sort(offers, {},
                             [](const Offer& offer) { return std::ranges::find(usual_properties, offer.name); });
    return offers;
}

void TimelinePanel::draw_key_bar(const Json& timeline) {
    const KeySet& keys = drag_ ? drag_->keys : selected_;
    if (keys.empty()) {
        return label(timeline["tracks"].items().empty()
                         ? "Select a node, and add a track for one of its properties."
                         : "Double-click a lane to add a key, or change the node and press K.",
                     palette::faint);
    }
    const KeyRef first = *keys.begin();
    const Json& key = *find_key(timeline, first);
    // What is typed into a field must not carry over to another track's key.
    const IdScope id{first.track};
    const Change timed = number_field(kit_, "Time", key.find("time"), 0, time_scrub, px(96));
    edit(timed.kind == Change::Kind::reset ? Change{} : timed, [this](const std::optional<Json>& time) {
        return change([&](Json& json) {
            const Json* moved = selected_.empty() ? nullptr : find_key(json, *selected_.begin());
            if (moved) selected_ = shift_keys(json, selected_, time->number() - (*moved)["time"].number());
        });
    });
    ImGui::SameLine();
    const float easing_width = px(150);
    const float value_width = std::clamp(room_before(2) - easing_width - px(12), px(60), px(260));
    const bool is_one_track = keys.rbegin()->track == first.track;
    if (!is_one_track) {
        label(count_of(keys.size(), "key"));
    } else if (first.track == KeyRef::markers) {
        const Change named = words_field(kit_, key["action"].string(), "The action's name", value_width);
        edit_keys(named.kind == Change::Kind::reset ? Change{} : named, "action");
    } else {
        draw_key_value(timeline, first, value_width);
    }
    if (keys.rbegin()->track != KeyRef::markers) {
        ImGui::SameLine();
        const PropertyInfo& easings = *property_named(context_.stage, "transition_easing");
        edit_keys(easing_field(easings, key["easing"].string(), easing_width), "easing");
    }
    ImGui::SameLine();
    if (icon_button(icon::duplicate, "Copy to the playhead (Ctrl+D)"))
        change_later([this](Json& json) { selected_ = copy_keys(json, selected_, playhead_); });
    if (row_button(icon::trash, "Delete (Delete)"))
        change_later([this](Json& json) { remove_keys(json, std::exchange(selected_, {})); });
}

void TimelinePanel::draw_key_value(const Json& timeline, KeyRef key, float width) {
    const Json& track = timeline["tracks"][key.track];
    const PropertyInfo* property = property_named(context_.stage, track["property"].string());
    if (!property) return label("Unknown property", palette::danger);
    const Json* value = find_key(timeline, key)->find("value");
    const Json present =
        value ? catalog_.expanded(*value) : target_of(track["target"].string()).get_json(property->name);
    const Shown shown{value ? *value : present, present, value != nullptr};
    const IdScope id{"value"};

    const Value& type = property->initial;
    if (std::holds_alternative<float>(type)) {
        const Shown number = value ? shown : Shown{{}, "As at the start"};
        return edit_keys(part_field(kit_, "Value", number, Scrub::of(*property), width), "value");
    }
    const bool is_one_line = std::holds_alternative<Length>(type) || std::holds_alternative<Color>(type) ||
                             std::holds_alternative<Keyword>(type) || std::holds_alternative<bool>(type);
    if (is_one_line) return edit_keys(draw_control(kit_, *property, shown, width), "value");
    const std::string summary = !value ? "As at the start" : value->is_object() ? "Edit…" : text_of(*value);
    if (!begin_dropdown("value", summary, palette::text, width)) return;
    edit_keys(draw_control(kit_, *property, shown, px(260)), "value");
    if (menu_item(icon::reset, "As at the start")) edit_keys({Change::Kind::reset}, "value");
    ImGui::EndPopup();
}

} // namespace stage::editor
