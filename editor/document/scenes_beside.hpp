#pragma once

#include "document/document.hpp"

namespace stage::editor {

/// The other JSON files in the document's folder that have `word` in them, by name.
std::map<std::string, Json> scenes_beside(const Document& document, std::string_view word);

/// Before a save to `target`, gives the scene files of its own in place of those that it must not write.
///
/// A copy gets its own masks, and its own files of strings unless a third scene reads those too, so that the original
/// and the copy never change each other. And a painted mask replaces only a file of the scene that the save replaces.
/// It is part of the present gesture.
Result<> spare_other_scenes(Document& document, const SceneFile& target);

} // namespace stage::editor
