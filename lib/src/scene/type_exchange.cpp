#include "scene/type_exchange.hpp"

#include "base/source.hpp"

#include <stage/property_json.hpp>

#include <fmt/core.h>

namespace stage {
namespace {

// Each in the order of what it names.
constexpr std::array value_names = {"bool",    "number", "keyword", "length", "gap",   "edges",
                                    "corners", "color",  "fill",    "shadow", "string"};
constexpr std::array content_names = {"none", "text", "image"};
constexpr std::array effect_names = {"none", "input", "paint", "transform", "layout"};
constexpr std::array use_names = {"name",       "text",        "note",       "image", "font", "json",
                                  "track_list", "auto_tracks", "grid_lines", "file",  "mask", "sequence"};

template <class Enum, std::size_t N>
const char* spelled(const std::array<const char*, N>& names, Enum value) {
    return names[static_cast<std::size_t>(value)];
}

/// The first for a name that is not there.
template <class Enum, std::size_t N>
Enum named(const std::array<const char*, N>& names, const Json& name) {
    return static_cast<Enum>((std::ranges::find(names, name.string()) - names.begin()) % N);
}

Json export_property(const PropertyInfo& row) {
    const Domain& domain = row.domain;
    Json json = Json::Object{{"name", row.name},
                             {"value", spelled(value_names, row.initial.index())},
                             {"default", to_json(row, row.initial)},
                             {"help", row.help},
                             {"group", row.group},
                             {"effect", spelled(effect_names, row.effect)},
                             {"min", domain.min},
                             {"max", domain.max},
                             {"percent", domain.takes_percent},
                             {"auto", domain.takes_auto},
                             {"use", spelled(use_names, domain.use)},
                             {"in_states", domain.in_states}};
    Json::Object& keywords = json.set("keywords", {}).object();
    for (const Domain::Choice& choice : domain.choices) keywords.push_back({choice.name, choice.keyword.number});
    return json;
}

Result<PropertyInfo> import_property(const Json& json) {
    const Value blanks[] = {false,     0.0F,    Keyword{}, Length{}, Gap{},   Edges{},
                            Corners{}, Color{}, Fill{},    Shadow{}, String{}};
    const auto bound = [&](const char* key) {
        return static_cast<float>(std::clamp<double>(json[key].number(), -limits::number, limits::number));
    };
    PropertyInfo row{.name = std::string{json["name"].string()},
                     .initial = blanks[named<std::size_t>(value_names, json["value"])],
                     .help = std::string{json["help"].string()},
                     .domain = {.min = bound("min"),
                                .max = bound("max"),
                                .takes_percent = json["percent"].boolean(),
                                .takes_auto = json["auto"].boolean(),
                                .use = named<StringUse>(use_names, json["use"]),
                                .in_states = json["in_states"].boolean()},
                     .effect = named<Effect>(effect_names, json["effect"]),
                     .group = std::string{json["group"].string()}};
    for (const auto& [name, number, offset] : json["keywords"].members()) {
        row.domain.choices.push_back({name, {static_cast<std::uint8_t>(std::clamp(number.number(), 0.0, 255.0))}});
    }
    const std::optional<Value> initial = from_json(row, json["default"]);
    if (!initial) return Error{describe_mismatch(row, json["default"])};
    row.initial = *initial;
    return row;
}

Result<NodeType> import_type(const PropertyTable& table, const Json& json) {
    NodeType type{.name = std::string{json["name"].string()},
                  .help = std::string{json["help"].string()},
                  .content = named<Content>(content_names, json["content"]),
                  .reacts = json["reacts"].boolean(),
                  .checkable = json["checkable"].boolean()};
    for (const Json& property : json["properties"].items()) {
        Result<PropertyInfo> row = import_property(property);
        if (!row) return row.error();
        type.properties.push_back(*std::move(row));
    }
    for (const Json& entry : json["defaults"].items()) {
        const std::string_view name = entry["property"].string();
        const auto own = std::ranges::find(type.properties, name, &PropertyInfo::name);
        const auto known = table.find({name});
        const PropertyInfo* row = own != type.properties.end() ? &*own : known ? &table[*known] : nullptr;
        const std::optional<Value> value = row ? from_json(*row, entry["value"]) : std::nullopt;
        if (!value) return Error{fmt::format("bad default for {}", in_quotes(name))};
        const State* state =
            std::ranges::find(named_states, entry["state"].string(), [](State each) { return name_of(each); });
        type.defaults.entries.push_back({{name}, state == std::end(named_states) ? State::always : *state, *value});
    }
    return type;
}

} // namespace

Json export_types(const NodeTypes& types) {
    Json::Array exported;
    for (const auto& type : types.custom()) {
        Json::Array properties;
        for (const PropertyInfo& row : type->spec.properties) properties.push_back(export_property(row));
        Json::Array defaults;
        for (const auto& [property, state, value] : type->defaults) {
            const PropertyInfo& row = types.properties()[property];
            defaults.emplace_back(
                Json::Object{{"property", row.name}, {"state", name_of(state)}, {"value", to_json(row, value)}});
        }
        exported.emplace_back(Json::Object{{"name", type->spec.name},
                                           {"help", type->spec.help},
                                           {"content", spelled(content_names, type->spec.content)},
                                           {"reacts", type->spec.reacts},
                                           {"checkable", type->spec.checkable},
                                           {"properties", properties},
                                           {"defaults", defaults}});
    }
    Json::Array common;
    for (const PropertyId property : types.common()) common.push_back(export_property(types.properties()[property]));
    return Json::Object{{"stage_types", 1}, {"properties", common}, {"types", exported}};
}

Result<> import_types(NodeTypes& types, const Json& json) {
    if (json["stage_types"] != 1) return Error{"this is not a file of node types; Stage::export_types writes one"};
    // Tried on a copy of the present types first.
    NodeTypes trial;
    for (const PropertyId property : types.common()) trial.add_common(types.properties()[property]);
    for (const auto& type : types.all().subspan(trial.all().size())) trial.add(type->spec);
    for (NodeTypes* target : {&trial, &types}) {
        for (const Json& entry : json["properties"].items()) {
            if (types.properties().find({entry["name"].string()})) continue;
            Result<PropertyInfo> row = import_property(entry);
            if (Result<> added = row ? target->add_common(*std::move(row)) : row.error(); !added) return added;
        }
        for (const Json& entry : json["types"].items()) {
            if (types.find(entry["name"].string())) continue;
            Result<NodeType> type = import_type(target->properties(), entry);
            if (Result<> added = type ? target->add(*std::move(type)) : type.error(); !added) return added;
        }
    }
    return {};
}

} // namespace stage
