#pragma once

#include <stage/event.hpp>

#include <array>
#include <memory>

namespace stage {

struct BoxPaint {
    Fill fill = {};
    Corners radius = {};
    Edges border_width = {};
    Color border_color = {};
};

/// A stroke with round ends along the inside of a circle. Angles are clockwise from the top.
struct ArcPaint {
    Color color = {};
    float thickness = 1;
    float start = 0;
    /// Held from 0 to 360.
    float sweep = 360;
};

/// What a node type draws with, in the node's own units. Stage applies the transform, clip and opacity.
class Canvas {
public:
    /// The size of the node's border box.
    virtual Vec2 size() const = 0;
    /// The box inside the border and the padding.
    virtual Rect content() const = 0;

    virtual void box(const Rect& rect, const BoxPaint& paint) = 0;
    /// On the largest circle that fits in the middle of `rect`.
    virtual void arc(const Rect& rect, const ArcPaint& paint) = 0;
    /// Draws an image that is loaded: one added with `Stage::add_image`, or the value of an image property.
    virtual void image(const Rect& rect, std::string_view name, Color tint) = 0;
    /// Leaves this rectangle to the game, in paint order; see `GlRenderer::on_command`.
    virtual void command(const Rect& rect, std::array<std::uint32_t, 3> payload) = 0;

protected:
    ~Canvas() = default;
};

/// The code of a node type: one object a node, holding only what is that type's own.
/// `measure` and `paint` run inside a pass; they read properties and change nothing.
class Behavior {
public:
    virtual ~Behavior() = default;

    /// Runs before the node is first laid out, and again whenever its properties, states or children may have changed.
    /// It is where a control makes and updates its parts; it sends no events.
    virtual void changed(Node /*node*/) {}
    /// The size of the content when it may be `max_width` wide, which is 0 for the narrowest and can be infinite.
    virtual Vec2 measure(Node /*node*/, float /*max_width*/) { return {}; }
    /// Draws over the node's box and content, and under its children. It runs again only when the node changes.
    virtual void paint(Node /*node*/, Canvas& /*canvas*/) {}
    /// Hears the node's events before the game's handlers do.
    virtual void handle(Node /*node*/, const Event& /*event*/) {}
    /// Moves time on, after `Node::wake`. Says whether it wants the next update too.
    virtual bool tick(Node /*node*/, double /*seconds*/) { return false; }
    /// What to narrate as its value; with none, that is taken from `checked` or `value`.
    virtual std::optional<std::string> spoken_value(Node /*node*/) { return std::nullopt; }
    /// While the node takes text: its caret, in its own units.
    virtual std::optional<Rect> caret(Node /*node*/) { return std::nullopt; }
};

/// What Stage itself measures and draws in a node.
enum class Content : std::uint8_t { none, text, image };

struct NodeType {
    std::string name;
    std::string help = {};
    Content content = Content::none;
    /// Whether it is a control: it takes the pointer, and is pressed and clicked for all inside it.
    bool reacts = false;
    /// Whether `checked` is its value, as it is a checkbox's.
    bool checkable = false;
    /// Whether its behaviour shows its text, in a part, so that Stage neither measures nor draws it.
    bool text_in_part = false;
    /// Properties beyond the built-in ones. Types may share one by giving the same name and type.
    std::vector<PropertyInfo> properties = {};
    /// Weaker than any style.
    Style defaults = {};
    std::function<std::unique_ptr<Behavior>()> make_behavior = {};
};

} // namespace stage
