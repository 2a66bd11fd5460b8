// Inspector: the head, and which rows are listed.

#include "inspector/inspector.hpp"

#include "inspector/icons.hpp"
#include "inspector/node_types.hpp"
#include "inspector/pickers.hpp"
#include "inspector/property_kinds.hpp"
#include "inspector/value_text.hpp"

#include <stage/property_json.hpp>

#include <algorithm>
#include <utility>

namespace stage::editor {
namespace {

constexpr State all_states[] = {State::always,  State::over,    State::down,
                                State::focused, State::checked, State::disabled};

struct Group {
    std::string name;
    std::vector<const PropertyInfo*> properties = {};
};

/// The built-in properties that matter most to a thing in a 3D view.
bool colors_3d(std::string_view property) {
    return property == "color" || property == "opacity" || property == "emission";
}

/// In the table's order, but for those that make this type what it is, which come first.
std::vector<Group> groups_of(const std::vector<const PropertyInfo*>& properties, const Stage& stage,
                             std::string_view type) {
    const std::vector<const PropertyInfo*> common = stage.properties_of("panel");
    std::vector<std::string> type_titles = stage.type_names();
    for (std::string& name : type_titles) name = title_of(name);
    const std::string own_heading{type};
    std::vector<Group> groups;
    std::ptrdiff_t leading = 0;
    const std::string* last_group = nullptr;
    auto group = groups.end();
    for (const PropertyInfo* property : properties) {
        const std::string& heading = is_3d_member(type) && colors_3d(property->name) ? own_heading : property->group;
        if (!last_group || *last_group != heading) {
            last_group = &heading;
            const bool is_common = std::ranges::count(common, *last_group, &PropertyInfo::group) > 0;
            // A property that types share stands under the name of the first that had it.
            const bool is_of_a_type = !is_common && std::ranges::count(type_titles, title_of(*last_group)) > 0;
            const std::string name = is_of_a_type ? title_of(type) : *last_group;
            group = std::ranges::find(groups, name, &Group::name);
            const bool leads = name == title_of(type) || !is_common;
            if (group == groups.end()) group = groups.insert(leads ? groups.begin() + leading++ : groups.end(), {name});
        }
        group->properties.push_back(property);
    }
    return groups;
}

/// Enter in the filter goes to the first row, which for "font size" must not be `min_font_size`.
void put_named_first(std::vector<Group>& groups, std::string_view filter) {
    const auto is_named = [&](const PropertyInfo* property) {
        return property->name.size() == filter.size() && mentions(property->name, filter);
    };
    for (auto group = groups.begin(); group != groups.end(); ++group) {
        std::vector<const PropertyInfo*>& rows = group->properties;
        const auto row = std::ranges::find_if(rows, is_named);
        if (row == rows.end()) continue;
        std::rotate(rows.begin(), row, row + 1);
        std::rotate(groups.begin(), group, group + 1);
        return;
    }
}

} // namespace

void Inspector::draw(Subject& subject) {
    const Subject::Kind kind = subject.kind();
    if (kind != Subject::Kind::style) draw_title(subject);
    if (kind == Subject::Kind::node && subject.count() == 1)
        draw_name_row(subject, "id", "The name that the game finds this node by; unique in the scene.");
    if (kind != Subject::Kind::style) draw_name_row(subject, "class", "Styles, separated by spaces. Later ones win.");
    ImGui::Spacing();
    draw_states(subject);
    draw_filter();

    hovered_source_.clear();
    ImGui::BeginChild("properties", {0, -ImGui::GetTextLineHeightWithSpacing()}, false,
                      ImGuiWindowFlags_AlwaysVerticalScrollbar);
    draw_groups(subject);
    ImGui::EndChild();
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, ImGui::GetTextLineHeight()});
    draw_any_text(kit_, item_box(), hovered_source_, palette::muted);

    // A gesture that another panel has open is not the inspector's to end.
    if (has_gesture_ && (gesture_item_ == 0 || gesture_item_ != ImGui::GetActiveID())) {
        subject.end_gesture();
        gesture_item_ = 0;
        has_gesture_ = false;
    }
    if (!ImGui::IsAnyItemActive()) busy_key_.clear();
}

