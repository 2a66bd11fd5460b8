#include <stage/stage.hpp>

/// Stands for your engine's window.
struct EngineWindow {
    std::string clipboard();
    void set_clipboard(const std::string& text);
    void start_text_input(const stage::Rect& caret_in_pixels);
    void stop_text_input();
};

void connect_clipboard(stage::Stage& ui, EngineWindow& window) {
    ui.set_clipboard({.get = [&window] { return window.clipboard(); },
                      .set = [&window](const std::string& text) { window.set_clipboard(text); }});
}

void after_update(stage::Stage& ui, EngineWindow& window) {
    if (const std::optional<stage::Rect> caret = ui.text_caret())
        window.start_text_input(*caret);
    else
        window.stop_text_input();
}
