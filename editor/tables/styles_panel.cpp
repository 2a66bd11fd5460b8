// StylesPanel: the list.

#include "tables/styles_panel.hpp"

#include "document/table_actions.hpp"
#include "inspector/icons.hpp"

#include <algorithm>

namespace stage::editor {

StylesPanel::StylesPanel(Context& context)
    : TablePanel(context, "Styles", icon::style, Dock::right), inspector_(context.kit, context.stage) {
    context.commands.add({"Scene", "New style", icon::style, {}, [this] {
                              context_.note(open_new(add_entry(document_, "styles", "style", Json::Object{})));
                          }});
    context.commands.add({"Scene",
                          "New style from the selection",
                          nullptr,
                          {},
                          [this] { context_.note(open_new(make_style(document_, document_.selection()))); },
                          [this] { return !document_.selection().empty(); }});
}

void StylesPanel::update() {
    TablePanel::update();
    if (drawn_at_frame_ < ImGui::GetFrameCount() - 1) overlay_.remove();
}

void StylesPanel::open(const std::string& name) {
    name_ = name;
    variant_.reset();
    type_.clear();
    overlay_.remove();
    inspector_.leave();
    context_.request_frame();
}

Result<> StylesPanel::open_new(const Result<std::string>& name) {
    if (!name) return name.error();
    open(*name);
    is_to_be_named_ = true;
    context_.show(title());
    return {};
}

void StylesPanel::draw_body() {
    const std::optional<Catalog::Entry> style = catalog_.find("styles", name_);
    if (!style) return draw_list();
    drawn_at_frame_ = ImGui::GetFrameCount();
    if (variant_ >= written()["when"].items().size()) variant_.reset();
    if (type_.empty()) type_ = likely_type(*style->value);
    draw_head(*style);
    draw_variants(written());
    if (variant_) draw_condition(own()["if"]);
    if (node()) inspector_.draw(*this);
}

void StylesPanel::draw_list() {
    search_field(kit_, filter_, "Filter styles", room_before(1));
    if (row_button(icon::add, "New style")) ImGui::OpenPopup("new");
    if (ImGui::BeginPopup("new")) {
        if (menu_item(icon::style, "Empty style")) context_.commands.choose("New style");
        if (menu_item(icon::pick, "From the selected node", {}, !document_.selection().empty()))
            context_.commands.choose("New style from the selection");
        ImGui::EndPopup();
    }
    const Pane pane{"styles", {}, {}};
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(4, 1));
    draw_by_source(kit_, catalog_.entries("styles"), filter_,
                   "A style names a look that many nodes share. Make one from a node, or start an empty one.",
                   [this](const Catalog::Entry& style) { draw_entry(style); });
    ImGui::PopStyleVar();
}

void StylesPanel::draw_entry(const Catalog::Entry& style) {
    const bool is_hovered = is_line_hovered();
    const bool is_of_type = context_.stage.find_type(style.name) != nullptr;
    const auto color = Color::parse(catalog_.expanded((*style.value)["background"]).string());
    const std::string aside = is_of_type ? "every " + style.name : style.hides.empty() ? "" : "over " + style.hides;
    if (entry_row(color ? nullptr : is_of_type ? icon_for_type(style.name) : icon::style, style.name, aside, 1))
        afterwards([this, name = style.name] { open(name); });
    const ImVec2 middle{item_box().Min.x + px(13), item_box().GetCenter().y};
    if (color) draw_swatch({middle - px(7, 7), middle + px(7, 7)}, *color);
    draw_apply_button(style.name, is_hovered);
}

void StylesPanel::draw_apply_button(const std::string& name, bool shown) {
    const bool can_apply = !document_.selection().empty() && !context_.stage.find_type(name);
    const bool has = can_apply && has_class(*document_.value(document_.selection(), {}), name);
    if (row_button(has ? icon::check : icon::add, has ? "Take it from the selection" : "Give it to the selection",
                   has ? palette::accent : palette::muted, has || (shown && can_apply)))
        later([=, this] { return set_class_of_selection(document_, name, !has); });
}

} // namespace stage::editor
