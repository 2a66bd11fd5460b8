// Controls for texts, and for the names of files, nodes and the entries of tables.

#include "inspector/file_list.hpp"
#include "inspector/icons.hpp"
#include "inspector/json_editor.hpp"
#include "inspector/pickers.hpp"
#include "inspector/property_kinds.hpp"
#include "inspector/value_text.hpp"

#include <stage/inspection.hpp>

#include <set>

namespace stage::editor {
namespace {

using Offers = std::vector<Offer>;

void add_names(Offers& offers, const std::vector<std::string>& names, const char* icon) {
    for (const std::string& name : names) offers.push_back({name, {}, icon});
}

/// Those under the scene's folder, those beside the present file, and those of a folder that is typed, as `../art/`.
void add_files(Offers& offers, Scene scene, const Shown& shown, std::string_view filter, FileKind kind) {
    std::set<std::string> listed;
    for (const std::string& folder :
         std::set<std::string>{folder_part(shown.present.string()), folder_part(filter), ""}) {
        for (ListedFile& file : list_files(scene.path(), folder, true)) {
            if (file.kind == kind && listed.insert(file.path).second)
                offers.push_back({std::move(file.path), {}, icon_for_file(file.kind)});
        }
    }
}

void add_frames(Offers& offers, Scene scene) {
    for (const std::string& name : scene.sheet_names()) {
        const Result<SheetInfo> sheet = scene.sheet(name);
        if (!sheet) continue;
        for (const auto* frames : {&sheet->frames, &sheet->slices}) {
            for (const SheetFrame& frame : *frames) offers.push_back({frame.image.str(), frame.name, icon::image});
        }
    }
}

void walk(Node node, const std::function<void(Node)>& visit) {
    visit(node);
    for (Node child = node.first_child(); child; child = child.next_sibling()) walk(child, visit);
}

Offers node_offers(Node from, std::string_view property) {
    Offers offers;
    const auto offer = [&](Node node) {
        const bool is_popup = node.type() == "menu" || (node.type() == "dialog" && property == "opens");
        const bool fits = property == "opens" || property == "context_menu" ? is_popup
                          : property == "layer"                             ? !node.parent()
                                                                            : node != from;
        if (fits && !node.id().empty())
            offers.push_back({std::string{node.id()}, std::string{node.type()}, icon_for_type(node.type())});
    };
    for (const Node layer : from.scene().layers()) walk(layer, offer);
    return offers;
}

/// The actions that the scene sends already.
Offers action_offers(Scene scene, std::string_view property) {
    std::set<std::string> actions;
    for (const Node layer : scene.layers())
        walk(layer, [&](Node node) { actions.emplace(node.get_json(property).string()); });
    actions.erase("");
    Offers offers;
    add_names(offers, {actions.begin(), actions.end()}, nullptr);
    return offers;
}

Offers offers_for(Node node, const PropertyInfo& property, const Shown& shown, std::string_view filter) {
    const Scene scene = node.scene();
    Offers offers;
    switch (property.domain.use) {
    case StringUse::image:
        add_files(offers, scene, shown, filter, FileKind::image);
        add_frames(offers, scene);
        return offers;
    case StringUse::font:
        add_names(offers, scene.font_names(), icon::asset_font);
        add_files(offers, scene, {}, filter, FileKind::font);
        return offers;
    case StringUse::file:
        add_files(offers, scene, shown, filter,
                  property.name == "map"       ? FileKind::map
                  : property.name == "texture" ? FileKind::image
                                               : FileKind::other);
        return offers;
    case StringUse::mask:
        if (property.name == "hit_mask") offers.push_back({"image", "the node's own alpha", icon::image});
        add_names(offers, scene.mask_names(), icon::image);
        return offers;
    case StringUse::sequence: add_names(offers, scene.sequence_names(), icon::asset_sequence); return offers;
    default: return names_node(property.name) ? node_offers(node, property.name) : action_offers(scene, property.name);
    }
}

/// A node that shows what the name stands for; null if that cannot be seen.
Json sample_of(const PropertyInfo& property, const std::string& name) {
    switch (property.domain.use) {
    case StringUse::image: return Json::Object{{"type", "image"}, {"image", name}};
    case StringUse::sequence: return Json::Object{{"type", "image"}, {"sequence", name}};
    case StringUse::font: return Json::Object{{"type", "label"}, {"text", "Aa"}, {"font", name}};
    case StringUse::mask: return Json::Object{{"width", 64}, {"height", 64}, {"background", "white"}, {"mask", name}};
    default: return property.name == "map" ? Json{Json::Object{{"type", "tilemap"}, {"map", name}}} : Json{};
    }
}

Change message_control(Kit& kit, Scene scene, const Shown& shown, float width) {
    const Json& message = shown.written;
    const auto with = [&](std::string_view key, Json value) {
        Json changed = message;
        value.is_object() && value.members().empty() ? changed.erase(key)
                                                     : static_cast<void>(changed.set(key, std::move(value)));
        return changed;
    };
    Change change =
        message_field(kit, scene, {message["string"], message["string"], shown.own}, width).within([&](Json key) {
            return with("string", std::move(key));
        });
    ImGui::Dummy({width, ImGui::GetTextLineHeight()});
    draw_any_text(kit, {item_box().Min + px(7, 0), item_box().Max}, shown.present.string(), palette::muted);
    const IdScope id{"args"};
    if (message.find("args")) {
        change |=
            json_control(kit, message["args"], width).within([&](Json args) { return with("args", std::move(args)); });
    } else if (text_button(icon::add, "Add an argument")) {
        change = Change::to(with("args", Json::Object{{"n", 1}}));
    }
    return change;
}

} // namespace

Change text_control(Kit& kit, Scene scene, const Shown& shown, float width) {
    if (shown.written.is_object() && !shown.mixed) return message_control(kit, scene, shown, width);
    const std::string text = shown.mixed ? "" : text_of(shown.written);
    const ImU32 color = shown.own ? palette::text : palette::faint;
    return plain_text_field(kit, {text, shown.mixed ? "Mixed" : "", color, true, true}, width);
}

Change name_control(Kit& kit, Node node, const PropertyInfo& property, const Shown& shown, float width) {
    const StringUse use = property.domain.use;
    if (use == StringUse::name && !names_node(property.name) && !names_action(property.name))
        return value_field(kit, shown, parse_name, width);
    Chooser chooser{[&](std::string_view filter) { return offers_for(node, property, shown, filter); }};
    if (property.domain.is_path()) chooser.lacking = "No such file here; try ../ for the folder above";
    const std::shared_ptr<StageDrawn> drawn = kit.stage_drawn.lock();
    if (drawn && !sample_of(property, "").is_null()) {
        chooser.draw_picture = [&](const ImRect& box, const Offer& offer) {
            return drawn->draw_node(box, sample_of(property, offer.name));
        };
    }
    Change change = picker_field(kit, shown, chooser, width);
    // An asset is dragged as a node that shows it.
    const auto value_in = [&](const Json& dragged) {
        return use == StringUse::image ? dragged["image"] : dragged[property.name];
    };
    if (const std::optional<Json> dropped =
            accept_node([&](const Json& dragged) { return value_in(dragged).is_string(); }))
        change = Change::to(value_in(*dropped));
    return change;
}

} // namespace stage::editor
