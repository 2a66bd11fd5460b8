#pragma once

#include <stage/json.hpp>

namespace stage::editor {

/// How many items or members it has.
inline std::size_t size_of(const Json& json) {
    return json.items().size() + json.members().size();
}

} // namespace stage::editor
