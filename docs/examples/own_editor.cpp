#include <stage/editor.hpp>
#include <stage/widgets.hpp>

#include <imgui.h>

stage::NodeType radar_type();

stage::Result<> add_game_types(stage::Stage& ui) {
    if (auto added = stage::add_widgets(ui); !added) return added;
    return ui.add_type(radar_type());
}

void draw_radar_panel(const stage::EditedScene& scene) {
    for (const stage::Node node : scene.selection()) {
        if (node.type() != "radar") continue;
        auto range = static_cast<float>(node.get_json("range").number());
        if (ImGui::SliderFloat("Range", &range, 0, 500)) scene.set(node, "range", range);
        return;
    }
    ImGui::TextDisabled("Select a radar.");
}

stage::Result<> edit_hud(GLFWwindow* window) {
    auto editor = stage::Editor::open(add_game_types, "ui/hud.json");
    if (!editor) return editor.error();
    editor->add_panel({"Radar", stage::EditorDock::right, draw_radar_panel});
    editor->run(window); // its OpenGL 3.3 context is current
    return {};
}

stage::Result<> edit_on_one_stage(GLFWwindow* window) {
    stage::Stage ui;
    ui.add_type(radar_type());
    auto editor = stage::Editor::open(ui, "ui/hud.json");
    if (!editor) return editor.error();
    editor->run(window); // its OpenGL 3.3 context is current
    return {};
}
