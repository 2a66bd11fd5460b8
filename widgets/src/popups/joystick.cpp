#include "popups/popups.hpp"

#include <algorithm>
#include <cmath>

namespace stage::widgets {
namespace {

/// How far the knob's center goes, as a share of the stick's radius.
constexpr float travel = 0.6F;
constexpr double spring_seconds = 0.16;

Vec2 at_most_one(Vec2 vector) {
    return vector / std::max(std::hypot(vector.x, vector.y), 1.0F);
}

/// The bit of an arrow key or of the d-pad, in the order of `Nav`; 0 for any other.
unsigned direction_bit(const Event& event) {
    const bool is_key = event.type == EventType::key_down || event.type == EventType::key_up;
    constexpr std::pair<Key, PadButton> directions[] = {{Key::up, PadButton::up},
                                                        {Key::down, PadButton::down},
                                                        {Key::left, PadButton::left},
                                                        {Key::right, PadButton::right}};
    for (unsigned i = 0; i < std::size(directions); ++i) {
        if (is_key ? event.key == directions[i].first : event.pad_button == directions[i].second) return 1U << i;
    }
    return 0;
}

class Joystick final : public Behavior {
public:
    void changed(Node node) override {
        if (!knob_) knob_ = node.add_part("panel", "joystick_knob");
        keep_first(node, {knob_});
        drive(node, prop::checked, is_engaged_);
    }

    void handle(Node node, const Event& event) override {
        switch (event.type) {
        case EventType::pointer_down:
        case EventType::pointer_move:
        case EventType::pointer_up:
        case EventType::pointer_cancel: return follow_pointer(node, event);
        case EventType::key_down:
        case EventType::key_up:
        case EventType::pad_down:
        case EventType::pad_up: return follow_keys(node, event);
        case EventType::click:
            if (event.clicks == 0) engage(node, !is_engaged_, event.player);
            return event.stop();
        case EventType::back:
            if (is_engaged_) event.stop();
            [[fallthrough]];
        case EventType::blur: return engage(node, false, event.player);
        case EventType::change:
            if (is_half_set_) event.stop();
            return;
        default: return;
        }
    }

private:
    static float radius_of(Node node) { return std::min(node.rect().width, node.rect().height) / 2 * travel; }

    /// The first pointer to press it has it until it lets go.
    void follow_pointer(Node node, const Event& event) {
        if (event.button != Button::primary) return;
        if (event.type == EventType::pointer_down && !(holder_ && node.stage()->captured(*holder_) == node))
            holder_ = event.pointer;
        if (holder_ != event.pointer) return;
        event.stop();
        const std::optional<Affine> from_screen = node.to_screen().inverse();
        if (event.type == EventType::pointer_up || event.type == EventType::pointer_cancel) holder_.reset();
        const bool is_held = holder_ && from_screen && radius_of(node) > 0;
        lean(node, is_held ? ((*from_screen)(event.position) - node.rect().size() / 2) / radius_of(node) : Vec2{}, 0);
    }

    /// Accept hands the directions to a focused stick, and takes them back.
    void engage(Node node, bool is_engaged, int player) {
        if (std::exchange(is_engaged_, is_engaged) == is_engaged) return;
        directions_ = 0;
        changed(node);
        if (!holder_) lean(node, {}, player);
    }

    void follow_keys(Node node, const Event& event) {
        const unsigned bit = is_engaged_ ? direction_bit(event) : 0;
        if (bit == 0) return;
        event.stop();
        const bool is_down = event.type == EventType::key_down || event.type == EventType::pad_down;
        directions_ = is_down ? directions_ | bit : directions_ & ~bit;
        const auto held = [&](Nav nav) { return static_cast<float>((directions_ >> static_cast<unsigned>(nav)) & 1U); };
        lean(node, {held(Nav::right) - held(Nav::left), held(Nav::down) - held(Nav::up)}, event.player);
    }

    void lean(Node node, Vec2 reach, int player) {
        reach = at_most_one(reach);
        const float length = std::hypot(reach.x, reach.y);
        for (const auto& [property, share] : {std::pair{prop::x, reach.x}, {prop::y, reach.y}}) {
            knob_.cancel_tween(property);
            length > 0 ? knob_.set(property, share * radius_of(node))
                       : knob_.tween(property, 0, spring_seconds, Easing::out_back);
        }
        // The value rises from 0 at the edge of the dead zone.
        const float dead = node.get(prop::dead_zone);
        const Vec2 value = length > dead ? reach * ((length - dead) / (1 - dead) / length) : Vec2{};
        // One `change` tells of both.
        is_half_set_ = value.y != node.get(prop::value_y);
        node.change(prop::value_x, value.x, player);
        is_half_set_ = false;
        node.change(prop::value_y, value.y, player);
    }

    Node knob_;
    std::optional<PointerId> holder_;
    unsigned directions_ = 0;
    bool is_engaged_ = false;
    bool is_half_set_ = false;
};

} // namespace

NodeType joystick_type() {
    return {
        .name = "joystick",
        .help = "A stick on the screen, which one finger or the mouse holds and which springs back.",
        .reacts = true,
        .properties = {{.name = "value_x", .initial = 0.0F, .help = "How far it is held to the right, from -1 to 1."},
                       {.name = "value_y", .initial = 0.0F, .help = "How far it is held down, from -1 to 1."},
                       {.name = "dead_zone",
                        .initial = 0.15F,
                        .help = "The share of its reach within which it reads 0.",
                        .domain = {.min = 0, .max = 0.95F}}},
        .make_behavior = make<Joystick>};
}

} // namespace stage::widgets

stage::Vec2 stage::joystick_vector(Node joystick) {
    return {joystick.get(prop::value_x), joystick.get(prop::value_y)};
}
