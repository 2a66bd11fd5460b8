#include "field/field_type.hpp"

#include "field/field_behavior.hpp"

#include <cmath>

namespace stage {
namespace {

/// The order of the rows below, which is also that of `ComputedStyle::custom`.
enum class Row : std::uint8_t {
    placeholder,
    multiline,
    max_length,
    read_only,
    password,
    numeric,
    placeholder_color,
    caret_color,
    selection_color,
};

template <class T>
PropertyInfo row(Property<T> property, const std::type_identity_t<T>& initial, const char* help, Domain domain = {},
                 Effect effect = Effect::paint) {
    return {std::string{property.name}, to_value(initial), help, std::move(domain), effect};
}

std::vector<PropertyInfo> rows() {
    const Domain numerics{.choices = {{"none", {0}}, {"integer", {1}}, {"decimal", {2}}}};
    return {
        row(prop::placeholder, "", "Shown while the field is empty.", {.use = StringUse::text}),
        row(prop::multiline, false, "Whether the text wraps and Enter starts a new line.", {}, Effect::layout),
        row(prop::max_length, 0, "The most graphemes that the player can enter; 0 is no limit.", {.min = 0}),
        row(prop::read_only, false, "The player can select and copy the text, but not change it."),
        row(prop::password, false, "Shows bullets on one line, and never copies the text.", {}, Effect::layout),
        row(prop::numeric, Numeric::none, "Lets the player enter only a number.", numerics),
        row(prop::placeholder_color, rgb(0x8a93a6), "Colour of the placeholder."),
        row(prop::caret_color, rgb(0xeef1f7), "Colour of the caret."),
        row(prop::selection_color, Color{0x4d, 0x8d, 0xff, 0x66}, "Colour behind selected text."),
    };
}

template <class T>
T value_of(const ComputedStyle& style, Row which) {
    return from_value<T>(style.custom[static_cast<std::size_t>(which)].value);
}

} // namespace

FieldStyle::FieldStyle(const ComputedStyle& style)
    : read_only(value_of<bool>(style, Row::read_only)), password(value_of<bool>(style, Row::password)),
      placeholder(value_of<String>(style, Row::placeholder)),
      placeholder_color(value_of<Color>(style, Row::placeholder_color)),
      caret_color(value_of<Color>(style, Row::caret_color)),
      selection_color(value_of<Color>(style, Row::selection_color)) {
    rules = {value_of<bool>(style, Row::multiline) && !password, value_of<Numeric>(style, Row::numeric),
             static_cast<std::size_t>(std::ceil(value_of<float>(style, Row::max_length)))};
}

NodeType field_type(std::shared_ptr<FieldContext> context) {
    return {.name = std::string{EditBehavior::type_name},
            .help = "Text that the player can edit, on one line or many.",
            .content = Content::text,
            .reacts = true,
            .properties = rows(),
            .defaults = Style{}.set(prop::focusable, true).set(prop::align_items, Align::center),
            .make_behavior = [context = std::move(context)] { return std::make_unique<FieldBehavior>(*context); }};
}

} // namespace stage
