#include "data/binding_spec.hpp"

#include "base/source.hpp"

namespace stage {

std::string unknown_param(std::string_view name, const Json& params) {
    std::vector<std::string> names;
    for (const Json::Member& param : params.members()) names.push_back(param.key);
    return unknown_name("param", name, names);
}

Result<BindingSpec> BindingSpec::compile(const NodeTypes& types, const TypeInfo& type, const Json* params,
                                         std::string_view key, std::string_view source) {
    BindingSpec spec;
    spec.key = key;
    spec.source = source;
    if (const auto property = types.properties().find({key}); property && type.has(*property)) {
        spec.property = *property;
        spec.is_template = types.properties()[*property].domain.use == StringUse::text;
    } else if (key == "items" && type.is_list) {
        spec.target = Target::items;
    } else if (constexpr std::string_view prefix = "params."; params && key.starts_with(prefix)) {
        spec.target = Target::param;
        spec.param = {std::string{key.substr(prefix.size())}};
        if (!params->find(spec.param[0])) return Error{unknown_param(spec.param[0], *params)};
    } else {
        return Error{unknown_name("property to bind", key, types.property_names(&type))};
    }
    Result<Expression> expression = spec.is_template ? Expression::parse_template(source) : Expression::parse(source);
    if (!expression) return expression.error();
    spec.expression = *std::move(expression);
    if (spec.target == Target::items && !spec.expression.is_lone_path())
        return Error{"items must be the path of an array, with no computed subscript"};
    return spec;
}

} // namespace stage
