#pragma once

#include "scene/prefabs.hpp"

#include <unordered_set>

namespace stage {

/// Reads and checks the nodes and styles of one document. What is wrong is reported and skipped; the tree is not
/// changed.
class NodeReader {
public:
    NodeReader(const NodeTypes& types, Recipes& recipes, Sheet& sheet, const Document& document, Report& report)
        : types_(types), recipes_(recipes), sheet_(sheet), document_(document), report_(report) {}

    Blueprint blueprint;
    const Prefabs* prefabs = nullptr;
    /// How many nodes the stage has room for.
    std::size_t room = limits::nodes;
    /// Says whether an id is taken outside what is being read.
    std::function<bool(std::string_view)> is_taken;

    /// Appends nodes and all inside them to the blueprint, if there is room for them all. Depth 0 is a layer.
    void read_tops(std::span<const Json> tops, int depth);
    void read_top(const Json& json, int depth) { read_tops({&json, 1}, depth); }
    void read_prefab(const Json& node, Prefab& prefab);
    NamedStyle read_style(const Json& json);
    /// A property or a `states` block, of a node of this type or, with none, of a style.
    void read_member(const Json::Member& member, const TypeInfo* type, Declarations& into, State state = State::always);

private:
    /// Where a node is being read.
    struct Place {
        int depth = 0;
        std::uint32_t parent = Blueprint::outer;
        /// The instance whose params its bindings read.
        std::uint32_t scope = Blueprint::outer;
    };

    /// What one JSON object says of one entry: a node, an instance, or an override in one.
    struct Patch {
        std::uint32_t entry = 0;
        const TypeInfo* type = nullptr;
        Place place = {};
        /// Of an instance's top.
        std::uint32_t instance = Blueprint::outer;
        String classes = {};
    };

    bool has_room(const Json& json, const Place& place, std::size_t count, int height);
    /// As `Report::grow`, for what each copy of the blueprint will have in its turn.
    bool grow(const Json& json, std::size_t bytes);
    /// The texts that the entry's node will shape, and the JSON that its behavior will make its own.
    void count_values(const Json& json, const Blueprint::Entry& entry);
    void read_node(const Json& json, const Place& place);
    void read_children(const Json& json, const Place& inside);
    void read_row(const Json& children, const Place& inside);
    /// `class`, `bind`, or what `read_member` reads.
    void read_key(const Json::Member& member, Patch& patch, Declarations& own);
    void read_bindings(const Json& json, const Patch& patch);
    const TypeInfo* read_type(const Json& node, int depth);
    String read_id(const Json& json);
    String read_classes(const Json& json);
    void read_slot(const Json::Member& member, std::uint32_t entry, int depth);
    void read_states(const Json& json, const TypeInfo* type, Declarations& into);
    Condition read_condition(const Json& json);
    bool read_local(const Json::Member& member, const TypeInfo& type, Blueprint::Entry& entry) const;
    void report_unknown(const Json::Member& member, const TypeInfo* type, State state);

    // In instance_reader.cpp.
    const Prefab* find_prefab(const Json& name, int depth);
    void read_instance(const Json& json, const Prefab& prefab, const Place& place);
    void expand(const Prefab& prefab, const String& id, const Place& place);
    Json read_params(const Json& json, const Prefab& prefab);
    void read_patch(const Json& json, Patch patch);
    void read_overrides(const Json& json, const Prefab& prefab, const Patch& top);

    const NodeTypes& types_;
    Recipes& recipes_;
    Sheet& sheet_;
    const Document& document_;
    Report& report_;

    /// Whether the blueprint is kept to be made many times, as a prefab's or a row's is.
    bool is_kept_ = false;
    /// Whether `params` means those of a prefab that is being defined.
    bool in_prefab_ = false;
    /// While its own nodes are read.
    Prefab* prefab_ = nullptr;
    bool has_slot_ = false;
    int top_depth_ = 0;
    std::unordered_set<std::string_view> ids_;
    bool out_of_room_ = false;

    // Scenes repeat themselves, so each class list and each image is checked once.
    std::unordered_map<std::string_view, String> classes_;
    std::unordered_map<std::string_view, Value> images_;
    Declarations own_;
};

} // namespace stage
