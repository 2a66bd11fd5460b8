#pragma once

#include "document/document.hpp"
#include "shell/canvas_tool.hpp"
#include "shell/commands.hpp"
#include "shell/panel.hpp"

#include <stage/gl_renderer.hpp>

#include <set>

namespace stage::editor {

/// What the keyboard did for one frame.
struct Keys {
    std::optional<KeyChord> pressed;
    std::optional<KeyChord> released;
    /// A typed character, or 0.
    char32_t typed = 0;
};

/// How the designer is looking at a scene. None of it is saved or undone; the paths follow their nodes.
struct ViewState {
    /// The node under the pointer in the last frame, in any panel. See `Context::hover`.
    NodePath hovered;
    /// Not drawn, and not picked on the canvas.
    std::set<NodePath> hidden;
    /// Not picked on the canvas.
    std::set<NodePath> locked;
    /// While there are any, only these layers are drawn.
    std::set<NodePath> solo;
    /// Whether the canvas is sending input to the scene.
    bool playing = false;

    /// These count the nodes around it too.
    bool is_hidden(const NodePath& path) const;
    bool is_locked(const NodePath& path) const;
};

/// All that the panels and tools of one open scene work with. It owns them.
class Context {
public:
    Context(Kit& shared_kit, Stage& own_stage, Document& own_document, GlRenderer& own_renderer);
    ~Context();
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;

    Kit& kit;
    Stage& stage;
    Document& document;
    /// Its texture is the canvas's.
    GlRenderer& renderer;
    /// For a panel that needs a renderer of its own.
    GlRenderer::Loader gl_loader;
    /// Teaches a stage of a panel's own the node types that `stage` has. It may be empty.
    std::function<Result<>(Stage&)> set_up_stage;
    Commands commands;
    ViewState view;
    Keys keys;
    /// While there is one, the window shows it in place of this: a prefab that is edited on its own.
    Context* inner = nullptr;
    Context* outer = nullptr;
    /// Gives such a context the window's commands, panels and tools.
    std::function<void(Context&)> furnish;

    /// Makes `T{context, arguments...}`.
    template <class T, class... Arguments>
    T& add_panel(Arguments&&... arguments) {
        return static_cast<T&>(
            *panels_.emplace_back(std::make_unique<T>(*this, std::forward<Arguments>(arguments)...)));
    }
    template <class T, class... Arguments>
    T& add_tool(Arguments&&... arguments) {
        return static_cast<T&>(*tools_.emplace_back(std::make_unique<T>(*this, std::forward<Arguments>(arguments)...)));
    }
    std::span<const std::unique_ptr<Panel>> panels() const { return panels_; }
    std::span<const std::unique_ptr<CanvasTool>> tools() const { return tools_; }

    /// This scene's one `T`, for what several panels share. It is made when first asked for, and outlives them.
    template <class T>
    T& shared() {
        static char tag = 0;
        std::shared_ptr<void>& held = shared_[&tag];
        if (!held) held = std::make_shared<T>();
        return *static_cast<T*>(held.get());
    }

    /// Shows why an action failed in the status bar, until the next click or key. Says whether it went well.
    bool note(const Result<>& result);
    /// The same for news that is no failure.
    void say(std::string text);
    /// Brings a panel to the front of its dock.
    void show(std::string_view title) { requests.panel = title; }
    /// Opens a scene's file in a tab of its own.
    void open_scene(std::string path) { requests.scene = std::move(path); }
    /// Call in each frame that the pointer is over something that stands for a node.
    void hover(NodePath path) { requests.hovered = std::move(path); }
    /// Call in each frame while something moves; the editor otherwise sleeps until the next input.
    void request_frame() { requests.frame = true; }
    /// Call in each frame that `keys` are a panel's alone, so that no shortcut fires.
    void take_keyboard() { requests.keyboard = true; }

    // For the shell.

    /// What the panels have asked for since the shell last looked.
    struct Requests {
        std::string panel;
        std::string scene;
        NodePath hovered;
        bool frame = false;
        bool keyboard = false;
    } requests;
    struct Notice {
        std::string text;
        bool is_failure = false;
    } notice;

private:
    Subscription following_;
    std::map<const void*, std::shared_ptr<void>> shared_;
    std::vector<std::unique_ptr<Panel>> panels_;
    std::vector<std::unique_ptr<CanvasTool>> tools_;
};

// Each adds its panels, tools and commands.

void add_canvas(Context& context);
void add_node_panels(Context& context);
void add_table_panels(Context& context);
void add_world_panels(Context& context);

} // namespace stage::editor
