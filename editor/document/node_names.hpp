#pragma once

#include "document/patch.hpp"

namespace stage::editor {

/// As the document has it, whether or not the stage knows that type; for an instance, its prefab.
inline std::string_view type_of(const Json& node, bool is_layer) {
    if (node["prefab"].is_string()) return node["prefab"].string();
    return is_layer ? "layer" : node["type"].is_string() ? node["type"].string() : "panel";
}

/// Its id, or else its type.
inline std::string_view short_name(const Json& node, bool is_layer) {
    return node["id"].string().empty() ? type_of(node, is_layer) : node["id"].string();
}

} // namespace stage::editor
