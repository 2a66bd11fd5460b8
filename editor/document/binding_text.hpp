#pragma once

#include <stage/stage.hpp>

/// Rewriting the sources of bindings, so that they follow a rename.
namespace stage::editor {

using Replacement = std::function<std::string(std::string_view)>;

/// Each binding of the nodes inside `top` and of their overrides, with the object that has it.
void visit_bindings(Json& top, const std::function<void(Json& node, Json::Member& binding)>& visit);
/// Whether a binding of this key is a template, with its expressions in braces.
bool is_template_key(const Stage& stage, std::string_view key);

/// Replaces each path that is read, such as `player.hp`, with an expression.
std::string replace_paths(std::string_view source, bool is_template, const Replacement& replacement);
/// The same for each read of a parameter. `replacement` gets the path after `params.`, such as `stack.count`.
std::string replace_params(std::string_view source, bool is_template, const Replacement& replacement);
/// Replaces each quoted name that an expression may give: `a` and `b`, but not `c`, in `mode == 'c' ? 'a' : 'b'`.
std::string replace_results(std::string_view source, const Replacement& replacement);

} // namespace stage::editor
