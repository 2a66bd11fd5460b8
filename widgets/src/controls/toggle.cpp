#include "controls/checkable.hpp"

namespace stage::widgets {
namespace {

class Toggle final : public Checkable {
public:
    Toggle() : Checkable({44, 24}) {}

    std::optional<std::string> spoken_value(Node node) override { return node.get(prop::checked) ? "on" : "off"; }

private:
    /// The spacer grows to push the knob, which holds at any size and in either direction.
    Node add_indicator(Node node, Node before) override {
        const Node track = node.add_part("panel", "control_indicator toggle_track", before);
        track.add_part("panel", "toggle_spacer");
        track.add_part("panel", "toggle_knob");
        return track;
    }
};

} // namespace

NodeType toggle_type() {
    return checkable_type("toggle", "A switch that a click turns on or off, beside its text.", make<Toggle>);
}

} // namespace stage::widgets
