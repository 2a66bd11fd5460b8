#pragma once

#include "inspector/stage_drawn.hpp"

#include <functional>
#include <memory>

namespace stage::editor {

struct OpenPicker;

/// What the widgets of one ImGui context share.
struct Kit {
    Theme theme;
    TextBoxes text_boxes;
    /// The number at the start of the present drag.
    double drag_start = 0;
    /// The open color picker's value, which is finer than a scene's 8 bits so that its hue holds still.
    std::array<float, 4> picked = {};
    std::shared_ptr<OpenPicker> open_picker;
    /// None in a game's own ImGui.
    std::weak_ptr<StageDrawn> stage_drawn;
};

/// How long the pointer rests before a tooltip shows.
inline constexpr float tooltip_seconds = 0.5F;

/// For the last item.
void tooltip(std::string_view text);

/// One line, centered on the height of `box` and cut short with an ellipsis. `align` is 0 for left and 1 for right.
void draw_text(const ImRect& box, std::string_view text, ImU32 color, float align = 0);
/// The same at the left, in any script. Gives its width.
float draw_any_text(const Kit& kit, const ImRect& box, std::string_view text, ImU32 color);
void draw_frame(const ImRect& box, ImU32 color);
float text_width(std::string_view text);
/// The rectangle of the last item.
ImRect item_box();
/// Nothing, or the color for the last item being hovered or held.
ImU32 item_highlight();

/// A line as high as a field.
void label(std::string_view text, ImU32 color = palette::muted);
void heading(const Kit& kit, std::string_view text);
void wrapped_text(std::string_view text, ImU32 color);

/// `width` is a field's height unless given.
bool icon_button(const char* icon, std::string_view tip, ImU32 color = palette::muted, float width = 0);
/// A quiet one, as wide as its icon and its words.
bool text_button(const char* icon, std::string_view text);
/// A row of a popup, which closes when it is chosen.
bool menu_item(const char* icon, std::string_view text, std::string_view aside = {}, bool enabled = true);
/// Looks like a field, and opens the popup `id` below itself. If that is open, end it with `ImGui::EndPopup`.
bool begin_dropdown(const char* id, std::string_view text, ImU32 color, float width);
/// Under the last item.
void open_popup_below(const char* id);

/// A popup that scrolls when it is long.
bool begin_list_popup(const char* id);

/// The type of ImGui's drags whose data is the JSON text of a node.
inline constexpr const char* node_payload = "stage.node";
/// Lets a node be dragged from the last item.
void offer_node(const char* icon, std::string_view name, const std::function<Json()>& node);
/// The node in such a drag; null for any other.
Json dragged_node(const ImGuiPayload& payload);
/// Lets a node that `fits` be dropped on the last item.
std::optional<Json> accept_node(const std::function<bool(const Json&)>& fits);

/// What a field has inside its frame beside the text.
struct Adornment {
    float width = 0;
    std::function<void()> draw = {};
};

Typed text_field(Kit& kit, const TextBox& box, float width, const Adornment& before = {}, const Adornment& after = {});

/// Calls `draw` for those of `count` rows that are in view, each with an id of its own.
void draw_visible_rows(std::size_t count, float height, const std::function<void(std::size_t)>& draw);

const char* icon_for_type(std::string_view type);

/// Pushes an ImGui id for as long as it lives.
class IdScope {
public:
    explicit IdScope(std::string_view id) { ImGui::PushID(id.data(), id.data() + id.size()); }
    explicit IdScope(std::size_t id) { ImGui::PushID(static_cast<int>(id)); }
    ~IdScope() { ImGui::PopID(); }
    IdScope(const IdScope&) = delete;
    IdScope& operator=(const IdScope&) = delete;
};

} // namespace stage::editor
