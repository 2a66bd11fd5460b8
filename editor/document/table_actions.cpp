#include "document/table_actions.hpp"

#include "document/art_edits.hpp"
#include "document/binding_text.hpp"
#include "document/node_actions.hpp"
#include "document/node_names.hpp"
#include "document/scene_rewrite.hpp"
#include "document/starters.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

namespace stage::editor {
namespace {

using Names = std::set<std::string, std::less<>>;

Names properties_where(const Stage& stage, const std::function<bool(const PropertyInfo&)>& test) {
    Names names;
    for (const std::string& type : stage.type_names()) {
        for (const PropertyInfo* property : stage.properties_of(type)) {
            if (test(*property)) names.insert(property->name);
        }
    }
    return names;
}

/// Replaces what reads one token with another value.
class TokenSwap {
public:
    TokenSwap(const Stage& stage, const std::string& name, Json value)
        : token_('$' + name), value_(std::move(value)),
          texts_(properties_where(stage, [](const PropertyInfo& row) { return row.domain.use == StringUse::text; })) {}

    void in_scene(Json& scene) const {
        for (Json::Member& table : scene.object()) {
            if (table.key == "strings") {
                in_text(table.value);
            } else if (table.key == "tokens" || table.key == "styles" || table.key == "prefabs") {
                in_entries(table.value);
            } else if (table.key != "note" && table.key != "user") {
                in_value(table.value);
            }
        }
    }

private:
    /// The keys of a table are names, which say nothing of their values.
    void in_entries(Json& table) const {
        if (!table.is_object()) return;
        for (Json::Member& entry : table.object()) in_value(entry.value);
    }

    void in_value(Json& json) const {
        if (json.string() == token_) {
            json = value_;
        } else if (json.is_array()) {
            for (Json& item : json.array()) in_value(item);
        } else if (json.is_object()) {
            for (Json::Member& member : json.object()) in_member(member);
        }
    }

    void in_member(Json::Member& member) const {
        if (member.key == "overrides" || member.key == "params") return in_entries(member.value);
        if (member.key == "bind") return in_text(member.value, true);
        if (texts_.contains(member.key)) return in_text(member.value);
        if (member.key != "note" && member.key != "user" && member.key != "id") in_value(member.value);
    }

    /// Text reads a token only in markup, and an expression also between quotes.
    void in_text(Json& json, bool is_expression = false) const {
        if (json.is_array()) {
            for (Json& item : json.array()) in_text(item, is_expression);
        } else if (json.is_object()) {
            for (Json::Member& member : json.object()) in_text(member.value, is_expression);
        } else if (json.string().find(token_) != std::string_view::npos) {
            const auto swap = [&](std::string_view before, std::string_view after) {
                const std::string to =
                    value_.is_string() ? fmt::format("{}{}{}", before, value_.string(), after) : value_.compact();
                json = replace_name(json.string(), fmt::format("{}{}{}", before, token_, after), to);
            };
            if (value_.is_string()) swap("=", "]");
            if (!is_expression || value_.is_array() || value_.is_object()) return;
            swap("'", "'");
            swap("\"", "\"");
        }
    }

