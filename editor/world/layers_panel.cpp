// The layers, front first, and a pad that moves the camera past them.

#include "canvas/node_geometry.hpp"
#include "canvas/preview_camera.hpp"
#include "document/node_actions.hpp"
#include "document/node_names.hpp"
#include "world/world_panel.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace stage::editor {
namespace {

class LayersPanel final : public WorldPanel {
public:
    explicit LayersPanel(Context& context) : WorldPanel(context, "Layers", icon::world_layer, Dock::left) {
        add_command("Add a screen layer", icon::add, [this] { return add_node(document_, "layer"); });
        add_command("Add a world layer", icon::add, [this] { return add_world_layer(document_); });
    }

private:
    /// Of a layer, to before another.
    struct Move {
        std::size_t from = 0;
        std::size_t to = 0;
    };

    std::size_t count() const { return document_.json()["layers"].items().size(); }

    void draw_rows() override {
        command_button("Add a screen layer", "Screen layer");
        command_button("Add a world layer", "World layer", true);
        const bool has_world = std::ranges::any_of(document_.live().scene().layers(), is_in_world);
        {
            const Pane pane{"layers", {0, has_world ? -camera_height() : 0}, {}};
            draw_list();
            if (!document_.selection().empty()) draw_settings({document_.selection().front()});
            if (document_.selection().empty())
                empty_note(count() == 0 ? "Add a screen layer for menus, or a world layer for what a camera sees."
                                        : "Select a layer to set its parallax, fog and blur.");
        }
        if (has_world) draw_camera();
    }

    void draw_list() {
        const ImVec2 top = ImGui::GetCursorScreenPos();
        std::optional<std::size_t> held;
        for (std::size_t index = count(); index-- > 0;) {
            if (draw_layer(index)) held = index;
        }
        if (held) {
            // The gaps are counted from the back, as places are.
            const float pitch = ImGui::GetFrameHeightWithSpacing();
            const auto all = static_cast<float>(count());
            const float gap = std::clamp(std::round((ImGui::GetMousePos().y - top.y) / pitch), 0.0F, all);
            const ImVec2 start = top + ImVec2{0, std::max(gap * pitch - px(3), 0.0F)};
            ImGui::GetWindowDrawList()->AddRectFilled(start, start + ImVec2{room(), px(2)}, palette::accent);
            move_ = {*held, static_cast<std::size_t>(all - gap)};
            if (!imgui::is_escape_pressed()) return;
            move_.reset();
            ImGui::ClearActiveID();
        } else if (const std::optional<Move> move = std::exchange(move_, std::nullopt)) {
            if (move->to != move->from && move->to != move->from + 1)
                later([this, move] { return document_.move({move->from}, {move->to}); });
        }
    }

    /// Says whether it is being dragged.
    bool draw_layer(std::size_t index) {
        const IdScope id{index};
        const NodePath path{index};
        const Node node = document_.live().node(path);
        const bool is_hovered = is_line_hovered();
        const bool is_world = is_in_world(node);
        const float parallax = node.get(prop::parallax);
        ViewState& view = context_.view;
        if (entry_row(is_world ? icon::world_layer : icon::screen_layer,
                      short_name(*find_node(document_.json(), path), true),
                      is_world && parallax != 1 ? fmt::format("×{:g}", parallax) : "", 2,
                      is_within(document_.selection(), path), view.is_hidden(path) ? palette::line : palette::muted))
            afterwards([this, path] { document_.select(path); });
        const bool is_dragged = ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(4));
        if (ImGui::IsItemHovered()) context_.hover(path);

        const bool is_solo = view.solo.contains(path);
        const bool is_hidden = view.hidden.contains(path);
        if (row_button(icon::solo, "Solo: show only this. Shift adds it to the others.",
                       is_solo ? palette::own : palette::faint, is_solo || is_hovered)) {
            if (!is_solo && !ImGui::GetIO().KeyShift) view.solo.clear();
            if (view.solo.erase(path) == 0) view.solo.insert(path);
        }
        if (row_button(is_hidden ? icon::hidden : icon::node_eye, "Hide or show it in the editor", palette::faint,
                       is_hidden || is_hovered) &&
            view.hidden.erase(path) == 0)
            view.hidden.insert(path);
        return is_dragged;
    }

