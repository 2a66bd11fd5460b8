#pragma once

#include "popups/overlay.hpp"

namespace stage::widgets {

/// The column of rows that a dropdown or a menu opens.
class PopupList {
public:
    struct Request {
        /// The widget, which gives the rows their ids: `quality.0`, `quality.1`.
        Node widget;
        /// What it opens beside, and closes without.
        Node owner;
        std::optional<Vec2> pixel = {};
        int player = -1;
        std::string_view classes = {};
        /// Runs once it has closed with nothing chosen.
        std::function<void(int player)> on_dismiss = {};
    };

    void open(Request request);
    void close() { overlay_.close(); }
    bool is_open() const { return static_cast<bool>(overlay_); }

    /// `on_choose` runs once the list has closed.
    Node add_row(std::function<void(int player)> on_choose);
    void add_separator() const { box_.add_part("panel", "popup_separator"); }
    /// Each update does this too.
    void place();

private:
    void dismiss(int player);
    void step_focus(const Event& event) const;

    Overlay overlay_;
    Request request_;
    Node box_;
    std::size_t rows_ = 0;
};

} // namespace stage::widgets
