#pragma once

#include "scene/blueprint.hpp"
#include "scene/report.hpp"
#include "style/sheet.hpp"

#include <unordered_set>

namespace stage {

/// Reads and checks the nodes and styles of one document. What is wrong is reported and skipped; the tree is not
/// changed.
class NodeReader {
public:
    NodeReader(const NodeTypes& types, Recipes& recipes, Sheet& sheet, const Document& document, Report& report)
        : types_(types), recipes_(recipes), sheet_(sheet), document_(document), report_(report) {}

    Blueprint blueprint;
    /// How many nodes the stage has room for.
    std::size_t room = limits::nodes;
    /// Says whether an id is taken outside what is being read.
    std::function<bool(std::string_view)> is_taken;

    /// Appends a node and all inside it to the blueprint. Depth 0 is a layer.
    void read_node(const Json& json, int depth, std::uint32_t parent = Blueprint::top);
    Declarations read_style(const Json& json);
    /// A property or a `states` block, of a node of this type or, with none, of a style.
    void read_member(const Json::Member& member, const TypeInfo* type, Declarations& into, State state = State::always);

private:
    const TypeInfo* read_type(const Json& node, int depth);
    std::string_view read_id(const Json& json);
    String read_classes(const Json& json);
    void read_states(const Json& json, const TypeInfo* type, Declarations& into);
    bool read_local(const Json::Member& member, const TypeInfo& type, Blueprint::Entry& entry) const;
    void report_unknown(const Json::Member& member, const TypeInfo* type, State state);

    const NodeTypes& types_;
    Recipes& recipes_;
    Sheet& sheet_;
    const Document& document_;
    Report& report_;
    std::unordered_set<std::string_view> ids_;
    bool out_of_room_ = false;

    // Scenes repeat themselves, so each class list and each image is checked once.
    std::unordered_map<std::string_view, String> classes_;
    std::unordered_map<std::string_view, Value> images_;
    Declarations own_;
};

} // namespace stage
