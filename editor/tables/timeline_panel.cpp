// TimelinePanel: the preview, and what its commands do.

#include "tables/timeline_panel.hpp"

#include "document/node_names.hpp"
#include "document/property_named.hpp"
#include "document/scene_rewrite.hpp"
#include "document/table_actions.hpp"
#include "inspector/icons.hpp"

#include <stage/property_json.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace stage::editor {
namespace {

/// A frame after the editor has slept must not skip the start.
constexpr double longest_step = 0.1;

/// The time of the nearest key or marker before (-1) or after (1) a time, or that time itself.
double neighbor_time(const Json& timeline, double time, int direction) {
    double nearest = HUGE_VAL;
    const auto visit = [&](std::size_t track) {
        for (const Json& key : keys_of(timeline, track)) {
            const double distance = (key["time"].number() - time) * direction;
            if (distance > 1e-6) nearest = std::min(nearest, distance);
        }
    };
    visit(KeyRef::markers);
    for (std::size_t track = 0; track < timeline["tracks"].items().size(); ++track) visit(track);
    return nearest == HUGE_VAL ? time : time + nearest * direction;
}

} // namespace

TimelinePanel::TimelinePanel(Context& context)
    : TablePanel(context, "Timeline", icon::timeline, Dock::bottom), preview_(context.document) {
    add_commands();
    // The preview would hide an edit to a property that it drives, so it steps aside; the playhead stays for a key.
    watching_ = document_.listen([this](const Patch& patch) {
        const auto* set = std::get_if<SetValue>(&patch);
        if (!is_previewing_ || !set || set->node.empty() || !timeline()) return;
        const auto property_of = [](const Json& track) { return track["property"].string(); };
        if (std::ranges::count((*timeline())["tracks"].items(), set->path[0].key, property_of) == 0) return;
        is_previewing_ = false;
        clock_.reset();
    });
}

void TimelinePanel::add_commands() {
    const auto shown = [this](const Action& action) {
        return [this, action] {
            context_.show(title());
            drawn_at_frame_ = ImGui::GetFrameCount();
            document_.end_gesture();
            context_.note(action());
            document_.end_gesture();
        };
    };
    const auto play = [this]() -> Result<> {
        toggle_playing();
        return {};
    };
    const auto has_timeline = [this] { return timeline() && !context_.view.playing; };
    const auto can_key = [=, this] { return has_timeline() && !document_.selection().empty(); };
    Commands& commands = context_.commands;
    commands.add({.menu = "Scene",
                  .name = "New timeline",
                  .icon = icon::timeline,
                  .run = shown([this] { return add_timeline(); }),
                  .starts_section = true});
    commands.add(
        {"Scene", "Key the selection", icon::keyframe, {"K"}, shown([this] { return key_selection(); }), can_key});
    commands.add({"Scene", "Play or pause the timeline", icon::run, {}, shown(play), has_timeline});
    commands.add({"Scene", "Leave the preview", icon::halt, {}, [this] { stop(); }, [this] { return is_previewing_; }});
}

const Json* TimelinePanel::timeline() const {
    const std::optional<Catalog::Entry> entry = catalog_.find("timelines", name_);
    return entry ? entry->value : nullptr;
}

void TimelinePanel::open(const std::string& name) {
    name_ = name;
    selected_.clear();
    is_fitted_ = true;
    stop();
}

void TimelinePanel::update() {
    TablePanel::update();
    if (!timeline()) {
        const std::vector<Catalog::Entry> entries = catalog_.entries("timelines");
        open(entries.empty() ? "" : entries.front().name);
    }
    const bool is_hidden = drawn_at_frame_ < ImGui::GetFrameCount() - 1;
    if (is_previewing_ && (is_hidden || context_.view.playing)) stop();
    if (clock_) {
        const Json& json = *timeline();
        *clock_ += std::min<double>(ImGui::GetIO().DeltaTime, longest_step);
        playhead_ = position_after(json, *clock_);
        const bool repeats = json.find("mode") && json["mode"].string() != "once";
        if (!repeats && *clock_ >= duration_of(json)) clock_.reset();
        context_.request_frame();
    }
    if (!is_previewing_) return preview_.leave();
    // The end of a loop is its start, but here the last keys are to be seen.
    const Json& json = *timeline();
    const double end = std::max(duration_of(json) - (json["mode"].string() == "loop" ? 5e-7 : 0), 0.0);
    if (context_.note(preview_.show(name_, std::min(playhead_, end)))) return;
    is_previewing_ = false;
    clock_.reset();
}

void TimelinePanel::draw_body() {
    drawn_at_frame_ = ImGui::GetFrameCount();
    const Json* json = timeline();
    if (!json) {
        if (action_button(icon::add, "New timeline", {}, true)) later([this] { return add_timeline(); });
        return empty_note("A timeline moves properties of nodes from key to key. The game plays it by its name; "
                          "one named enter or exit plays as its screen comes or goes.");
    }
    std::erase_if(selected_, [&](KeyRef key) { return !find_key(*json, key); });
    draw_toolbar(*json);
    draw_lanes(*json, ImGui::GetContentRegionAvail().y - ImGui::GetFrameHeightWithSpacing());
    draw_key_bar(drag_ ? drag_->timeline : *json);
    take_keys();
}

