#pragma once

#include "inspector/widgets.hpp"

#include <stage/editor.hpp>

namespace stage::editor {

using Dock = EditorDock;

/// A part of the editor's window. Each open scene has its own panels, which add their commands as they are made.
class Panel {
public:
    Panel(std::string title, const char* icon, Dock dock) : title_(std::move(title)), icon_(icon), dock_(dock) {}
    virtual ~Panel() = default;
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;

    const std::string& title() const { return title_; }
    const char* icon() const { return icon_; }
    Dock dock() const { return dock_; }

    /// Fills the current ImGui window, which does not scroll.
    virtual void draw() = 0;
    /// Called each frame before anything is drawn, whether or not the panel shows.
    virtual void update() {}
    /// Adds items to the right of the status bar, on one line.
    virtual void draw_status() {}
    /// Offers a key that no command took, whether or not the panel shows. Says whether it was used.
    virtual bool press(KeyChord /*chord*/) { return false; }

private:
    std::string title_;
    const char* icon_;
    Dock dock_;
};

} // namespace stage::editor
