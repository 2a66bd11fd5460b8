// The scene's views, front first.

#include "canvas/node_geometry.hpp"
#include "canvas/preview_camera.hpp"
#include "document/property_named.hpp"
#include "document/scene_rewrite.hpp"
#include "world/world_panel.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace stage::editor {
namespace {

constexpr std::string_view anchors[] = {"top left", "center"};

class ViewsPanel final : public WorldPanel {
public:
    explicit ViewsPanel(Context& context)
        : WorldPanel(context, "Views", icon::camera_mode, Dock::left), camera_(context.shared<PreviewCamera>()) {
        add_command("Add a view", icon::add, [this] { return add(); });
    }

private:
    /// An array, or an object by id. A scene with none has its import's, or else one that fills the window.
    Json views() const {
        const Json* found = document_.json().find("views");
        for (const Catalog::Source& source : catalog_.sources()) found = found ? found : source.scene.find("views");
        return found && count_in(*found) > 0 ? *found : Json{Json::Array{Json::Object{}}};
    }

    static std::size_t count_in(const Json& views) { return views.items().size() + views.members().size(); }

    Result<> set_views(const Json& views, std::size_t chosen) {
        // Scrubbed cameras are known by their views' places.
        camera_.reset(document_);
        camera_.choose_view(chosen);
        return set_strictly(document_, {"views"}, count_in(views) > 0 ? std::optional{views} : std::nullopt);
    }

    Result<> add() {
        Json all = views();
        const World world{document_.live().scene()};
        const std::string id = free_name("view", [&](const std::string& name) { return !!world.view(name); });
        Json view =
            Json::Object{{"rect", Json::Array{"73%", "3%", "25%", "25%"}}, {"zoom", 0.25}, {"background", "#101218"}};
        if (all.is_array()) view.object().insert(view.object().begin(), {"id", id});
        all.is_array() ? all.array().emplace_back(view) : all.set(id, view);
        return set_views(all, count_in(all) - 1);
    }

    void draw_rows() override {
        command_button("Add a view", "View");
        const Pane pane{"views", {}, {}};
        const Json all = views();
        const std::size_t chosen = std::min(camera_.view(document_).index(), count_in(all) - 1);
        for (std::size_t index = count_in(all); index-- > 0;) draw_view(all, index, index == chosen);
        if (std::ranges::none_of(document_.live().scene().layers(), is_in_world))
            empty_note("Views show world layers, and the scene has none yet.");
        if (count_in(document_.json()["views"]) == 0 && all != Json{Json::Array{Json::Object{}}}) {
            empty_note("These come from an import.");
            if (action_button(icon::duplicate, "Copy them to this scene"))
                later([=, this] { return set_views(all, chosen); });
            return;
        }
        const IdScope id{chosen};
        draw_settings(all.is_array() ? Subscript{chosen} : Subscript{all.members()[chosen].key});
    }

    void draw_view(const Json& all, std::size_t index, bool is_chosen) {
        const IdScope id{index};
        const bool is_hovered = is_line_hovered();
        const std::string name{all.is_array() ? all[index]["id"].string() : all.members()[index].key};
        if (entry_row(icon::camera_mode, name.empty() ? fmt::format("View {}", index + 1) : name, {}, 2, is_chosen))
            camera_.choose_view(index);
        const auto change = [&](std::size_t chosen, const auto& to_list) {
            Json changed = all;
            changed.is_array() ? to_list(changed.array()) : to_list(changed.object());
            later([=, this] { return set_views(changed, chosen); });
        };
        if (row_button(icon::up, "Bring forward", palette::muted, is_hovered && index + 1 < count_in(all)))
            change(index + 1, [&](auto& list) { std::swap(list[index], list[index + 1]); });
        if (row_button(icon::trash, "Delete the view", palette::muted, is_hovered && document_.json().find("views")))
            change(0, [&](auto& list) { list.erase(list.begin() + index); });
    }

