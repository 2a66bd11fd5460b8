#include "scene/scene_writer.hpp"

#include "base/paths.hpp"

#include <stage/property_json.hpp>

namespace stage {
namespace {

Json& member(Json& object, std::string_view key) {
    Json* found = object.find(key);
    return found ? *found : object.set(key, {});
}

/// The scene's own entries of a table, if it has any.
template <class T, class Write>
void append_table(Json& scene, std::string_view key, const Table<T>& table, const Write& write) {
    for (const auto& [name, entry] : table) {
        if (!entry.imported) member(scene, key).object().push_back({name, write(entry)});
    }
}

} // namespace

Json SceneWriter::value(PropertyId property, const Value& value) const {
    const PropertyInfo& row = context_.types.properties()[property];
    if (const String* name = std::get_if<String>(&value); name && row.domain.use == StringUse::image) {
        const Image* image = context_.images.find(name->view());
        if (image && !image->added) return path_from(path_, name->view());
    }
    return to_json(row, value);
}

void SceneWriter::append(const Declarations& declarations, Json& object) const {
    for (const auto& [property, state, held] : declarations) {
        if (state == State::driven) continue;
        Json& block = state == State::always ? object : member(member(object, "states"), name_of(state));
        block.set(context_.types.properties()[property].name, value(property, held));
    }
}

Json SceneWriter::node(NodeIndex node) const {
    const Recipe& recipe = *tree_[node].recipe;
    const NodeLocals& locals = tree_.locals(node);
    Json json = Json::Object{};
    if (recipe.type != &context_.types.panel() && recipe.type != &context_.types.layer())
        json.set("type", recipe.type->spec.name);
    if (const std::string_view id = tree_.ids().of(node); !id.empty()) json.set("id", id);
    if (!recipe.classes.empty()) json.set("class", recipe.classes.view());
    if (locals.authored & local_text) json.set("text", tree_.authored_text(node));
    for (std::size_t i = 0; i < pose_size; ++i) {
        if (locals.authored >> i & 1) json.set(context_.types.properties()[pose_property(i)].name, locals.pose[i]);
    }
    append(recipe.own, json);
    for (const NodeIndex child : tree_.children(node)) {
        if (!tree_.locals(child).generated) member(json, "children").array().push_back(this->node(child));
    }
    return json;
}

Json SceneWriter::paths(const std::vector<std::string>& files) const {
    Json json;
    for (const std::string& file : files) json.array().emplace_back(path_from(path_, file));
    return json;
}

Json SceneWriter::scene(const SceneHeader& header, const SheetTables& tables, std::span<const NodeIndex> layers) const {
    Json json;
    if (const Json* schema = header.kept.find("$schema")) json.set("$schema", *schema);
    json.set("stage", format_version);
    for (const Json::Member& kept : header.kept.members()) json.set(kept.key, kept.value);
    if (!header.imports.empty()) json.set("import", paths(header.imports));
    append_table(json, "fonts", tables.fonts, [&](const NamedFont& font) {
        return font.files.size() == 1 ? paths(font.files)[0] : paths(font.files);
    });
    append_table(json, "tokens", tables.tokens.own, [&](const Token& token) {
        return token.is_path ? Json{path_from(path_, path_beside(token.file, token.value.string()))} : token.value;
    });
    append_table(json, "styles", tables.styles, [&](const NamedStyle& style) {
        Json object = Json::Object{};
        append(style.declarations, object);
        return object;
    });
    for (const StringTable& table : tables.strings.tables) {
        if (table.imported) continue;
        const Json part = table.file.empty() ? table.source : Json{path_from(path_, table.file)};
        Json& entry = member(member(json, "strings"), table.locale);
        if (!entry.is_null() && !entry.is_array()) entry = Json::Array{entry};
        (entry.is_null() ? entry : entry.array().emplace_back()) = part;
    }
    for (const NodeIndex layer : layers) {
        if (!tree_.locals(layer).generated) member(json, "layers").array().push_back(node(layer));
    }
    return json;
}

} // namespace stage
