#pragma once

// What an inspector asks of a stage: why a value is what it is, and where the time goes. A game needs none of it.

#include <stage/scene.hpp>

#include <array>

namespace stage {

/// What gives a property its present value.
struct ValueSource {
    enum class Kind : std::uint8_t { initial, inherited, type, prefab, style, own, binding };

    Kind kind = Kind::initial;
    /// Of the type, the prefab or the class; for a binding, its text.
    std::string name = {};
    /// The block of `states` that it is in.
    State state = State::always;
    /// The value as it is written there, if it reads tokens or a message. The default theme's are not known.
    Json themed = {};
};

ValueSource source_of(Node node, std::string_view property);
/// As `Node::to_json`, less the nodes inside it, and so in time that does not grow with them.
Json own_values(Node node);
/// What the property would be with this value, its tokens and messages read; or why it does not take it.
Result<Json> resolve_value(Node node, std::string_view property, const Json& value);

/// Whether `Node::bind` would take it.
Result<> check_binding(Node node, std::string_view key, std::string_view source);
/// Why the node's binding of that key gives no value now; empty if it does.
std::string binding_fault(Node node, std::string_view key);

struct BindingFault {
    Node node;
    std::string key;
    std::string reason;
};

/// The scene's bindings that give no value now, in tree order. One that many rows or instances share is listed once.
std::vector<BindingFault> binding_faults(Scene scene);
/// Those of `params`, `item` and `index` that the node's bindings can read.
Json binding_scope(Node node);

/// Of the top node of an instance, with their defaults; otherwise null.
Json declared_params(Node node);
/// The keys of the scene's messages in all its locales, sorted.
std::vector<std::string> message_keys(Scene scene);

/// As `Stage::pick_any` in one scene, with its world seen through one view, but gives all the nodes there, front first.
/// One that is thinner than `slop` pixels is picked from as far.
std::vector<Node> pick_all(Scene scene, std::size_t view, Vec2 pixel, float slop = 0);

enum class Pass : std::uint8_t { motion, bindings, style, layout, lists, world, input, paint };
inline constexpr std::array<std::string_view, 8> pass_names = {"motion", "bindings", "style", "layout",
                                                               "lists",  "world",    "input", "paint"};
/// Seconds, by `Pass`. A pass that runs inside another counts only as itself.
using PassTimes = std::array<double, pass_names.size()>;

/// Times the passes of a stage for as long as it lives. With none, no clock is read.
class PassClock {
public:
    /// Of the whole stage that the scene is on; it may outlive both. It replaces any other clock of that stage.
    explicit PassClock(Scene scene);

    /// The time spent since the last call.
    PassTimes take();

    struct Watch;

private:
    std::shared_ptr<Watch> watch_;
};

} // namespace stage
