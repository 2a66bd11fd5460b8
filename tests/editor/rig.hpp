#pragma once

#include "shell/offscreen_host.hpp"
#include "shell/workspace.hpp"
#include "support/support.hpp"

namespace stage::test {

/// The whole editor with no window, 1280 by 800, on a scene in a folder of its own. One may exist at a time.
class Rig {
public:
    /// Writes `scene` to `scene.json` in `folder`, and opens it.
    explicit Rig(std::string_view scene);
    ~Rig();

    /// Ends the editor as a crash would, and starts another.
    void restart(const std::string& path, const editor::GameAdditions& additions = {});

    editor::Workspace& workspace();
    editor::Context& context();
    editor::Document& document() { return context().document; }
    editor::OffscreenHost& host();

    // Each input is followed by the frames that ImGui needs to settle.

    void frames(int count = 3);
    void move(ImVec2 to);
    void down(int button = 0);
    void up(int button = 0);
    void click(ImVec2 at, int button = 0);
    void drag(ImVec2 from, ImVec2 to);
    /// Such as `Ctrl+Z`.
    void press(std::string_view chord);
    void type(std::u32string_view text);
    /// Runs a command by its name.
    void run(std::string_view command);
    Bitmap screenshot() { return host().screenshot(); }

    TempFolder folder;

private:
    void frame(const editor::Keys& keys);

    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace stage::test
