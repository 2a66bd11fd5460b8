#include "stage_inventory.hpp"

#include "font.hpp"
#include "must.hpp"

#include <fmt/format.h>

namespace bench {
namespace {

std::string icon_name(int slot) {
    return fmt::format("icon_{}", slot % icon_count);
}

} // namespace

void load_assets(stage::Stage& ui) {
    using namespace stage;
    ui.set_viewport(screen_width, screen_height);
    for (int icon = 0; icon < icon_count; ++icon) must(ui.add_image(icon_name(icon), make_icon(icon)));

    const Scene keeper = ui.add_scene();
    must(keeper.set_font("bench", {font_file()}));
    const Node label = keeper.add_layer().add("label");
    must(label.set(prop::font, "bench"));
    must(label.set(prop::font_size, font_size));
    must(label.set_text("0123456789"));
    ui.frame();
    must(label.set(prop::visible, false));
    ui.frame();
}

std::string inventory_json() {
    std::vector<std::string> slots;
    slots.reserve(slot_count);
    for (int slot = 0; slot < slot_count; ++slot) {
        slots.push_back(
            fmt::format(R"(      {{"class": "slot", "children": [{{"type": "image", "class": "icon", "image": "{}"}}, )"
                        R"({{"type": "label", "class": "count", "text": "{}"}}]}})",
                        icon_name(slot), count_in(slot, 0)));
    }
    return fmt::format(R"({{
  "stage": 1,
  "fonts": {{"bench": {}}},
  "styles": {{
    "slot": {{"width": 56, "height": 48, "radius": 6, "border_width": 1, "background": "{}", "border_color": "{}",
             "justify_content": "center", "align_items": "center"}},
    "icon": {{"width": 32, "height": 32}},
    "count": {{"position": "absolute", "left": 3, "right": 3, "bottom": 0, "text_align": "right"}}
  }},
  "layers": [{{"children": [
    {{"width": 1920, "flex_shrink": 0, "flex_wrap": "wrap", "align_content": "flex-start", "gap": 4,
     "font": "bench", "font_size": 14, "children": [
{}
    ]}}
  ]}}]
}})",
                       stage::Json{font_file()}.compact(), slot_color.hex(), border_color.hex(),
                       fmt::join(slots, ",\n"));
}

StageInventory::StageInventory(stage::Stage& ui) : ui_(ui) {
    using namespace stage;
    const Scene scene = ui.add_scene();
    must(scene.set_font("bench", {font_file()}));
    must(scene.set_style("slot", Style{}
                                     .set(prop::width, slot_size.x)
                                     .set(prop::height, slot_size.y)
                                     .set(prop::radius, slot_radius)
                                     .set(prop::border_width, 1)
                                     .set(prop::background, slot_color)
                                     .set(prop::border_color, border_color)
                                     .set(prop::justify_content, Align::center)
                                     .set(prop::align_items, Align::center)));
    must(scene.set_style("icon", Style{}.set(prop::width, icon_side).set(prop::height, icon_side)));
    must(scene.set_style("count", Style{}
                                      .set(prop::position, Position::absolute)
                                      .set(prop::left, 3)
                                      .set(prop::right, 3)
                                      .set(prop::bottom, 0)
                                      .set(prop::text_align, TextAlign::right)));

    root_ = scene.add_layer().add();
    root_.set(prop::width, screen_width);
    root_.set(prop::flex_shrink, 0);
    root_.set(prop::flex_wrap, FlexWrap::wrap);
    root_.set(prop::align_content, Align::flex_start);
    root_.set(prop::gap, slot_gap);
    root_.set(prop::font, "bench");
    root_.set(prop::font_size, font_size);
    for (int slot = 0; slot < slot_count; ++slot) {
        slots_[slot] = root_.add();
        must(slots_[slot].set_classes("slot"));
        const Node icon = slots_[slot].add("image");
        must(icon.set_classes("icon"));
        must(icon.set(prop::image, icon_name(slot)));
        labels_[slot] = slots_[slot].add("label");
        must(labels_[slot].set_classes("count"));
        set_count(slot, count_in(slot, 0));
    }
    finish_frame();
}

} // namespace bench
