#pragma once

#include <stage/stage.hpp>

struct GLFWwindow;

namespace stage {

namespace editor {
class Context;
class Session;
} // namespace editor

/// Where a panel is shown. Panels of one dock are its tabs.
enum class EditorDock : std::uint8_t { left, lower_left, center, bottom, right };

/// The scene in the editor's front tab, as a game's own panels and commands see it.
///
/// Edit through this, and not through the nodes: these calls change the document, so they are saved and undone. What is
/// done in one click, drag or run of typing is one step. An edit may replace any node, so keep no handle past it.
class EditedScene {
public:
    explicit EditedScene(editor::Context& context) : context_(&context) {}

    Stage& stage() const;
    /// As it would be saved.
    const Json& json() const;
    /// The primary one is last.
    std::vector<Node> selection() const;
    void select(Node node) const;

    /// Gives a node its own value for a property, `id` or `class`; with no value, takes that away.
    Result<> set(Node node, const std::string& key, std::optional<Json> value) const;
    /// The same for a value outside the nodes: `set_value({"user", "music"}, "cave.ogg")`.
    Result<> set_value(const std::vector<std::string>& keys, std::optional<Json> value) const;
    /// Adds a last child, written as in a scene file, and selects it.
    Result<Node> add(Node parent, Json node) const;
    Result<> remove(Node node) const;

private:
    editor::Context* context_;
};

struct EditorPanel {
    std::string title;
    EditorDock dock = EditorDock::right;
    /// Fills the current Dear ImGui window.
    std::function<void(const EditedScene&)> draw = {};
};

/// An item of the Game menu and of the command palette.
struct EditorCommand {
    std::string name;
    /// Such as `Ctrl+Shift+T`, or empty.
    std::string shortcut = {};
    /// An error is shown in the status bar, and takes back the command's edits.
    std::function<Result<>(const EditedScene&)> run = {};
};

/// The scene editor.
class Editor {
public:
    /// Teaches a new stage the game's node types.
    using Setup = std::function<Result<>(Stage&)>;

    /// Opens a scene with whatever errors it has, or starts a new one if the path is empty or names no file yet.
    /// A file that is not JSON, or is of a newer format, is an error. Each scene gets a stage of its own.
    static Result<Editor> open(const Setup& setup, const std::string& path);
    /// The same with one stage, which must outlive the editor. It shows a painted mask only once that is saved.
    static Result<Editor> open(Stage& stage, const std::string& path);
    Editor(Editor&&) noexcept;
    Editor& operator=(Editor&&) noexcept;
    ~Editor();

    /// Opens another scene, in a tab of its own.
    Result<> add_scene(const std::string& path);
    void add_panel(EditorPanel panel) { panels_.push_back(std::move(panel)); }
    void add_command(EditorCommand command) { commands_.push_back(std::move(command)); }

    /// Takes over a window whose OpenGL 3.3 context is current, until the designer closes it.
    void run(GLFWwindow* window);

private:
    explicit Editor(std::unique_ptr<editor::Session> session);
    static Result<Editor> open(std::unique_ptr<editor::Session> session, const std::string& path);

    std::unique_ptr<editor::Session> session_;
    std::vector<EditorPanel> panels_;
    std::vector<EditorCommand> commands_;
};

} // namespace stage
