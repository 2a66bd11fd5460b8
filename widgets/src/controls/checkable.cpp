#include "controls/checkable.hpp"

#include <algorithm>

namespace stage::widgets {

void Checkable::changed(Node node) {
    const Node first = node.first_child();
    if (!indicator_) indicator_ = add_indicator(node, first);
    const String text = node.get(prop::text);
    show_caption(node, text);
    keep_first(node, {indicator_, caption_});
    fit_indicator(node, text.empty() && !first);
}

void Checkable::show_caption(Node node, const String& text) {
    if (text.empty()) return caption_.remove();
    if (!caption_) caption_ = node.add_part("label", "control_caption");
    caption_.set_text(text.view());
    for (const PropertyKey key : std::initializer_list<PropertyKey>{prop::rich, prop::max_lines, prop::text_overflow,
                                                                    prop::min_font_size, prop::reveal}) {
        if (const std::optional<Value> value = node.get_value(key)) caption_.set_value(key, *value);
    }
}

/// Alone, the indicator is all that is seen of the node, so it takes the node's size and background.
void Checkable::fit_indicator(Node node, bool is_alone) const {
    const auto units = [](Length length) { return length.is_percent() ? 0 : length.value; };
    const float by_width = units(node.get(prop::width)) / size_.x;
    const float by_height = units(node.get(prop::height)) / size_.y;
    // A wide node is a row that waits for its caption.
    const float scale = by_height > 0 ? std::min(by_height, by_width > 0 ? by_width : by_height) : 1;
    const bool is_scaled = is_alone && by_height > 0;
    drive(indicator_, prop::width, is_scaled ? std::optional<Length>{size_.x * scale} : std::nullopt);
    drive(indicator_, prop::height, is_scaled ? std::optional<Length>{size_.y * scale} : std::nullopt);

    const bool shows_node = is_alone && node.get(prop::background).paints() && !node.get(prop::checked);
    drive(indicator_, prop::background, shows_node ? std::optional<Fill>{Fill{}} : std::nullopt);
    const bool is_limited = is_alone && node.get(prop::padding) == Edges{};
    limit_size(node, is_limited ? Vec2{indicator_.get(prop::width).of(0), indicator_.get(prop::height).of(0)} : Vec2{});
}

void Checkable::handle(Node node, const Event& event) {
    if (event.type == EventType::click && event.target == node)
        node.change(prop::checked, !node.get(prop::checked), event.player);
}

NodeType checkable_type(std::string name, std::string help, std::unique_ptr<Behavior> (*make_behavior)()) {
    return {.name = std::move(name),
            .help = std::move(help),
            .content = Content::text,
            .reacts = true,
            .checkable = true,
            .text_in_part = true,
            .defaults = Style{}.set(prop::focusable, true),
            .make_behavior = make_behavior};
}

} // namespace stage::widgets
