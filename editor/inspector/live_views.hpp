#pragma once

#include "inspector/controls.hpp"

#include <stage/inspection.hpp>
#include <stage/stage.hpp>

#include <deque>

/// The parts of the window that inspects a running stage.
namespace stage::editor {

/// Its id, or else its type.
std::string name_of(Node node);
/// For a log: its row and player, and the value, text or node that it carries. Never a password.
std::string detail_of(const Event& event);

/// Handlers that a stage has for as long as this lives.
class Interceptors {
public:
    explicit Interceptors(Stage& stage) : stage_(stage) {}
    ~Interceptors();
    Interceptors(const Interceptors&) = delete;
    Interceptors& operator=(const Interceptors&) = delete;

    void add(std::initializer_list<EventType> types, const Handler& handler);

private:
    Stage& stage_;
    std::vector<Listener> listeners_;
};

/// What the pointer did to a row that stands for a node.
struct Pointed {
    Node hovered;
    Node clicked;
};

class LiveTree {
public:
    Pointed draw(Kit& kit, const Stage& stage, Node selected);

private:
    struct Row {
        Node node;
        int depth = 0;
    };

    void list(Node node, int depth);
    void draw_row(const Row& row, bool selected, Pointed& pointed);

    std::string search_;
    std::vector<Node> open_;
    std::vector<Row> rows_;
    Node revealed_;
};

class EventLog {
public:
    /// It hears events from now on.
    explicit EventLog(Stage& stage);

    Pointed draw();

private:
    struct Entry {
        EventType type;
        Node node;
        std::string name;
        std::string detail;
    };

    void note(const Event& event);

    std::deque<Entry> entries_;
    bool hears_input_ = false;
    Interceptors interceptors_;
};

/// What the last frames cost.
class FrameReport {
public:
    /// Call once a frame.
    void sample(Stage& stage);
    void draw(const Frame& frame) const;

private:
    void draw_times() const;
    void draw_work() const;

    std::optional<PassClock> clock_;
    std::deque<PassTimes> times_;
    Stats stats_;
    /// Before the last frame that did any work.
    Stats before_work_;
    Stats after_work_;
};

} // namespace stage::editor
