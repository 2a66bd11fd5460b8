#pragma once

#include "popups/popups.hpp"

namespace stage::widgets {

/// Each pointer's last primary press on the UI, for the gestures that work on any node.
class Presses {
public:
    struct Press {
        PointerId pointer;
        Node node;
        Vec2 start;
        /// How long a finger has rested, up to a long press.
        double seconds = 0;
        /// Whether it has gone further than a hand trembles.
        bool has_moved = false;
        bool is_down = true;
        /// Whether a gesture has used it, so that its release clicks nothing.
        bool is_spent = false;
    };

    /// The stage's handlers keep it for as long as the stage lasts.
    static std::shared_ptr<Presses> add_to(Stage& ui);

    /// It lasts until the next event.
    Press* find(PointerId pointer);
    /// `handler` says whether it took the press.
    void on_long_press(std::function<bool(const Press&)> handler) { handlers_.push_back(std::move(handler)); }

private:
    void start(Stage& ui, const Event& event);
    void follow(const Event& event);
    Watching wait(Stage& ui, PointerId pointer, double seconds);

    std::vector<Press> presses_;
    std::vector<std::function<bool(const Press&)>> handlers_;
    std::vector<PointerId> waiting_;
};

} // namespace stage::widgets
