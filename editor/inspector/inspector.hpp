#pragma once

#include "inspector/controls.hpp"
#include "inspector/subject.hpp"

#include <stage/inspection.hpp>

namespace stage::editor {

/// Edits a node with a control for each row of the property table. Every valid keystroke or drag step is set at once,
/// so nothing that was typed is ever waiting to be committed.
class Inspector {
public:
    Inspector(Kit& kit, Stage& stage) : kit_(kit), stage_(stage) {}

    /// Fills the current ImGui window.
    void draw(Subject& subject);
    /// Call when the subject is to be another node, so that a text being typed does not carry over to it.
    void leave();
    void focus_filter() { wants_filter_focus_ = true; }

private:
    using Properties = std::vector<const PropertyInfo*>;
    /// Sets a value, or with none resets it.
    using Setter = std::function<Result<>(std::optional<Json>)>;

    void draw_title(Subject& subject);
    void draw_name_row(Subject& subject, const std::string& key, std::string_view help);
    Change draw_class_menu(const Subject& subject);
    void draw_states(const Subject& subject);
    void draw_filter();
    void draw_groups(Subject& subject);
    void draw_unknown(Subject& subject, const Properties& known);
    /// Says whether the group is open.
    bool draw_group_header(std::string_view name, std::ptrdiff_t own_count) const;

    void draw_property(Subject& subject, const PropertyInfo& property);
    Change draw_value(Subject& subject, const PropertyInfo& property);
    Change draw_row_menu(const Subject& subject, const PropertyInfo& property, const Shown& shown, bool visible);

    /// A list's items and an instance's params.
    void draw_data_group(Subject& subject);
    void draw_param(Subject& subject, const std::string& name, const Json& usual);
    /// A line under a row, if that is bound or about to be.
    void draw_binding(Subject& subject, const std::string& key, bool is_template);
    void draw_expression(Subject& subject, const std::string& key, bool is_template, float width);
    void start_binding(const std::string& key);

    /// Starts a row with its name, which is the last item afterwards. Gives the width that is left for its control.
    static float begin_row(std::string_view name, ImU32 mark, std::string_view help);
    /// The width of each of the two buttons that end a row.
    static float button_width() { return px(20); }
    /// Applies the change of the row that was the last item, and says under it why the one before was refused.
    void end_row(Subject& subject, const std::string& row, Change change, const Setter& set);
    void end_row(Subject& subject, const std::string& key, State state, Change change);
    /// The node's own values for the state that is shown.
    const Json& own_block(const Subject& subject) const;
    bool is_listed(const Subject& subject, const PropertyInfo& property, std::string_view group) const;

    Kit& kit_;
    Stage& stage_;
    State state_ = State::always;
    std::string filter_;
    bool only_own_ = false;
    bool wants_filter_focus_ = false;
    /// The ImGui item whose edits make the open gesture.
    ImGuiID gesture_item_ = 0;
    bool has_gesture_ = false;
    /// The row with the active item, which stays listed whatever is typed into it.
    std::string busy_key_;
    std::string refused_key_;
    std::string refusal_;
    /// The key whose binding is listed though it may have none yet.
    std::string open_binding_;
    bool wants_binding_focus_ = false;
    /// Where the value under the pointer comes from.
    std::string hovered_source_;
};

} // namespace stage::editor
