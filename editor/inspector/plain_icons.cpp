#include "inspector/plain_icons.hpp"

#include "inspector/icons.hpp"

#include <algorithm>

namespace stage::editor {
namespace {

/// Strokes on a grid of 9 by 9: each is pairs of digits, x then y, and a space lifts the pen.
constexpr std::pair<std::string_view, std::string_view> strokes[] = {
    {icon::open, "134673"},
    {icon::closed, "316437"},
    {icon::close, "1177 7117"},
    {icon::add, "4147 1474"},
    {icon::check, "143672"},
    {icon::up, "4841 144174"},
    {icon::down, "4047 144774"},
    {icon::fold, "214361 274567"},
    {icon::unfold, "234163 254765"},
    {icon::search, "204062644626040220 5588"},
    {icon::reset, "310335 0363756727"},
    {icon::token, "4084480440"},
    {icon::binding, "3212041636 5272847656 3454"},
    {icon::unbind, "3212041636 5272847656 2068"},
    {icon::row_menu, "4041 4445 4748"},
    {icon::trash, "1171 3050 21286861"},
    {icon::duplicate, "2272782822 060050"},
    {icon::pick, "1018457510"},
    {icon::label, "1171 4148"},
    {icon::message, "0080863618160600"},
    {icon::layer, "4083460340 054885"},
    {icon::image, "0181870701 0633556486"},
    {icon::button, "0282860602 2464"},
    {icon::type_list, "0181 0484 0787"},
};
constexpr std::string_view any_other = "1171771711";

} // namespace

bool draw_plain_icon(const ImRect& box, std::string_view text, ImU32 color, float align) {
    unsigned character = 0;
    if (text.size() == 3) ImTextCharFromUtf8(&character, text.data(), text.data() + text.size());
    if (character < 0xe000 || character > 0xf8ff || imgui::has_glyph(character)) return false;

    const auto* found = std::ranges::find(strokes, text, [](const auto& entry) { return entry.first; });
    std::string_view rest = found == std::end(strokes) ? any_other : found->second;
    const float step = ImGui::GetFontSize() / 13;
    const ImVec2 corner = ImFloor(box.Min + (box.GetSize() - ImVec2{9, 9} * step) * ImVec2{align, 0.5F});
    ImDrawList& list = *ImGui::GetWindowDrawList();
    while (!rest.empty()) {
        const ImVec2 point{static_cast<float>(rest[0] - '0') + 0.5F, static_cast<float>(rest[1] - '0') + 0.5F};
        list.PathLineTo(corner + point * step);
        const bool lifts = rest.size() == 2 || rest[2] == ' ';
        if (lifts) list.PathStroke(ImGui::GetColorU32(color), 0, step);
        rest.remove_prefix(std::min<std::size_t>(lifts ? 3 : 2, rest.size()));
    }
    return true;
}

} // namespace stage::editor
