#pragma once

#include "controls/controls.hpp"

namespace stage::widgets {

/// What a checkbox, a toggle and a radio share: a row of an indicator, a caption and any children.
class Checkable : public Behavior {
public:
    void changed(Node node) override;
    /// Flips `checked` at a click.
    void handle(Node node, const Event& event) override;

protected:
    /// The indicator's size, where the node has no caption and no size of its own.
    explicit Checkable(Vec2 size) : size_(size) {}
    virtual Node add_indicator(Node node, Node before) = 0;

private:
    void show_caption(Node node, const String& text);
    void fit_indicator(Node node, bool is_alone) const;

    Vec2 size_;
    Node indicator_;
    Node caption_;
};

NodeType checkable_type(std::string name, std::string help, std::unique_ptr<Behavior> (*make_behavior)());

} // namespace stage::widgets
