// Adds what the property table and the node types say to the fixed part in schema_frame.json.

#include "scene/schema.hpp"

#include "base/overloaded.hpp"
#include "embedded/schema_frame.hpp"
#include "scene/world_json.hpp"

#include <stage/property_json.hpp>

namespace stage {
namespace {

using Array = Json::Array;
using Object = Json::Object;

Json reference(const std::string& name) {
    return Object{{"$ref", "#/definitions/" + name}};
}

Json any_of(Array options) {
    options.push_back(reference("token"));
    return Object{{"anyOf", std::move(options)}};
}

Json number_in(const Domain& domain) {
    return Object{{"type", "number"}, {"minimum", domain.min}, {"maximum", domain.max}};
}

Array length_forms(const Domain& domain) {
    Array forms{number_in(domain)};
    const std::string sign = domain.min < 0 ? "^-?" : "^";
    if (domain.takes_percent) {
        forms.emplace_back(
            Object{{"type", "string"}, {"pattern", sign + R"(([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?%$)"}});
    }
    if (domain.takes_auto) forms.emplace_back(Object{{"const", "auto"}});
    return forms;
}

Json lengths(const Domain& domain, std::initializer_list<int> counts) {
    Array forms = length_forms(domain);
    for (const int count : counts) {
        forms.emplace_back(Object{
            {"type", "array"}, {"items", any_of(length_forms(domain))}, {"minItems", count}, {"maxItems", count}});
    }
    return any_of(std::move(forms));
}

Json property_schema(const PropertyInfo& row) {
    const Domain& domain = row.domain;
    Json schema = std::visit(Overloaded{
                                 [](bool) { return any_of({Object{{"type", "boolean"}}}); },
                                 [&](float) { return any_of({number_in(domain)}); },
                                 [&](Keyword) {
                                     Array names;
                                     for (const Domain::Choice& choice : domain.choices)
                                         names.emplace_back(choice.name);
                                     return any_of({Object{{"enum", names}}});
                                 },
                                 [&](Length) { return lengths(domain, {}); },
                                 [&](const Gap&) { return lengths(domain, {2}); },
                                 [&](const Edges&) { return lengths(domain, {2, 4}); },
                                 [&](const Corners&) { return lengths(domain, {2, 4}); },
                                 [](Color) { return any_of({reference("color")}); },
                                 [](const Fill&) { return any_of({reference("color"), reference("gradient")}); },
                                 [](const Shadow&) { return any_of({reference("shadow")}); },
                                 [&](const String&) -> Json {
                                     if (domain.use == StringUse::text)
                                         return Object{{"allOf", Array{reference("text")}}};
                                     if (domain.use == StringUse::grid_lines)
                                         return Object{{"type", Array{"string", "integer"}}};
                                     return domain.use == StringUse::json ? Object{} : Object{{"type", "string"}};
                                 },
                                 [](const Themed&) { return reference("token"); },
                             },
                             row.initial);
    schema.set("description", row.help);
    schema.set("default", to_json(row, row.initial));
    return schema;
}

Json closed_object(Json properties) {
    return Object{{"type", "object"}, {"additionalProperties", false}, {"properties", std::move(properties)}};
}

/// The properties of a type or, with none, of a style.
Json property_references(const NodeTypes& types, const TypeInfo* type, bool in_state) {
    Json references;
    for (const PropertyId property : types.properties_of(type)) {
        const PropertyInfo& row = types.properties()[property];
        if (!in_state || row.domain.in_states) references.set(row.name, reference("property." + row.name));
    }
    if (!in_state) references.set("states", reference("states"));
    return references;
}

Json type_schema(const NodeTypes& types, const TypeInfo& type) {
    Json keys = property_references(types, &type, false);
    keys.set("type", Object{{"const", type.spec.name}});
    keys.set("id", Object{{"description", "Unique in its scene."}, {"type", "string"}, {"pattern", "^[^/]+$"}});
    keys.set("class", Object{{"description", "Style names, separated by spaces."}, {"type", "string"}});
    keys.set("bind", reference("bind"));
    keys.set("slot", Object{{"description", "In a prefab: takes the children of an instance."}, {"type", "boolean"}});
    keys.set("children", Object{{"type", "array"}, {"items", reference("node")}});
    Json schema = closed_object(std::move(keys));
    schema.set("description", type.spec.help);
    return schema;
}

/// Chooses by `type`, so that a validator names the wrong key rather than every type that the node is not.
Json node_schema(const NodeTypes& types) {
    Array names;
    const Json is_instance = Object{{"required", Array{"prefab"}}};
    Array choices{Object{{"if", is_instance}, {"then", reference("instance")}}};
    for (const auto& type : types.all()) {
        if (type.get() == &types.layer()) continue;
        const std::string& name = type->spec.name;
        Json condition = Object{{"properties", Object{{"type", Object{{"const", name}}}}}};
        if (type.get() != &types.panel()) condition.set("required", Array{"type"});
        condition.set("not", is_instance);
        names.emplace_back(name);
        choices.emplace_back(Object{{"if", condition}, {"then", reference("type." + name)}});
    }
    return Object{{"type", "object"}, {"properties", Object{{"type", Object{{"enum", names}}}}}, {"allOf", choices}};
}

} // namespace

Json scene_schema(const NodeTypes& types) {
    Json schema = *Json::parse(embedded::schema_frame());
    Json& definitions = *schema.find("definitions");

    Json states;
    for (const State state : named_states) states.set(name_of(state), reference("state"));
    definitions.set("states", closed_object(std::move(states)));
    definitions.set("state", closed_object(property_references(types, nullptr, true)));
    // Each of these takes any property, and the keys that the frame gives it.
    for (const char* name : {"style", "variant", "override", "instance"}) {
        Json& keys = *definitions.find(name)->find("properties");
        for (const Json properties = property_references(types, nullptr, false);
             const Json::Member& property : properties.members())
            keys.set(property.key, property.value);
    }
    define_world(definitions);
    definitions.set("node", node_schema(types));
    for (const auto& type : types.all()) definitions.set("type." + type->spec.name, type_schema(types, *type));
    for (const PropertyId property : types.properties_of(nullptr)) {
        const PropertyInfo& row = types.properties()[property];
        definitions.set("property." + row.name, property_schema(row));
    }
    return schema;
}

} // namespace stage
