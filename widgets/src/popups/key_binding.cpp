#include "popups/overlay.hpp"

#include <algorithm>

namespace stage {

std::string binding_name(Key key) {
    return name_of(key);
}

std::string binding_name(Button button) {
    return button == Button::primary ? "mouse_left" : button == Button::secondary ? "mouse_right" : "mouse_middle";
}

std::string binding_name(PadButton button) {
    return "pad_" + std::string{name_of(button)};
}

namespace widgets {
namespace {

/// `page_up` reads `Page Up`.
std::string caption_for(std::string name) {
    if (name.size() > 1) std::ranges::replace(name, '_', ' ');
    for (std::size_t i = 0; i < name.size(); ++i) {
        if ((i == 0 || name[i - 1] == ' ') && name[i] >= 'a' && name[i] <= 'z') name[i] -= 'a' - 'A';
    }
    return name.empty() ? "—" : name;
}

/// While it listens, an unseen modal layer takes every press.
class KeyBinding final : public Behavior {
public:
    void changed(Node node) override {
        if (!label_) label_ = node.add_part("label", "key_binding_label");
        keep_first(node, {label_});
        label_.set_text(overlay_ ? node.get(prop::prompt).str() : caption_for(node.get(prop::binding).str()));
        drive(node, prop::checked, static_cast<bool>(overlay_));
    }

    void handle(Node node, const Event& event) override {
        if (event.type == EventType::click && event.target == node) return listen(node, event.player);
        if (event.type == EventType::blur) held_ = Key::unknown;
        if (held_ == Key::unknown) return;
        // The captured key goes on repeating and typing until it is let go.
        const bool is_key = event.type == EventType::key_down || event.type == EventType::key_up;
        if (is_key && event.key == held_ && !event.repeat) held_ = Key::unknown;
        if (event.type == EventType::text || (is_key && event.key == held_)) event.stop();
    }

    std::optional<std::string> spoken_value(Node /*node*/) override { return label_.text(); }

private:
    void listen(Node node, int player) {
        const Node layer = overlay_.open(node);
        overlay_.trap(player);
        layer.set(prop::focusable, true);
        layer.set(prop::focus_ring, Color{});
        layer.set(prop::spoken, node.get(prop::prompt));
        using enum EventType;
        for (const EventType type : {key_down, pad_down, pointer_down, nav, text, click}) {
            layer.on(type, [this, node](const Event& event) {
                event.stop();
                capture(node, event);
            });
        }
        overlay_.follow([this, node, player](double) {
            if (!is_usable(node)) finish(node, {}, player);
            return Watching::resting;
        });
        changed(node);
    }

    void capture(Node node, const Event& event) {
        const Device device = node.get(prop::device);
        if (event.type == EventType::key_down && !event.repeat && event.key != Key::unknown) {
            if (event.key != Key::escape && device == Device::pad) return;
            held_ = event.key;
            finish(node, event.key == Key::escape ? "" : binding_name(event.key), event.player);
        } else if (event.type == EventType::pointer_down) {
            finish(node, event.pointer.touch || device == Device::pad ? "" : binding_name(event.button), event.player);
        } else if (event.type == EventType::pad_down) {
            finish(node, device == Device::keyboard ? "" : binding_name(event.pad_button), event.player);
        }
    }

    /// An empty name cancels.
    void finish(Node node, const std::string& name, int player) {
        overlay_.close();
        changed(node);
        if (!name.empty()) node.change(prop::binding, name, player);
    }

    Overlay overlay_;
    Node label_;
    Key held_ = Key::unknown;
};

} // namespace

NodeType key_binding_type() {
    return {.name = "key_binding",
            .help = "After a click, takes the next key or button as its binding. It is checked while it listens.",
            .reacts = true,
            .properties = {{.name = "binding",
                            .initial = String{},
                            .help = "A name such as w, space, mouse_left or pad_south.",
                            .domain = {.use = StringUse::note}},
                           {.name = "device",
                            .initial = Keyword{},
                            .help = "What it listens to; the mouse goes with the keyboard.",
                            .domain = {.choices = {{"any", {0}}, {"keyboard", {1}}, {"pad", {2}}}}},
                           {.name = "prompt",
                            .initial = String{"Press a button…"},
                            .help = "Shown while it listens.",
                            .domain = {.use = StringUse::text}}},
            .defaults = Style{}.set(prop::focusable, true),
            .make_behavior = make<KeyBinding>};
}

} // namespace widgets
} // namespace stage
