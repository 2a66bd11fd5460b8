#include "controls/checkable.hpp"
#include "options.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace stage::widgets {
namespace {

Node group_of(Node radio) {
    Node node = radio.parent();
    while (node && node.type() != "radio_group") node = node.parent();
    return node;
}

void collect_radios(Node parent, std::vector<Node>& radios) {
    for (Node child = parent.first_child(); child; child = child.next_sibling()) {
        if (child.type() == "radio") {
            radios.push_back(child);
        } else if (child.type() != "radio_group") {
            collect_radios(child, radios);
        }
    }
}

/// In tree order, at any depth.
std::vector<Node> radios_of(Node group) {
    std::vector<Node> radios;
    collect_radios(group, radios);
    return radios;
}

/// A radio in a row of a list in the group stands for that row's item; not all rows exist.
std::optional<std::size_t> item_of(Node radio, Node group) {
    Node around = radio;
    while (around != group && around.type() != "list") around = around.parent();
    return around == group ? std::nullopt : radio.row_index();
}

void show_choice(Node group);

class Radio final : public Checkable {
public:
    Radio() : Checkable({24, 24}) {}

    /// The group that last checked or unchecked it.
    Node shown_by;

    void changed(Node node) override {
        const Node group = group_of(node);
        if (!group) {
            shown_by = {};
            follow_group(node, std::nullopt);
        } else if (group != node.parent() && (group != shown_by || item_of(node, group))) {
            // A group hears of changes to its own children only.
            show_choice(group);
        }
        Checkable::changed(node);
    }

    void handle(Node node, const Event& event) override {
        if (event.type != EventType::click || event.target != node) return;
        if (const Node group = group_of(node)) {
            const std::vector<Node> radios = radios_of(group);
            const std::size_t index = item_of(node, group).value_or(std::ranges::find(radios, node) - radios.begin());
            return group.change(prop::value, static_cast<float>(index), event.player);
        }
        for (const Node sibling : node.parent().children()) {
            if (sibling != node && sibling.type() == "radio") sibling.change(prop::checked, false, event.player);
        }
        node.change(prop::checked, true, event.player);
    }

    /// With nothing, the radio's own `checked` shows, which may be bound.
    void follow_group(Node node, std::optional<bool> checked) {
        if (std::exchange(follows_group_, checked.has_value()) || checked) drive(node, prop::checked, checked);
    }

private:
    Node add_indicator(Node node, Node before) override {
        const Node ring = node.add_part("panel", "control_indicator radio_ring", before);
        ring.add_part("panel", "radio_dot");
        return ring;
    }

    bool follows_group_ = false;
};

void show_choice(Node group) {
    const float chosen = std::floor(group.get(prop::value));
    std::size_t index = 0;
    for (const Node radio : radios_of(group)) {
        const bool is_chosen = static_cast<float>(item_of(radio, group).value_or(index++)) == chosen;
        auto& behavior = *static_cast<Radio*>(radio.behavior());
        behavior.shown_by = group;
        behavior.follow_group(radio, chosen < 0 ? std::nullopt : std::optional{is_chosen});
    }
}

class RadioGroup final : public Behavior {
public:
    void changed(Node node) override { show_choice(node); }

    std::optional<std::string> spoken_value(Node node) override {
        for (const Node radio : radios_of(node)) {
            if (radio.get(prop::checked)) return radio.narration().name;
        }
        return "";
    }
};

} // namespace

NodeType radio_type() {
    return checkable_type("radio", "One choice among those of its radio_group, or else among its siblings.",
                          make<Radio>);
}

NodeType radio_group_type() {
    return {.name = "radio_group",
            .help = "Checks the one of the radios inside it that its value names; -1 leaves them as they are.",
            .properties = {index_row(-1)},
            .make_behavior = make<RadioGroup>};
}

} // namespace stage::widgets
