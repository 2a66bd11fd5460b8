// TimelinePanel: the ruler, and a lane of keys for each track.

#include "tables/timeline_panel.hpp"

#include "document/property_named.hpp"
#include "inspector/icons.hpp"
#include "inspector/value_text.hpp"
#include "tables/easing_field.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace stage::editor {
namespace {

constexpr float heads_width = 170;
constexpr float lane_height = 24;
constexpr float ruler_height = 22;
constexpr float key_radius = 6;
constexpr ImU32 span_color = IM_COL32(0x4a, 0x8c, 0xff, 0x22);
constexpr int ticks_to_a_label = 5;

/// The tracks, and last the markers if there are any.
std::vector<std::size_t> lanes_of(const Json& timeline) {
    std::vector<std::size_t> lanes;
    while (lanes.size() < timeline["tracks"].items().size()) lanes.push_back(lanes.size());
    if (!keys_of(timeline, KeyRef::markers).empty()) lanes.push_back(KeyRef::markers);
    return lanes;
}

void draw_diamond(ImVec2 center, float radius, ImU32 color, bool is_filled) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddNgonFilled(center, radius + px(1), palette::desk, 4);
    if (is_filled) list.AddNgonFilled(center, radius, color, 4);
    if (!is_filled) list.AddNgon(center, radius, color, 4, px(3) / 2);
}

void draw_upright(float x, float top, float bottom, ImU32 color) {
    ImGui::GetWindowDrawList()->AddRectFilled({std::floor(x), top}, {std::floor(x) + px(1), bottom}, color);
}

} // namespace

double TimelinePanel::Ruler::tick() const {
    const double least = std::max(span / width * px(11), 0.002);
    const double decade = std::pow(10, std::floor(std::log10(least)));
    return decade * (least <= decade ? 1 : least <= 2 * decade ? 2 : least <= 5 * decade ? 5 : 10);
}

double TimelinePanel::Ruler::snapped(double seconds) const {
    const double label = std::round(seconds / (tick() * ticks_to_a_label)) * tick() * ticks_to_a_label;
    return std::max(std::round((std::abs(x_of(label) - x_of(seconds)) < px(4) ? label : seconds) * 100) / 100, 0.0);
}

void TimelinePanel::draw_lanes(const Json& written, float height) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImRect all{corner + px(heads_width, 0), corner + ImMax({room(), height}, px(heads_width + 60, 48))};
    ruler_.left = all.Min.x + px(12);
    ruler_.width = all.GetWidth() - px(28);
    if (is_fitted_ && !ImGui::IsAnyItemActive()) {
        ruler_.start = 0;
        ruler_.span = std::max({duration_of(written) * 1.25, playhead_, 1.0});
    }
    draw_frame(all, palette::desk);
    draw_ruler(drag_ ? drag_->timeline : written, all);
    navigate(all);

    ImGui::SetCursorScreenPos(corner + px(0, ruler_height));
    const ImGuiWindowFlags flags = ImGui::GetIO().KeyCtrl ? ImGuiWindowFlags_NoScrollWithMouse : 0;
    const Pane pane{"lanes", {0, all.GetHeight() - px(ruler_height)}, {}, palette::none, flags};
    const ImVec2 top = ImGui::GetCursorScreenPos();
    const std::vector<std::size_t> lanes = lanes_of(written);
    const float lanes_height = px(lane_height) * static_cast<float>(lanes.size());
    ImGui::SetCursorScreenPos({all.Min.x, top.y});
    ImGui::InvisibleButton("keys", {room(), std::max(lanes_height, ImGui::GetWindowHeight())});
    use_lanes(written, item_box());

    for (std::size_t i = 0; i < lanes.size(); ++i) {
        const float y = top.y + px(lane_height) * static_cast<float>(i);
        const ImRect lane{{all.Min.x, y}, {all.Max.x, y + px(lane_height)}};
        if (!ImGui::IsRectVisible(lane.Min, lane.Max)) continue;
        ImGui::SetCursorScreenPos({top.x, y});
        draw_track_head(written, lanes[i], px(heads_width - 2));
        ImGui::PushClipRect(lane.Min, lane.Max, true);
        draw_keys(drag_ ? drag_->timeline : written, drag_ ? drag_->keys : selected_, lanes[i], lane);
        ImGui::PopClipRect();
    }
    if (const float x = ruler_.x_of(playhead_); x >= all.Min.x)
        draw_upright(x, all.Min.y, all.Max.y, is_previewing_ ? palette::own : palette::faint);
}

