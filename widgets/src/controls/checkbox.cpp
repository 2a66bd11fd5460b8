#include "controls/checkable.hpp"

namespace stage::widgets {
namespace {

class Checkbox final : public Checkable {
public:
    Checkbox() : Checkable({24, 24}) {}

private:
    Node add_indicator(Node node, Node before) override {
        const Node box = node.add_part("panel", "control_indicator checkbox_box", before);
        box.add_part("panel", "checkbox_mark");
        return box;
    }
};

} // namespace

NodeType checkbox_type() {
    return checkable_type("checkbox", "A box that a click checks or clears, beside its text.", make<Checkbox>);
}

} // namespace stage::widgets
