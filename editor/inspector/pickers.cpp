#include "inspector/pickers.hpp"

#include "inspector/icons.hpp"
#include "inspector/value_text.hpp"

#include <stage/inspection.hpp>

#include <algorithm>
#include <utility>

namespace stage::editor {

/// Only one popup of the kind is open at a time.
struct OpenPicker {
    std::string filter;
    std::vector<Offer> offers;
};

namespace {

bool offer_row(const Kit& kit, const Chooser& chooser, const Offer& offer, float height) {
    const bool pressed = ImGui::InvisibleButton("offer", {ImGui::GetContentRegionAvail().x, height});
    const ImRect box = item_box();
    const bool hovered = ImGui::IsItemHovered();
    if (hovered) draw_frame(box, palette::accent_fill);
    const ImRect picture{box.Min + px(3, 3), box.Min + ImVec2{height, height} - px(3, 3)};
    if (!(chooser.draw_picture && chooser.draw_picture(picture, offer)) && offer.icon)
        draw_text(picture, offer.icon, hovered ? palette::text : palette::muted, 0.5F);
    ImRect words{{(offer.icon ? picture.Max.x : box.Min.x) + px(8), box.Min.y}, box.Max - px(8, 0)};
    words.Min.x += draw_any_text(kit, words, offer.name, palette::text) + px(12);
    if (words.GetWidth() > px(32)) draw_any_text(kit, words, offer.aside, hovered ? palette::text : palette::faint);
    return pressed;
}

} // namespace

void search_field(Kit& kit, std::string& text, const char* hint, float width, const Adornment& after) {
    const float side = ImGui::GetFrameHeight();
    const bool clears = !text.empty();
    bool cleared = false;
    const auto draw_icon = [&] {
        ImGui::Dummy({side, side});
        draw_text(item_box(), icon::search, palette::faint, 0.5F);
    };
    const auto draw_buttons = [&] {
        cleared = clears ? icon_button(icon::close, "Clear") : (ImGui::Dummy({side, side}), false);
        if (!after.draw) return;
        ImGui::SameLine(0, 0);
        after.draw();
    };
    const Typed typed = text_field(kit, {text, hint}, width, {side, draw_icon}, {after.width + side, draw_buttons});
    if (typed.text) text = *typed.text;
    if (cleared) text.clear();
}

std::optional<std::string> pick_popup(Kit& kit, const Chooser& chooser) {
    if (!ImGui::BeginPopup("offers")) return std::nullopt;
    const bool is_new = ImGui::IsWindowAppearing() || !kit.open_picker;
    if (is_new) {
        kit.open_picker = std::make_shared<OpenPicker>();
        kit.text_boxes.focus_next();
    }
    auto& [filter, offers] = *kit.open_picker;
    const std::string old_filter = filter;
    const float width = px(320);
    search_field(kit, filter, "Search", width);
    if (is_new || filter != old_filter) {
        offers = chooser.offers(filter);
        std::erase_if(offers, [&](const Offer& offer) {
            return !mentions(offer.name, kit.open_picker->filter) && !mentions(offer.aside, kit.open_picker->filter);
        });
        // Enter picks the first, which for "wrap" must not be "nowrap".
        std::ranges::stable_sort(offers, {}, [&typed = kit.open_picker->filter](const Offer& offer) {
            return std::pair{offer.name != typed, !offer.name.starts_with(typed)};
        });
    }

    std::optional<std::string> picked;
    if (offers.empty()) label(filter.empty() ? chooser.lacking : "Nothing matches", palette::faint);
    if (!offers.empty()) {
        if (!is_new && !filter.empty() && imgui::is_enter_pressed()) picked = offers.front().name;
        const float height = px(chooser.draw_picture ? 40 : 26);
        ImGui::BeginChild("list", {width, std::min(height * static_cast<float>(offers.size()), px(320))});
        draw_visible_rows(offers.size(), height, [&](std::size_t i) {
            const Offer& offer = kit.open_picker->offers[i];
            if (offer_row(kit, chooser, offer, height)) picked = offer.name;
        });
        ImGui::EndChild();
    }
    if (picked) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    return picked;
}

std::optional<std::string> pick_button(Kit& kit, const Chooser& chooser, const char* icon, std::string_view tip) {
    if (icon_button(icon, tip, palette::faint)) ImGui::OpenPopup("offers");
    return pick_popup(kit, chooser);
}

Change picker_field(Kit& kit, const Shown& shown, const Chooser& chooser, float width) {
    Change change;
    const float side = ImGui::GetFrameHeight();
    const auto list = [&] {
        if (const auto picked = pick_button(kit, chooser, icon::open, "Pick")) change = Change::to(*picked);
    };
    const auto picture = [&] {
        ImGui::Dummy({side, side});
        chooser.draw_picture({item_box().Min + px(3, 3), item_box().Max - px(3, 3)}, {text_of(shown.present)});
    };
    const bool has_picture = chooser.draw_picture && !shown.mixed && !shown.present.string().empty();
    change |=
        value_field(kit, shown, parse_name, width, has_picture ? Adornment{side, picture} : Adornment{}, {side, list});
    return change;
}

Change message_field(Kit& kit, Scene scene, const Shown& key, float width) {
    const auto offers = [scene](std::string_view /*filter*/) {
        std::vector<Offer> all;
        for (const std::string& name : message_keys(scene)) {
            const Result<std::string> text = scene.translate(name);
            all.push_back({name, text ? *text : "", icon::message});
        }
        return all;
    };
    const Change change = picker_field(kit, key, {offers, "The scene has no strings"}, width);
    return change.kind == Change::Kind::reset ? Change{Change::Kind::refuse, "a message needs a key"} : change;
}

} // namespace stage::editor
