#include <stage/editor.hpp>
#include <stage/stage.hpp>

stage::NodeType radar_type();

stage::Result<> edit_hud(GLFWwindow* window) {
    stage::Stage ui;
    ui.add_type(radar_type());
    auto editor = stage::Editor::open(ui, "ui/hud.json");
    if (!editor) return editor.error();
    editor->run(window); // its OpenGL 3.3 context is current
    return {};
}