    std::string token_;
    Json value_;
    Names texts_;
};

/// With no new name, the nodes lose the style.
void swap_class(Json& scene, const std::string& from, const std::string& to) {
    visit_nodes_and_overrides(scene, [&](Json& node) {
        if (!has_class(node, from)) return;
        std::vector<std::string> names = classes_of(node);
        std::ranges::replace(names, from, to);
        std::erase(names, "");
        set_classes(node, names);
    });
}

void swap_font(Json& json, const std::string& from, const std::string& to) {
    if (json.is_array()) {
        for (Json& item : json.array()) swap_font(item, from, to);
    } else if (json.is_object()) {
        for (auto& [key, value, offset] : json.object()) {
            if (key == "font" && value.string() == from) value = to;
            if (key == "bind" && value["font"].is_string()) {
                const auto renamed = [&](std::string_view name) { return std::string{name == from ? to : name}; };
                value.set("font", replace_results(value["font"].string(), renamed));
            }
            if (key != "user" && key != "data" && key != "strings" && key != "bind") swap_font(value, from, to);
        }
    }
}

void rename_uses(const Stage& stage, Json& scene, std::string_view table, const std::string& from,
                 const std::string& to) {
    if (table == "styles") swap_class(scene, from, to);
    if (table == "tokens") TokenSwap{stage, from, '$' + to}.in_scene(scene);
    if (table == "fonts") swap_font(scene, from, to);
    if (table == "sheets" || table == "sequences" || table == "masks") swap_art(scene, table, from, to);
    if (table != "prefabs") return;
    visit_nodes(scene, [&](Json& node) {
        if (node["prefab"].string() == from) node.set("prefab", to);
    });
}

/// Whether it belongs to how a kind of node looks, and not to what one node says or does.
bool suits_a_style(const PropertyInfo& property, std::string_view type) {
    constexpr std::string_view of_one_node[] = {"x", "y", "value", "min", "max", "checked", "disabled", "autofocus"};
    if (std::ranges::count(of_one_node, property.name) > 0) return false;
    if (!std::holds_alternative<String>(property.initial)) return true;
    const StringUse use = property.domain.use;
    return use == StringUse::font || use == StringUse::track_list || use == StringUse::auto_tracks ||
           (use == StringUse::image && type != "image");
}

void set_class(Json& node, const std::string& name, bool on) {
    if (!node.is_object() || has_class(node, name) == on) return;
    std::vector<std::string> names = classes_of(node);
    std::erase(names, name);
    if (on) names.push_back(name);
    set_classes(node, names);
}

} // namespace

Result<std::string> add_entry(Document& document, std::string_view table, std::string_view stem, Json value) {
    std::string name = Catalog{document}.new_name(table, stem);
    document.end_gesture();
    const Result<> added = set_strictly(document, {table, name}, std::move(value));
    document.end_gesture();
    if (!added) return added.error();
    return name;
}

Result<> rename_entry(Document& document, std::string_view table, const std::string& from, const std::string& to) {
    if (from == to) return {};
    const Catalog catalog{document};
    const std::optional<Catalog::Entry> entry = catalog.find(table, from);
    const std::optional<Catalog::Entry> other = catalog.find(table, to);
    if (!entry || !entry->is_own()) return Error{fmt::format(R"("{}" is not this scene's to rename)", from)};
    if (to.empty() || to.find_first_of(" \t\r\n") != std::string::npos) return Error{"a name is one word"};
    if (other && other->is_own()) return Error{fmt::format(R"("{}" is taken)", to)};
    if (!entry->hides.empty())
        return Error{fmt::format(R"("{}" stands in for one of {}, so it keeps its name)", from, entry->hides)};
    return rewrite_scene(document, [&](Json& scene) -> Result<> {
        rename_uses(document.stage(), scene, table, from, to);
        // One that nothing uses yet may take the place of another; one in use would merge with it unawares.
        if (other && scene != document.json()) return Error{fmt::format(R"("{}" is taken by {})", to, other->source)};
        rename_member(member_of(scene, table), from, to);
        return {};
    });
}

Result<> delete_entry(Document& document, std::string_view table, const std::string& name) {
    const Catalog catalog{document};
    const std::optional<Catalog::Entry> entry = catalog.find(table, name);
    if (!entry || !entry->is_own()) return Error{fmt::format(R"("{}" is not this scene's to delete)", name)};
    return rewrite_scene(document, [&](Json& scene) -> Result<> {
        erase_entry(scene, table, name);
        if (!entry->hides.empty()) return {};
        if (table == "styles") swap_class(scene, name, "");
        if (table == "sequences" || table == "masks") swap_art(scene, table, name, "");
        if (table == "tokens") TokenSwap{document.stage(), name, *entry->value}.in_scene(scene);
        int instances = 0;
        if (table == "prefabs") visit_nodes(scene, [&](Json& node) { instances += node["prefab"].string() == name; });
        if (instances == 0) return {};
        return Error{fmt::format(R"("{}" is in use; unpack or delete its instances first ({}))", name, instances)};
    });
}

Result<std::string> make_style(Document& document, const NodePath& node) {
    if (node.empty() || !document.value(node, {})) return Error{"nothing is selected"};
    const Json& written = *document.value(node, {});
    const std::string_view type = type_of(written, node.size() == 1);
    const Names moved = properties_where(document.stage(), [&](const auto& row) { return suits_a_style(row, type); });
    std::string stem{written["id"].is_string() ? written["id"].string() : "style"};
    std::ranges::replace(stem, ' ', '_');
    std::string name = Catalog{document}.new_name("styles", stem);
    const Result<> made = rewrite_scene(document, [&](Json& scene) -> Result<> {
        Json style = Json::Object{};
        Json& target = node_in(scene, node);
        for (const Json::Member& member : written.members()) {
            if (member.key != "states" && !moved.contains(member.key)) continue;
            style.set(member.key, member.value);
            target.erase(member.key);
        }
        set_class(target, name, true);
        member_of(scene, "styles").set(name, std::move(style));
        return {};
    });
    if (!made) return made.error();
    return name;
}

bool has_class(const Json& node, std::string_view name) {
    return node["class"].string().find(name) != std::string_view::npos &&
           std::ranges::count(classes_of(node), name) > 0;
}

Result<> set_class_of_selection(Document& document, const std::string& name, bool on) {
    const Catalog catalog{document};
    const auto set_each = [&]() -> Result<> {
        for (const NodePath& path : document.selected()) {
            const Json& node = *find_node(document.json(), path);
            if (!node.is_object() || has_class(node, name) == on) continue;
            Json changed = Json::Object{{"class", node["class"]}};
            set_class(changed, name, on);
            Result<> done = document.set(path, "class", changed["class"].string());
            if (done && on) done = let_classes_show(document, path, catalog);
            if (!done) return done;
        }
        return {};
    };
    return as_one_step(document, [&] { return edit_strictly(document, set_each); });
}

std::vector<std::string> classes_of(const Json& node) {
    std::istringstream words{std::string{node["class"].string()}};
    std::vector<std::string> names;
    for (std::string word; words >> word;) names.push_back(word);
    return names;
}

void set_classes(Json& node, const std::vector<std::string>& names) {
    if (names.empty()) return node.erase("class");
    node.set("class", fmt::format("{}", fmt::join(names, " ")));
}

} // namespace stage::editor
