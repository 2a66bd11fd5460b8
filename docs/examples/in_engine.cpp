#include <stage/gl_renderer.hpp>
#include <stage/stage.hpp>

#include <mutex>

/// Stands for your engine.
struct Engine {
    void simulate(double seconds);
    void draw_world();
    void draw_monitor(unsigned texture);
    void make_new_context();
    static void* gl_function(const char* name);
    int width = 0;
    int height = 0;
    float density = 1;
    int hp = 0;
};

/// Stands for your engine's packed files.
struct Archive {
    std::optional<std::size_t> size_of(const std::string& path) const;
    std::string unpack(const std::string& path) const;
};

stage::Result<> run_frame(Engine& engine, stage::Stage& ui, stage::GlRenderer& renderer, double seconds) {
    ui.set_viewport(engine.width, engine.height, engine.density);
    engine.simulate(seconds);
    ui.data().set("player.hp", engine.hp);
    ui.update(seconds);
    engine.draw_world();
    return renderer.draw(ui.frame());
}

void restore(Engine& engine, std::optional<stage::GlRenderer>& renderer) {
    renderer.reset();
    engine.make_new_context();
    renderer.emplace(Engine::gl_function);
}

void show_terminal(Engine& engine, stage::Stage& terminal, stage::GlRenderer& renderer, stage::Vec2 aimed_uv) {
    terminal.set_viewport(512, 256);
    terminal.pointer_move({aimed_uv.x * 512, (1 - aimed_uv.y) * 256});
    terminal.update(1.0 / 60);
    if (const auto texture = renderer.draw_to_texture(terminal.frame())) engine.draw_monitor(*texture);
}

struct ArchiveFiles : stage::Files {
    Archive archive;

    stage::Result<std::string> read(const std::string& path, std::size_t max_bytes) override {
        const std::optional<std::size_t> size = archive.size_of(path);
        if (!size) return stage::Error{"the archive has no such file", path};
        if (*size > max_bytes) return too_large(path, max_bytes);
        return archive.unpack(path);
    }
};

stage::Result<> draw_on_render_thread(std::mutex& ui_mutex, stage::Stage& ui, stage::GlRenderer& renderer) {
    const std::lock_guard lock{ui_mutex}; // the game's thread holds it for input, data and update
    return renderer.draw(ui.frame());
}