void Inspector::leave() {
    if (!busy_key_.empty()) ImGui::ClearActiveID();
    refused_key_.clear();
    open_binding_.clear();
}

void Inspector::draw_title(Subject& subject) {
    const Json& own = subject.own();
    const bool is_instance = own["prefab"].is_string() && !subject.is_mixed("prefab", State::always);
    const bool are_alike = subject.types().size() == 1;
    const std::string type{own["type"].is_string() ? own["type"].string() : subject.node().type()};
    label(is_instance ? icon::instance : are_alike ? icon_for_type(type) : icon::node_types, palette::accent);
    ImGui::SameLine(0, px(8));
    heading(kit_, is_instance ? std::string{own["prefab"].string()} : are_alike ? title_of(type) : "Several types");
    Change change;
    if (subject.can_change_type()) {
        ImGui::SameLine(0, px(2));
        if (icon_button(icon::open, "Change the type", palette::faint, button_width())) ImGui::OpenPopup("types");
        if (begin_list_popup("types")) {
            for (const std::string& other : stage_.type_names()) {
                if (other == "layer" || is_part_type(other)) continue;
                if (!menu_item(icon_for_type(other), title_of(other))) continue;
                change = other == "panel" ? Change{Change::Kind::reset} : Change::to(other);
            }
            ImGui::EndPopup();
        }
    }
    ImGui::SameLine(0, px(8));
    if (type != subject.node().type()) {
        label("unknown type, drawn as a panel", palette::danger);
    } else {
        label(subject.count() > 1 ? std::to_string(subject.count()) + " nodes"
              : is_instance       ? "an instance"
                                  : "",
              palette::faint);
    }
    end_row(subject, "type", State::always, std::move(change));
}

void Inspector::draw_states(const Subject& subject) {
    const auto title = [](State state) { return state == State::always ? "Base" : title_of(name_of(state)); };
    const float width = ImGui::GetContentRegionAvail().x;
    float spare = width;
    for (const State state : all_states) spare -= text_width(title(state));
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    draw_frame({corner, corner + ImVec2{width, ImGui::GetFrameHeight()}}, palette::desk);
    for (const State state : all_states) {
        const std::string name = title(state);
        if (state != State::always) ImGui::SameLine(0, 0);
        const float tab_width = std::floor(text_width(name) + spare / std::size(all_states));
        if (ImGui::InvisibleButton(name.c_str(), {std::max(tab_width, px(8)), ImGui::GetFrameHeight()})) {
            state_ = state;
            leave();
        }
        const ImRect box = item_box();
        if (state == state_) draw_frame({box.Min + px(2, 2), box.Max - px(2, 2)}, palette::press);
        const bool has_values = !subject.own()["states"][name_of(state)].members().empty();
        const bool is_lit = state == state_ || ImGui::IsItemHovered();
        draw_text(box, name, has_values ? palette::own : is_lit ? palette::text : palette::muted, 0.5F);
        tooltip(state == State::always ? "Values that always apply." : "Values that apply only in this state.");
    }
}

void Inspector::draw_filter() {
    const IdScope id{"filter"};
    const auto draw_switch = [&] {
        if (icon_button("Own", "List only this node's own values", only_own_ ? palette::own : palette::faint, px(44)))
            only_own_ = !only_own_;
    };
    if (std::exchange(wants_filter_focus_, false)) kit_.text_boxes.focus_next();
    const bool entered = ImGui::GetActiveID() == ImGui::GetID("##text") && imgui::is_enter_pressed();
    search_field(kit_, filter_, "Filter properties", ImGui::GetContentRegionAvail().x, {px(44), draw_switch});
    if (entered) kit_.text_boxes.focus_next();
}

