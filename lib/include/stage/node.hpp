#pragma once

#include <stage/error.hpp>
#include <stage/geometry.hpp>
#include <stage/json.hpp>
#include <stage/properties.hpp>

#include <functional>

namespace stage {

class Behavior;
class Core;
class Scene;
class Stage;
struct Event;
struct SequenceState;
enum class EventType : std::uint8_t;

using Handler = std::function<void(const Event&)>;

/// Names a handler, for `Stage::off`.
struct Listener {
    std::uint64_t number = 0;
};

/// How a node looks to the pointer. Disabled outranks the rest, and a finger never hovers.
enum class UiState : std::uint8_t { normal, over, down, disabled };

/// How far content is scrolled, in units. Floats would be too coarse in a list of a million rows.
struct Scroll {
    double x = 0;
    double y = 0;

    bool operator==(const Scroll&) const = default;
};

/// What a screen reader or a game's own voice says of a control.
struct Narration {
    std::string role;
    std::string name;
    std::string value;
    bool disabled = false;
};

/// A checked handle to a node; copy it freely, and use it no longer than its `Stage` lives.
/// Once the node is removed the handle reads as absent and ignores writes. Every call may be made inside a handler.
class Node {
public:
    Node() : Node(nullptr, 0, 0) {}

    /// Whether the node exists.
    explicit operator bool() const;
    bool operator==(const Node&) const = default;

    // The tree

    /// Adds a child before `before`, or last. Gives an absent node for an unknown type or past a limit.
    Node add(std::string_view type = "panel", Node before = {}) const;
    /// Adds a subtree, written as in a scene file, whole or not at all.
    Result<Node> add_json(const Json& node, Node before = {}) const;
    /// Adds an instance of one of the scene's prefabs, with an object of `params`.
    Result<Node> spawn(std::string_view prefab, const Json& params = {}, Node before = {}) const;
    /// Makes this a child of `parent`, before `before` or last. A layer is moved among layers with no `parent`.
    Result<> move_to(Node parent, Node before = {}) const;
    /// Removes the node and all inside it.
    void remove() const;

    /// Absent for a layer.
    Node parent() const;
    Node first_child() const;
    Node next_sibling() const;
    std::vector<Node> children() const;
    Scene scene() const;
    /// Null for an absent node.
    Stage* stage() const;
    /// A node inside this one, by its id or, in an instance of a prefab or a row of a list, by the id that it has
    /// there.
    Node find(std::string_view id) const;
    /// Whether a prefab, a list or a control made it, so that it is not written among its parent's children.
    bool is_generated() const;
    /// The index of the item, where the node is in a row of a list.
    std::optional<std::size_t> row_index() const;

    std::string_view type() const;
    /// The view lasts until the id changes.
    std::string_view id() const;
    /// Ids are unique in a scene.
    Result<> set_id(std::string_view id) const;
    /// Style names, separated by spaces.
    std::string classes() const;
    Result<> set_classes(std::string_view names) const;

    // Properties. A value that the property does not take is an error and changes nothing.

    template <class T>
    Result<> set(Property<T> property, const std::type_identity_t<T>& value, State state = State::always) const {
        if constexpr (std::is_same_v<T, float>) {
            if (state == State::always && set_plain_pose(property.id, value)) return {};
        }
        return set_value(property, to_value(value), state);
    }
    /// Sets `x`, `y` and `rotation` in one step, for the many sprites that a game moves in each frame.
    Result<> set_pose(Vec2 position, float rotation) const;
    Result<> set(PropertyKey property, Themed value, State state = State::always) const {
        return set_value(property, std::move(value), state);
    }
    /// As `set(prop::text, text)`, and with no allocation when the text fits where the last one was.
    Result<> set_text(std::string_view text) const;
    /// Adds to the end of the text, in time that does not grow with what a field holds already.
    Result<> append_text(std::string_view text) const;
    /// Forgets the node's own value, so that its styles decide again.
    void reset(PropertyKey property, State state = State::always) const;
    /// The present value: with styles, states and inheritance applied.
    template <class T>
    T get(Property<T> property) const {
        const auto value = get_value(property);
        return value ? from_value<T>(*value) : T{};
    }
    std::string text() const { return get(prop::text).str(); }

    /// The same for tools, which know a property by name: `node.set_json("padding", Json::Array{4, 8})`.
    Result<> set_value(PropertyKey property, const Value& value, State state = State::always) const;
    std::optional<Value> get_value(PropertyKey property) const;
    /// Also takes `id`, `class` and `states`. Paths are relative to the scene's file.
    Result<> set_json(std::string_view key, const Json& value) const;
    Json get_json(std::string_view property) const;
    /// The node's own values and its children, as a scene file holds them.
    Json to_json() const;

