#pragma once

#include "inspector/inspector.hpp"
#include "shell/context.hpp"

namespace stage::editor {

/// The inspector, editing the document's selection.
class InspectorPanel final : public Panel, Subject {
public:
    explicit InspectorPanel(Context& context);

    void draw() override;

private:
    Node node() const override { return node_; }
    const Json& own() const override { return *find_node(document_.json(), shown_); }
    Result<> set(const std::string& key, std::optional<Json> value, State state) override;
    void end_gesture() override { document_.end_gesture(); }
    void cancel_gesture() override;

    Inspector inspector_;
    Document& document_;
    NodePath shown_;
    /// Finding it walks its siblings, so that is done once a frame and after each edit.
    Node node_;
};

} // namespace stage::editor
