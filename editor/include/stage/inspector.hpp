#pragma once

#include <stage/stage.hpp>

namespace stage {

/// A Dear ImGui window on a running stage: pick a node and edit it, change the data, and see the events, the time that
/// each pass takes, the batches and what is repainted. Edits go to the live nodes, and are not saved.
///
/// It uses the game's ImGui context and fonts, and leaves its style as it was. While ImGui has the mouse or is taking
/// text, the stage gets neither; so start ImGui's platform backend after Stage's adapter, to put it in front.
class InspectorWindow {
public:
    /// The stage must outlive it. It costs nothing while it is not drawn.
    explicit InspectorWindow(Stage& stage);
    ~InspectorWindow();
    InspectorWindow(const InspectorWindow&) = delete;
    InspectorWindow& operator=(const InspectorWindow&) = delete;

    /// Call it inside ImGui's frame, after `Stage::update`. With `open` the window has a close button, and is drawn
    /// only while that is true. The stage is taken to fill ImGui's display.
    void draw(bool* open = nullptr);

    Node selected() const;
    void select(Node node);

private:
    class Window;
    std::shared_ptr<Window> window_;
};

} // namespace stage