void TimelinePanel::draw_ruler(const Json& timeline, const ImRect& box) {
    const ImRect strip{box.Min, {box.Max.x, box.Min.y + px(ruler_height)}};
    ImGui::SetCursorScreenPos(strip.Min);
    ImGui::InvisibleButton("ruler", strip.GetSize());
    if (ImGui::IsItemActive()) seek(ruler_.snapped(ruler_.time_at(std::min(ImGui::GetMousePos().x, box.Max.x))));

    ImDrawList& list = *ImGui::GetWindowDrawList();
    ImGui::PushClipRect(box.Min, box.Max, true);
    list.AddRectFilled({ruler_.x_of(0), strip.Min.y}, {ruler_.x_of(duration_of(timeline)), box.Max.y}, palette::field);
    const double tick = ruler_.tick();
    for (auto i = static_cast<std::int64_t>(ruler_.start / tick); ruler_.x_of(i * tick) < box.Max.x; ++i) {
        const float x = ruler_.x_of(i * tick);
        const bool is_labeled = i % ticks_to_a_label == 0;
        draw_upright(x, strip.Max.y - px(is_labeled ? 14 : 4), strip.Max.y,
                     is_labeled ? palette::faint : palette::press);
        if (!is_labeled) continue;
        draw_upright(x, strip.Max.y, box.Max.y, palette::field);
        draw_text({{x + px(5), strip.Min.y}, {x + px(55), strip.Max.y - px(3)}}, fmt::format("{:g}", i * tick),
                  palette::faint);
    }
    list.AddLine(strip.GetBL(), strip.Max, palette::line);
    const ImVec2 tip{std::floor(ruler_.x_of(playhead_)) + px(1) / 2, strip.Max.y + px(1)};
    list.AddTriangleFilled(tip + px(-6, -9), tip + px(6, -9), tip, is_previewing_ ? palette::own : palette::muted);
    ImGui::PopClipRect();
}

void TimelinePanel::navigate(const ImRect& box) {
    const ImGuiIO& io = ImGui::GetIO();
    if (!ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows) || !box.Contains(io.MousePos)) return;
    const float panned = io.MouseDown[ImGuiMouseButton_Middle]
                             ? io.MouseDelta.x
                             : (io.KeyShift ? io.MouseWheel : io.MouseWheelH) * px(40);
    const float zoomed = io.KeyCtrl ? io.MouseWheel : 0;
    if (panned == 0 && zoomed == 0) return;
    const double anchor = ruler_.time_at(io.MousePos.x);
    ruler_.span = std::clamp(ruler_.span * std::pow(0.8, zoomed), 0.1, 3600.0);
    ruler_.start = std::max(anchor - (io.MousePos.x + panned - ruler_.left) / ruler_.width * ruler_.span, 0.0);
    is_fitted_ = false;
}

void TimelinePanel::draw_track_head(const Json& timeline, std::size_t track, float width) {
    const IdScope id{track};
    const Json& json = timeline["tracks"][track];
    const std::string target{json["target"].string()};
    const std::string property{json["property"].string()};
    const bool is_markers = track == KeyRef::markers;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const bool is_hovered = ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
                            ImGui::IsMouseHoveringRect(corner, corner + ImVec2{width, px(lane_height)});
    const float buttons = is_hovered && !is_markers ? 2 * px(22) : 0;
    const bool clicked = ImGui::InvisibleButton("head", {width - buttons, px(lane_height)});
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right) && !is_markers) ImGui::OpenPopup("options");
    const NodePath path = target.empty() ? NodePath{} : document_.live().path_of(target_of(target));
    if (is_hovered && !path.empty()) context_.hover(path);
    if (clicked) {
        selected_.clear();
        for (std::size_t i = 0; i < keys_of(timeline, track).size(); ++i) selected_.insert({track, i});
        if (!path.empty()) document_.select(path);
    }

    const ImRect words{corner + px(6, 0), item_box().Max};
    const std::string name = is_markers ? "Markers" : title_of(property);
    draw_frame({corner, corner + ImVec2{width, px(lane_height)}}, document_.is_selected(path) ? palette::selected
                                                                  : is_hovered                ? palette::field
                                                                                              : palette::none);
    draw_text(words, name, palette::text);
    draw_text({words.Min + ImVec2{text_width(name) + px(8), 0}, words.Max}, target, palette::faint);
    if (buttons > 0) {
        ImGui::SameLine(0, 0);
        if (icon_button(icon::keyframe, "Key the present value at the playhead", palette::muted, px(22))) {
            selected_.clear();
            later([=, this] { return add_key(target, property); });
        }
        ImGui::SameLine(0, 0);
        if (icon_button(icon::options, "Target, and delete", palette::muted, px(22))) ImGui::OpenPopup("options");
    }
    ImGui::SetNextWindowSize({px(320), 0});
    if (!ImGui::BeginPopup("options")) return;
    draw_track_options(timeline, track);
    ImGui::EndPopup();
}

void TimelinePanel::draw_track_options(const Json& timeline, std::size_t track) {
    row_name("Target", "A node's id. One inside an instance reads s1/icon.");
    name_field(
        timeline["tracks"][track]["target"].string(), "What it is played on", room(),
        [=, this](const std::string& target) { return change([&](Json& json) { set_target(json, track, target); }); });
    if (!menu_item(icon::trash, "Delete the track")) return;
    change_later([=, this](Json& json) {
        remove_track(json, track);
        selected_.clear();
    });
}