    void draw_settings(const NodePath& path) {
        const IdScope id{path.front()};
        const Node node = document_.live().node(path);
        section(kit_, "Layer", 1);
        if (row_button(icon::trash, "Delete the layer and all in it"))
            later([this, path] { return document_.remove(path); });
        row("Name", "Its id, by which views and lifted nodes know it.", {}, [&](float width) {
            name_field(node.id(), "None", width,
                       [this, path](const std::string& name) { return rename_node(document_, path, name); });
            return Change{};
        });
        property_row(path, "space");
        if (is_in_world(node)) {
            property_row(path, "parallax");
            property_row(path, "parallax_y");
        }
        for (const char* key : {"fog_density", "fog_color", "blur", "sort", "time_scale"}) property_row(path, key);
        section(kit_, "Depth cue");
        for (const char* key : {"near", "far", "scale", "haze", "color"})
            property_row(path, std::string{"cue_"} + key, title_of(key));
    }

    static float camera_height() { return ImGui::GetFrameHeightWithSpacing() * 3 + px(22); }

    void draw_camera() {
        auto& camera = context_.shared<PreviewCamera>();
        const PreviewCamera::Aim before = camera.aim(document_);
        PreviewCamera::Aim aim = before;
        section(kit_, "Camera", 2);
        for (const char* command : {"Keep the camera", "Reset the camera"}) {
            ImGui::SameLine(0, 0);
            context_.commands.draw_button(command);
        }
        const float width = (room() - 2 * ImGui::GetStyle().ItemSpacing.x) / 3;
        const auto field = [&](const char* name, double& value, const Scrub& scrub) {
            const Json shown = scrub.step < 1 ? tidy(value) : std::round(value) + 0.0;
            const Change change = number_field(kit_, name, &shown, shown, scrub, width);
            if (change.kind == Change::Kind::set) value = change.value.number();
        };
        field("X", aim.focus.x, {});
        ImGui::SameLine();
        field("Y", aim.focus.y, {});
        ImGui::SameLine();
        field("×", aim.zoom, {0.01, 0.02, 64});
        draw_pad(aim);
        if (!context_.view.playing && (aim.focus != before.focus || aim.zoom != before.zoom)) {
            camera.scrub(document_, aim);
            context_.request_frame();
        }
    }

    /// A ruler that slides with the world.
    static void draw_pad(PreviewCamera::Aim& aim) {
        constexpr double gain = 4;
        const ImGuiIO& io = ImGui::GetIO();
        ImGui::InvisibleButton("pad", {room(), ImGui::GetFrameHeight() + px(6)});
        tooltip("Drag to move the camera sideways, or with Shift up and down. The scene is not changed.");
        if (ImGui::IsItemHovered() || ImGui::IsItemActive())
            ImGui::SetMouseCursor(io.KeyShift ? ImGuiMouseCursor_ResizeNS : ImGuiMouseCursor_ResizeEW);
        const Point moved = io.KeyShift ? Point{0, io.MouseDelta.y} : Point{io.MouseDelta.x, 0};
        if (ImGui::IsItemActive() && !ImGui::IsItemActivated())
            aim.focus = aim.focus - moved * (gain / aim.zoom / px(1));

        const ImRect box = item_box();
        draw_frame(box, palette::field);
        draw_frame(box, item_highlight());
        ImDrawList& list = *ImGui::GetWindowDrawList();
        const float step = px(10);
        const double ticks = aim.focus.x * aim.zoom / gain / 10;
        const auto reach = static_cast<int>(box.GetWidth() / step / 2) + 1;
        for (int i = -reach; i <= reach; ++i) {
            const double tick = std::floor(ticks) + i;
            const ImVec2 at = ImFloor(box.GetCenter() + ImVec2{static_cast<float>(tick - ticks) * step, 0});
            const float half = px(std::fmod(tick, 5) == 0 ? 7 : 3);
            if (at.x > box.Min.x + px(4) && at.x < box.Max.x - px(4))
                list.AddRectFilled(at - ImVec2{0, half}, at + ImVec2{px(1), half}, palette::faint);
        }
        const ImVec2 middle = ImFloor(box.GetCenter());
        list.AddRectFilled(middle - px(1, 12), middle + px(1, 12), palette::accent);
    }

    /// What letting go would do; `to` is the place that the layer goes before.
    std::optional<Move> move_;
};

} // namespace

Result<> add_world_layer(Document& document) {
    const std::vector<Node> layers = document.live().scene().layers();
    std::size_t place = layers.size();
    while (place > 0 && !is_in_world(layers[place - 1])) --place;
    return insert_nodes(document, {place}, {Json::Object{{"id", "world"}, {"space", "world"}}});
}

void add_layers_panel(Context& context) {
    context.add_panel<LayersPanel>();
}

} // namespace stage::editor
