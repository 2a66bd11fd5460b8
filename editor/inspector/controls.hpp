#pragma once

#include "inspector/widgets.hpp"

#include <stage/scene.hpp>

/// A control for each type of value. Controls work on JSON as it is written, so changing one part of a value leaves
/// the tokens and the spelling of its other parts as they were.
namespace stage::editor {

/// A value, or one part of one, as a control shows it.
struct Shown {
    /// The node's own value if it has one, and otherwise the same as `present`.
    Json written;
    /// With styles and tokens applied.
    Json present;
    bool own = false;
    /// Whether it is that of one among several nodes, which differ in it.
    bool mixed = false;
};

/// What the designer did to a control in this frame.
struct Change {
    enum class Kind : std::uint8_t {
        none,
        set,
        reset,  ///< Take the node's own value away.
        revert, ///< Take back this gesture.
        refuse, ///< The text is no value at all; `value` says why.
    };
    Kind kind = Kind::none;
    Json value = {};

    static Change to(Json value) { return {Kind::set, std::move(value)}; }
    explicit operator bool() const { return kind != Kind::none; }
    /// Keeps whichever is something.
    void operator|=(Change other) {
        if (other) *this = std::move(other);
    }
    /// Turns a change to a part into one to the whole, which `put` makes of the part. An emptied part is `empty`.
    Change within(const std::function<Json(Json)>& put, const Json& empty = 0) const;
};

/// `node` is where names are looked up. Of an array or an object of any JSON, it draws only the first line.
Change draw_control(Kit& kit, const PropertyInfo& property, const Shown& shown, float width, Node node = {});

// The parts that controls are made of.

/// How dragging changes a number.
struct Scrub {
    double step = 1;
    double min = -limits::number;
    double max = limits::number;

    static Scrub of(const PropertyInfo& property);
};

/// Lets the last item be dragged sideways, if the value is one number or percentage.
Change scrub_item(Kit& kit, const Shown& shown, const Scrub& scrub);

/// A field that holds the node's own value, and shows any other as a hint. Emptying it resets.
Change value_field(Kit& kit, const Shown& shown, Json (*parse)(std::string_view), float width,
                   const Adornment& before = {}, const Adornment& after = {});
/// A field for any text, which may be empty.
Change plain_text_field(Kit& kit, const TextBox& box, float width, const Adornment& after = {});
/// `is_entered` flips it as a click does.
Change flag_control(const Shown& shown, bool is_entered = false);
/// A number or a length, after a short name that can be dragged.
Change part_field(Kit& kit, const char* name, const Shown& shown, const Scrub& scrub, float width);
/// The width of each of two fields that share a line.
float half_of(float width);

/// Plain text, or a message with its arguments.
Change text_control(Kit& kit, Scene scene, const Shown& shown, float width);
/// With a picker, where the property says what kind of name it takes.
Change name_control(Kit& kit, Node node, const PropertyInfo& property, const Shown& shown, float width);
Change track_control(Kit& kit, StringUse use, const Shown& shown, float width);

Change color_control(Kit& kit, const Shown& shown, float width, const Adornment& after = {});
Change fill_control(Kit& kit, const Shown& shown, float width);
Change shadow_control(Kit& kit, const Shown& shown, float width);
/// Draws a color over a checkerboard.
void draw_swatch(const ImRect& box, Color color);

} // namespace stage::editor