Result<> TimelinePanel::add_timeline() {
    const Result<std::string> name = add_entry(document_, "timelines", "timeline", Json::Object{});
    if (!name) return name.error();
    open(*name);
    return {};
}

Result<> TimelinePanel::change(const std::function<void(Json&)>& edit) {
    if (!timeline()) return Error{"there is no timeline"};
    Json changed = *timeline();
    const KeySet before = selected_;
    edit(changed);
    if (changed == *timeline()) return {};
    Result<> done = set_strictly(document_, {"timelines", name_}, std::move(changed));
    if (!done) selected_ = before;
    return done;
}

void TimelinePanel::change_later(std::function<void(Json&)> edit) {
    later([this, edit = std::move(edit)] { return change(edit); });
}

void TimelinePanel::seek(double seconds) {
    playhead_ = std::max(seconds, 0.0);
    is_previewing_ = true;
    clock_.reset();
    context_.request_frame();
}

void TimelinePanel::toggle_playing() {
    const bool was_playing = clock_.has_value();
    seek(!was_playing && playhead_ >= duration_of(*timeline()) ? 0 : playhead_);
    if (!was_playing) clock_ = playhead_;
}

void TimelinePanel::stop() {
    if (is_previewing_) context_.request_frame();
    playhead_ = 0;
    is_previewing_ = false;
    clock_.reset();
}

Node TimelinePanel::target_of(std::string_view id) const {
    if (!id.empty()) return document_.live().scene().find(id);
    const Node selected = document_.live().node(document_.selection());
    return selected ? selected : document_.live().node({0});
}

Result<> TimelinePanel::add_key(const std::string& target, const std::string& property) {
    const PropertyInfo* row = property_named(context_.stage, property);
    const Node node = target_of(target);
    Json value = node.get_json(property);
    if (value.is_null() && row) value = to_json(*row, row->initial);
    // Nothing lies between "auto" and a number.
    if (value.string() == "auto" && node && (property == "width" || property == "height"))
        value = property == "width" ? node.rect().width : node.rect().height;
    Result<> added = change([&](Json& json) { selected_.insert(put_key(json, target, property, playhead_, value)); });
    if (added) seek(playhead_);
    return added;
}

Result<> TimelinePanel::add_track(const std::string& property) {
    const NodePath path = document_.selection();
    selected_.clear();
    if (path.empty()) return add_key({}, property);
    const Json& node = *document_.value(path, {});
    const Scene scene = document_.live().scene();
    const std::string id = node.find("id") ? std::string{node["id"].string()}
                                           : free_name(type_of(node, path.size() == 1),
                                                       [&](const std::string& name) { return !!scene.find(name); });
    if (Result<> named = document_.set(path, "id", id); !named) return named;
    return add_key(id, property);
}

Result<> TimelinePanel::key_selection() {
    std::vector<std::pair<std::string, std::string>> tracks;
    for (const Json& track : (*timeline())["tracks"].items()) {
        const std::string target{track["target"].string()};
        const NodePath path = target.empty() ? NodePath{} : document_.live().path_of(target_of(target));
        if (path.empty() ? target.empty() && document_.selection().size() == 1 : document_.is_selected(path))
            tracks.emplace_back(target, track["property"].string());
    }
    if (tracks.empty()) return Error{"the selection has no track yet; add one with Track"};
    selected_.clear();
    for (const auto& [target, property] : tracks) {
        if (Result<> added = add_key(target, property); !added) return added;
    }
    return {};
}

void TimelinePanel::take_keys() {
    const bool is_busy = ImGui::GetIO().WantTextInput || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    if (!context_.keys.pressed || is_busy || !ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows)) return;
    const KeyChord chord = as_shortcut(*context_.keys.pressed);
    const bool ends_drag = chord == KeyChord{Key::escape} && (drag_ || box_base_);
    if (!ends_drag && ImGui::IsAnyItemActive()) return;
    if (ends_drag) {
        drag_.reset();
        box_base_.reset();
    } else if (chord == KeyChord{Key::del} || chord == KeyChord{Key::backspace}) {
        change_later([this](Json& json) { remove_keys(json, std::exchange(selected_, {})); });
    } else if (chord == KeyChord{Key{'d'}, {.ctrl = true}}) {
        change_later([this](Json& json) { selected_ = copy_keys(json, selected_, playhead_); });
    } else if (chord == KeyChord{Key{' '}}) {
        toggle_playing();
    } else if (chord == KeyChord{Key::left} || chord == KeyChord{Key::right}) {
        seek(neighbor_time(*timeline(), playhead_, chord.key == Key::left ? -1 : 1));
    } else if (chord == KeyChord{Key::escape} && is_previewing_) {
        stop();
    } else {
        return;
    }
    context_.take_keyboard();
}

} // namespace stage::editor