    // Data

    /// Keeps a property equal to an expression or, for text, a template. Empty `source` ends that.
    /// The key can also be `items` of a list, or `params.name` of an instance of a prefab.
    Result<> bind(std::string_view key, std::string_view source) const;
    template <class T>
    Result<> bind(Property<T> property, std::string_view source) const {
        return bind(property.name, source);
    }
    /// Of an instance of a prefab.
    Result<> set_param(std::string_view name, const Json& value) const;

    // Motion

    /// Moves a number, length or colour from its present value, in place of any tween of that property.
    /// It ends with the value as the node's own.
    template <class T>
    Result<> tween(Property<T> property, const std::type_identity_t<T>& to, double seconds,
                   Easing easing = Easing::linear, double delay = 0) const {
        return tween_value(property, to_value(to), seconds, easing, delay);
    }
    Result<> tween_value(PropertyKey property, const Value& to, double seconds, Easing easing = Easing::linear,
                         double delay = 0) const;
    bool is_tweening(PropertyKey property) const;
    /// The property keeps the value that it has reached.
    void cancel_tween(PropertyKey property) const;
    void cancel_tweens() const;
    /// Plays one of the scene's timelines, with its targets found by `find` from here. See `Scene::play`.
    Result<> play(std::string_view timeline) const;

    // The sequence of an image node

    /// Goes to that time in it, sending no event.
    Result<> seek_sequence(double seconds) const;
    void restart_sequence() const { seek_sequence(0); }
    /// Nothing if it has none.
    std::optional<SequenceState> sequence_state() const;

    // Scrolling, of a node that clips its content

    Scroll scroll() const;
    /// The greatest scroll.
    Scroll scroll_range() const;
    /// Held to that range.
    void scroll_to(Scroll offset) const;
    /// Scrolls all around the node by the least that shows it whole.
    void scroll_into_view() const;

    // Geometry. Reading it first settles any pending change.

    /// The unrounded layout box within the parent, before the transform.
    Rect rect() const;
    /// From the node's own units, with (0, 0) at its top left, to those of its layer: in a world layer, to the world.
    Affine to_layer() const;
    /// From the same to pixels; in a world layer, through the first view that shows it.
    Affine to_screen() const;
    /// The upright box on screen, in pixels.
    Rect bounds() const;

    // Input

    UiState state() const;
    /// Whether any player has this node focused.
    bool focused() const;
    /// A node that cannot take focus clears it instead.
    void focus(int player = 0) const;
    Narration narration() const;
    /// Hears events that are sent to this node or bubble through it.
    Listener on(EventType type, Handler handler) const;

    // For node types of your own

    /// The object that the node's type made for it, if any.
    Behavior* behavior() const;
    /// Adds a child that is the control's own: it is not among `children`, is never saved, and is never focused by
    /// Tab unless it is `focusable`. Unless its type reacts, it is styled in the states of the node around it.
    Node add_part(std::string_view type, std::string_view classes = {}, Node before = {}) const;
    /// Sets a value as the player would, and sends `change` if it differs. A binding that is a lone path is written to.
    template <class T>
    void change(Property<T> property, const std::type_identity_t<T>& value, int player = 0) const {
        change_value(property, to_value(value), player);
    }
    void change_value(PropertyKey property, const Value& value, int player = 0) const;
    /// Sends an event from this node, as a control does its `change`. Says whether it was stopped or named an action.
    bool send(const Event& event) const;
    /// For as long as `holder` exists, no list recycles the row that this node is in.
    void pin_row(Node holder) const;
    /// What `Domain::load` made of the file that the property names, or null.
    std::shared_ptr<const Asset> asset(PropertyKey property) const;
    /// Has `Behavior::tick` called in each update, until it returns false.
    void wake() const;
    /// Says that `Behavior::paint` would now draw something else.
    void repaint() const;
    /// Says that `Behavior::measure` would now give another size.
    void remeasure() const;

private:
    friend class Located;
    friend class Tree;
    Node(Core* core, std::uint32_t index, std::uint32_t generation)
        : core_(core), index_(index), generation_(generation) {}
    /// The short way for a pose that nothing else bears on; false if the long one must be taken.
    bool set_plain_pose(PropertyId property, float value) const;

    Core* core_;
    std::uint32_t index_;
    std::uint32_t generation_;
};

} // namespace stage