    void draw_settings(const Subscript& view) {
        const auto at = [&](const char* key) { return ValuePath{"views", view, key}; };
        section(kit_, "View");
        row("Name", "Its id, by which the game finds it.", {}, [&](float width) {
            const std::string name{view.index ? shown_at(at("id"), "").written.string() : view.key};
            name_field(name, "None", width, [this, view](const std::string& to) {
                if (!view.index) return document_.rename_key({}, {"views", view}, to);
                return set_strictly(document_, {"views", view, "id"},
                                    to.empty() ? std::nullopt : std::optional<Json>{to});
            });
            return Change{};
        });
        if (!document_.value({}, at("node")))
            parts_row("Rect", "Its place in the window, in units or percent. A side that is auto reaches the edge.",
                      at("rect"), Json::Array{0, 0, "auto", "auto"}, {"X", "Y", "W", "H"}, {});
        node_row("In the box of", "A screen node whose box is used in place of the rect.", at("node"));
        color_row("Background", "Under its layers.", at("background"), "#00000000");
        flag_row("Lit", "Off shows the world in full light, as for a map.", at("lit"), true);

        section(kit_, "Camera");
        node_row("Follow", "A node that is kept at the center.", at("follow"));
        if (!document_.value({}, at("follow"))) draw_camera(view);
        number_row("Zoom", "How many times larger the world is drawn.", at("zoom"), 1, {0.01, 0.02, 64});
        const Shown bounds = shown_at(at("bounds"), false);
        const Change bounded = row("Bounded", "Whether it keeps to a part of the world.", {},
                                   [&](float) { return flag_control({bounds.own, bounds.own, bounds.own}); });
        const Json usual_bounds = Json::Array{0, 0, 2560, 720};
        if (bounded) edit(bounds.own ? Change{Change::Kind::reset} : Change::to(usual_bounds), at("bounds"));
        if (bounds.own)
            parts_row("Bounds", "Nothing outside is shown.", at("bounds"), usual_bounds, {"X", "Y", "W", "H"}, {});
        flag_row("Snap", "Draws layers a whole number of pixels along, which keeps art sharp.", at("snap"), true);
        if (camera_.is_scrubbed()) {
            empty_note("The canvas shows a camera that you have moved.");
            command_button("Keep the camera", "Keep");
            command_button("Reset the camera", "Reset", true);
        }
        draw_layers(at("layers"));
    }

    void draw_camera(const Subscript& view) {
        const bool is_centered = document_.value({}, {"views", view, "focus"}) != nullptr;
        const ValuePath path{"views", view, is_centered ? "focus" : "camera"};
        const Change anchor = row("Anchor", "The place in the view that the point is at.", {}, [&](float width) {
            return choice_field(anchors, anchors[is_centered ? 1 : 0], width);
        });
        if (anchor && anchor.value.string() != anchors[is_centered ? 1 : 0]) {
            later([=, this] {
                // It goes on showing the same part of the world.
                camera_.reset(document_);
                const Area shown = camera_.view(document_).shown();
                const Point point = is_centered ? shown.position() : shown.center();
                return edit_strictly(document_, [&] {
                    const Result<> set = document_.set_value({}, {"views", view, is_centered ? "camera" : "focus"},
                                                             Json::Array{tidy(point.x), tidy(point.y)});
                    return set ? document_.set_value({}, path, std::nullopt) : set;
                });
            });
        }
        parts_row("Point", "The world point that it looks at.", path, Json::Array{0, 0}, {"X", "Y"}, {});
    }

    void node_row(std::string_view name, std::string_view help, const ValuePath& path) {
        const Shown shown = shown_at(path, "");
        const PropertyInfo& names_a_node = *property_named(context_.stage, "follow");
        const auto control = [&](float width) {
            return name_control(kit_, document_.live().node({0}), names_a_node, shown, width);
        };
        edit(row(name, help, shown, control), path);
    }

    void draw_layers(const ValuePath& path) {
        const IdScope id{"layers"};
        section(kit_, "Layers shown");
        const Json listed = shown_at(path, {}).present;
        Json::Array all;
        for (const Node layer : document_.live().scene().layers()) {
            if (is_in_world(layer) && !layer.id().empty()) all.emplace_back(layer.id());
        }
        if (all.empty()) empty_note("All of them. Name world layers to choose among them.");
        const Json::Array shown =
            listed.items().empty() ? all : Json::Array{listed.items().begin(), listed.items().end()};
        for (auto layer = all.rbegin(); layer != all.rend(); ++layer) {
            const bool is_on = std::ranges::count(shown, *layer) > 0;
            if (!row(layer->string(), {}, {}, [&](float) { return flag_control({is_on, is_on, true}); })) continue;
            Json::Array changed = shown;
            if (std::erase(changed, *layer) == 0) changed.push_back(*layer);
            edit(changed.empty() ? Change{Change::Kind::refuse, "a view shows at least one layer"}
                 : std::ranges::is_permutation(changed, all) ? Change{Change::Kind::reset}
                                                             : Change::to(changed),
                 path);
        }
    }

    PreviewCamera& camera_;
};

} // namespace

void add_views_panel(Context& context) {
    context.add_panel<ViewsPanel>();
}

} // namespace stage::editor
