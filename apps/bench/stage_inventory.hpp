#pragma once

#include "inventory.hpp"

#include <stage/stage.hpp>

namespace bench {

/// Sizes the stage, adds the icons, and loads the font in a scene that shows its digits and is then hidden.
void load_assets(stage::Stage& ui);

/// The inventory spelled out as a scene, with style classes.
std::string inventory_json();

class StageInventory {
public:
    /// Builds it with the C++ API in a stage that has the assets.
    explicit StageInventory(stage::Stage& ui);

    stage::Node label(int slot) const { return labels_[slot]; }

    void set_count(int slot, int count) { labels_[slot].set_text(Digits{count}.view()); }
    void set_color(int slot, stage::Color color) { slots_[slot].set(stage::prop::background, color); }
    void set_width(float width) { root_.set(stage::prop::width, width); }
    const stage::Frame& finish_frame() {
        ui_.update(1.0 / 60);
        return ui_.frame();
    }

private:
    stage::Stage& ui_;
    stage::Node root_;
    std::array<stage::Node, slot_count> slots_;
    std::array<stage::Node, slot_count> labels_;
};

} // namespace bench