void TimelinePanel::draw_keys(const Json& timeline, const KeySet& selected, std::size_t track,
                              const ImRect& lane) const {
    const std::span keys = keys_of(timeline, track);
    const auto x_of = [&](std::size_t i) { return std::floor(ruler_.x_of(keys[i]["time"].number())) + px(1) / 2; };
    const PropertyInfo& easings = *property_named(context_.stage, "transition_easing");
    ImGui::GetWindowDrawList()->AddLine(lane.GetBL() - px(0, 1), lane.Max - px(0, 1), palette::field);
    for (std::size_t i = 0; i < keys.size(); ++i) {
        if (track == KeyRef::markers) {
            const float end = i + 1 < keys.size() ? x_of(i + 1) - px(8) : lane.Max.x;
            draw_text({{x_of(i) + px(10), lane.Min.y}, {end, lane.Max.y}}, keys[i]["action"].string(), palette::muted);
        } else if (i > 0 && (keys[i]["value"] != keys[i - 1]["value"])) {
            const ImRect span{{x_of(i - 1), lane.Min.y + px(3)}, {x_of(i), lane.Max.y - px(4)}};
            ImGui::GetWindowDrawList()->AddRectFilled(span.Min, span.Max, span_color);
            draw_curve({span.Min + px(0, 2), span.Max - px(0, 2)}, easing_named(easings, keys[i]["easing"].string()),
                       palette::accent_fill);
        }
    }
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const ImU32 color = track == KeyRef::markers ? palette::token : palette::text;
        draw_diamond({x_of(i), lane.GetCenter().y}, px(key_radius),
                     selected.contains({track, i}) ? palette::accent : color,
                     track == KeyRef::markers || keys[i].find("value"));
    }
}

KeySet TimelinePanel::keys_in(const Json& timeline, const ImRect& area, float top) const {
    KeySet found;
    for (const std::size_t track : lanes_of(timeline)) {
        for (std::size_t i = 0; i < keys_of(timeline, track).size(); ++i) {
            const float x = ruler_.x_of(keys_of(timeline, track)[i]["time"].number());
            const bool is_across = x + px(key_radius + 1) >= area.Min.x && x - px(key_radius + 1) <= area.Max.x;
            if (is_across && top <= area.Max.y && top + px(lane_height) > area.Min.y) found.insert({track, i});
        }
        top += px(lane_height);
    }
    return found;
}

void TimelinePanel::use_lanes(const Json& timeline, const ImRect& box) {
    const ImGuiIO& io = ImGui::GetIO();
    const ImVec2 start = io.MouseClickedPos[ImGuiMouseButton_Left];
    if (ImGui::IsItemActivated()) {
        const KeySet hit = keys_in(timeline, {start, start}, box.Min.y);
        const bool adds = io.KeyShift || io.KeyCtrl;
        const std::vector<std::size_t> lanes = lanes_of(timeline);
        const auto lane = static_cast<std::size_t>((start.y - box.Min.y) / px(lane_height));
        const bool is_double = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
        if (!adds && (hit.empty() || !selected_.contains(*hit.rbegin()))) selected_.clear();
        if (!hit.empty()) {
            const KeyRef key = *hit.rbegin();
            const double time = (*find_key(timeline, key))["time"].number();
            if (!selected_.insert(key).second && adds) selected_.erase(key);
            if (is_double) seek(time);
            drag_ = Drag{time, timeline, selected_};
        } else if (is_double && lane < lanes.size()) {
            seek(ruler_.snapped(ruler_.time_at(start.x)));
            add_key_later(timeline, lanes[lane]);
        } else {
            box_base_ = selected_;
        }
    }
    if (drag_ && ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(3))) {
        const double to = ruler_.snapped(drag_->from_time + ruler_.time_at(io.MousePos.x) - ruler_.time_at(start.x));
        drag_->timeline = timeline;
        drag_->keys = shift_keys(drag_->timeline, selected_, to - drag_->from_time);
    }
    if (box_base_ && ImGui::IsItemActive()) {
        const ImRect area{ImMin(start, io.MousePos), ImMax(start, io.MousePos)};
        selected_ = keys_in(timeline, area, box.Min.y);
        selected_.insert(box_base_->begin(), box_base_->end());
        ImGui::GetWindowDrawList()->AddRectFilled(area.Min, area.Max, palette::selected);
    }
    if (ImGui::IsItemActive()) return;
    box_base_.reset();
    if (!drag_) return;
    change_later([this](Json& json) {
        json = std::move(drag_->timeline);
        selected_ = std::exchange(drag_, std::nullopt)->keys;
    });
}

void TimelinePanel::add_key_later(const Json& timeline, std::size_t track) {
    if (track == KeyRef::markers)
        return change_later([this](Json& json) { selected_ = {put_marker(json, playhead_, "action")}; });
    const Json& json = timeline["tracks"][track];
    later([this, target = std::string{json["target"].string()}, property = std::string{json["property"].string()}] {
        // The key takes the value that the track has there, so the motion stays as it was.
        static_cast<void>(preview_.show(name_, playhead_));
        return add_key(target, property);
    });
}

} // namespace stage::editor
