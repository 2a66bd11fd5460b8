// `stage reference`: the property table as the page docs/properties.md.

#include "commands.hpp"
#include "common/types.hpp"

#include <stage/property_json.hpp>
#include <stage/stage.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace stage::app {
namespace {

std::string values_of(const PropertyInfo& row) {
    if (row.domain.choices.size() > 16) return "an [easing](motion.md)";
    std::vector<std::string> names;
    names.reserve(row.domain.choices.size());
    for (const Domain::Choice& choice : row.domain.choices) names.push_back(fmt::format("`{}`", choice.name));
    if (!names.empty()) return fmt::format("{}", fmt::join(names, " "));
    if (row.domain.use == StringUse::json) return "JSON";
    if (row.domain.use == StringUse::text) return "text";
    // In the order of Value's alternatives.
    constexpr const char* types[] = {"boolean", "number", "",     "length", "gap",   "edges",
                                     "corners", "colour", "fill", "shadow", "string"};
    return types[row.initial.index()];
}

void print_table(std::span<const PropertyInfo* const> rows) {
    fmt::print("\n| Property | Values | Default | Meaning |\n|---|---|---|---|\n");
    for (const PropertyInfo* row : rows) {
        fmt::print("| `{}` | {} | `{}` | {} |\n", row->name, values_of(*row), to_json(*row, row->initial).compact(),
                   row->help);
    }
}

} // namespace

Result<> reference(const Options& options) {
    Stage ui;
    if (Result<> added = add_types(ui, options.types); !added) return added;
    fmt::print("# Properties and types\n\n`stage reference` writes this page from the property table. "
               "[Styling](styling.md#values) has the forms of the values.\n");

    std::vector<const PropertyInfo*> shared = ui.properties_of("label");
    for (auto first = shared.begin(); first != shared.end();) {
        const auto last =
            std::find_if(first, shared.end(), [&](const PropertyInfo* row) { return row->group != (*first)->group; });
        const char* remark = (*first)->inherited        ? " (inherited)"
                             : (*first)->name == "text" ? " (of types that show text)"
                                                        : "";
        fmt::print("\n## {}{}\n", (*first)->group, remark);
        print_table({first, last});
        first = last;
    }

    fmt::print("\n## Types\n");
    for (const std::string& name : ui.type_names()) {
        const NodeType& type = *ui.find_type(name);
        fmt::print("\n### `{}`\n\n{}\n", name, type.help);
        std::vector<const PropertyInfo*> own;
        // Some built-in properties belong to one type alone.
        for (const PropertyInfo* row : ui.properties_of(name)) {
            const bool is_declared = std::ranges::count(type.properties, row->name, &PropertyInfo::name) > 0;
            if (!is_declared && std::ranges::count(shared, row) == 0) own.push_back(row);
        }
        for (const PropertyInfo& row : type.properties) own.push_back(&row);
        if (!own.empty()) print_table(own);
    }
    return {};
}

} // namespace stage::app
