#pragma once

#include "shell/docks.hpp"
#include "shell/save_flow.hpp"

namespace stage::editor {

/// All that the editor's window shows for one document.
class Workspace {
public:
    Workspace(Kit& kit, Stage& stage, Files& files, Document& document, const GlRenderer::Loader& gl_loader);

    /// Fills the display, inside an ImGui frame. Says whether it wants another frame soon.
    bool draw(const Keys& keys);
    /// Asks first if there are unsaved changes.
    void request_close();
    bool is_closed() const { return saving_.is_closed(); }
    std::string title() const;
    Context& context() { return context_; }

private:
    void add_file_commands();
    void add_edit_commands();
    void press(KeyChord chord);

    void draw_menu_bar();
    void draw_status_bar();

    Document& document_;
    GlRenderer renderer_;
    Context context_;
    Commands& commands_ = context_.commands;
    Docks docks_;
    SaveFlow saving_;
    float status_width_ = 0;
    /// Whether a popup or an item had the keyboard as the last frame ended.
    bool was_busy_ = false;
};

} // namespace stage::editor
