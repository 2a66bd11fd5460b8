#include "scene/scene_writer.hpp"

#include "base/paths.hpp"
#include "scene/art_reader.hpp"
#include "scene/timeline_reader.hpp"
#include "text/edit_behavior.hpp"

#include <stage/field.hpp>
#include <stage/format.hpp>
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
    if (const String* name = std::get_if<String>(&value); name && !name->empty() && row.domain.is_path()) {
        const Image* image = context_.images.find(name->view());
        if (row.domain.use == StringUse::file || (image && !image->added)) return path_from(path_, name->view());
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

void SceneWriter::append_values(NodeIndex node, Json& object) const {
    const Recipe& recipe = *tree_[node].recipe;
    const NodeLocals& locals = tree_.locals(node);
    if (!recipe.classes.empty()) object.set("class", recipe.classes.view());
    const LookRef& look = tree_[node].look;
    const bool is_secret = look && EditBehavior::of(tree_, node) &&
                           look->style.get(*context_.types.properties().find(prop::password)) == Value{true};
    if (locals.authored & local_text && !locals.text_is_driven && !is_secret)
        object.set("text", tree_.authored_text(node));
    for (std::size_t i = 0; i < pose_size; ++i) {
        if (locals.authored >> i & 1)
            object.set(context_.types.properties()[pose_property(i)].name, tree_.authored_pose(node, i));
    }
    append(recipe.own, object);
    for (const auto& binding : bindings_.of(node)) {
        if (binding->author != Author::prefab) member(object, "bind").set(binding->spec->key, binding->spec->source);
    }
}

/// Of a prefab's nodes only what differs is written, as `overrides`; what was put among them is `children`.
void SceneWriter::append_inside(NodeIndex node, bool is_instance, Json& object) const {
    for (const NodeIndex child : tree_.children(node)) {
        const NodeLocals& locals = tree_.locals(child);
        if (!locals.generated) member(object, "children").array().push_back(this->node(child));
        if (!locals.generated || !is_instance || locals.part || locals.is_row) continue;
        Json values;
        append_values(child, values);
        if (const String& name = tree_[child].recipe->name; !values.is_null() && !name.empty())
            member(object, "overrides").set(name.view(), values);
        append_inside(child, true, object);
    }
}

Json SceneWriter::own(NodeIndex node) const {
    const Recipe& recipe = *tree_[node].recipe;
    const Builder::Instance* instance = recipe.prefab.empty() ? nullptr : builder_.instance(node);
    Json json = Json::Object{};
    if (instance) {
        json.set("prefab", recipe.prefab.view());
    } else if (recipe.type != &context_.types.panel() && recipe.type != &context_.types.layer()) {
        json.set("type", recipe.type->spec.name);
    }
    if (const std::string_view id = tree_.ids().of(node); is_valid_id(id)) json.set("id", id);
    if (instance && !instance->given.is_null()) json.set("params", instance->given);
    append_values(node, json);
    return json;
}

Json SceneWriter::node(NodeIndex node) const {
    Json json = own(node);
    const bool is_instance = json.find("prefab") != nullptr;
    append_inside(node, is_instance, json);
    if (const Builder::List* list = builder_.list(node); list && !is_instance) {
        json.set("children", Json::Array{rebased(list->row->source, list->row->file)});
    }
    return json;
}

/// Nodes as `file` has them, with their images named from here.
Json SceneWriter::rebased(Json source, std::string_view file) const {
    if (source.is_array()) {
        for (Json& item : source.array()) item = rebased(std::move(item), file);
    }
    if (!source.is_object()) return source;
    const PropertyTable& table = context_.types.properties();
    for (auto& [key, held, offset] : source.object()) {
        const auto property = held.is_string() ? table.find({key}) : std::nullopt;
        if (property && table[*property].domain.is_path()) {
            const Image* image = context_.images.find(held.string());
            const bool is_path = !held.string().empty() && !held.string().starts_with('$') && !(image && image->added);
            const std::string path = path_beside(file, held.string());
            const bool is_frame = table[*property].domain.use == StringUse::image &&
                                  held.string().find('#') != std::string_view::npos && !context_.images.find(path);
            if (is_path && !is_frame) held = path_from(path_, path);
        } else if (key != "bind" && key != "params" && key != "user" && key != "args") {
            held = rebased(std::move(held), file);
        }
    }
    return source;
}

Json SceneWriter::style(const NamedStyle& style) const {
    Json json = Json::Object{};
    append(style.declarations, json);
    for (const auto& [condition, declarations] : style.variants) {
        Json& variant = member(json, "when").array().emplace_back();
        Json& bounds = variant.set("if", Json::Object{});
        for (const auto& [name, bound] : condition_bounds) {
            if (condition.*bound != Condition{}.*bound) bounds.set(name, condition.*bound);
        }
        append(declarations, variant);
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
    write_art(or_none(tables.art), context_.images, path_, json);
    append_table(json, "tokens", tables.tokens.own, [&](const Token& token) {
        return token.is_path ? Json{path_from(path_, path_beside(token.file, token.value.string()))} : token.value;
    });
    append_table(json, "styles", tables.styles, [&](const NamedStyle& named) { return style(named); });
    for (const auto& [name, prefab] : header.prefabs) {
        if (!prefab->imported)
            member(json, "prefabs").object().push_back({name, rebased(prefab->source, prefab->file)});
    }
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
    write_timelines(header.timelines, json);
    return json;
}

} // namespace stage
