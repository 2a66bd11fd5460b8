#pragma once

#include "inspector/inspector.hpp"
#include "tables/bench_view.hpp"
#include "tables/rows.hpp"
#include "tables/table_panel.hpp"

namespace stage::editor {

/// The scene's prefabs, and the inner nodes of the selected instance, whose overrides it edits in an inspector.
class PrefabsPanel final : public TablePanel, Subject {
public:
    explicit PrefabsPanel(Context& context);

    void update() override;

private:
    void draw_body() override;
    void add_commands();
    /// Null unless the selection is one.
    const Json* instance() const;
    /// The one whose page is shown, or else the selection's.
    std::string prefab_in_view() const;

    // prefabs_panel.cpp
    void draw_list();
    void draw_prefab(const Catalog::Entry& prefab);
    /// `path` leads to the object of their defaults.
    void draw_params(const std::string& prefab, const ValuePath& path);
    void draw_bench(PrefabBench& bench);
    void edit_on_canvas(const std::string& prefab);

    // instance_editor.cpp
    void draw_instance(const Json& instance);
    void draw_inner_node(const Json& instance, const InnerNode& inner, bool is_missing);
    void draw_override();
    void draw_override_buttons(const std::optional<std::string>& id, bool shown);

    Node node() const override;
    const Json& own() const override;
    Kind kind() const override { return Kind::override; }
    Result<> set(const std::string& key, std::optional<Json> value, State state) override;
    void end_gesture() override { document_.end_gesture(); }
    void cancel_gesture() override { document_.cancel_gesture(); }

    Inspector inspector_;
    std::string filter_;
    /// The prefab whose page is shown, if one is.
    std::string name_;
    bool is_to_be_named_ = false;
    /// The same for an inner node of the selected instance.
    std::string inner_id_;
    NodePath selection_;
    /// Holds an unseen instance in place of one in a list's template, which has no live node.
    mutable Node stand_in_;
    mutable std::uint64_t stand_in_revision_ = 0;
    std::unique_ptr<BenchView> bench_;
};

} // namespace stage::editor
