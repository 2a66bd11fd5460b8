#pragma once

#include "inspector/inspector.hpp"
#include "tables/rows.hpp"
#include "tables/table_panel.hpp"

namespace stage::editor {

/// Lists every style that the scene can use, and edits one of them in an inspector.
class StylesPanel final : public TablePanel, Subject {
public:
    explicit StylesPanel(Context& context);
    ~StylesPanel() override { overlay_.remove(); }
    StylesPanel(const StylesPanel&) = delete;
    StylesPanel& operator=(const StylesPanel&) = delete;

    void update() override;

private:
    void draw_body() override;
    void draw_list();
    void draw_entry(const Catalog::Entry& style);
    void draw_apply_button(const std::string& name, bool shown);
    /// With an empty name, goes back to the list.
    void open(const std::string& name);
    Result<> open_new(const Result<std::string>& name);

    // style_editor.cpp
    void draw_head(const Catalog::Entry& style);
    void draw_variants(const Json& style);
    void draw_condition(const Json& condition);
    /// The type that has the style's properties, and that its nodes have.
    std::string likely_type(const Json& style) const;
    /// What the scene has, or would start its own style of this name from.
    const Json& written() const;
    /// Of the block that is edited.
    ValuePath path() const;
    /// Edits the scene's own style of this name, which it first makes if the style is an import's or the theme's.
    Result<> set_inside(ValuePath path, std::optional<Json> value);

    Node node() const override;
    const Json& own() const override;
    Kind kind() const override { return Kind::style; }
    Result<> set(const std::string& key, std::optional<Json> value, State state) override;
    void end_gesture() override { document_.end_gesture(); }
    void cancel_gesture() override { document_.cancel_gesture(); }

    Inspector inspector_;
    std::string filter_;
    std::string name_;
    bool is_to_be_named_ = false;
    /// The entry of `when` that is edited, if one is.
    std::optional<std::size_t> variant_;
    /// Whose properties are listed.
    std::string type_;
    /// An unseen node that has the style, for the values that it leaves as they are.
    mutable Node probe_;
    mutable Node overlay_;
    int drawn_at_frame_ = -1;
};

} // namespace stage::editor
