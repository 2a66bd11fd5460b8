#pragma once

#include "shell/context.hpp"

#include <deque>

namespace stage::editor {

/// Play mode, in which the scene gets real input and time, and the log of its events.
class PlayPanel final : public Panel {
public:
    struct Entry {
        /// Since playing began.
        double seconds = 0;
        EventType type = EventType::click;
        /// Its id, or else its type.
        std::string node;
        std::string action;
        /// The control's value, or the event's text.
        std::string detail;
    };

    explicit PlayPanel(Context& context);
    ~PlayPanel() override;
    PlayPanel(const PlayPanel&) = delete;
    PlayPanel& operator=(const PlayPanel&) = delete;

    void draw() override;
    void update() override;

    /// Gives the scene this frame's input. Call it in the canvas's window.
    void send_input(const CanvasView& canvas);
    /// The latest thousand.
    const std::deque<Entry>& log() const { return log_; }

private:
    void start();
    void stop();
    void hear(const Event& event);
    void send_pointer(const CanvasView& canvas);
    void send_keys();

    Context& context_;
    Stage& stage_;
    std::vector<Listener> listeners_;
    std::deque<Entry> log_;
    bool has_news_ = false;
    double seconds_ = 0;
    /// The stage's data as playing began.
    Json data_;
    /// While the scene has the pointer.
    std::optional<Vec2> pointer_;
    std::optional<Key> held_key_;
    bool has_keyboard_ = false;
};

} // namespace stage::editor
