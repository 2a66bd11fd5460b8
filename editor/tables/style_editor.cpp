// StylesPanel: one style, with its variants.

#include "tables/styles_panel.hpp"

#include "document/node_names.hpp"
#include "document/node_search.hpp"
#include "document/scene_rewrite.hpp"
#include "document/table_actions.hpp"
#include "inspector/icons.hpp"

#include <stage/property_json.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace stage::editor {
namespace {

constexpr std::string_view measures[] = {"width", "height", "aspect"};

std::string describe(const Json& condition) {
    std::vector<std::string> bounds;
    for (const auto& [key, value, offset] : condition.members()) {
        bounds.push_back(fmt::format("{} {} {}", key.substr(key.find('_') + 1),
                                     key.starts_with("min_") ? "from" : "up to", value.compact()));
    }
    return bounds.empty() ? "At any size" : title_of(fmt::format("{}", fmt::join(bounds, ", ")));
}

bool has_all(const Stage& stage, const std::string& type, const Json& style) {
    const std::vector<const PropertyInfo*> properties = stage.properties_of(type);
    return !properties.empty() && std::ranges::all_of(style.members(), [&](const Json::Member& member) {
        return member.key == "states" || member.key == "when" ||
               std::ranges::count(properties, member.key, &PropertyInfo::name) > 0;
    });
}

} // namespace

std::string StylesPanel::likely_type(const Json& style) const {
    if (context_.stage.find_type(name_)) return name_;
    std::vector<std::string> types;
    for (const NodePath& user :
         find_nodes(document_.json(), [&](const Json& node) { return has_class(node, name_); })) {
        if (types.empty()) types.emplace_back(document_.live().node(user).type());
    }
    types.insert(types.end(), {"button", "label"});
    std::ranges::copy(context_.stage.type_names(), std::back_inserter(types));
    const auto found =
        std::ranges::find_if(types, [&](const auto& type) { return has_all(context_.stage, type, style); });
    return found == types.end() ? "button" : *found;
}

void StylesPanel::draw_head(const Catalog::Entry& style) {
    if (icon_button(icon::back, "All styles")) {
        afterwards([this] { open({}); });
    }
    ImGui::SameLine(0, 0);
    if (style.is_own()) {
        if (std::exchange(is_to_be_named_, false)) kit_.text_boxes.focus_next();
        entry_name_field("styles", name_, room_before(2), [this](const std::string& name) { open(name); });
    } else {
        ImGui::Dummy({room_before(2), ImGui::GetFrameHeight()});
        draw_text({item_box().Min + px(7, 0), item_box().Max}, name_, palette::text);
    }
    draw_apply_button(name_, true);
    if (row_button(icon::row_menu, "More")) ImGui::OpenPopup("more");
    if (ImGui::BeginPopup("more")) {
        if (menu_item(icon::pick, "Select the nodes that have it")) {
            document_.select_all(find_nodes(document_.json(), [&](const Json& node) {
                return has_class(node, name_) || type_of(node, false) == name_;
            }));
        }
        if (menu_item(icon::duplicate, "Duplicate"))
            later([this, copy = *style.value] { return open_new(add_entry(document_, "styles", name_, copy)); });
        if (menu_item(icon::trash, style.hides.empty() ? "Delete" : "Go back to that of " + style.hides, {},
                      style.is_own()))
            delete_later("styles", name_);
        ImGui::EndPopup();
    }
    if (!style.is_own()) empty_note(fmt::format("From {}. An edit changes it for this scene alone.", style.source));
}

