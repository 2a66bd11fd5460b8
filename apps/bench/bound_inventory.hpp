#pragma once

#include "must.hpp"
#include "stage_inventory.hpp"

namespace bench {

/// The inventory with every count and colour bound to the stage's data, which a game sets through handles.
class BoundInventory {
public:
    BoundInventory(stage::Stage& ui, StageInventory& inventory) : inventory_(inventory) {
        for (int slot = 0; slot < slot_count; ++slot) {
            const std::string path = "slots." + std::to_string(slot);
            must(ui.data().append("slots",
                                  stage::Json::Object{{"count", count_in(slot, 0)}, {"color", slot_color.hex()}}));
            must(inventory.label(slot).bind(stage::prop::text, "{" + path + ".count}"));
            must(inventory.label(slot).parent().bind(stage::prop::background, path + ".color"));
            counts_.push_back(ui.data().at(path + ".count"));
            colors_.push_back(ui.data().at(path + ".color"));
        }
    }

    void set_count(int slot, int count) { counts_[slot].set(count); }
    void set_color(int slot, stage::Color color) { colors_[slot].set(color.hex()); }
    void finish_frame() { inventory_.finish_frame(); }

private:
    StageInventory& inventory_;
    std::vector<stage::Data> counts_;
    std::vector<stage::Data> colors_;
};

} // namespace bench
