#pragma once

#include "input/focus.hpp"
#include "input/hit_tester.hpp"
#include "input/scroll_drags.hpp"

namespace stage {

/// The mouse and each finger: what it is over, what it holds, and the events that follow.
/// A handler may change anything, these pointers included, so nothing is kept across a call to one but handles.
class Pointers {
public:
    /// The target of the link that a node shows at a pixel, or null. No two links share an address.
    using LinkAt = std::function<const std::string*(NodeIndex, Vec2)>;

    Pointers(Tree& tree, HitTester& hit_tester, Dispatcher& dispatcher, Focus& focus, Scrolls& scrolls,
             ScrollDrags& drags, LinkAt link_at)
        : tree_(tree), hit_tester_(hit_tester), dispatcher_(dispatcher), focus_(focus), scrolls_(scrolls),
          drags_(drags), link_at_(std::move(link_at)) {}

    bool move(PointerId id, Vec2 position);
    bool down(PointerId id, Vec2 position, Button button, Modifiers modifiers);
    bool up(PointerId id, Vec2 position, Button button);
    bool wheel(Vec2 notches);
    void leave(PointerId id);
    /// Ends every press with no click.
    void cancel_all();
    /// Ends the presses on nodes that were removed, hidden or disabled.
    void drop_unusable();
    /// Follows what has moved, appeared or gone under pointers that are still.
    void follow();

    /// For telling a double click from two clicks, and the speed of a flick.
    void advance(double seconds) {
        last_press_.age += seconds;
        drags_.advance(seconds);
    }

    /// Holds a node down for a player's key or gamepad, or lets go.
    void hold_by_key(int player, Node node);
    Node held_by_key(int player) const { return held_by_key_[player]; }
    Node hovered() const;
    Node captured(PointerId id) const;
    /// Gives what all pointers hold, and what is pinned.
    void list_pressed(std::vector<NodeIndex>& nodes) const;

    /// While its holder exists, a list treats the node as if a pointer held it.
    struct Pin {
        Node node;
        Node holder;
    };
    std::vector<Pin> pins;

private:
    struct Track {
        PointerId id;
        Vec2 position = {};
        /// False once the mouse has left the window; it may still be dragging.
        bool inside = true;
        Node hit = {};
        /// What the primary button holds.
        Node pressed = {};
        /// The buttons that are down, by whether the UI or the game took their press.
        std::uint8_t ui_buttons = 0;
        std::uint8_t game_buttons = 0;
        /// Of its last press.
        Vec2 pressed_at = {};
        Modifiers modifiers = {};
        int clicks = 0;
    };

    struct Press {
        Node target;
        Vec2 position;
        double age = 0;
        int clicks = 0;
    };

    static std::uint8_t mask_of(Button button) {
        return static_cast<std::uint8_t>(1U << static_cast<unsigned>(button));
    }
    NodeIndex usable(Node node) const;
    int count_clicks(Node target, Vec2 position, bool is_touch);
    Track* find(PointerId id);
    const Track* find(PointerId id) const;
    Track& track_at(PointerId id, Vec2 position);
    void pick(Track& track);
    std::uint64_t revision() const { return hit_tester_.revision() + focus_.barriers.revision(); }
    /// Whether it is over the UI, as it is everywhere while a modal node is shown.
    bool is_over_ui(const Track& track) const { return track.hit || focus_.barriers.modal(0) != no_node; }
    NodeIndex target_for(NodeIndex hit) const;
    bool is_over_pressed(const Track& track) const;
    NodeIndex receiver(const Track& track) const;
    bool send(NodeIndex target, EventType type, const Track& track, Button button = Button::primary,
              std::string_view text = {});
    std::optional<std::string> clicked_link(const Track& track) const;
    void drag(PointerId id, Vec2 position);
    void cancel(PointerId id);
    void abandon(PointerId id);
    void show_down();
    void show_over();

    Tree& tree_;
    HitTester& hit_tester_;
    Dispatcher& dispatcher_;
    Focus& focus_;
    Scrolls& scrolls_;
    ScrollDrags& drags_;
    LinkAt link_at_;
    std::vector<Track> tracks_;
    std::array<Node, limits::players> held_by_key_;
    Press last_press_;
    /// The revision when all tracks were last picked.
    std::uint64_t followed_ = 0;

    /// The nodes that now have each state; those that are hovered go from the innermost out.
    std::vector<Node> down_;
    std::vector<Node> over_;
    std::vector<Node> scratch_;
};

} // namespace stage
