#pragma once

#include "imgui_inventory.hpp"

#include <stage/stage.hpp>

#include <string>
#include <vector>

namespace bench {

/// A list that fills the screen, on both sides. A row has an icon, a name and a count, and a frame scrolls 7 pixels.
class LongList {
public:
    /// The stage has the assets, and `imgui` lends its context and its icons.
    LongList(stage::Stage& ui, const ImGuiInventory& imgui, int rows);

    void stage_frame(int frame);
    void imgui_frame(int frame) const;

private:
    double scroll_in(int frame) const;

    stage::Stage& ui_;
    const ImGuiInventory& imgui_;
    std::vector<std::string> names_;
    stage::Node list_;
};

} // namespace bench
