// The scene's masks, and the brush that paints them.

#include "canvas/node_geometry.hpp"
#include "document/node_names.hpp"
#include "document/scene_rewrite.hpp"
#include "world/mask_tool.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace stage::editor {
namespace {

constexpr Scrub brush_sizes{1, 1, 2000};

class MasksPanel final : public WorldPanel {
public:
    explicit MasksPanel(Context& context)
        : WorldPanel(context, "Masks", icon::mask, Dock::right), tool_(context.add_tool<MaskTool>(*this)) {
        const auto has_picture = [this] { return tool_.node().type() == "image"; };
        const auto can_paint = [this] { return !tool_.name.empty() && tool_.node(); };
        // A mask that is the picture's own alpha would change nothing that is seen.
        add_command(
            "New mask from the picture", icon::image,
            [this] { return add(alpha_of(document_, tool_.node()), "hit_mask"); }, has_picture, true);
        add_command("New blank mask", icon::add, [this] { return add(blank_for(tool_.node()), "mask"); });
        add_command(
            "Invert the mask", icon::invert, [this] { return invert(); }, [this] { return !tool_.name.empty(); });
        add_hand("Paint the mask", icon::brush, {"B"}, Hand::brush, can_paint);
        add_hand("Erase the mask", icon::eraser, {"E"}, Hand::eraser, can_paint);
        add_hand("Try picking", icon::probe, {}, Hand::probe);
    }

    void update() override {
        WorldPanel::update();
        const Node node = document_.live().node(document_.selection());
        const std::vector<std::string> names = document_.live().scene().mask_names();
        const auto exists = [&](const std::string& name) { return std::ranges::binary_search(names, name); };
        // The selected node's mask is the one to work on, until another is chosen.
        const std::array used{node.get(prop::mask).str(), node.get(prop::hit_mask).str()};
        const bool is_other = std::exchange(used_, used) != used && std::ranges::count(used, tool_.name) == 0;
        if (!exists(tool_.name)) tool_.name.clear();
        const auto* const own = std::ranges::find_if(used, exists);
        if ((is_other || tool_.name.empty()) && own != used.end()) tool_.name = *own;
        Hand& hand = context_.shared<Hand>();
        if ((hand == Hand::brush || hand == Hand::eraser) && (tool_.name.empty() || !node)) hand = Hand::empty;
    }

    bool press(KeyChord chord) override {
        const bool grows = chord == KeyChord{Key{']'}};
        if (!is_shown() || (!grows && chord != KeyChord{Key{'['}})) return WorldPanel::press(chord);
        tool_.size = std::clamp(grows ? std::ceil(tool_.size * 1.25) : std::floor(tool_.size / 1.25), brush_sizes.min,
                                brush_sizes.max);
        return true;
    }

private:
    /// Gives it to the selected node as `key`.
    Result<> add(const Result<Coverage>& coverage, const char* key) {
        if (!coverage) return coverage.error();
        const bool has_node = static_cast<bool>(tool_.node());
        std::string stem{tool_.node().id()};
        std::ranges::replace_if(stem, std::not_fn(is_in_name), '_');
        const std::string name = catalog_.new_name("masks", stem.empty() || stem == "image" ? "mask" : stem);
        Result<> done = write_mask(document_, name, *coverage);
        if (done && has_node) done = document_.set(document_.selection(), key, name);
        if (done) tool_.name = name;
        return done;
    }

    Result<> invert() {
        if (!tool_.coverage()) return tool_.coverage().error();
        Coverage inverse = *tool_.coverage();
        for (std::uint8_t& byte : inverse.bytes) byte = 255 - byte;
        return write_mask(document_, tool_.name, inverse);
    }

    void draw_rows() override {
        command_button("New mask from the picture", "From the picture");
        command_button("New blank mask", "Blank", true);
        const Pane pane{"masks", {}, {}};
        draw_by_source(
            kit_, catalog_.entries("masks"), {},
            "A mask shapes what is seen of a node, or where it takes the pointer. Select a node, and make one.",
            [this](const Catalog::Entry& mask) { draw_entry(mask); });
        if (const std::optional<Catalog::Entry> mask = catalog_.find("masks", tool_.name)) {
            draw_mask(*mask);
            draw_brush();
        }
        draw_uses();
    }

    void draw_entry(const Catalog::Entry& mask) {
        const bool is_hovered = is_line_hovered();
        const Json& file = mask.value->is_string() ? *mask.value : (*mask.value)["file"];
        if (entry_row(icon::mask, mask.name, file.string(), 1, mask.name == tool_.name)) tool_.name = mask.name;
        if (row_button(icon::trash, "Delete it, and take it off its nodes. Its file stays.", palette::muted,
                       is_hovered && mask.is_own()))
            delete_later("masks", mask.name);
    }

    void draw_mask(const Catalog::Entry& mask) {
        section(kit_, "Mask", 1);
        ImGui::SameLine(0, 0);
        context_.commands.draw_button("Invert the mask");
        if (mask.is_own()) {
            row("Name", {}, {}, [&](float width) {
                entry_name_field("masks", mask.name, width, [this](const std::string& name) { tool_.name = name; });
                return Change{};
            });
        }
        const Result<Coverage>& coverage = tool_.coverage();
        if (!coverage) return warning(coverage.error().text());
        ImGui::Dummy({room(), px(120)});
        draw_frame(item_box(), palette::desk);
        tool_.preview().draw(tool_.preview().fitted({item_box().Min + px(8, 8), item_box().Max - px(8, 8)}));
        empty_note(fmt::format("{} × {} pixels. What you paint is saved with the scene, as {}.", coverage->width,
                               coverage->height, mask_file(document_, mask.name)));
    }

    void draw_brush() {
        section(kit_, "Brush");
        command_button("Paint the mask", "Paint");
        command_button("Erase the mask", "Erase", true);
        if (!tool_.node()) empty_note("Select a node to paint over.");
        const auto number = [&](std::string_view name, std::string_view help, double& value, const Scrub& scrub) {
            const Shown shown{value, value, true};
            const Change change = row(
                name, help, {value, value}, [&](float width) { return value_field(kit_, shown, parse_lengths, width); },
                scrub);
            if (change.kind == Change::Kind::set && change.value.is_number())
                value = std::clamp(change.value.number(), scrub.min, scrub.max);
        };
        number("Size", "The brush's width, in the node's units. [ and ] change it.", tool_.size, brush_sizes);
        number("Hardness", "1 has a sharp edge, and 0 fades from the middle.", tool_.hardness, {0.01, 0, 1});
        if (row("Show holes", "Tints the mask's holes on the canvas.", {},
                [&](float) { return flag_control({tool_.shows_holes, tool_.shows_holes, true}); }))
            tool_.shows_holes = !tool_.shows_holes;
    }

    void draw_uses() {
        const Node node = tool_.node();
        if (!node) return;
        const NodePath& path = document_.selection();
        section(kit_, fmt::format("On {}", short_name(*find_node(document_.json(), path), path.size() == 1)));
        property_row(path, "mask", "Seen through");
        property_row(path, "hit_mask", "Hit mask");
        property_row(path, "pointer");
        if (is_in_world(node) && node.get(prop::pointer) == Pointer::automatic && node.get(prop::on_click).empty())
            empty_note("In a world, scenery takes the pointer only with an action or with Pointer at block.");
        command_button("Try picking", "Try picking");
    }

    MaskTool& tool_;
    /// The selection's `mask` and `hit_mask` in the last frame.
    std::array<std::string, 2> used_;
};

} // namespace

void add_masks_panel(Context& context) {
    context.add_panel<MasksPanel>();
}

} // namespace stage::editor
