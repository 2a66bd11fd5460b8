// Properties by name. A plain value goes straight to its row; any other, and any error, is left to the scene's reader.

#include "boundary.hpp"

#include <stage/inspection.hpp>
#include <stage/messages.hpp>
#include <stage/property_json.hpp>

#include <algorithm>

using namespace stage;
using namespace stage::c;

namespace {

/// With its row's number if it is built in, which spares the stage a search.
PropertyKey key_of(const PropertyInfo& property) {
    static constexpr PropertyKey built_in[] = {
#define STAGE_ROW(name, ...) prop::name,
#define STAGE_GROUP(group, Struct, ROWS) ROWS(STAGE_ROW)
        STAGE_PROPERTY_GROUPS(STAGE_GROUP)
#undef STAGE_GROUP
#undef STAGE_ROW
    };
    const PropertyKey* key = std::ranges::find(built_in, property.name, &PropertyKey::name);
    return key == std::end(built_in) ? PropertyKey{property.name} : *key;
}

/// Null for a name that neither this node nor any that was set before it has.
const StageUi::Row* row_of(StageUi& ui, Node node, std::string_view name) {
    if (const auto known = ui.rows.find(name); known != ui.rows.end()) return &known->second;
    for (const PropertyInfo* property : ui.stage.properties_of(node.type())) {
        if (property->name == name) return &(ui.rows[property->name] = {key_of(*property), property});
    }
    return nullptr;
}

/// A number or a bool, which means the same in every scene.
bool set_plain(const StageNode& handle, std::string_view name, const Json& json) {
    return with_present(handle, [&](Node node) {
        const StageUi::Row* row = row_of(*handle.ui, node, name);
        const std::optional<Value> value = row ? from_json(*row->info, json) : std::nullopt;
        if (!value) return node.set_json(name, json);
        const float* number = std::get_if<float>(&*value);
        return number ? node.set(Property<float>{name, row->key.id}, *number) : node.set_value(row->key, *value);
    });
}

Json present_value(Node node, std::string_view name) {
    if (!node) return {};
    if (name == "id") return node.id();
    if (name == "class") return node.classes();
    return name == "type" ? node.type() : node.get_json(name);
}

Result<Value> read_value(StageUi& ui, Node node, std::string_view name, const Json& json) {
    const StageUi::Row* row = row_of(ui, node, name);
    if (std::optional<Value> value = row ? from_json(*row->info, json) : std::nullopt) return *std::move(value);
    return resolve_value(node, name, json).error();
}

} // namespace

bool stage_node_set_number(StageNode handle, const char* name, double value) {
    return set_plain(handle, view(name), value);
}

bool stage_node_set_bool(StageNode handle, const char* name, bool value) {
    return set_plain(handle, view(name), value);
}

bool stage_node_set_color(StageNode handle, const char* name, uint32_t rgba) {
    return with_present(handle, [&](Node node) {
        const Color color = stage::rgba(rgba);
        const StageUi::Row* row = row_of(*handle.ui, node, view(name));
        if (row && std::holds_alternative<Color>(row->info->initial)) return node.set_value(row->key, color);
        if (row && std::holds_alternative<Fill>(row->info->initial)) return node.set_value(row->key, Fill{color});
        return node.set_json(view(name), color.hex());
    });
}

bool stage_node_set_text(StageNode handle, const char* name, const char* text) {
    return with_present(handle, [&](Node node) {
        return view(name) == prop::text.name ? node.set_text(view(text)) : node.set_json(view(name), view(text));
    });
}

bool stage_node_set_json(StageNode handle, const char* name, const char* json) {
    return with_present(handle, [&](Node node) {
        return with_json(json, [&](const Json& value) { return node.set_json(view(name), value); });
    });
}

double stage_node_get_number(StageNode handle, const char* name) {
    return with(handle, [&](Node node) { return node.get_json(view(name)).number(); });
}

bool stage_node_get_bool(StageNode handle, const char* name) {
    return with(handle, [&](Node node) { return node.get_json(view(name)).boolean(); });
}

uint32_t stage_node_get_color(StageNode handle, const char* name) {
    return with(handle, [&](Node node) {
        const Value value = node.get_value({view(name)}).value_or(false);
        const Fill* fill = std::get_if<Fill>(&value);
        const auto [r, g, b, a] = fill ? fill->color() : from_value<Color>(value);
        return std::uint32_t{r} << 24 | g << 16 | b << 8 | a;
    });
}

const char* stage_node_get_text(StageNode handle, const char* name) {
    return with(handle, [&](Node node) { return std::string{present_value(node, view(name)).string()}; });
}

const char* stage_node_get_json(StageNode handle, const char* name) {
    return with(handle, [&](Node node) { return present_value(node, view(name)).compact(); });
}

void stage_node_reset(StageNode handle, const char* name) {
    with(handle, [&](Node node) { node.reset({view(name)}); });
}

bool stage_node_bind(StageNode handle, const char* name, const char* expression) {
    return with_present(handle, [&](Node node) { return node.bind(view(name), view(expression)); });
}

bool stage_node_tween(StageNode handle, const char* name, const char* json, double seconds, const char* easing) {
    return with_present(handle, [&](Node node) -> Result<> {
        StageUi& ui = *handle.ui;
        const Result<Value> to =
            with_json(json, [&](const Json& value) { return read_value(ui, node, view(name), value); });
        if (!to) return to.error();
        const Json curve_name = view(easing).empty() ? "linear" : easing;
        const Result<Value> curve = read_value(ui, node, prop::transition_easing.name, curve_name);
        if (!curve || !std::holds_alternative<Keyword>(*curve))
            return Error{R"(expected an easing such as "linear" or "out-quad", not )" + shown(curve_name)};
        return node.tween_value({view(name)}, *to, seconds, from_value<Easing>(*curve));
    });
}
