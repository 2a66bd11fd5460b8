// Nodes as text, for the clipboard.

#include "document/node_actions.hpp"
#include "document/relocation.hpp"

#include <algorithm>
#include <filesystem>
#include <sstream>

namespace stage::editor {
namespace {

constexpr const char* source_key = "copied_from";
constexpr std::string_view carried_tables[] = {"tokens", "styles", "fonts", "sheets", "masks", "sequences", "prefabs"};

/// Gathers the entries of a scene's tables that some nodes name, and those that these name in turn.
class Needs {
public:
    Needs(const Json& scene, Json& into) : scene_(scene), into_(into) {}

    void of(const Json& value, std::string_view key = {}) {
        if (key == "user" || key == "note") return;
        for (const Json& item : value.items()) of(item, key);
        for (const Json::Member& member : value.members()) of(member.value, member.key);
        const std::string_view text = value.string();
        if (text.empty() || key == "text") return;
        if (text.starts_with('$')) return need("tokens", text.substr(1));
        if (const std::size_t hash = text.find('#'); hash != std::string_view::npos && hash > 0)
            return need("sheets", text.substr(0, hash));
        if (key == "class") {
            std::istringstream words{std::string{text}};
            for (std::string word; words >> word;) need("styles", word);
        }
        if (key == "prefab" || key == "font" || key == "sheet" || key == "mask" || key == "sequence")
            need(std::string{key} + "s", text);
        if (key == "hit_mask") need("masks", text);
        // It may be in an import.
        names_more |= key == "string";
    }

    /// Whether they name what the scene's own tables lack.
    bool names_more = false;

private:
    void need(std::string_view table, std::string_view name) {
        const Json* entry = scene_[table].find(name);
        names_more |= !entry;
        if (!entry || into_[table].find(name)) return;
        (into_.find(table) ? *into_.find(table) : into_.set(table, {})).set(name, *entry);
        of(*entry);
    }

    const Json& scene_;
    Json& into_;
};

std::vector<std::string> names_in(Scene scene, std::string_view table) {
    if (table == "tokens") return scene.token_names();
    if (table == "styles") return scene.style_names();
    if (table == "fonts") return scene.font_names();
    if (table == "sheets") return scene.sheet_names();
    if (table == "masks") return scene.mask_names();
    return table == "sequences" ? scene.sequence_names() : scene.prefab_names();
}

Result<> add_missing_entries(Document& document, const Json& copied) {
    for (const std::string_view table : carried_tables) {
        const std::vector<std::string> known = names_in(document.live().scene(), table);
        for (const Json::Member& entry : copied[table].members()) {
            if (std::ranges::count(known, entry.key) > 0) continue;
            if (Result<> set = document.set_value({}, {table, entry.key}, entry.value); !set) return set;
        }
    }
    return {};
}

Result<> add_imports(Document& document, const Json& imports) {
    for (const Json& path : imports.items()) {
        if (Result<> added = import_scene(document, path.string()); !added) return added;
    }
    return {};
}

Json without_ids(Json node) {
    node.erase("id");
    if (Json* children = node.find("children"); children && children->is_array()) {
        for (Json& child : children->array()) child = without_ids(std::move(child));
    }
    return node;
}

/// Whether a scene has all that the nodes name.
bool takes(Scene scene, std::span<const Json> nodes) {
    const Node trial = scene.add_overlay();
    const bool taken = std::ranges::all_of(
        nodes, [&](const Json& node) { return static_cast<bool>(trial.add_json(without_ids(node))); });
    trial.remove();
    return taken;
}

} // namespace

std::string copy_selection(const Document& document, const Stage& stage) {
    const std::vector<NodePath> tops = document.selected_tops();
    const bool are_layers = std::ranges::count(tops, 1U, &NodePath::size) == std::ssize(tops);
    Json nodes = Json::Array{};
    for (const NodePath& path : tops) nodes.array().push_back(*find_node(document.json(), path));

    std::error_code ignored;
    const std::string source =
        std::filesystem::absolute(document.resolve(document.file().name()), ignored).generic_string();
    Json copied = Json::Object{{source_key, source}};
    Needs needs{document.json(), copied};
    needs.of(nodes);
    if (needs.names_more && document.json().find("import")) copied.set("import", document.json()["import"]);
    copied.set(are_layers ? "layers" : "nodes", nodes);

    Json elsewhere = copied;
    Relocation{stage, document.files(), source, source + "/elsewhere"}.rewrite(elsewhere);
    const bool stands_alone = !are_layers && copied.members().size() == 2 && elsewhere["nodes"] == nodes;
    return (!stands_alone ? copied : tops.size() == 1 ? nodes[0] : nodes).pretty();
}

Result<> paste_nodes(Document& document, const Stage& stage, std::string_view text) {
    Result<Json> parsed = Json::parse(text, "the clipboard");
    if (!parsed) return Error{"the clipboard holds no nodes"};
    Json copied = *std::move(parsed);
    const std::string source{copied[source_key].string()};
    copied.erase(source_key);
    if (DraftFiles disk; !source.empty()) Relocation{stage, disk, source, document.file().path()}.rewrite(copied);

    // A whole scene gives its layers.
    const bool are_layers = copied.find("layers") != nullptr;
    const bool is_wrapped = are_layers || !source.empty();
    const Json& given = is_wrapped ? copied[are_layers ? "layers" : "nodes"] : copied;
    const std::span nodes = given.is_array() ? given.items() : std::span{&given, 1};
    if (nodes.empty() || !std::ranges::all_of(nodes, &Json::is_object)) return Error{"the clipboard holds no nodes"};

    // Beside what it was copied from, and not inside that.
    const auto is_at = [&](const Json& node, const NodePath& path) {
        return node == *find_node(document.json(), path);
    };
    if (std::ranges::equal(nodes, document.selected_tops(), is_at)) return duplicate_selection(document);

    return as_one_step(document, [&]() -> Result<> {
        Result<> done =
            document.transact([&] { return is_wrapped ? add_missing_entries(document, copied) : Result<>{}; });
        if (done && is_wrapped && copied.find("import") && !takes(document.live().scene(), nodes))
            done = document.transact([&] { return add_imports(document, copied["import"]); });
        if (!done) return done;
        return document.transact([&] { return add_nodes(document, {nodes.begin(), nodes.end()}, are_layers); });
    });
}

} // namespace stage::editor
