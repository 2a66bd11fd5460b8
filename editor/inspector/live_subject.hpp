#pragma once

#include "inspector/subject.hpp"

namespace stage::editor {

/// A node of a running game, edited in place.
class LiveSubject final : public Subject {
public:
    /// Call in each frame, as the game changes its nodes too.
    void show(Node node);

    Node node() const override { return node_; }
    const Json& own() const override { return own_; }
    Result<> set(const std::string& key, std::optional<Json> value, State state) override;
    Result<> set_entry(const std::string& table, const std::string& key, std::optional<Json> value) override;
    void end_gesture() override { undo_ = {}; }
    void cancel_gesture() override;

private:
    using Setter = std::function<Result<>(const Json*)>;

    /// Calls `set` with the new value now, and with the old if the gesture is cancelled. Null is none.
    Result<> edit(const Json* old, const std::optional<Json>& value, const Setter& set);

    Node node_;
    Json own_;
    /// A gesture changes one value.
    std::function<void()> undo_;
};

} // namespace stage::editor
