#pragma once

#include <stage/stage.hpp>

struct GLFWwindow;

namespace stage {

namespace editor {
class Document;
}

/// The scene editor. It knows the node types that its stage has when it is opened.
class Editor {
public:
    /// Opens a scene with whatever errors it has, or starts a new one if the path is empty or names no file yet.
    /// A file that is not JSON, or is of a newer format, is an error. The stage must outlive the editor.
    static Result<Editor> open(Stage& stage, const std::string& path);
    /// Teaches a new stage the game's node types.
    using Setup = std::function<Result<>(Stage&)>;
    /// The same with a stage of the editor's own for each scene.
    static Result<Editor> open(const Setup& setup, const std::string& path);
    Editor(Editor&&) noexcept;
    Editor& operator=(Editor&&) noexcept;
    ~Editor();

    /// Takes over a window whose OpenGL 3.3 context is current, until the designer closes it.
    void run(GLFWwindow* window);

private:
    explicit Editor(Stage& stage);

    Stage* stage_;
    std::unique_ptr<Stage> own_stage_;
    std::shared_ptr<Files> files_;
    std::unique_ptr<editor::Document> document_;
};

} // namespace stage
