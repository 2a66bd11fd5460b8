#pragma once

#include <stage/event.hpp>
#include <stage/sprite.hpp>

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

/// A part of a loaded image.
struct ImagePaint {
    std::string_view name;
    /// In the image's pixels; empty is all of it.
    PixelRect part = {};
    Color tint = rgb(0xffffff);
    /// Left for right, before it is turned.
    bool flipped = false;
    /// Degrees clockwise about the middle of its rectangle.
    float rotation = 0;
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
    virtual void image(const Rect& rect, const ImagePaint& paint) = 0;
    /// Draws them in one call, each showing one of `frames`, which are loaded images. They are not copied, and must
    /// stay where they are until the node is next painted. Once for a node. False if the frames lie in more than one
    /// texture, as those of one sheet never do.
    virtual bool sprites(std::span<const Sprite> sprites, std::span<const String> frames) = 0;
    /// Leaves this rectangle to the game, in paint order; see `GlRenderer::on_command`. Neighbors that name the same
    /// `pipeline`, other than 0, are handed over together.
    virtual void command(const Rect& rect, std::array<std::uint32_t, 3> payload, std::uint16_t pipeline = 0) = 0;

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
    /// With `NodeType::follows_views`: what each view shows, in the node's own units. It is called before painting,
    /// when that has changed, and says whether the node must be painted again.
    virtual bool see(Node /*node*/, std::span<const Rect> /*shown*/) { return false; }
    /// For a node whose shape is not its box: bounds, in its own units, of where it may take the pointer.
    /// They are asked for again after `Node::remeasure`.
    virtual std::optional<Rect> reach(Node /*node*/) { return std::nullopt; }
    /// Whether it takes the pointer at a point inside its `reach`.
    virtual bool hits(Node /*node*/, Vec2 /*point*/) { return true; }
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
    /// Whether it draws only what is in view, and so must hear of that; see `Behavior::see`.
    bool follows_views = false;
    /// Properties beyond the built-in ones. Types may share one by giving the same name and type.
    std::vector<PropertyInfo> properties = {};
    /// Weaker than any style.
    Style defaults = {};
    std::function<std::unique_ptr<Behavior>()> make_behavior = {};
};

} // namespace stage
