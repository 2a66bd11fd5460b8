#pragma once

#include "inspector/controls.hpp"
#include "inspector/subject.hpp"

#include <map>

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

    void draw_title(const Subject& subject);
    void draw_name_row(Subject& subject, const std::string& key, std::string_view help);
    Change draw_class_menu(const Subject& subject);
    void draw_states(const Subject& subject);
    void draw_filter();
    void draw_groups(Subject& subject);
    void draw_unknown(Subject& subject, const Properties& known);

    void draw_property(Subject& subject, const PropertyInfo& property);
    Change draw_token_menu(Node node, const PropertyInfo& property, bool visible);
    /// What a value is once its tokens are read; null if the property does not take it.
    Json resolved(Node node, const PropertyInfo& property, const Json& value);

    /// Starts a row with its name, which is the last item afterwards. Gives the width that is left for its control.
    static float begin_row(std::string_view name, bool own, std::string_view help);
    /// Applies the row's change, and says under it why the last one was refused.
    void end_row(Subject& subject, const std::string& key, State state, Change change);
    /// The node's own values for the state that is shown.
    const Json& own_block(const Subject& subject) const;
    bool is_listed(const Subject& subject, const PropertyInfo& property) const;

    Kit& kit_;
    Stage& stage_;
    State state_ = State::always;
    std::string filter_;
    bool only_own_ = false;
    bool wants_filter_focus_ = false;
    /// The ImGui item whose edits make the open gesture.
    ImGuiID gesture_item_ = 0;
    /// The row with the active item, which stays listed whatever is typed into it.
    std::string busy_key_;
    std::string refused_key_;
    std::string refusal_;
    /// By the property's name and the value's text.
    std::map<std::pair<std::string, std::string>, Json> resolved_;
};

} // namespace stage::editor
