#pragma once

#include "shell/docks.hpp"
#include "shell/file_flow.hpp"
#include "shell/game_additions.hpp"

namespace stage::editor {

/// All that the editor's window shows.
class Workspace {
public:
    /// An OpenGL context and an ImGui context must be current for as long as it lives.
    Workspace(Kit& kit, Session& session, GlRenderer::Loader gl_loader, GameAdditions additions = {});
    ~Workspace();
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;

    /// Fills the display, inside an ImGui frame. Says whether it wants another frame soon.
    bool draw(const Keys& keys);
    /// Call between frames, every `Session::poll_seconds`. Says whether there is anything new to draw.
    bool poll();

    /// Waits for any dialog to close.
    void request_open(std::string path) { paths_to_open_.push_back(std::move(path)); }
    /// Asks first if there are unsaved changes.
    void request_close() { files_.quit(); }
    bool is_closed() const { return files_.has_quit(); }
    std::string title() const;
    /// The designer's own, on top of the display's.
    float interface_scale() const;
    /// Of the scene in front.
    Context& context();

private:
    /// An open scene's panels.
    struct Tab {
        Tab(Kit& kit, std::shared_ptr<OpenScene> open_scene, const GlRenderer::Loader& gl_loader);

        std::shared_ptr<OpenScene> scene;
        GlRenderer renderer;
        Context context;
    };

    void furnish(Context& context);
    void add_file_commands(Commands& commands);
    void add_edit_commands(Context& context);
    void add_window_commands(Context& context);
    void open_palette(Commands& commands);
    void switch_tab(int step);
    void press(Context& context, KeyChord chord);
    void save();

    /// Remembers their arrangement if it has changed.
    void poll_docks();
    /// Before anything is drawn.
    void serve_requests(Context& context);
    void draw_menu_bar(Context& context);
    void draw_tabs(ImRect area);
    /// Gives its height, which is 0 while the file is as the editor last saw it.
    float draw_disk_bar(float top);
    void draw_status_bar(Context& context);

    Kit& kit_;
    Session& session_;
    GlRenderer::Loader gl_loader_;
    GameAdditions additions_;
    /// Made as they come to the front.
    std::vector<std::unique_ptr<Tab>> tabs_;
    Docks docks_;
    Json saved_docks_;
    Dialogs dialogs_;
    FileFlow files_{session_, dialogs_};
    std::vector<std::string> paths_to_open_;
    /// What a click on a tab or a bar asked for; it may change the scene in front, so it waits for the frame's end.
    std::function<void()> deferred_;
    float status_width_ = 0;
    /// Whether a popup or an item had the keyboard as the last frame ended.
    bool was_busy_ = false;
};

} // namespace stage::editor
