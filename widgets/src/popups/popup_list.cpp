#include "popups/popup_list.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace stage::widgets {

void PopupList::open(Request request) {
    request_ = std::move(request);
    rows_ = 0;
    const Node layer = overlay_.open(request_.owner);
    overlay_.trap(request_.player);
    box_ = layer.add_part("panel", request_.classes);
    fade_in(box_);

    layer.on(EventType::pointer_down, [this](const Event& event) {
        if (!box_.bounds().contains(event.position)) dismiss(event.player);
    });
    layer.on(EventType::click, [](const Event& event) { event.stop(); });
    layer.on(EventType::back, [this](const Event& event) {
        event.stop();
        dismiss(event.player);
    });
    layer.on(EventType::nav, [this](const Event& event) { step_focus(event); });
    overlay_.follow([this](double) {
        const bool stands =
            request_.widget && request_.widget.state() != UiState::disabled && is_usable(request_.owner);
        stands ? place() : dismiss(std::max(request_.player, 0));
        return Watching::resting;
    });
}

Node PopupList::add_row(std::function<void(int)> on_choose) {
    const Node row = box_.add_part("button", "popup_row");
    if (const std::string_view id = request_.widget.id(); !id.empty()) row.set_id(fmt::format("{}.{}", id, rows_));
    ++rows_;
    row.on(EventType::click, [this, on_choose = std::move(on_choose)](const Event& event) {
        event.stop();
        close();
        on_choose(event.player);
    });
    // The mouse and the keys move one highlight between them.
    row.on(EventType::pointer_move, [row](const Event& event) {
        if (!event.pointer.touch && !row.focused()) row.focus(event.player);
    });
    return row;
}

void PopupList::place() {
    const Rect anchor = request_.pixel ? Rect{request_.pixel->x, request_.pixel->y} : request_.owner.bounds();
    if (overlay_) overlay_.place(box_, anchor, Side::below);
}

void PopupList::dismiss(int player) {
    close();
    // Copied, as it may open the list again.
    if (const auto on_dismiss = request_.on_dismiss) on_dismiss(player);
}

/// A fresh step wraps around the ends, and a held one stops at them.
void PopupList::step_focus(const Event& event) const {
    if (event.repeat || (event.nav != Nav::up && event.nav != Nav::down)) return;
    event.stop();
    Stage& ui = *box_.stage();
    event.nav == Nav::down ? ui.focus_next(event.player) : ui.focus_previous(event.player);
}

} // namespace stage::widgets
