#include "long_list.hpp"

#include "font.hpp"
#include "must.hpp"

#include <fmt/core.h>

#include <cmath>

namespace bench {
namespace {

constexpr int row_height = 36;
constexpr float row_padding = 16;
constexpr float icon_gap = 8;

std::string scene_json() {
    return fmt::format(R"({{"stage": 1, "fonts": {{"bench": {}}}, "layers": [{{"children": [
        {{"type": "list", "id": "list", "flex_grow": 1, "font": "bench", "font_size": {}, "bind": {{"items": "rows"}},
          "children": [{{"height": {}, "padding": [0, {}], "gap": {}, "align_items": "center", "children": [
            {{"type": "image", "width": 32, "height": 32, "bind": {{"image": "item.icon"}}}},
            {{"type": "label", "flex_grow": 1, "bind": {{"text": "{{item.name}}"}}}},
            {{"type": "label", "bind": {{"text": "{{item.count}}"}}}}]}}]}}]}}]}})",
                       stage::Json{font_file()}.compact(), font_size, row_height, row_padding, icon_gap);
}

} // namespace

LongList::LongList(stage::Stage& ui, const ImGuiInventory& imgui, int rows) : ui_(ui), imgui_(imgui) {
    stage::Json::Array items;
    items.reserve(rows);
    names_.reserve(rows);
    for (int row = 0; row < rows; ++row) {
        items.emplace_back(stage::Json::Object{{"icon", fmt::format("icon_{}", row % icon_count)},
                                               {"name", names_.emplace_back(fmt::format("Item {}", row))},
                                               {"count", count_in(row, 0)}});
    }
    must(ui.data().set("rows", std::move(items)));
    list_ = must(ui.load_text(scene_json())).find("list");
}

/// It starts half way down, and starts again from the top.
double LongList::scroll_in(int frame) const {
    const double range = static_cast<double>(names_.size()) * row_height - screen_height;
    return std::fmod(range / 2 + frame * 7.0, range);
}

void LongList::stage_frame(int frame) {
    list_.scroll_to({0, scroll_in(frame)});
    ui_.update(1.0 / 60);
    ui_.frame();
}

void LongList::imgui_frame(int frame) const {
    ImGui::NewFrame();
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize({screen_width, screen_height});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGui::Begin("list", nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoMove);
    ImGui::SetScrollY(static_cast<float>(scroll_in(frame)));

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float text_top = (row_height - ImGui::GetFontSize()) / 2;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(names_.size()), row_height);
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const ImVec2 corner = ImGui::GetCursorScreenPos();
            ImGui::Dummy({1, row_height});
            imgui_.add_icon(list, row, {corner.x + row_padding, corner.y + 2});
            const std::string& name = names_[row];
            list.AddText({corner.x + row_padding + icon_side + icon_gap, corner.y + text_top},
                         ImGuiInventory::packed(text_color), name.data(), name.data() + name.size());
            const Digits digits{count_in(row, 0)};
            const std::string_view text = digits.view();
            const float width = ImGui::CalcTextSize(text.data(), text.data() + text.size()).x;
            list.AddText({screen_width - row_padding - width, corner.y + text_top}, ImGuiInventory::packed(text_color),
                         text.data(), text.data() + text.size());
        }
    }
    ImGui::End();
    ImGui::PopStyleVar(3);
    ImGui::Render();
}

} // namespace bench
