// The scene's lights, and its `lighting`.

#include "canvas/node_geometry.hpp"
#include "document/node_names.hpp"
#include "document/node_search.hpp"
#include "document/prefab_parts.hpp"
#include "document/scene_rewrite.hpp"
#include "world/light_tool.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace stage::editor {
namespace {

constexpr std::string_view light_modes[] = {"pixel", "sprite"};
/// By `ToneMap`.
constexpr std::string_view tone_maps[] = {"soft", "none", "reinhard", "aces"};
constexpr std::string_view ambient_forms[] = {"level", "color", "channels"};
constexpr Scrub levels{0.01, 0, 100};
constexpr const char* dusk = "#586080";

/// The level in one of `ambient_forms`.
Json ambient_as(std::string_view form, const LightLevel& level) {
    const auto byte = [&](int i) { return static_cast<std::uint8_t>(std::lround(std::min(level[i], 1.0F) * 255)); };
    if (form == "color") return Color{byte(0), byte(1), byte(2), 255}.hex();
    if (form == "level") return tidy(std::ranges::max(level));
    return Json::Array{tidy(level[0]), tidy(level[1]), tidy(level[2])};
}

class LightsPanel final : public WorldPanel {
public:
    explicit LightsPanel(Context& context) : WorldPanel(context, "Lights", icon::type_light, Dock::right) {
        add_command(
            "Dim the ambient light", icon::invert,
            [this] { return set_strictly(document_, {"lighting", "ambient"}, dusk); },
            [this] { return ambient_hides_lights(document_); }, true);
        add_hand("Place a light", icon::light_marker, {"L"}, Hand::light);
    }

private:
    struct Light {
        /// Of the light, or of the instance that it is in.
        NodePath path;
        Node node;
        bool is_in_instance = false;
    };

    void list() {
        const auto is_light = [](const Json& node) { return node["type"].string() == "light"; };
        const auto prefabs = prefabs_with(catalog_, is_light);
        const auto has_light = [&](const Json& node) {
            return is_light(node) || (!prefabs.empty() && prefabs.contains(node["prefab"].string()));
        };
        lights_.clear();
        for (const NodePath& path : find_nodes(document_.json(), has_light)) {
            const Node node = document_.live().node(path);
            if (node.type() == "light" || is_light(*find_node(document_.json(), path))) lights_.push_back({path, node});
            list_inside(path, node);
        }
    }

    void list_inside(const NodePath& instance, Node parent) {
        for (Node node = parent.first_child(); node; node = node.next_sibling()) {
            if (!node.is_generated()) continue;
            if (node.type() == "light") lights_.push_back({instance, node, true});
            list_inside(instance, node);
        }
    }

    void draw_rows() override {
        const std::pair present{document_.revision(), document_.live().loads()};
        if (std::exchange(listed_at_, present) != present) list();
        command_button("Place a light", "Place a light");
        const Pane pane{"lights", {}, {}};
        draw_list();
        if (ambient_hides_lights(document_) && !World{document_.live().scene()}.lights().empty()) {
            warning("The ambient light is at its brightest, so the lights add nothing. Dim it, or turn HDR on.");
            command_button("Dim the ambient light", "Dim it");
        }
        const NodePath& selection = document_.selection();
        if (const Node light = document_.live().node(selection); light.type() == "light") {
            const IdScope id{"light"};
            section(kit_, "Light");
            if (!is_in_world(light) && light.get(prop::layer).empty())
                warning("It is in a screen layer, where it lights nothing.");
            for (const char* key : {"color", "power", "range", "x", "y", "visible"}) property_row(selection, key);
        }
        draw_lighting();
    }

