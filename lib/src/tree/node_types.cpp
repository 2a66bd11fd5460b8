#include "tree/node_types.hpp"

#include "base/source.hpp"

#include <fmt/core.h>

namespace stage {
namespace {

bool is_identifier(std::string_view name) {
    const auto allowed = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
    };
    return !name.empty() && std::ranges::all_of(name, allowed);
}

bool is_reserved(std::string_view name) {
    constexpr std::string_view keys[] = {"type",   "id",     "class",     "children", "states", "bind",
                                         "prefab", "params", "overrides", "slot",     "when",   "if"};
    return std::ranges::count(keys, name) > 0;
}

} // namespace

bool TypeInfo::has(PropertyId property) const {
#define STAGE_CASE(name, ...) case PropertyId::name:
    switch (property) {
        STAGE_TEXT_PROPERTIES(STAGE_CASE)
        return spec.content == Content::text;
        STAGE_SEQUENCE_PROPERTIES(STAGE_CASE)
        return spec.content == Content::image;
        STAGE_LAYER_PROPERTIES(STAGE_CASE)
        return is_layer;
    default:
        return property < PropertyId::first_custom ||
               std::ranges::count(custom, property) + std::ranges::count(*common, property) > 0;
    }
#undef STAGE_CASE
}

NodeTypes::NodeTypes(std::vector<NodeType> more) {
    add({.name = "panel", .help = "A box that holds other nodes."});
    add({.name = "layer",
         .help = "An entry of a scene's layers. It fills the layout area, or is a plane of the world."});
    add({.name = "label", .help = "Text.", .content = Content::text});
    add({.name = "image", .help = "A picture, at its own size unless given another.", .content = Content::image});
    add({.name = "button",
         .help = "Sends a click when pressed and released, or on Enter or Space.",
         .content = Content::text,
         .reacts = true,
         .defaults = Style{}.set(prop::focusable, true)});
    add({.name = "light",
         .help = "Lights the world layers of its scene, from its origin and in its color.",
         .properties = {{"range", 200.0F, "How far it reaches; no scale changes that.", {.min = 0}},
                        {"power", 1.0F, "How bright it is at its origin.", {.min = 0, .max = 1000}}},
         .defaults = Style{}
                         .set(prop::color, rgb(0xffffff))
                         .set(prop::position, Position::absolute)
                         .set(prop::left, 0)
                         .set(prop::top, 0)});
    for (NodeType& type : more) add(std::move(type));
}

const TypeInfo* NodeTypes::find(std::string_view name) const {
    const auto found = std::ranges::find_if(types_, [&](const auto& type) { return type->spec.name == name; });
    return found == types_.end() ? nullptr : found->get();
}

std::vector<std::string> NodeTypes::names() const {
    std::vector<std::string> names;
    names.reserve(types_.size());
    for (const auto& type : types_) names.push_back(type->spec.name);
    return names;
}

std::vector<PropertyId> NodeTypes::properties_of(const TypeInfo* type) const {
    std::vector<PropertyId> found;
    for (std::size_t i = 0; i < properties_.size(); ++i) {
        if (const auto property = static_cast<PropertyId>(i); !type || type->has(property)) found.push_back(property);
    }
    return found;
}

std::vector<std::string> NodeTypes::property_names(const TypeInfo* type) const {
    std::vector<std::string> names;
    for (const PropertyId property : properties_of(type)) names.push_back(properties_[property].name);
    return names;
}

Result<> NodeTypes::check(const NodeType& type) const {
    const auto fail = [&](std::string_view why) {
        return Error{fmt::format("node type {}: {}", in_quotes(type.name), why)};
    };
    if (!is_identifier(type.name)) return fail("a name is letters, digits and _");
    if (find(type.name)) return fail("there is one already");
    if (properties_.size() + type.properties.size() >= static_cast<std::size_t>(PropertyId::by_name)) {
        return fail("there are too many properties");
    }
    for (const PropertyInfo& row : type.properties) {
        const std::string name = in_quotes(row.name);
        const auto known = properties_.find({row.name});
        if (!is_identifier(row.name) || is_reserved(row.name)) return fail(name + " cannot name a property");
        if (std::ranges::count(type.properties, row.name, &PropertyInfo::name) > 1)
            return fail(name + " is given twice");
        if (known && *known < PropertyId::first_custom) return fail(name + " is a built-in property");
        if (known && properties_[*known].initial.index() != row.initial.index()) {
            return fail(name + " has another type in another node type");
        }
        if (row.inherited) return fail(name + " cannot be inherited; only built-in properties are");
        if (!admits(row, row.initial))
            return fail(fmt::format("the default of {} is not {}", name, describe_values(row)));
    }
    for (const Style::Entry& entry : type.defaults.entries) {
        const auto own = std::ranges::find(type.properties, entry.key.name, &PropertyInfo::name);
        const auto known = properties_.find(entry.key);
        const PropertyInfo* row = own != type.properties.end() ? &*own : known ? &properties_[*known] : nullptr;
        if (!row || !admits(*row, entry.value))
            return fail(fmt::format("bad default for {}", in_quotes(entry.key.name)));
    }
    return {};
}

Result<> NodeTypes::add_common(PropertyInfo row) {
    if (properties_.find({row.name})) return Error{fmt::format("there is a property {} already", in_quotes(row.name))};
    if (Result<> checked = check({.name = "any", .properties = {row}}); !checked) return checked;
    if (row.group.empty()) row.group = "Other";
    common_.push_back(properties_.add(std::move(row)));
    return {};
}

Result<> NodeTypes::add(NodeType type, bool is_list) {
    if (Result<> checked = check(type); !checked) return checked;
    auto info = std::make_unique<TypeInfo>();
    for (PropertyInfo& row : type.properties) {
        if (row.group.empty()) row.group = type.name;
        const auto known = properties_.find({row.name});
        info->custom.push_back(known ? *known : properties_.add(row));
    }
    for (Style::Entry& entry : std::exchange(type.defaults.entries, {})) {
        declare(info->defaults, {*properties_.find(entry.key), entry.state, std::move(entry.value)});
    }
    info->common = &common_;
    info->is_list = is_list;
    info->is_layer = type.name == "layer";
    info->is_light = type.name == "light";
    info->spec = std::move(type);
    types_.push_back(std::move(info));
    return {};
}

} // namespace stage
