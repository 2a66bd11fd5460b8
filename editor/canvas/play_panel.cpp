#include "canvas/play_panel.hpp"

#include "canvas/stage_text_box.hpp"
#include "inspector/icons.hpp"
#include "inspector/live_views.hpp"
#include "shell/docks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>
#include <utility>

namespace stage::editor {
namespace {

constexpr std::size_t most_entries = 1000;
constexpr EventType logged[] = {EventType::click, EventType::change, EventType::submit, EventType::link,
                                EventType::drop,  EventType::marker, EventType::back,   EventType::focus};

} // namespace

PlayPanel::PlayPanel(Context& context)
    : Panel("Events", icon::event_log, Dock::bottom), context_(context), stage_(context.stage) {
    context.commands.add({.menu = "View",
                          .name = "Play the scene",
                          .icon = icon::run_scene,
                          .shortcuts = {"F5"},
                          .run = [this] { context_.view.playing ? stop() : start(); },
                          .starts_section = true,
                          .checked = [this] { return context_.view.playing; }});
}

PlayPanel::~PlayPanel() {
    for (const Listener listener : listeners_) stage_.off(listener);
}

void PlayPanel::start() {
    context_.document.end_gesture();
    data_ = stage_.data().get();
    context_.document.reload();
    context_.view.playing = true;
    context_.show(title());
    log_.clear();
    seconds_ = 0;
    stage_.set_clipboard(editor_clipboard());
    for (const EventType type : logged)
        listeners_.push_back(stage_.intercept(type, [this](const Event& event) { hear(event); }));
    // As when a game pushes it as a screen; most scenes have no such timeline.
    std::ignore = context_.document.live().scene().play("enter");
}

void PlayPanel::stop() {
    for (const Listener listener : std::exchange(listeners_, {})) stage_.off(listener);
    context_.view.playing = false;
    stage_.cancel_input();
    stage_.pointer_leave();
    pointer_.reset();
    std::ignore = stage_.data().set(std::move(data_));
    context_.document.reload();
}

void PlayPanel::hear(const Event& event) {
    if (log_.size() == most_entries) log_.pop_front();
    log_.push_back({seconds_, event.type, name_of(event.target), std::string{event.action}, detail_of(event)});
    has_news_ = true;
}

void PlayPanel::update() {
    if (!context_.view.playing) return;
    seconds_ += ImGui::GetIO().DeltaTime;
    stage_.update(ImGui::GetIO().DeltaTime);
    if (stage_.is_animating()) context_.request_frame();
}

void PlayPanel::send_pointer(const CanvasView& canvas) {
    const ImGuiIO& io = ImGui::GetIO();
    const Vec2 at = canvas.pointer();
    if (!canvas.hovered && !(pointer_ && (ImGui::IsAnyMouseDown() || ImGui::IsMouseReleased(ImGuiMouseButton_Left)))) {
        if (std::exchange(pointer_, std::nullopt)) stage_.pointer_leave();
        return;
    }
    if (std::exchange(pointer_, at) != at) stage_.pointer_move(at);
    for (const auto& [theirs, ours] :
         {std::pair{ImGuiMouseButton_Left, Button::primary}, {ImGuiMouseButton_Right, Button::secondary}}) {
        if (ImGui::IsMouseClicked(theirs)) stage_.pointer_down(at, mouse, ours, held_modifiers());
        if (ImGui::IsMouseReleased(theirs)) stage_.pointer_up(at, mouse, ours);
    }
    if (!io.KeyCtrl && (io.MouseWheel != 0 || io.MouseWheelH != 0)) stage_.wheel({-io.MouseWheelH, -io.MouseWheel});
}

void PlayPanel::send_keys() {
    const Keys& keys = context_.keys;
    if (keys.typed != 0) stage_.text_input(typed_text(keys));
    if (keys.released) {
        held_key_.reset();
        stage_.key_up(keys.released->key, keys.released->modifiers);
    }
    if (!keys.pressed || keys.pressed->key == Key::f5) return;
    const auto [key, modifiers] = *keys.pressed;
    // A shortcut that the scene has no use for is the editor's.
    if (stage_.key_down(key, modifiers, std::exchange(held_key_, key) == key) ||
        !as_shortcut(*keys.pressed).modifiers.ctrl)
        context_.take_keyboard();
}

void PlayPanel::send_input(const CanvasView& canvas) {
    send_pointer(canvas);
    const bool has_keyboard = ImGui::IsWindowFocused();
    if (std::exchange(has_keyboard_, has_keyboard) && !has_keyboard) stage_.cancel_input();
    if (has_keyboard) send_keys();
    stage_.update(0);
    if (stage_.is_animating()) context_.request_frame();
}

void PlayPanel::draw() {
    if (log_.empty()) {
        return wrapped_text(context_.view.playing ? "Use the scene on the canvas. Its events are listed here."
                                                  : "Press F5 to play the scene. Its events are listed here.",
                            palette::faint);
    }
    const Pane pane{"log", {}, {}};
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(log_.size()), px(22));
    while (clipper.Step()) {
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
            const Entry& entry = log_[static_cast<std::size_t>(index)];
            ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(22)});
            ImRect cell = item_box();
            const float rest = std::max(cell.GetWidth() - px(150), 0.0F) / 3;
            const auto put = [&](std::string_view text, ImU32 color, float width, float align = 0) {
                cell.Max.x = cell.Min.x + width - px(12);
                draw_text(cell, text, color, align);
                cell.Min.x += width;
            };
            put(fmt::format("{:.2f} s", entry.seconds), palette::faint, px(76), 1);
            put(name_of(entry.type), entry.type == EventType::focus ? palette::faint : palette::accent, px(74));
            put(entry.node, palette::text, rest);
            put(entry.action, palette::own, rest);
            put(entry.detail, palette::muted, rest);
        }
    }
    if (std::exchange(has_news_, false)) ImGui::SetScrollHereY(1);
    ImGui::PopStyleVar();
}

} // namespace stage::editor