    void draw_list() {
        if (lights_.empty())
            return empty_note("Lights brighten the nodes of world layers. Press L, and click on the canvas.");
        const float pitch = ImGui::GetFrameHeight();
        const Pane pane{"list", {0, pitch * std::min(static_cast<float>(lights_.size()), 6.5F)}, {}};
        draw_visible_rows(lights_.size(), pitch, [&](std::size_t i) {
            const NodePath& path = lights_[i].path;
            const Node light = lights_[i].node;
            const Color color = light.get(prop::color);
            const bool is_hovered = is_line_hovered();
            if (entry_row(icon::light_marker,
                          light.id().empty() ? short_name(*find_node(document_.json(), path), false) : light.id(),
                          short_name(*find_node(document_.json(), {path.front()}), true), 1,
                          document_.is_selected(path), IM_COL32(color.r, color.g, color.b, 0xff)))
                afterwards([this, path] { document_.select(path); });
            if (is_hovered) context_.hover(path);
            if (row_button(icon::trash, "Delete the light", palette::muted, is_hovered && !lights_[i].is_in_instance))
                later([this, path] { return document_.remove(path); });
        });
    }

    void draw_lighting() {
        const Lighting lighting = World{document_.live().scene()}.lighting();
        const auto at = [](const char* key) { return ValuePath{"lighting", key}; };
        section(kit_, "Lighting");
        draw_ambient(lighting.ambient);
        choice_row("Mode", "pixel: light is taken at each pixel.\nsprite: once for a node, at its origin.", at("mode"),
                   light_modes, light_modes[static_cast<std::size_t>(lighting.mode)]);
        const Shown hdr = shown_at(at("hdr"), lighting.hdr);
        edit(row("HDR", "Lets levels pass 1, and gives world layers exposure, bloom and tone mapping.", hdr,
                 [&](float) { return flag_control(hdr); }),
             at("hdr"));
        if (!lighting.hdr) return;
        const Post& post = lighting.post;
        number_row("Exposure", "Multiplies the picture.", at("exposure"), post.exposure, levels);
        number_row("Bloom", "The share of what is over the threshold that glows.", at("bloom"), post.bloom, levels);
        number_row("Threshold", "The level above which a color glows.", at("bloom_threshold"), post.bloom_threshold,
                   levels);
        number_row("Bloom radius", "How far the glow spreads.", at("bloom_radius"), post.bloom_radius, {1, 0, 256});
        choice_row("Tone map", "The curve that brings levels down to the screen's.", at("tone_map"), tone_maps,
                   tone_maps[static_cast<std::size_t>(post.tone_map)]);
    }

    void draw_ambient(const LightLevel& level) {
        const ValuePath path{"lighting", "ambient"};
        const bool is_gray = level[0] == level[1] && level[1] == level[2];
        const Json usual = ambient_as(is_gray ? "level" : "channels", level);
        const Json present = shown_at(path, usual).present;
        // Emptying the field must not swap it for another while it is being typed in.
        if (!ImGui::GetIO().WantTextInput) form_ = ambient_forms[present.is_string() ? 1 : present.is_array() ? 2 : 0];
        const std::string_view help = "The light that is everywhere. At 1, or white, it hides the lights.";
        if (form_ == "level") number_row("Ambient", help, path, usual, levels);
        if (form_ == "color") color_row("Ambient", help, path, ambient_as(form_, level));
        if (form_ == "channels") parts_row("Ambient", help, path, usual, {"R", "G", "B"}, levels);
        const Change form = row("Given as", "One level, a color, or a level for each of red, green and blue.", {},
                                [&](float width) { return choice_field(ambient_forms, form_, width); });
        if (form && form.value.string() != form_) edit(Change::to(ambient_as(form.value.string(), level)), path);
    }

    std::vector<Light> lights_;
    /// The document's revision and loads.
    std::pair<std::uint64_t, std::uint64_t> listed_at_;
    std::string_view form_ = ambient_forms[0];
};

} // namespace

void add_lights_panel(Context& context) {
    context.add_panel<LightsPanel>();
    context.add_tool<LightTool>();
}

} // namespace stage::editor
