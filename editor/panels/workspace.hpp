#pragma once

#include "panels/canvas_panel.hpp"
#include "panels/commands.hpp"
#include "panels/hierarchy_panel.hpp"
#include "panels/inspector_panel.hpp"
#include "panels/save_flow.hpp"

namespace stage::editor {

/// All that the editor's window shows for one document.
class Workspace {
public:
    Workspace(Kit& kit, Stage& stage, Files& files, Document& document, GlRenderer& renderer);

    /// Fills the display, inside an ImGui frame. `chord` is the key that was pressed for this frame.
    void draw(std::optional<KeyChord> chord);
    /// Asks first if there are unsaved changes.
    void request_close();
    bool is_closed() const { return saving_.is_closed(); }
    std::string title() const;

private:
    void add_file_commands();
    void add_edit_commands();
    void add_view_commands();
    void press(KeyChord chord);
    /// Shows why an action failed, in the status bar.
    void note(const Result<>& result) { failure_ = result.error().text(); }

    void draw_menu_bar();
    void draw_panels(ImVec2 size);
    NodePath draw_hierarchy();
    void draw_problems();
    void draw_status_bar();

    Kit& kit_;
    Stage& stage_;
    Document& document_;
    HierarchyPanel hierarchy_;
    CanvasPanel canvas_;
    InspectorPanel inspector_;
    SaveFlow saving_;
    Commands commands_;

    // In the editor's units.
    float hierarchy_width_ = 250;
    float inspector_width_ = 372;
    bool shows_problems_ = true;
    std::string failure_;
    /// Whether a popup or an item had the keyboard as the last frame ended.
    bool was_busy_ = false;
};

} // namespace stage::editor
