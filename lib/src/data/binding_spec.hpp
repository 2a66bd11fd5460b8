#pragma once

#include "data/expression.hpp"
#include "tree/node_types.hpp"

namespace stage {

/// A file that bindings were written in. Its text is kept so that a problem found later can name its line.
struct SourceFile {
    std::string path;
    std::string text;
};

/// One entry of a `bind`, compiled. All the instances and rows that are made from it share it.
struct BindingSpec {
    enum class Target : std::uint8_t { property, param, items };

    /// As written.
    std::string key;
    std::string source;

    Target target = Target::property;
    PropertyId property{};
    /// Of a param, less `params.`.
    Path param;
    bool is_template = false;
    Expression expression;

    std::shared_ptr<const SourceFile> file;
    std::uint32_t offset = Json::nowhere;
    mutable bool reported = false;

    /// `params` has those of the instance, if the node is the top of one.
    static Result<BindingSpec> compile(const NodeTypes& types, const TypeInfo& type, const Json* params,
                                       std::string_view key, std::string_view source);
};

/// The message for a param that a prefab does not declare.
std::string unknown_param(std::string_view name, const Json& params);

} // namespace stage
