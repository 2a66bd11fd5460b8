// The control for a grid's tracks.

#include "inspector/controls.hpp"
#include "inspector/icons.hpp"
#include "inspector/value_text.hpp"

namespace stage::editor {
namespace {

using Tracks = std::vector<std::string>;

/// Splits at the spaces that are outside brackets.
Tracks split_tracks(std::string_view text) {
    Tracks tracks{""};
    int depth = 0;
    for (const char c : text) {
        depth += c == '(' ? 1 : c == ')' ? -1 : 0;
        if (c != ' ' || depth > 0) {
            tracks.back() += c;
        } else if (!tracks.back().empty()) {
            tracks.emplace_back();
        }
    }
    std::erase(tracks, "");
    return tracks;
}

Change joined(const Tracks& tracks) {
    return tracks.empty() ? Change{Change::Kind::reset}
                          : Change::to(text_of(Json::Array{tracks.begin(), tracks.end()}));
}

/// The items of a menu of kinds of track.
std::optional<std::string> track_items(StringUse use) {
    constexpr std::pair<const char*, const char*> kinds[] = {{"A share of the room", "1fr"},
                                                             {"A fixed size", "100px"},
                                                             {"A percentage", "25%"},
                                                             {"As large as its content", "auto"},
                                                             {"Between two sizes", "minmax(48px, 1fr)"},
                                                             {"Several alike", "repeat(3, 1fr)"},
                                                             {"As many as fit", "repeat(auto-fill, 64px)"}};
    std::optional<std::string> chosen;
    for (const auto& [name, track] : kinds) {
        const bool fits = use == StringUse::track_list || !std::string_view{track}.starts_with("repeat");
        if (fits && menu_item(nullptr, name, track)) chosen = track;
    }
    return chosen;
}

Change track_row(Kit& kit, StringUse use, Tracks tracks, std::size_t i, bool own, float width) {
    const IdScope id{i};
    Change change;
    const auto menu = [&] {
        if (icon_button(icon::open, "Kind of track", palette::faint)) ImGui::OpenPopup("kinds");
        if (!ImGui::BeginPopup("kinds")) return;
        if (const auto track = track_items(use)) change = Change::to(*track);
        ImGui::Separator();
        if (menu_item(icon::trash, "Remove")) change = Change::to("");
        ImGui::EndPopup();
    };
    const auto number = [&] {
        ImGui::Dummy({px(22), ImGui::GetFrameHeight()});
        draw_text(item_box(), std::to_string(i + 1), palette::faint, 0.5F);
    };
    change |= value_field(kit, {tracks[i], tracks[i], own}, parse_name, width, {px(22), number},
                          {ImGui::GetFrameHeight(), menu});
    // An emptied field is about to be typed in, and keeps its row.
    if (change.kind != Change::Kind::set) return change ? Change{Change::Kind::revert} : change;
    const Json amount = parse_lengths(change.value.string());
    tracks[i] = amount.is_number() ? amount.compact() + "px" : change.value.string();
    std::erase(tracks, "");
    return joined(tracks);
}

} // namespace

Change track_control(Kit& kit, StringUse use, const Shown& shown, float width) {
    const ImGuiID key = ImGui::GetID("unfolded");
    const bool unfolded = ImGui::GetStateStorage()->GetBool(key);
    const auto toggle = [&] {
        if (icon_button(unfolded ? icon::fold : icon::unfold, "Each track by itself", palette::faint))
            ImGui::GetStateStorage()->SetBool(key, !unfolded);
    };
    Change change = value_field(kit, shown, parse_name, width, {}, {ImGui::GetFrameHeight(), toggle});
    if (!unfolded) return change;

    Tracks tracks = split_tracks(shown.present.string());
    for (std::size_t i = 0; i < tracks.size(); ++i) change |= track_row(kit, use, tracks, i, shown.own, width);
    if (text_button(icon::add, "Add a track")) ImGui::OpenPopup("new");
    if (!ImGui::BeginPopup("new")) return change;
    if (const auto track = track_items(use)) {
        tracks.push_back(*track);
        change = joined(tracks);
    }
    ImGui::EndPopup();
    return change;
}

} // namespace stage::editor