void StylesPanel::draw_variants(const Json& style) {
    const std::span variants = style["when"].items();
    const float type_width = px(112);
    const std::string shown = variant_ ? describe(variants[*variant_]["if"]) : "Any window";
    const auto choose = [this](std::optional<std::size_t> variant) {
        afterwards([=, this] {
            variant_ = variant;
            inspector_.leave();
        });
    };
    if (begin_dropdown("variants", shown, variants.empty() ? palette::muted : palette::own,
                       room() - type_width - ImGui::GetStyle().ItemSpacing.x)) {
        if (menu_item(variant_ ? nullptr : icon::check, "Any window")) choose({});
        for (std::size_t i = 0; i < variants.size(); ++i) {
            const IdScope id{i};
            if (menu_item(variant_ == i ? icon::check : nullptr, describe(variants[i]["if"]))) choose(i);
        }
        ImGui::Separator();
        if (menu_item(icon::add, "New variant for some window sizes")) {
            later([this] {
                variant_ = written()["when"].items().size();
                return set_inside(path(), Json::Object{{"if", Json::Object{{"max_width", 800}}}});
            });
        }
        if (menu_item(icon::trash, "Delete this variant", {}, variant_.has_value())) {
            later([this, is_last = variants.size() == 1] {
                ValuePath erased = path();
                if (is_last) erased.pop_back();
                variant_.reset();
                return set_inside(erased, std::nullopt);
            });
        }
        ImGui::EndPopup();
    }
    ImGui::SameLine();
    const bool is_open = begin_dropdown("type", type_, palette::muted, type_width);
    if (!is_open) return tooltip("The type whose properties are listed. A style can be on a node of any type.");
    for (const std::string& type : context_.stage.type_names()) {
        if (!menu_item(icon_for_type(type), type)) continue;
        type_ = type;
        overlay_.remove();
    }
    ImGui::EndPopup();
}

void StylesPanel::draw_condition(const Json& condition) {
    for (const std::string_view measure : measures) {
        const IdScope id{measure};
        row_name(title_of(measure), "Of the layout area, in units. Each bound includes its end.");
        const float width = half_of(room());
        for (const bool is_least : {true, false}) {
            if (!is_least) ImGui::SameLine();
            const std::string key = fmt::format("{}_{}", is_least ? "min" : "max", measure);
            const Scrub scrub{measure == "aspect" ? 0.01 : 1, 0};
            edit(number_field(kit_, is_least ? "From" : "To", condition.find(key), "any", scrub, width),
                 [=, this](const std::optional<Json>& bound) {
                     Json changed = own()["if"];
                     if (bound) changed.set(key, *bound);
                     if (!bound) changed.erase(key);
                     ValuePath inside = path();
                     inside.emplace_back("if");
                     return set_inside(inside, changed);
                 });
        }
    }
}

ValuePath StylesPanel::path() const {
    return variant_ ? ValuePath{"styles", name_, "when", *variant_} : ValuePath{"styles", name_};
}

Result<> StylesPanel::set_inside(ValuePath path, std::optional<Json> value) {
    return edit_strictly(document_, [&] {
        const Result<> copied = document_.set_value({}, {"styles", name_}, written());
        return copied ? document_.set_value({}, std::move(path), std::move(value)) : copied;
    });
}

Node StylesPanel::node() const {
    if (probe_) return probe_;
    overlay_.remove();
    overlay_ = document_.live().scene().add_overlay();
    overlay_.set(prop::visible, false);
    const bool is_layer = type_ == "layer";
    if (!is_layer) overlay_.set(prop::display, Display::none);
    probe_ = is_layer ? overlay_ : overlay_.add(type_);
    if (type_ != name_) probe_.set_classes(name_);
    return probe_;
}

const Json& StylesPanel::written() const {
    static const Json none = Json::Object{};
    const std::optional<Catalog::Entry> style = catalog_.find("styles", name_);
    // A scene's style for a type adjusts the theme's, where any other replaces the one of its name.
    return !style || (style->source == Catalog::theme && context_.stage.find_type(name_)) ? none : *style->value;
}

const Json& StylesPanel::own() const {
    return variant_ ? written()["when"][*variant_] : written();
}

Result<> StylesPanel::set(const std::string& key, std::optional<Json> value, State state) {
    ValuePath inside = path();
    if (state != State::always) inside.insert(inside.end(), {"states", name_of(state)});
    inside.emplace_back(key);
    return set_inside(std::move(inside), std::move(value));
}

} // namespace stage::editor
