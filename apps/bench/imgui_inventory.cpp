#include "imgui_inventory.hpp"

#include "font.hpp"

#include <imgui_impl_opengl3.h>

#include <cstring>
#include <utility>

namespace bench {

ImGuiInventory::ImGuiInventory() {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.DisplaySize = {screen_width, screen_height};
    io.DeltaTime = 1.0F / 60;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    // ImGui's size is a line's height, not the em; this gives glyphs as large as Stage's.
    constexpr float dejavu_line_over_em = 1.1640625F;
    io.Fonts->AddFontFromFileTTF(font_file().c_str(), font_size * dejavu_line_over_em);

    std::array<int, icon_count> rects{};
    for (int& rect : rects) rect = io.Fonts->AddCustomRectRegular(icon_side, icon_side);
    unsigned char* texels = nullptr;
    int width = 0;
    int height = 0;
    io.Fonts->GetTexDataAsRGBA32(&texels, &width, &height);
    for (int icon = 0; icon < icon_count; ++icon) {
        const ImFontAtlasCustomRect* rect = io.Fonts->GetCustomRectByIndex(rects[icon]);
        const stage::Bitmap bitmap = make_icon(icon);
        for (int y = 0; y < icon_side; ++y) {
            std::memcpy(texels + ((rect->Y + y) * width + rect->X) * 4, &bitmap.pixels[y * icon_side], icon_side * 4);
        }
        io.Fonts->CalcCustomRectUV(rect, &icon_corners_[icon][0], &icon_corners_[icon][1]);
    }
    for (int slot = 0; slot < slot_count; ++slot) {
        set_count(slot, count_in(slot, 0));
        set_color(slot, slot_color);
    }
}

ImGuiInventory::~ImGuiInventory() {
    if (has_gl_) ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

void ImGuiInventory::finish_frame() {
    ImGui::NewFrame();
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize({width_, screen_height});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {slot_gap, slot_gap});
    ImGui::Begin("inventory", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove);

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const int slots_across = static_cast<int>((width_ + slot_gap) / (slot_size.x + slot_gap));
    for (int slot = 0; slot < slot_count; ++slot) {
        if (slot % slots_across != 0) ImGui::SameLine();
        ImGui::PushID(slot);
        ImGui::InvisibleButton("", {slot_size.x, slot_size.y});
        ImGui::PopID();
        const ImVec2 near = ImGui::GetItemRectMin();
        const ImVec2 far = ImGui::GetItemRectMax();
        list.AddRectFilled(near, far, colors_[slot], slot_radius);
        list.AddRect(near, far, packed(border_color), slot_radius);
        add_icon(list, slot, {near.x + 12, near.y + 8});
        const Digits digits{counts_[slot]};
        const std::string_view text = digits.view();
        const ImVec2 size = ImGui::CalcTextSize(text.data(), text.data() + text.size());
        list.AddText({far.x - 4 - size.x, far.y - 1 - size.y}, packed(text_color), text.data(),
                     text.data() + text.size());
    }
    ImGui::End();
    ImGui::PopStyleVar(3);
    ImGui::Render();
}

void ImGuiInventory::draw() {
    if (!std::exchange(has_gl_, true)) {
        ImGui_ImplOpenGL3_Init("#version 330 core");
        ImGui_ImplOpenGL3_NewFrame();
        atlas_ = ImGui::GetIO().Fonts->TexID;
        finish_frame();
    }
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

} // namespace bench
