#pragma once

#include "inspector/inspector.hpp"
#include "shell/context.hpp"

#include <map>
#include <unordered_set>

namespace stage::editor {

/// The inspector, editing the document's selection.
class InspectorPanel final : public Panel, Subject {
public:
    explicit InspectorPanel(Context& context);

    void draw() override;

private:
    Node node() const override { return node_; }
    const Json& own() const override { return *find_node(document_.json(), shown_.back()); }
    Result<> set(const std::string& key, std::optional<Json> value, State state) override;
    Result<> set_entry(const std::string& table, const std::string& key, std::optional<Json> value) override;
    bool can_change_type() const override { return can_change_type_; }
    void end_gesture() override { document_.end_gesture(); }
    void cancel_gesture() override;
    std::size_t count() const override { return shown_.size(); }
    std::vector<std::string> types() const override { return types_; }
    bool is_mixed(const std::string& key, State state) const override;

    /// Finds the live node again, and forgets what was worked out of the selection.
    void refresh();
    /// The node itself or, for a part of a list's template, that part of a row. Absent if there is no row.
    Node live_node(const NodePath& path) const;
    /// Makes the edit to each selected node, or to none.
    Result<> edit_each(const std::function<Result<>(const NodePath&)>& edit);

    Inspector inspector_;
    Context& context_;
    Document& document_;
    std::vector<NodePath> shown_;
    /// The document's revision and loads that the rest is for.
    std::pair<std::uint64_t, std::uint64_t> seen_;
    Node node_;
    /// An unseen layer, which holds a copy of a template's node while its list has no rows.
    Node stand_in_;
    std::vector<std::string> types_;
    bool can_change_type_ = false;
    /// The keys that any of them has.
    std::unordered_set<std::string> own_keys_;
    /// One of each set of siblings that have the same values wherever they have none of their own.
    std::vector<Node> samples_;
    mutable std::map<std::pair<std::string, State>, bool> mixed_;
};

} // namespace stage::editor
