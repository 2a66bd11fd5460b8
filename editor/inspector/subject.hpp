#pragma once

#include <stage/stage.hpp>

namespace stage::editor {

/// What an inspector shows, and where its edits go: a document in the editor, or the node itself in a game.
class Subject {
public:
    enum class Kind : std::uint8_t {
        node,
        /// What an instance says of an inner node. It has no id, and no params.
        override,
        /// It has only properties and states.
        style,
    };

    /// The node that shows the present values. Any edit may replace it, and the JSON.
    virtual Node node() const = 0;
    /// Its own values, as a scene file holds them.
    virtual const Json& own() const = 0;
    virtual Kind kind() const { return Kind::node; }

    /// Sets a property, `id` or `class`, and by default `bind` and `params` too; with no value, resets it.
    virtual Result<> set(const std::string& key, std::optional<Json> value, State state) = 0;
    /// The same for one entry of `bind` or `params`.
    virtual Result<> set_entry(const std::string& table, const std::string& key, std::optional<Json> value) {
        Json entries = own()[table];
        value ? static_cast<void>(entries.set(key, *std::move(value))) : entries.erase(key);
        return set(table, entries.members().empty() ? std::nullopt : std::optional{entries}, State::always);
    }
    /// Whether `set` takes `type`.
    virtual bool can_change_type() const { return false; }
    virtual void end_gesture() = 0;
    /// Takes back the edits since the last `end_gesture`.
    virtual void cancel_gesture() = 0;

    // Where several nodes are edited at once, `node` and `own` are those of one of them.

    virtual std::size_t count() const { return 1; }
    /// Each that is among them, once.
    virtual std::vector<std::string> types() const { return {std::string{node().type()}}; }
    /// Whether they differ in a value, or in whether it is their own.
    virtual bool is_mixed(const std::string& /*key*/, State /*state*/) const { return false; }

protected:
    ~Subject() = default;
};

} // namespace stage::editor
