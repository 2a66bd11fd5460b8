#pragma once

#include "document/value_path.hpp"
#include "inspector/controls.hpp"

namespace stage::editor {

struct JsonEdit {
    /// From the top to the value that `change` replaces. Adding, removing, moving or renaming replaces what holds it.
    ValuePath path = {};
    /// Never a `reset`.
    Change change = {};

    explicit operator bool() const { return static_cast<bool>(change); }
};

/// Edits any JSON as a tree of rows, `width` wide from the cursor. The items or members of the top are listed with no
/// row for the top itself. With a scene, messages are offered by their keys.
JsonEdit json_tree(Kit& kit, const Json& value, float width, Scene scene = {});
/// The same, with a change to the whole value.
Change json_control(Kit& kit, const Json& value, float width, Scene scene = {});
/// One line for a value of any kind, with a menu that changes the kind. An array or an object is only counted.
Change json_field(Kit& kit, const Json& value, float width, Scene scene = {});
/// Whether `json_tree` lists anything inside the value.
bool has_rows(const Json& value, Scene scene);

} // namespace stage::editor