bool Inspector::draw_group_header(std::string_view name, std::ptrdiff_t own_count) const {
    const bool forced_open = !filter_.empty();
    const IdScope id{name};
    const ImGuiID key = ImGui::GetID("open");
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    if (ImGui::InvisibleButton("group", {ImGui::GetContentRegionAvail().x, px(34)}) && !forced_open)
        storage.SetBool(key, !storage.GetBool(key, true));
    const bool open = forced_open || storage.GetBool(key, true);
    ImRect box = item_box();
    box.Min.y += px(4);
    ImGui::GetWindowDrawList()->AddLine(box.Min, {box.Max.x, box.Min.y}, palette::line);
    box.Min.y += px(3);
    draw_text(box, open ? icon::open : icon::closed, ImGui::IsItemHovered() ? palette::text : palette::faint, 1);
    if (own_count > 0) draw_text({box.Min, box.Max - px(24, 0)}, std::to_string(own_count), palette::own, 1);
    imgui::push_font(kit_.theme.strong());
    draw_text({box.Min + px(2, 0), box.Max}, title_of(name), palette::text);
    ImGui::PopFont();
    return open;
}

const Json& Inspector::own_block(const Subject& subject) const {
    return state_ == State::always ? subject.own() : subject.own()["states"][name_of(state_)];
}

bool Inspector::is_listed(const Subject& subject, const PropertyInfo& property, std::string_view group) const {
    if (state_ != State::always && !property.domain.in_states) return false;
    const bool is_own = own_block(subject).find(property.name) || subject.own()["bind"].find(property.name);
    if (only_own_ && !is_own && property.name != busy_key_ && property.name != open_binding_) return false;
    return mentions(property.name, filter_) || mentions(group, filter_);
}

void Inspector::draw_groups(Subject& subject) {
    const std::string type{subject.node().type()};
    const Properties known = stage_.properties_of(type);
    Properties properties = known;
    for (const std::string& other : subject.types()) {
        if (other == type) continue;
        const Properties theirs = stage_.properties_of(other);
        std::erase_if(properties,
                      [&](const PropertyInfo* property) { return std::ranges::count(theirs, property) == 0; });
    }
    const float top = ImGui::GetCursorPosY();
    draw_data_group(subject);
    std::vector<Group> groups = groups_of(properties, stage_, type);
    put_named_first(groups, filter_);
    for (Group& group : groups) {
        Properties& listed = group.properties;
        std::erase_if(listed, [&](const PropertyInfo* property) { return !is_listed(subject, *property, group.name); });
        const auto own_count = std::ranges::count_if(
            listed, [&](const PropertyInfo* property) { return own_block(subject).find(property->name) != nullptr; });
        if (listed.empty() || !draw_group_header(group.name, own_count)) continue;
        for (const PropertyInfo* property : listed) draw_property(subject, *property);
    }
    if (subject.count() == 1) draw_unknown(subject, known);
    if (ImGui::GetCursorPosY() == top) label("No property matches.", palette::faint);
}

void Inspector::draw_unknown(Subject& subject, const Properties& known) {
    constexpr std::string_view structural[] = {"type",   "id",     "class",     "children", "states", "bind",
                                               "prefab", "params", "overrides", "slot",     "when",   "if"};
    Json::Object unknown;
    std::ranges::copy_if(own_block(subject).members(), std::back_inserter(unknown), [&](const Json::Member& member) {
        return std::ranges::count(known, member.key, &PropertyInfo::name) == 0 &&
               std::ranges::count(structural, member.key) == 0 && mentions(member.key, filter_);
    });
    if (unknown.empty() || !draw_group_header("Kept as written", std::ssize(unknown))) return;
    for (const Json::Member& member : unknown) {
        const IdScope id{member.key};
        const float width =
            begin_row(member.key, palette::own, "The editor does not know this key, and saves it unchanged.");
        ImGui::SameLine();
        ImGui::Dummy({width + px(20), ImGui::GetFrameHeight()});
        draw_text(item_box(), member.value.compact(), palette::muted);
        ImGui::SameLine(0, 0);
        const bool removed = icon_button(icon::close, "Remove this key", palette::faint, px(20));
        end_row(subject, member.key, state_, {removed ? Change::Kind::reset : Change::Kind::none});
    }
}

} // namespace stage::editor
