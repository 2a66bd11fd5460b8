#pragma once

#include "inventory.hpp"

#include <imgui.h>

namespace bench {

/// The inventory in Dear ImGui's fastest ordinary idiom: an `InvisibleButton` and the draw list for each slot, with
/// the icons packed in the font atlas, so that it is one draw call. Only one may live at a time.
class ImGuiInventory {
public:
    ImGuiInventory();
    ~ImGuiInventory();
    ImGuiInventory(const ImGuiInventory&) = delete;
    ImGuiInventory& operator=(const ImGuiInventory&) = delete;

    void set_count(int slot, int count) { counts_[slot] = count; }
    void set_color(int slot, stage::Color color) { colors_[slot] = packed(color); }
    void set_width(float width) { width_ = width; }
    void finish_frame();

    /// Draws the last frame. It needs a GL context, which must outlive this.
    void draw();

    static ImU32 packed(stage::Color color) { return IM_COL32(color.r, color.g, color.b, color.a); }
    void add_icon(ImDrawList& list, int slot, ImVec2 corner) const {
        const auto& [uv_near, uv_far] = icon_corners_[slot % icon_count];
        list.AddImage(atlas_, corner, {corner.x + icon_side, corner.y + icon_side}, uv_near, uv_far);
    }

private:
    ImTextureID atlas_ = {};
    std::array<int, slot_count> counts_{};
    std::array<ImU32, slot_count> colors_{};
    std::array<std::array<ImVec2, 2>, icon_count> icon_corners_{};
    float width_ = screen_width;
    bool has_gl_ = false;
};

} // namespace bench
